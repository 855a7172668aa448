//! What each kind of game supports.

use super::Kind;

#[derive(Clone, Copy, Debug)]
pub struct Features {
    /// Clocks and the touch-move rule.
    pub clock: bool,
    /// Review, the graph and live analysis.
    pub review: bool,
    pub kings: bool,
    pub short_notation: bool,
    /// A move is aimed, and not chosen square by square.
    pub aiming: bool,
}

impl Kind {
    pub const fn features(self) -> Features {
        match self {
            Self::Checkers => Features {
                clock: true,
                review: true,
                kings: true,
                short_notation: true,
                aiming: false,
            },
            Self::Chapaev => Features {
                clock: false,
                review: false,
                kings: false,
                short_notation: false,
                aiming: true,
            },
            Self::Corners => Features {
                clock: true,
                review: true,
                kings: false,
                short_notation: false,
                aiming: false,
            },
        }
    }
}
