//! What a variety may choose, and how its choices become constants in compiled code.

use std::fmt::Debug;

use super::Variety;
use super::draws::DrawRule;
use super::geometry::Geometry;
use super::priority::Priority;
use crate::board::Side;
use crate::board::bits::Bits;

pub struct Rules {
    /// As commands spell it, and then any other names.
    pub names: &'static [&'static str],
    /// The value of PDN's `GameType` tag.
    pub game_type: &'static str,
    pub geometry: Geometry,
    pub shading: Shading,
    pub notation: Notation,
    /// How many rows at a side's own edge are left empty, and how many are then filled with men.
    pub rows_of_men: (u8, u8),
    pub first: Side,
    pub goal: Goal,
    pub men_capture_backwards: bool,
    pub men_capture_kings: bool,
    pub kings_fly: bool,
    /// Of several captures, only the best by these may be played.
    pub priorities: &'static [Priority],
    pub on_far_row: OnFarRow,
    /// A king may then not turn straight back between two jumps.
    pub victims_leave_at_once: bool,
    /// The counted draws. The third repetition is common to all varieties.
    pub draws: &'static [DrawRule],
}

/// What a side plays for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// To leave the other side with no move.
    Capture,
    /// To be left with no move.
    GiveAway,
}

impl Goal {
    /// Who wins when this side has no move on its turn.
    #[inline(always)]
    pub fn winner(self, stuck: Side) -> Side {
        if self == Self::GiveAway { stuck } else { !stuck }
    }
}

/// The colours of the board's squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shading {
    /// a1 is dark.
    DarkCorner,
    LightCorner,
    /// All are of one colour.
    Plain,
}

/// How squares are written. Every variety reads both names and numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// `c3`, with this sign for a capture.
    Named(char),
    /// From 1 at this side's far left.
    NumberedFor(Side),
}

/// What a man does on reaching the far row in mid-capture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OnFarRow {
    GoesOnAsKing,
    /// It goes on as a man, and is crowned only if the move ends there.
    Passes,
    Stops,
}

impl Rules {
    pub const fn men_at_start(&self, side: Side) -> u128 {
        self.geometry.rows(side, self.rows_of_men.0, self.rows_of_men.1)
    }
}

/// A variety known at compile time, so that its rules fold into the generator's code.
pub trait ConstVariety: Copy + Debug + Send + Sync + 'static {
    type Bits: Bits;
    const VARIETY: Variety;
    const RULES: Rules;

    const GEOMETRY: Geometry = Self::RULES.geometry;
    /// Whether a side with no move on its turn has won.
    const STUCK_WINS: bool = matches!(Self::RULES.goal, Goal::GiveAway);
    const SQUARES: u128 = Self::GEOMETRY.all();
    const MAIN_ROAD: u128 = Self::GEOMETRY.main_road();
    /// One more than the highest bit in use.
    const BITS: usize = Self::SQUARES.ilog2() as usize + 1;
    const FAR_ROWS: [u128; 2] =
        [Self::GEOMETRY.far_row(Side::White), Self::GEOMETRY.far_row(Side::Black)];
    const PIECES_AT_START: u32 = 2 * Self::RULES.men_at_start(Side::White).count_ones();
}

/// Makes the enum [`Variety`], a [`ConstVariety`] type for each row, and `dispatch!`, which
/// evaluates an expression with a variety's type. A macro can write another only if it is handed
/// a `$`.
macro_rules! varieties {
    ($dollar:tt $($(#[$attribute:meta])* $name:ident in $bits:ty = $rules:expr;)*) => {
        /// A variety of checkers.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Variety {
            $($(#[$attribute])* $name,)*
        }

        impl Variety {
            pub const ALL: &[Self] = &[$(Self::$name),*];
        }

        $(
            #[derive(Clone, Copy, Debug)]
            pub struct $name;

            impl ConstVariety for $name {
                type Bits = $bits;
                const VARIETY: Variety = Variety::$name;
                const RULES: Rules = $rules;
            }
        )*

        /// Evaluates an expression with the [`ConstVariety`] type of a [`Variety`].
        #[macro_export]
        macro_rules! dispatch {
            ($dollar variety:expr, $dollar V:ident => $dollar body:expr) => {
                match $dollar variety {
                    $($crate::checkers::Variety::$name => {
                        type $dollar V = $crate::checkers::bitboard::varieties::$name;
                        $dollar body
                    })*
                    // `Variety` is non-exhaustive in other crates, but this list is always whole.
                    #[allow(unreachable_patterns)]
                    _ => unreachable!(),
                }
            };
        }
        pub use dispatch;
    };
}
pub(super) use varieties;
