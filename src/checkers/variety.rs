//! The varieties of checkers, each a row of rules over a geometry.

use std::fmt::Debug;

use super::draws::{self, DrawRule};
use super::geometry::Geometry;
use crate::board::Side;
use crate::board::bits::Bits;

/// A variety of checkers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variety {
    #[default]
    Russian,
}

pub(super) struct Rules {
    pub geometry: Geometry,
    pub rows_of_men: u8,
    pub first: Side,
    pub men_capture_backwards: bool,
    pub kings_fly: bool,
    /// Whether a man that touches the far row in mid-capture goes on as a king.
    pub crowned_in_passing: bool,
    /// The counted draws. The third repetition is common to all varieties.
    pub draws: &'static [DrawRule],
}

/// A variety known at compile time, so that its rules fold into the generator's code.
pub(super) trait Compiled: Copy + Debug + Send + Sync + 'static {
    type Bits: Bits;
    const RULES: Rules;

    const GEOMETRY: Geometry = Self::RULES.geometry;
    const SQUARES: u128 = Self::GEOMETRY.all();
    const MAIN_ROAD: u128 = Self::GEOMETRY.main_road();
    /// One more than the highest bit in use.
    const BITS: usize = Self::SQUARES.ilog2() as usize + 1;
    const FAR_ROWS: [u128; 2] =
        [Self::GEOMETRY.far_row(Side::White), Self::GEOMETRY.far_row(Side::Black)];
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Russian;

impl Compiled for Russian {
    type Bits = u64;
    const RULES: Rules = Rules {
        geometry: Geometry { size: 8 },
        rows_of_men: 3,
        first: Side::White,
        men_capture_backwards: true,
        kings_fly: true,
        crowned_in_passing: true,
        draws: draws::RUSSIAN,
    };
}

/// Evaluates `$body` with `$V` as the [`Compiled`] type of a [`Variety`].
macro_rules! dispatch {
    ($variety:expr, $V:ident => $body:expr) => {
        match $variety {
            $crate::checkers::Variety::Russian => {
                type $V = $crate::checkers::variety::Russian;
                $body
            }
        }
    };
}
pub(super) use dispatch;

impl Variety {
    pub const ALL: &[Self] = &[Self::Russian];

    pub(super) fn rules(self) -> &'static Rules {
        dispatch!(self, V => &V::RULES)
    }

    /// The side that moves first.
    pub fn first_side(self) -> Side {
        self.rules().first
    }

    /// Its name, for a player.
    pub fn title(self) -> crate::words::Phrase {
        crate::words::say!("variety-name", variety = self.name().to_owned())
    }

    /// As commands spell it.
    pub fn name(self) -> &'static str {
        "russian"
    }

    /// The value of PDN's `GameType` tag.
    pub(crate) fn game_type(self) -> &'static str {
        "25,W,8,8,A0,0"
    }

    /// Squares along one side of the board.
    pub fn board_size(self) -> u8 {
        self.rules().geometry.size
    }
}
