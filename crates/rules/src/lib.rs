//! The rules and notation of checkers in twelve varieties, of corners and Halma, and of Chapaev.
//!
//! Each game has a module with a `Position`, which is a small value that is copied freely. A
//! position reads and writes text, knows its legal moves, and gives the position after one. What
//! the games share is in [`board`]. There is no engine here, and no physics.
//!
//! ```
//! use shashki_rules::board::{Outcome, Side};
//! use shashki_rules::checkers::{Game, Position, Variety};
//!
//! let mut game = Game::new(Position::from_fen(Variety::Russian, "W:Wc3,e3:Bf6")?);
//! for text in ["c3-d4", "f6-e5", "d4:f6"] {
//!     game.play(&game.position().read_move(text)?)?;
//! }
//! assert_eq!(game.ending().map(|ending| ending.outcome), Some(Outcome::Win(Side::White)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Positions and moves implement serde's traits, for passing them between parts of one program.
//! That form is not checked when it is read, and may change. Store their text instead.

#![warn(missing_docs)]

pub mod board;
pub mod chapaev;
pub mod checkers;
pub mod corners;
pub mod cpu_features;
mod rule_option;
#[cfg(test)]
mod test_support;

pub use rule_option::RuleOption;
