//! Corners (ugolki): a race into the opposite house, by steps and chains of jumps.

mod ending;
pub(crate) mod engine;
mod jumps;
mod notation;
mod position;
mod rules;

pub use position::{Move, Position};
pub use rules::{House, Jumps, Limit, Rules};

use crate::board::Square;
use crate::board::bits::Bits;

pub(crate) const SIZE: u8 = 8;

/// Squares are bits from a1, rank by rank, so reversing the bits turns the board round.
fn bit(square: Square) -> u64 {
    if square.fits(SIZE) { 1 << (square.rank() * SIZE + square.file()) } else { 0 }
}

fn square(bit: u64) -> Square {
    let index = bit.index() as u8;
    Square::new(index % SIZE, index / SIZE)
}
