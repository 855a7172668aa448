//! Russian checkers, Chapaev and corners on one 3D board.
//!
//! The items documented here are the rules of [`checkers`] and [`corners`], and they keep working
//! from one release to the next. Without the default feature `gui`, the crate does not depend on Bevy.
//!
//! # Example
//!
//! A short game of Russian checkers, and its result:
//!
// A doctest would be linked against Bevy, so `tests/rules/public_api.rs` runs this file instead.
#![doc = concat!("```\n", include_str!("../docs/example.rs"), "```")]
// They panic when the stream is closed or full.
#![warn(clippy::print_stderr, clippy::print_stdout)]

pub use shashki_rules::{board, checkers, corners};
pub use shashki_words as words;

#[cfg(feature = "gui")]
pub mod app;
pub mod backup;
#[cfg(not(target_family = "wasm"))]
pub mod cli;
