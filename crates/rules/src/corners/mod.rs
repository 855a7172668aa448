//! Corners (ugolki) and Halma: a race into the opposite house, by steps and chains of jumps.

pub mod bitboard;
mod board;
mod ending;
mod jumps;
mod notation;
mod position;
mod rules;
mod squares;
mod summary;
#[cfg(test)]
mod tests;

pub use position::{Move, Position};
pub use rules::{House, Jumps, Limit, Rules};
