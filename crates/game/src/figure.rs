//! An arrow or a ring that an annotator has drawn on the board.

use serde::{Deserialize, Serialize};
use shashki_rules::board::Square;

/// It is a ring if it ends where it begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Figure {
    pub pen: Pen,
    pub from: Square,
    pub to: Square,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Pen {
    Green,
    Red,
    Blue,
    Yellow,
}

impl Figure {
    /// A position holds no more than this many.
    pub const MOST: usize = 100;

    pub fn is_ring(self) -> bool {
        self.from == self.to
    }
}

impl Pen {
    pub const ALL: [Self; 4] = [Self::Green, Self::Red, Self::Blue, Self::Yellow];

    /// As a game file spells it.
    pub fn letter(self) -> char {
        match self {
            Self::Green => 'G',
            Self::Red => 'R',
            Self::Blue => 'B',
            Self::Yellow => 'Y',
        }
    }
}
