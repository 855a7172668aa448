//! Ranks the moves of a drawn ending, which the tables call equal and a person does not.

use shashki_rules::checkers::bitboard::{Bits, Board, ConstVariety, Ply};

use super::lookup::EndgameTables;
use super::result::TableResult;

/// Material is counted after this many plies of drawing moves, and any captures that follow.
const PLIES_AHEAD: u8 = 2;
const KING_IN_MEN: i32 = 3;

/// What a drawing move leaves to play for. Earlier fields count for more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Chances {
    /// The mover's lead in men, if both sides keep the draw and what they can of their pieces.
    material: i32,
    /// How many of a thousand random replies would lose.
    losing_replies: usize,
}

impl EndgameTables {
    /// `None` unless the move draws. Its position must be in the tables.
    pub fn chances<V: ConstVariety>(
        &self,
        board: &Board<V>,
        ply: &Ply<V::Bits>,
    ) -> Option<Chances> {
        if self.result_of(board, ply) != TableResult::Draw {
            return None;
        }
        let after = board.after(ply);
        let mut replies = Vec::new();
        after.generate(&mut replies);
        let loses = |reply: &&Ply<V::Bits>| self.result_of(&after, reply) != TableResult::Draw;
        Some(Chances {
            // In giveaway, pieces are no asset.
            material: if V::STUCK_WINS { 0 } else { -self.material_kept(&after, PLIES_AHEAD) },
            losing_replies: 1_000 * replies.iter().filter(loses).count() / replies.len().max(1),
        })
    }

    /// The lead of the side to move in a drawn position.
    fn material_kept<V: ConstVariety>(&self, board: &Board<V>, plies_ahead: u8) -> i32 {
        let worth = |pieces: V::Bits| {
            pieces.count() as i32 + (KING_IN_MEN - 1) * (pieces & board.kings).count() as i32
        };
        let mut plies = Vec::new();
        if plies_ahead > 0 || board.capturers().any() {
            board.generate(&mut plies);
        }
        let drawing = plies.iter().filter(|ply| self.result_of(board, ply) == TableResult::Draw);
        let leads = drawing
            .map(|ply| -self.material_kept(&board.after(ply), plies_ahead.saturating_sub(1)));
        leads.max().unwrap_or(worth(board.own) - worth(board.enemy))
    }
}
