//! Starts in which a side is some men short.

use super::bits::Bits;
use super::{Position, Variety};
use crate::board::{BySide, Side};

impl Position {
    /// The most men that a side can be short of in a game that counts.
    pub const MOST_ODDS: u8 = 8;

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

    /// If this is a start, how many men each side is short of.
    pub fn odds(self) -> Option<BySide<u8>> {
        let full = Self::start(self.variety());
        let short = BySide::from_fn(|side| full.count(side).saturating_sub(self.count(side)) as u8);
        (self == Self::start_at_odds(self.variety(), short)).then_some(short)
    }

    /// If this is a start at odds, the one in which the other side gives them.
    pub fn with_odds_swapped(self) -> Self {
        self.odds().map_or(self, |short| Self::start_at_odds(self.variety(), short.swapped()))
    }
}
