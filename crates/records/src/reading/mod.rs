//! Reads the files that people bring, one game at a time, in these stages.
//!
//! 1. `lexer` cuts the decoded text into tokens.
//! 2. `splitter` gathers the tokens of one game into a `RawGame`. `boundary` tells it where a game
//!    ends.
//! 3. `book` turns whatever is not PDN into PDN: titles into tags, lists of pieces into FEN, and
//!    prose into comments. It knows no rules, and checks that it has hidden no move.
//! 4. `pdn` plays the tokens through the rules. It accepts no word that PDN lacks.
//!
//! `reader` drives the stages, and has `guess` choose a variety where the file names none.

mod book;
mod boundary;
mod guess;
mod lexer;
mod numbering;
mod pdn;
mod raw;
mod reader;
mod splitter;
#[cfg(test)]
mod tests;

pub use guess::Guess;
pub use pdn::{TextKind, play_out, replay};
pub use raw::GameText;
pub use reader::{Overrides, Reader, Record, is_more_than_a_position};
pub use splitter::GameSplitter;
