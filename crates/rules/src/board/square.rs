//! A square, by file and rank.

use std::fmt;

use serde::{Deserialize, Serialize};
use shashki_words::Detail;

/// A square. Files and ranks count from zero, so a1 is `(0, 0)`, at White's near left.
///
/// ```
/// use shashki_rules::board::Square;
///
/// let square = Square::named("c3").unwrap();
/// assert_eq!((square.file(), square.rank()), (2, 2));
/// assert_eq!(square.offset((1, 1), 8).unwrap().to_string(), "d4");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Square {
    file: u8,
    rank: u8,
}

impl Square {
    /// For a file and rank that are known to be in range. [`Self::from_file_rank`] checks them.
    #[inline]
    pub const fn new(file: u8, rank: u8) -> Self {
        Self { file, rank }
    }

    /// The square on this file and rank, both counted from zero. It may lie beyond any particular
    /// board. `None` if it would have no name: files end at `z`, and ranks at the 255th.
    pub const fn from_file_rank(file: u8, rank: u8) -> Option<Self> {
        if file <= b'z' - b'a' && rank < u8::MAX { Some(Self::new(file, rank)) } else { None }
    }

    /// Reads a name such as `c3`. The square may lie beyond any particular board.
    pub fn named(name: &str) -> Option<Self> {
        let (letter, digits) = name.split_at_checked(1)?;
        let letter = letter.as_bytes()[0].to_ascii_lowercase();
        if !letter.is_ascii_lowercase() || !digits.bytes().all(|digit| digit.is_ascii_digit()) {
            return None;
        }
        let rank = digits.parse::<u8>().ok()?.checked_sub(1)?;
        Some(Self::new(letter - b'a', rank))
    }

    /// The file, from 0 for `a`.
    #[inline]
    pub const fn file(self) -> u8 {
        self.file
    }

    /// The rank, from 0 for the first.
    #[inline]
    pub const fn rank(self) -> u8 {
        self.rank
    }

    /// Whether it has the colour of a1.
    #[inline]
    pub const fn is_dark(self) -> bool {
        self.file % 2 == self.rank % 2
    }

    /// Every square of a board with `size` squares a side, by file and then by rank.
    pub fn all(size: u8) -> impl Iterator<Item = Self> {
        (0..size).flat_map(move |file| (0..size).map(move |rank| Self::new(file, rank)))
    }

    #[inline]
    pub(crate) const fn fits(self, size: u8) -> bool {
        self.file < size && self.rank < size
    }

    /// The square that many files and ranks away, if a board of `size` has it.
    pub fn offset(self, way: (i8, i8), size: u8) -> Option<Self> {
        let (files, ranks) = way;
        let file = self.file.checked_add_signed(files)?;
        let rank = self.rank.checked_add_signed(ranks)?;
        Some(Self::new(file, rank)).filter(|square| square.fits(size))
    }

    /// How many files and ranks away `other` lies. Both squares must be on a board.
    pub fn way_to(self, other: Self) -> (i8, i8) {
        (other.file as i8 - self.file as i8, other.rank as i8 - self.rank as i8)
    }

    /// The file's letter.
    pub fn file_letter(self) -> char {
        char::from(b'a' + self.file)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.file_letter(), self.rank + 1)
    }
}

impl From<Square> for Detail {
    fn from(square: Square) -> Self {
        Self::Text(square.to_string())
    }
}
