//! Games as text, in PDN or as books print them: reading, writing, saving and searching.

mod collection;
mod commands;
mod encoding;
mod error;
mod escape;
mod figures;
mod header;
mod index;
mod library;
mod limits;
mod outline;
mod reading;
mod save;
pub mod storage;
#[cfg(test)]
mod test_support;
mod write;

pub use collection::{AmendError, Amendment, Reversal, count_games, game_at, in_utf8};
pub use encoding::{decoded, guessed_encoding};
pub use error::{Excerpt, FileError, GameError};
pub use header::{result_text, typed_result};
pub use index::{GameIndex, Query, Results, Statistics};
pub use library::{Deletion, Library, Pick, SaveFile};
pub use limits::MAX_FILE_BYTES;
pub use outline::{Item, outline};
pub use reading::{GameText, Guess, Overrides, Reader, Record, is_more_than_a_position, play_out};
pub use save::{SaveError, label, restore, saved_text};
pub use write::{fingerprint, line_text, write, write_position};
