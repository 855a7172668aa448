//! Reads the files that people bring, one game at a time, in these stages.
//!
//! 1. `lexer` cuts the decoded text into tokens.
//! 2. `splitter` gathers the tokens of one game into a `RawGame`. `boundary` tells it where a game
//!    ends, with help from `title` and `position_line`.
//! 3. `replay` makes a game of that. `tree_builder` plays its moves through the rules, with help
//!    from `disambiguation`, `layout`, `numbering` and `prose`.
//!
//! `reader` drives the stages, and has `guess` choose a variety where the file names none.

mod boundary;
mod disambiguation;
mod guess;
mod layout;
mod lexer;
mod numbering;
mod position_line;
mod prose;
mod raw;
mod reader;
mod replay;
mod splitter;
#[cfg(test)]
mod tests;
mod title;
mod tree_builder;

pub use raw::GameText;
pub use reader::{Overrides, Reader, Record, is_more_than_a_position};
pub use replay::{play_out, replay};
pub use splitter::GameSplitter;
pub use tree_builder::TextKind;
