//! What the tables know of a position.

use shashki_rules::checkers::bitboard::{ConstVariety, DrawCounts};

/// The result for the side to move if no count is kept, with the plies to the next capture or
/// crowning, or to the end.
///
/// In the counted tables, a distance beyond that of [`sure_plies`] says only that the counts may
/// run out first, now or after some later capture. It still falls as the winner makes progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableResult {
    Win(u8),
    Draw,
    Loss(u8),
}

impl TableResult {
    /// A longer distance is kept as this.
    pub const MAX_PLIES: u8 = 126;

    /// The result of a side that has no move.
    pub fn stuck<V: ConstVariety>() -> Self {
        if V::STUCK_WINS { Self::Win(0) } else { Self::Loss(0) }
    }

    /// The side to move prefers the higher: a quick win, and a slow loss.
    #[inline(always)]
    pub fn merit(self) -> i32 {
        match self {
            Self::Win(plies) => 1_000 - i32::from(plies),
            Self::Draw => 0,
            Self::Loss(plies) => i32::from(plies) - 1_000,
        }
    }

    #[inline(always)]
    pub fn plies(self) -> u8 {
        if let Self::Win(plies) | Self::Loss(plies) = self { plies } else { 0 }
    }

    #[inline(always)]
    pub fn with_plies(self, plies: u8) -> Self {
        match self {
            Self::Win(_) => Self::Win(plies),
            Self::Draw => Self::Draw,
            Self::Loss(_) => Self::Loss(plies),
        }
    }

    /// The same for the other side.
    #[inline(always)]
    pub fn reversed(self) -> Self {
        match self {
            Self::Win(plies) => Self::Loss(plies),
            Self::Draw => Self::Draw,
            Self::Loss(plies) => Self::Win(plies),
        }
    }
}

/// The longest distance that is sure to fit in counts that have just begun.
pub const fn sure_plies<V: ConstVariety>() -> u8 {
    const { DrawCounts::plies_of_kings_alone(V::RULES.draws) }
}
