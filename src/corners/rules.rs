//! The options of a game of corners.

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

use super::square;
use crate::board::bits::Bits;
use crate::board::{Side, Square};

/// The options. Begin with the default and set the fields that differ.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Rules {
    pub house: House,
    pub jumps: Jumps,
    /// Steps and jumps may go along diagonals too.
    pub diagonals: bool,
    pub limit: Limit,
    /// Even one piece left at home loses at the limit.
    pub strict: bool,
}

/// The corner in which a side starts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, ValueEnum)]
#[non_exhaustive]
pub enum House {
    #[default]
    #[serde(rename = "3x3")]
    #[value(name = "3x3")]
    ThreeByThree,
    #[serde(rename = "3x4")]
    #[value(name = "3x4")]
    ThreeByFour,
    #[serde(rename = "4x4")]
    #[value(name = "4x4")]
    FourByFour,
    #[serde(rename = "triangle")]
    Triangle,
}

/// What a piece may jump over.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, ValueEnum)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Jumps {
    /// Over one piece at any distance, landing as far beyond it
    #[default]
    Symmetric,
    /// Over a neighbour only
    Short,
}

/// The move by which a side must have left home.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, ValueEnum)]
#[non_exhaustive]
pub enum Limit {
    #[default]
    #[serde(rename = "40")]
    #[value(name = "40")]
    Forty,
    #[serde(rename = "60")]
    #[value(name = "60")]
    Sixty,
    #[serde(rename = "off")]
    Off,
}

impl House {
    pub(super) fn bits(self, side: Side) -> u64 {
        // One byte a rank, with rank 1 lowest.
        let white: u64 = match self {
            Self::ThreeByThree => 0x07_07_07,
            Self::ThreeByFour => 0x0f_0f_0f,
            Self::FourByFour => 0x0f_0f_0f_0f,
            Self::Triangle => 0x01_03_07_0f,
        };
        match side {
            Side::White => white,
            Side::Black => white.reverse_bits(),
        }
    }

    /// The squares on which the side starts.
    pub fn squares(self, side: Side) -> impl Iterator<Item = Square> {
        self.bits(side).each().map(square)
    }
}

impl Limit {
    /// The move by which a side must have left home. The game ends at twice this.
    pub fn moves(self) -> Option<u32> {
        match self {
            Self::Forty => Some(40),
            Self::Sixty => Some(60),
            Self::Off => None,
        }
    }

    /// From the end of this move a parked piece no longer blocks its square. That holds with no
    /// limit too, or one parked piece would make the game endless.
    pub(super) fn end_of_parking(self) -> u32 {
        self.moves().unwrap_or(40)
    }
}

impl Rules {
    /// As files and ranks.
    pub(super) fn directions(self) -> &'static [(i8, i8)] {
        const ALL: [(i8, i8); 8] =
            [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, -1), (-1, 1)];
        if self.diagonals { &ALL } else { &ALL[..4] }
    }
}
