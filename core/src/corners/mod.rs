//! Corners (ugolki) and Halma: a race into the opposite house, by steps and chains of jumps.

mod board;
mod ending;
#[doc(hidden)]
pub mod engine;
mod jumps;
mod notation;
mod position;
mod rules;
mod squares;
mod summary;

#[doc(hidden)]
pub use board::{Board, Ply};
#[doc(hidden)]
pub use position::AnyBoard;
pub use position::{Move, Position};
pub use rules::{House, Jumps, Limit, Rules};
#[doc(hidden)]
pub use squares::SquareSet;
