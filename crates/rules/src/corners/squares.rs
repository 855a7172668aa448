//! Sets of squares on the two boards. The generator and the search are written once, over these.
//!
//! Squares are numbered from a1, rank by rank, so reversing the bits turns the board round.

use std::array::from_fn;
use std::fmt::Debug;
use std::hash::Hash;
use std::ops::{BitAnd, BitOr, BitXor, Not};

use serde::{Deserialize, Serialize};

use crate::board::Square;

/// A set of squares: `u64` for 8x8, and [`Wide`] for 16x16. Squares count from a1, rank by rank.
pub trait SquareSet:
    Copy
    + Debug
    + Eq
    + Hash
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Send
    + Sync
{
    /// Squares along a side of the board.
    const SIZE: u8;
    /// How many squares the board has.
    const SQUARES: usize = Self::SIZE as usize * Self::SIZE as usize;
    /// The empty set.
    const EMPTY: Self;

    /// The set of one square.
    fn only(index: u8) -> Self;
    /// From 64 squares a word. Words that lie beyond the board are ignored.
    fn from_words(words: [u64; 4]) -> Self;
    /// How many squares it holds.
    fn count(self) -> u32;
    /// Takes out the square with the lowest number.
    fn pop(&mut self) -> Option<u8>;
    /// Moves every square by at most one file and one rank. What leaves the board is lost.
    fn shifted(self, way: (i8, i8)) -> Self;
    /// As the other player sees it.
    fn turned(self) -> Self;
    /// A hash in which every bit depends on every square and on `seed`.
    fn hash_with_seed(self, seed: u64) -> u64;

    /// Whether it holds any square.
    #[inline(always)]
    fn any(self) -> bool {
        self != Self::EMPTY
    }

    /// Whether it holds this square.
    #[inline(always)]
    fn has(self, index: u8) -> bool {
        (self & Self::only(index)).any()
    }

    /// The numbers of its squares, from the lowest.
    #[inline(always)]
    fn indices(self) -> Indices<Self> {
        Indices(self)
    }

    /// The number of a square, if it is on the board.
    fn index(square: Square) -> Option<u8> {
        square.fits(Self::SIZE).then(|| square.rank() * Self::SIZE + square.file())
    }

    /// The square with this number.
    #[inline(always)]
    fn square(index: u8) -> Square {
        Square::new(index % Self::SIZE, index / Self::SIZE)
    }
}

pub struct Indices<S>(S);

impl<S: SquareSet> Iterator for Indices<S> {
    type Item = u8;

    #[inline(always)]
    fn next(&mut self) -> Option<u8> {
        self.0.pop()
    }
}

/// Moves the squares of a word that holds whole ranks along those ranks.
#[inline(always)]
fn sideways(word: u64, files: i8, file_a: u64) -> u64 {
    match files {
        1 => (word << 1) & !file_a,
        -1 => (word & !file_a) >> 1,
        _ => word,
    }
}

impl SquareSet for u64 {
    const SIZE: u8 = 8;
    const EMPTY: Self = 0;

    #[inline(always)]
    fn only(index: u8) -> Self {
        1 << index
    }

    #[inline(always)]
    fn from_words(words: [u64; 4]) -> Self {
        words[0]
    }

    #[inline(always)]
    fn count(self) -> u32 {
        self.count_ones()
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<u8> {
        if *self == 0 {
            return None;
        }
        let index = self.trailing_zeros() as u8;
        *self &= *self - 1;
        Some(index)
    }

    #[inline(always)]
    fn shifted(self, way: (i8, i8)) -> Self {
        let (files, ranks) = way;
        let word = sideways(self, files, 0x0101_0101_0101_0101);
        match ranks {
            1 => word << 8,
            -1 => word >> 8,
            _ => word,
        }
    }

    #[inline(always)]
    fn turned(self) -> Self {
        self.reverse_bits()
    }

    #[inline(always)]
    fn hash_with_seed(self, seed: u64) -> u64 {
        let once = (self ^ seed).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let twice = (once ^ once >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93);
        twice ^ twice >> 32
    }
}

/// Squares of the 16x16 board, four ranks to a word.
#[derive(Clone, Copy, Debug, Eq, Serialize, Deserialize)]
pub struct Wide([u64; 4]);

impl PartialEq for Wide {
    /// Comparing the arrays would go through memory, which is slow in the generator.
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        let [a, b, c, d] = (*self ^ *other).0;
        a | b | c | d == 0
    }
}

impl Hash for Wide {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.0.hash(state);
    }
}

macro_rules! word_by_word {
    ($($operator:ident $method:ident),*) => {$(
        impl $operator for Wide {
            type Output = Self;

            #[inline(always)]
            fn $method(self, Self([e, f, g, h]): Self) -> Self {
                let [a, b, c, d] = self.0;
                Self([a.$method(e), b.$method(f), c.$method(g), d.$method(h)])
            }
        }
    )*};
}
word_by_word!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl Not for Wide {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self([u64::MAX; 4])
    }
}

impl SquareSet for Wide {
    const SIZE: u8 = 16;
    const EMPTY: Self = Self([0; 4]);

    #[inline(always)]
    fn only(index: u8) -> Self {
        let word = |nth| u64::from(index / 64 == nth) << (index % 64);
        Self([word(0), word(1), word(2), word(3)])
    }

    #[inline(always)]
    fn from_words(words: [u64; 4]) -> Self {
        Self(words)
    }

    #[inline(always)]
    fn count(self) -> u32 {
        let [a, b, c, d] = self.0;
        a.count_ones() + b.count_ones() + c.count_ones() + d.count_ones()
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<u8> {
        for nth in 0..4 {
            if let Some(index) = self.0[nth].pop() {
                return Some(64 * nth as u8 + index);
            }
        }
        None
    }

    #[inline(always)]
    fn shifted(self, way: (i8, i8)) -> Self {
        let (files, ranks) = way;
        let word = |nth: usize| sideways(self.0[nth], files, 0x0001_0001_0001_0001);
        let [a, b, c, d] = [word(0), word(1), word(2), word(3)];
        Self(match ranks {
            1 => [a << 16, b << 16 | a >> 48, c << 16 | b >> 48, d << 16 | c >> 48],
            -1 => [a >> 16 | b << 48, b >> 16 | c << 48, c >> 16 | d << 48, d >> 16],
            _ => [a, b, c, d],
        })
    }

    #[inline(always)]
    fn turned(self) -> Self {
        Self(from_fn(|nth| self.0[3 - nth].reverse_bits()))
    }

    #[inline(always)]
    fn hash_with_seed(self, seed: u64) -> u64 {
        let [a, b, c, d] = self.0;
        d.hash_with_seed(c.hash_with_seed(b.hash_with_seed(a.hash_with_seed(seed))))
    }
}
