//! Games as text, in PDN or in the same shape: reading what people bring, writing, and saving.
//!
//! A file is read in stages, one game at a time. `encoding` decodes the bytes, and `lexer` cuts the
//! text into tokens. `splitter` gathers those of one game into a `raw` one, as far as `boundary`
//! says. `replay` plays them through the rules, with help from `disambiguation`, `numbering` and
//! `prose`. `reader` drives the stages, and has `guess` choose a variety where none is named.

mod boundary;
mod collection;
mod commands;
mod deleted;
mod disambiguation;
mod encoding;
mod escape;
mod fault;
mod guess;
mod header;
mod index;
mod layout;
mod lexer;
mod library;
mod numbering;
mod outline;
mod picks;
mod position_line;
mod prose;
mod raw;
mod reader;
mod replay;
mod save;
mod splitter;
pub mod storage;
mod title;
mod tree_builder;
mod write;

pub use collection::{Amendment, NotAmended, Reversal, count_games, game_at, in_utf8};
pub use deleted::Deletion;
pub use encoding::{decoded, guessed_encoding};
pub use fault::{Fault, Refusal};
pub use header::{result_text, typed_result};
pub use index::{GameIndex, Query, Results, Statistics};
pub use library::{Library, SaveFile};
pub use outline::{Item, outline};
pub use picks::Pick;
pub use raw::Source;
pub use reader::{Overrides, Reader, Record, is_more_than_a_position};
pub use replay::play_out;
pub use save::{Unusable, label, restore, saved_text};
pub use write::{fingerprint, line_text, write, write_position};

pub const MAX_FILE_BYTES: u64 = 1 << 30;
/// The most plies in any one line of a game.
pub const MAX_PLIES: usize = 10_000;
pub const MAX_VARIATION_DEPTH: usize = 200;
const MAX_GAME_SIZE: raw::MaxSize = raw::MaxSize { bytes: 4 << 20, tokens: 100_000 };
