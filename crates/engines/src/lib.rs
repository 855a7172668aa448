//! The computer's play at all three games: searches, networks, endgame tables and training.

pub mod chapaev;
pub mod checkers;
mod computer;
pub mod corners;
pub mod search;

pub use computer::{Computer, accepts_draw};
