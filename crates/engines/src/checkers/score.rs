//! The scores of ended games and of table results, and their distances.

use shashki_rules::checkers::bitboard::{Bits, ConstVariety};

use super::endgames::TableResult;
use super::node::Node;
use crate::search::{DECISIVE, WIN};

/// A win that the endgame tables promise scores this, less its length, and less a phase for each
/// piece and each man. So a capture or a crowning that keeps the win always counts as progress.
const TABLE_WIN: i32 = 20_000;
const PHASE: i32 = 256;

/// A score shrinks as a draw comes near.
#[inline(always)]
pub fn faded<V: ConstVariety>(node: &Node<V>, score: i32) -> i32 {
    const FADE_PLIES: u8 = 24;
    if !node.board.kings.any() {
        return score;
    }
    score * i32::from(node.plies_left().min(FADE_PLIES)) / i32::from(FADE_PLIES)
}

#[inline(always)]
pub fn table_score<V: ConstVariety>(node: &Node<V>, known: TableResult, height: usize) -> i32 {
    let pieces = node.board.own | node.board.enemy;
    let phases = (pieces.count() + (pieces ^ node.board.kings).count()) as i32;
    match known {
        TableResult::Win(0) | TableResult::Loss(0) => stuck_score::<V>(height),
        _ => {
            known.merit().signum()
                * (TABLE_WIN - PHASE * phases - height as i32 - i32::from(known.plies()))
        }
    }
}

/// The score of a side that has no move.
#[inline(always)]
pub fn stuck_score<V: ConstVariety>(height: usize) -> i32 {
    if V::STUCK_WINS { WIN - height as i32 } else { height as i32 - WIN }
}

/// A decisive score as seen from `plies` further away. The table holds them as seen from the node.
#[inline(always)]
pub fn adjust_win_distance(score: i32, plies: i32) -> i32 {
    if score.abs() > DECISIVE { score - score.signum() * plies } else { score }
}

/// For a decisive score, the plies to the end, or to the capture that the tables say decides it.
pub fn plies_to_win(score: i32) -> Option<i32> {
    match score.abs() {
        ..=DECISIVE => None,
        won @ ..=TABLE_WIN => Some((TABLE_WIN - won) % PHASE),
        won => Some(WIN - won),
    }
}
