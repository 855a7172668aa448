//! Russian checkers, Chapaev and corners on one 3D board.
//!
//! The items documented here are the rules of [`checkers`] and [`corners`], and they keep working
//! from one release to the next. The hidden modules are public only for the program, its tests and
//! its benchmarks. Without the default feature `gui`, the crate does not depend on Bevy.
//!
//! # Example
//!
//! A short game of Russian checkers, and its result:
//!
// A doctest would be linked against Bevy, so `tests/rules/public_api.rs` runs this file instead.
#![doc = concat!("```\n", include_str!("../docs/example.rs"), "```")]
// They panic when the stream is closed or full.
#![warn(clippy::print_stderr, clippy::print_stdout)]

#[doc(hidden)]
pub use shashki_core::chapaev;
use shashki_core::search;
#[doc(inline)]
pub use shashki_core::{board, checkers, corners, words};

#[cfg(feature = "gui")]
#[doc(hidden)]
pub mod app;
#[doc(hidden)]
pub mod backup;
#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod game;
#[doc(hidden)]
pub mod learn;
#[doc(hidden)]
pub mod online;
#[doc(hidden)]
pub mod print;
#[doc(hidden)]
pub mod record;
#[doc(hidden)]
pub mod searches;
#[doc(hidden)]
pub mod storage;
