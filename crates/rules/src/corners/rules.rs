//! The options of a game of corners, of which Halma is one.

use serde::{Deserialize, Serialize};

use super::squares::SquareSet;
use crate::RuleOption;
use crate::board::{Side, Square};

/// The options. Begin with the default and set the fields that differ.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Rules {
    /// The shape of the houses.
    pub house: House,
    /// What a piece may jump over.
    pub jumps: Jumps,
    /// Steps and jumps may go along diagonals too.
    pub diagonals: bool,
    /// When a side must have left home.
    pub limit: Limit,
    /// Even one piece left at home loses at the limit.
    pub strict: bool,
}

/// The corner in which a side starts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum House {
    /// Nine pieces in a square
    #[default]
    #[serde(rename = "3x3")]
    ThreeByThree,
    /// Twelve pieces, four files wide
    #[serde(rename = "3x4")]
    ThreeByFour,
    /// Sixteen pieces in a square
    #[serde(rename = "4x4")]
    FourByFour,
    /// Ten pieces in a triangle
    #[serde(rename = "triangle")]
    Triangle,
    /// Nineteen men on 16x16, which makes the game Halma. See [`Rules::halma`].
    #[serde(rename = "halma")]
    Halma,
}

/// What a piece may jump over.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Limit {
    /// By move 40
    #[default]
    #[serde(rename = "40")]
    Forty,
    /// By move 60
    #[serde(rename = "60")]
    Sixty,
    /// At any time
    #[serde(rename = "off")]
    Off,
}

impl RuleOption for House {
    fn named_values() -> impl Iterator<Item = (Self, &'static str)> {
        [
            (Self::ThreeByThree, "3x3"),
            (Self::ThreeByFour, "3x4"),
            (Self::FourByFour, "4x4"),
            (Self::Triangle, "triangle"),
        ]
        .into_iter()
    }
}

impl RuleOption for Jumps {
    fn named_values() -> impl Iterator<Item = (Self, &'static str)> {
        [(Self::Symmetric, "symmetric"), (Self::Short, "short")].into_iter()
    }
}

impl RuleOption for Limit {
    fn named_values() -> impl Iterator<Item = (Self, &'static str)> {
        [(Self::Forty, "40"), (Self::Sixty, "60"), (Self::Off, "off")].into_iter()
    }
}

impl House {
    const ALL: [Self; 5] =
        [Self::ThreeByThree, Self::ThreeByFour, Self::FourByFour, Self::Triangle, Self::Halma];

    /// The squares on which the side starts.
    pub fn squares(self, side: Side) -> impl Iterator<Item = Square> {
        let size = self.board_size();
        let squares =
            (0..size).flat_map(move |rank| (0..size).map(move |file| Square::new(file, rank)));
        squares.filter(move |&square| self.holds(side, square))
    }

    /// The squares on which the side starts, as a set on the board that goes with the house.
    #[inline(always)]
    pub fn set<S: SquareSet>(self, side: Side) -> S {
        static WORDS: [[[u64; 4]; 2]; House::ALL.len()] = {
            let mut words = [[[0; 4]; 2]; House::ALL.len()];
            let mut nth = 0;
            while nth < words.len() {
                let house = House::ALL[nth];
                words[house as usize] = [house.words(Side::White), house.words(Side::Black)];
                nth += 1;
            }
            words
        };
        S::from_words(WORDS[self as usize][side as usize])
    }

    const fn words(self, side: Side) -> [u64; 4] {
        let size = self.board_size() as usize;
        let mut words = [0; 4];
        let mut index = 0;
        while index < size * size {
            let is_held = self.holds(side, Square::new((index % size) as u8, (index / size) as u8));
            words[index / 64] |= (is_held as u64) << (index % 64);
            index += 1;
        }
        words
    }

    const fn holds(self, side: Side, square: Square) -> bool {
        let last = self.board_size() - 1;
        let (file, rank) = match side {
            Side::White => (square.file(), square.rank()),
            Side::Black => (last - square.file(), last - square.rank()),
        };
        match self {
            Self::ThreeByThree => file < 3 && rank < 3,
            Self::ThreeByFour => file < 4 && rank < 3,
            Self::FourByFour => file < 4 && rank < 4,
            Self::Triangle => file + rank < 4,
            Self::Halma => file < 5 && rank < 5 && file + rank < 6,
        }
    }

    #[inline]
    const fn board_size(self) -> u8 {
        if matches!(self, Self::Halma) { 16 } else { 8 }
    }
}

impl Limit {
    /// The move by which a side must have left home. The game ends at twice this.
    #[inline]
    pub fn moves(self) -> Option<u32> {
        match self {
            Self::Forty => Some(40),
            Self::Sixty => Some(60),
            Self::Off => None,
        }
    }
}

impl Rules {
    /// Halma for two. Its one option is `jumps`: a position ignores what the other fields are set to.
    pub fn halma() -> Self {
        Self { house: House::Halma, jumps: Jumps::Short, ..Self::default() }.normalised()
    }

    /// Whether the game is Halma, on 16x16.
    #[inline(always)]
    pub fn is_halma(self) -> bool {
        self.house == House::Halma
    }

    /// Squares along a side of the board.
    #[inline]
    pub fn size(self) -> u8 {
        self.house.board_size()
    }

    /// The move after which the game is decided by a count, if there is one.
    #[inline(always)]
    pub fn last_move(self) -> Option<u32> {
        if self.is_halma() { Some(200) } else { self.limit.moves().map(|limit| 2 * limit) }
    }

    /// With the options that Halma does not have set to what its rules say.
    pub(super) fn normalised(self) -> Self {
        if self.is_halma() {
            Self { diagonals: true, limit: Limit::Off, strict: false, ..self }
        } else {
            self
        }
    }

    /// How many pieces may still be at home at the limit.
    #[inline]
    pub fn may_stay_home(self) -> u32 {
        u32::from(!self.strict)
    }

    /// From the end of this move a parked piece no longer blocks its square. That holds with no
    /// limit too, or one parked piece would make the game endless. In Halma it never blocks.
    #[inline(always)]
    pub(super) fn end_of_parking(self) -> u32 {
        if self.is_halma() { 0 } else { self.limit.moves().unwrap_or(40) }
    }
}
