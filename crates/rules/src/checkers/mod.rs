//! Checkers: varieties, positions, moves, games and notation.
//!
//! The generator and the engine are compiled once for each variety. [`Position`] picks the right
//! copy, so nothing outside this module is generic.

pub mod bitboard;
mod draws;
mod entry;
mod game;
mod generator;
mod geometry;
mod notation;
mod odds;
mod perft;
mod position;
mod priority;
mod refusal;
mod rules;
mod square_style;
mod table;
mod variety;

#[doc(hidden)]
pub use draws::Standing;
pub use entry::Entry;
pub use game::Game;
pub use position::{Move, Piece, Position};
#[doc(hidden)]
pub use rules::Shading;
#[doc(hidden)]
pub use square_style::SquareStyle;
pub use table::Variety;
