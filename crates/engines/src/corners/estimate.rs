//! A move's score before it is searched: the network's, with what the network does not know.

use shashki_rules::board::Side;
use shashki_rules::corners::bitboard::{Board, Ply, SquareSet};

use super::network::{MOVE, MoveScorer};
use super::siege::Siege;

#[derive(Clone, Copy)]
pub struct ScoredMove {
    pub ply: Ply,
    /// For the side that makes the move.
    pub score: i32,
    /// The move ends the game, so that the score is its result.
    pub is_final: bool,
}

#[inline(always)]
pub fn estimate<S: SquareSet>(
    board: &Board<S>,
    scorer: &MoveScorer,
    siege: Option<Siege>,
    ply: Ply,
) -> ScoredMove {
    let siege = siege.map_or(0, |siege| siege.score(board, ply));
    let score = scorer.score::<S>(ply) + rules_offset(board) + urgency(board, ply) + siege;
    ScoredMove { ply, score, is_final: false }
}

/// The network counts being the one to move as half a move. In corners Black's last reply takes
/// that away from White. For the side to move.
#[inline(always)]
pub fn rules_offset<S: SquareSet>(board: &Board<S>) -> i32 {
    match board.turn {
        _ if board.rules.is_halma() => 0,
        Side::White => -MOVE / 2,
        Side::Black => MOVE / 2,
    }
}

/// The network does not know the move number, so pieces at home are charged for as the limit
/// nears. For the side that makes the move.
#[inline(always)]
fn urgency<S: SquareSet>(board: &Board<S>, ply: Ply) -> i32 {
    const WARNING_MOVES: u32 = 16;
    let Some(limit) = board.rules.limit.moves() else { return 0 };
    let pressure = (board.move_number + WARNING_MOVES).saturating_sub(limit).min(WARNING_MOVES);
    if pressure == 0 {
        return 0;
    }
    let own = (board.pieces[board.turn] ^ ply.ends()) & board.home(board.turn);
    (board.at_home(!board.turn) as i32 - own.count() as i32) * pressure as i32 * MOVE / 8
}
