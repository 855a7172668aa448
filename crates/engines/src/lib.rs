//! The computer's play at all three games: searches, networks, endgame tables and training.

mod chapaev;
pub mod checkers;
mod computer;
pub mod corners;
mod manners;
pub mod search;
#[cfg(test)]
mod test_support;
pub mod weights;

pub use computer::Computer;
pub use manners::{Offer, accepts_draw, offer};
