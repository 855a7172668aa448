//! Checkers: varieties, positions, moves, games and notation.
//!
//! A [`Position`] lists and plays moves, and a [`Game`] also knows when play is over. The move
//! generator is compiled once for each variety, and only [`bitboard`] shows that.

pub mod bitboard;
mod bits;
mod collector;
mod draw_counts;
mod draw_rule;
mod entry;
mod game;
mod generator;
mod geometry;
mod moves;
mod notation;
mod odds;
mod perft;
mod position;
mod priority;
mod refusal;
mod rules;
mod square_style;
mod standing;
mod table;
#[cfg(test)]
mod tests;
mod varieties_macro;
mod variety;

pub use entry::Entry;
pub use game::Game;
pub use moves::Move;
pub use position::{Piece, Position};
pub use rules::Shading;
pub use square_style::SquareStyle;
pub use standing::Standing;
pub use table::Variety;
