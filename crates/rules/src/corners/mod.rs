//! Corners (ugolki) and Halma: a race into the opposite house, by steps and chains of jumps.

mod board;
mod ending;
mod jumps;
mod notation;
mod position;
mod rules;
mod squares;
mod summary;

#[doc(hidden)]
pub use board::{Board, Ply};
pub use jumps::neighbours;
#[doc(hidden)]
pub use position::AnyBoard;
pub use position::{Move, Position, with_board};
pub use rules::{House, Jumps, Limit, Rules};
#[doc(hidden)]
pub use squares::SquareSet;
