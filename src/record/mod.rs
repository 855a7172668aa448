//! Games as text, in PDN or in the same shape: reading what people bring, writing, and saving.
//!
//! A file is read in stages, one game at a time: `encoding` decodes the bytes, `lexer` cuts the
//! text into tokens, `splitter` gathers those of one game, and `replay` plays them through the
//! rules, with help from `disambiguation` and `prose`. `reader` drives the stages.

mod append;
mod commands;
mod disambiguation;
mod encoding;
mod escape;
mod fault;
mod header;
mod lexer;
mod library;
mod prose;
mod reader;
mod replay;
mod save;
mod splitter;
mod write;

pub use append::{append, count_games};
pub use encoding::decoded;
pub use fault::{Fault, FaultKind, Refusal};
pub use library::{Category, Library, SaveFile};
pub use reader::{Reader, Record};
pub use replay::play_out;
pub use save::{Unusable, label, restore, saved_text};
pub use splitter::Source;
pub use write::{line_text, write, write_position};

pub const MAX_FILE_BYTES: u64 = 1 << 30;
/// The most plies in any one line of a game.
pub const MAX_PLIES: usize = 10_000;
pub const MAX_VARIATION_DEPTH: usize = 200;
/// One game's text, in bytes and in tokens. These bound the memory that reading takes.
const MAX_GAME_SIZE: (usize, usize) = (4 << 20, 100_000);
