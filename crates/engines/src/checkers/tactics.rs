//! What a side can win by force, in material alone.
//!
//! Nothing is pruned and no position is judged, so a result is a proof up to its horizon. The draw
//! rules are left out.

use shashki_rules::board::Side;
use shashki_rules::checkers::Position;
use shashki_rules::checkers::bitboard::{Bits, Board, Collector, ConstVariety, Ply, dispatch};

/// The lead of a side that has won the game. No board has this much material.
pub const WON: i32 = 1_000;
const MAX_NODES: u32 = 500_000;

/// How far a proof looks, and how it counts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Horizon {
    /// Captures are not counted, and are always followed to their end.
    pub quiet_plies: u8,
    /// What a king is worth, in men.
    pub king: i32,
}

impl Horizon {
    /// How far the side is ahead as the pieces stand.
    pub fn lead(self, position: &Position, side: Side) -> i32 {
        let lead = dispatch!(position.variety(), V => lead(&position.board::<V>(), self.king));
        if side == position.turn() { lead } else { -lead }
    }

    /// The lead that the side has at the horizon if both play their best. `None` if finding that
    /// out would take too long.
    pub fn forced_lead(self, position: &Position, side: Side) -> Option<i32> {
        let lead = dispatch!(position.variety(), V => {
            self.search::<V>().exact(&position.board(), self.quiet_plies)
        })?;
        Some(if side == position.turn() { lead } else { -lead })
    }

    /// By how much the side to move can add to its lead.
    pub(super) fn forced_gain<V: ConstVariety>(self, board: &Board<V>) -> Option<i32> {
        Some(self.search().exact(board, self.quiet_plies)? - lead(board, self.king))
    }

    fn search<V: ConstVariety>(self) -> Search<V> {
        Search { king: self.king, nodes: 0, plies: Vec::new() }
    }
}

/// In giveaway the side with less is ahead.
pub(super) fn lead<V: ConstVariety>(board: &Board<V>, king: i32) -> i32 {
    let worth = |pieces: V::Bits| {
        pieces.count() as i32 + (king - 1) * (pieces & board.kings).count() as i32
    };
    (worth(board.own) - worth(board.enemy)) * if V::STUCK_WINS { -1 } else { 1 }
}

struct Search<V: ConstVariety> {
    king: i32,
    nodes: u32,
    /// The moves of each position on the way here, one list after another.
    plies: Vec<Ply<V::Bits>>,
}

impl<V: ConstVariety> Search<V> {
    /// Closes in on the lead by asking yes-or-no questions, as MTD(f) does.
    fn exact(&mut self, board: &Board<V>, quiet_plies: u8) -> Option<i32> {
        let mut guess = lead(board, self.king);
        let mut least = -WON;
        let mut most = WON;
        while least < most {
            let target = guess.max(least + 1);
            guess = self.bound(board, target, quiet_plies)?;
            if guess >= target { least = guess } else { most = guess }
        }
        Some(least)
    }

    /// A lower bound on the lead if that reaches `target`, and otherwise an upper bound.
    fn bound(&mut self, board: &Board<V>, target: i32, quiet_plies: u8) -> Option<i32> {
        self.nodes += 1;
        let is_quiet = !board.capturers().any();
        if self.nodes > MAX_NODES {
            return None;
        } else if is_quiet && !board.can_step() {
            return Some(if V::STUCK_WINS { WON } else { -WON });
        } else if is_quiet && quiet_plies == 0 {
            return Some(lead(board, self.king));
        }
        let first = self.plies.len();
        board.generate(&mut Appender(&mut self.plies));
        let mut best = -WON;
        for index in first..self.plies.len() {
            let next = board.after(&self.plies[index]);
            best = best.max(-self.bound(&next, 1 - target, quiet_plies - u8::from(is_quiet))?);
            if best >= target {
                break;
            }
        }
        self.plies.truncate(first);
        Some(best)
    }
}

/// A plain `Vec` would leave out a capture that an earlier position's list has too.
struct Appender<'a, B>(&'a mut Vec<Ply<B>>);

impl<B: Bits> Collector<B> for Appender<'_, B> {
    fn found(&mut self, ply: Ply<B>) {
        self.0.push(ply);
    }
}

#[cfg(test)]
mod tests;
