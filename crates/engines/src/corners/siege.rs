//! The largest house empties so slowly that an opponent can wall it up and wait for the limit.
//! Self-play never tries that, so the network does not know of it.

use shashki_rules::board::Side;
use shashki_rules::corners::Rules;
use shashki_rules::corners::bitboard::{Board, Ply, SquareSet, neighbours};

/// The worry grows to its full size over this many moves.
const GROWING_MOVES: u32 = 12;

#[derive(Clone, Copy)]
pub struct Siege {
    /// What a piece at home is charged for each besieger.
    charge: i32,
    /// An opponent who goes in is racing, so each piece that has excuses this many at the door.
    excused_by_arrival: i32,
    /// The move from which it is feared in full.
    full_from: u32,
}

impl Siege {
    /// With diagonals the armies mingle at the doors, and an early fear of that loses races.
    pub fn feared_under(rules: Rules) -> Option<Self> {
        let limit = rules.limit.moves()?;
        Some(match rules.diagonals {
            false => Self { charge: 10, excused_by_arrival: 0, full_from: 0 },
            true => Self { charge: 8, excused_by_arrival: 2, full_from: limit - GROWING_MOVES },
        })
    }

    /// For the side that makes the move.
    #[inline(always)]
    pub fn score<S: SquareSet>(self, board: &Board<S>, ply: Ply) -> i32 {
        let plight = |side: Side, own: S, other: S| {
            let home = board.home(side);
            let at_home = (own & home).count() as i32;
            let at_door = (other & neighbours(board.rules, home) & !home).count() as i32;
            let besiegers =
                (at_door - self.excused_by_arrival * (other & home).count() as i32).max(0);
            self.charge * at_home * besiegers + at_home.min(3) * besiegers.pow(2)
        };
        let own = board.pieces[board.turn] ^ ply.ends();
        let other = board.pieces[!board.turn];
        let grown = GROWING_MOVES.saturating_sub(self.full_from.saturating_sub(board.move_number));
        (plight(!board.turn, other, own) - plight(board.turn, own, other)) * grown as i32
            / GROWING_MOVES as i32
    }
}
