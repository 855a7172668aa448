//! How a board's squares map to bits.
//!
//! The squares that are played on are numbered row by row, as if each row had one more file. The
//! bits of that ghost file are never set, so a step is one shift, and a step off the edge is lost.

use super::bits::Bits;
use crate::board::{Side, Square};

/// The size of a board, and which of its squares are played on.
#[derive(Clone, Copy, Debug)]
pub struct Geometry {
    /// Squares along one side.
    pub size: u8,
    pub(super) lattice: Lattice,
}

/// Which squares are played on, and so which way pieces move.
#[derive(Clone, Copy, Debug)]
pub(super) enum Lattice {
    /// Along the diagonals of a1's colour.
    Diagonal,
    /// Along those of the other colour. It has the same bits, in a mirror.
    Mirrored,
    /// On every square, along ranks and files.
    Orthogonal,
}

impl Geometry {
    /// Whether pieces move along ranks and files.
    #[inline]
    pub const fn is_orthogonal(self) -> bool {
        matches!(self.lattice, Lattice::Orthogonal)
    }

    #[inline]
    pub(super) const fn is_played(self, square: Square) -> bool {
        square.fits(self.size) && (self.is_orthogonal() || self.unmirrored(square).is_dark())
    }

    /// The square's bit, or none for a square that is not played on.
    #[inline]
    pub(super) const fn bit(self, square: Square) -> u128 {
        if !self.is_played(square) {
            return 0;
        }
        1 << ((square.rank() * (self.size + 1) + self.unmirrored(square).file()) / self.spacing())
    }

    /// The square of a single bit.
    pub fn square(self, bit: impl Bits) -> Square {
        let place = bit.index() as u8 * self.spacing();
        self.unmirrored(Square::new(place % (self.size + 1), place / (self.size + 1)))
    }

    /// The squares of `count` rows, beginning `skipped` rows from the side's own edge.
    pub(super) const fn rows(self, side: Side, skipped: u8, count: u8) -> u128 {
        let first = match side {
            Side::White => skipped,
            Side::Black => self.size - skipped - count,
        };
        let mut bits = 0;
        let mut place = first * self.size;
        while place < (first + count) * self.size {
            bits |= self.bit(Square::new(place % self.size, place / self.size));
            place += 1;
        }
        bits
    }

    pub(super) const fn all(self) -> u128 {
        self.rows(Side::White, 0, self.size)
    }

    /// The first rank, the third, and so on.
    pub const fn odd_ranks(self) -> u128 {
        let mut bits = 0;
        let mut rank = 0;
        while rank < self.size {
            bits |= self.rows(Side::White, rank, 1);
            rank += 2;
        }
        bits
    }

    /// The long diagonal.
    pub(super) const fn main_road(self) -> u128 {
        let mut bits = 0;
        let mut step = 0;
        while step < self.size {
            bits |= self.bit(self.unmirrored(Square::new(step, step)));
            step += 1;
        }
        bits
    }

    /// Where the side's men are crowned.
    pub(super) const fn far_row(self, side: Side) -> u128 {
        self.rows(side, self.size - 1, 1)
    }

    /// The shifts for a step in any direction. Those in which the side's men move come first.
    #[inline(always)]
    pub const fn directions(self, side: Side) -> [i32; 4] {
        let size = self.size as i32;
        let forward = if matches!(side, Side::White) { 1 } else { -1 };
        let [first, second] =
            if self.is_orthogonal() { [1, size + 1] } else { [size / 2, size / 2 + 1] };
        [first * forward, second * forward, -first * forward, -second * forward]
    }

    /// In how many of those directions a man moves.
    #[inline]
    pub(super) const fn ways_forward(self) -> usize {
        if self.is_orthogonal() { 3 } else { 2 }
    }

    /// The square with this number. They count from 1, at White's far left.
    pub(super) fn numbered(self, number: u8) -> Option<Square> {
        let index = number.checked_sub(1)?;
        let in_a_row = self.size / self.spacing();
        let rank = (self.size - 1).checked_sub(index / in_a_row)?;
        let left = Square::new(index % in_a_row * self.spacing(), rank);
        Some(if self.is_played(left) { left } else { Square::new(left.file() + 1, rank) })
    }

    /// The number of a square that is played on.
    pub(super) fn number(self, square: Square) -> u8 {
        ((self.size - 1 - square.rank()) * self.size + square.file()) / self.spacing() + 1
    }

    /// The square as the other side sees it.
    #[inline]
    pub fn turned_round(self, square: Square) -> Square {
        Square::new(self.size - 1 - square.file(), self.size - 1 - square.rank())
    }

    /// How many files lie from one played square of a row to the next.
    #[inline]
    const fn spacing(self) -> u8 {
        if self.is_orthogonal() { 1 } else { 2 }
    }

    #[inline]
    const fn unmirrored(self, square: Square) -> Square {
        match self.lattice {
            Lattice::Mirrored => Square::new(self.size - 1 - square.file(), square.rank()),
            Lattice::Diagonal | Lattice::Orthogonal => square,
        }
    }
}
