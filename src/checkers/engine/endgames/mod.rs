//! Exact results for every position with up to four pieces, leaving the draw counts aside.

mod index;
mod retrograde;

use std::num::NonZeroU8;

use index::Index;

use crate::board::bits::Bits;
use crate::checkers::generator::Board;
use crate::checkers::rules::ConstVariety;

pub const MAX_PIECES: u32 = 4;

/// The exact result for the side to move, with the plies to the next capture or crowning, or to
/// the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableResult {
    Win(u8),
    Draw,
    Loss(u8),
}

/// A win or a loss in one byte. `None` stands for a draw.
#[derive(Clone, Copy)]
struct Packed(NonZeroU8);

impl TableResult {
    fn pack(self) -> Option<Packed> {
        let byte = match self {
            Self::Win(plies) => 2 * plies,
            Self::Loss(plies) => 2 * plies + 1,
            Self::Draw => 0,
        };
        NonZeroU8::new(byte).map(Packed)
    }

    fn unpack(packed: Option<Packed>) -> Self {
        match packed.map(|packed| packed.0.get()) {
            None => Self::Draw,
            Some(byte) if byte % 2 == 0 => Self::Win(byte / 2),
            Some(byte) => Self::Loss(byte / 2),
        }
    }
}

pub struct EndgameTables {
    index: Index,
    results: Vec<Option<Packed>>,
}

impl EndgameTables {
    pub(super) fn build<V: ConstVariety>() -> Self {
        retrograde::solve::<V>()
    }

    #[inline(always)]
    pub(super) fn probe<V: ConstVariety>(&self, board: &Board<V>) -> Option<TableResult> {
        if (board.own | board.enemy).count() > MAX_PIECES || !board.enemy.any() {
            None
        } else if !board.own.any() {
            Some(TableResult::Loss(0))
        } else {
            Some(TableResult::unpack(self.results[self.index.of(board)]))
        }
    }
}
