//! Starts in which a side is some men short.

use super::{Position, Variety};
use crate::board::bits::Bits;
use crate::board::{BySide, Side};

impl Position {
    /// The start, with each side short of this many men. They come off its back rows, and it
    /// always keeps one.
    pub fn start_at_odds(variety: Variety, short: BySide<u8>) -> Self {
        let mut start = Self::start(variety);
        for side in Side::BOTH {
            for _ in 0..u32::from(short[side]).min(start.count(side) - 1) {
                let men = &mut start.pieces[side];
                *men ^= if side == Side::White { men.lowest() } else { 1 << men.ilog2() };
            }
        }
        start
    }

    /// If this is a start at odds, the one in which the other side gives them.
    #[doc(hidden)]
    pub fn with_odds_swapped(self) -> Self {
        let full = Self::start(self.variety());
        let short = BySide::from_fn(|side| full.count(side).saturating_sub(self.count(side)) as u8);
        if self == Self::start_at_odds(self.variety(), short) {
            Self::start_at_odds(self.variety(), short.swapped())
        } else {
            self
        }
    }
}
