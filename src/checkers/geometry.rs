//! How a board's squares map to bits.
//!
//! The dark squares are numbered row by row as if each row had one more file. The bits of that
//! ghost file are never set, so a diagonal step is one shift, and a step off the edge is lost.

use crate::board::bits::Bits;
use crate::board::{Side, Square};

#[derive(Clone, Copy, Debug)]
pub struct Geometry {
    /// Squares along one side.
    pub size: u8,
}

impl Geometry {
    pub const fn is_played(self, square: Square) -> bool {
        square.fits(self.size) && square.is_dark()
    }

    /// The square's bit, or none for a square that is not played on.
    pub const fn bit(self, square: Square) -> u128 {
        if !self.is_played(square) {
            return 0;
        }
        1 << ((square.rank() * (self.size + 1) + square.file()) / 2)
    }

    pub fn square(self, bit: impl Bits) -> Square {
        let place = bit.index() as u8 * 2;
        Square::new(place % (self.size + 1), place / (self.size + 1))
    }

    /// The squares of `count` rows, beginning `skipped` rows from the side's own edge.
    pub const fn rows(self, side: Side, skipped: u8, count: u8) -> u128 {
        let first = match side {
            Side::White => skipped,
            Side::Black => self.size - skipped - count,
        };
        let (mut bits, mut place) = (0, first * self.size);
        while place < (first + count) * self.size {
            bits |= self.bit(Square::new(place % self.size, place / self.size));
            place += 1;
        }
        bits
    }

    pub const fn all(self) -> u128 {
        self.rows(Side::White, 0, self.size)
    }

    /// The long diagonal, from a1.
    pub const fn main_road(self) -> u128 {
        let (mut bits, mut step) = (0, 0);
        while step < self.size {
            bits |= self.bit(Square::new(step, step));
            step += 1;
        }
        bits
    }

    /// Where the side's men are crowned.
    pub const fn far_row(self, side: Side) -> u128 {
        self.rows(side, self.size - 1, 1)
    }

    /// The shifts for a step towards the side's far row.
    #[inline(always)]
    pub const fn forward(self, side: Side) -> [i32; 2] {
        let half = self.size as i32 / 2;
        match side {
            Side::White => [half, half + 1],
            Side::Black => [-half, -half - 1],
        }
    }

    /// The shifts for a step in any direction, the side's forward ones first.
    #[inline(always)]
    pub const fn directions(self, side: Side) -> [i32; 4] {
        let [left, right] = self.forward(side);
        [left, right, -left, -right]
    }

    /// The square with this number. They count from 1, at White's far left.
    pub fn numbered(self, number: u8) -> Option<Square> {
        let (index, in_a_row) = (number.checked_sub(1)?, self.size / 2);
        let rank = (self.size - 1).checked_sub(index / in_a_row)?;
        Some(Square::new(index % in_a_row * 2 + rank % 2, rank))
    }
}
