//! Games as text, in PDN or in the same shape: reading what people bring, writing, and saving.
//!
//! A file is read in stages, one game at a time: bytes become `text`, text becomes `tokens`, the
//! tokens of one game make a `draft`, and `replay` plays a draft through the rules.

mod asides;
mod commands;
mod draft;
mod escape;
mod fault;
mod header;
mod library;
mod reader;
mod reading;
mod replay;
mod save;
mod text;
mod tokens;
mod write;

pub use draft::Source;
pub use fault::{Fault, Refusal};
pub use library::{Library, Shelf, Stored, usual_folder, write_whole};
pub use reader::{Reader, Record};
pub use replay::play_out;
pub use save::{Unusable, label, restore, saved_text};
pub use text::decoded;
pub use write::{line_text, write, write_position};

pub const LARGEST_FILE: u64 = 1 << 30;
/// In any one line of a game.
pub const MOST_PLIES: usize = 10_000;
pub const DEEPEST_VARIATION: usize = 200;
/// One game's text, in bytes and in tokens. These bound the memory that reading takes.
const LARGEST_GAME: (usize, usize) = (4 << 20, 100_000);
