//! The rules and the engines of Shashki's games. Use them through the crate `shashki`.
//!
//! They are a crate of their own so that `cargo run` can optimise them fully, and still rebuild the
//! window quickly.

pub mod board;
#[doc(hidden)]
pub mod chapaev;
pub mod checkers;
pub mod corners;
#[doc(hidden)]
pub mod search;
pub mod words;
