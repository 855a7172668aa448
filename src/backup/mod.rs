//! A backup: every game, player and setting as plain files in one zip, and merging one back in.
//!
//! `archive` reads and writes the zip. `gather` fills one from a home, and `restore` merges one into
//! a home, with `people` to say who is who and `versions` to compare two saves of one game.

mod archive;
mod gather;
mod people;
mod restore;
mod versions;

use std::sync::Arc;

pub use archive::Archive;
pub use gather::{Backup, Gathered};
pub use restore::Restored;
use shashki_records::Library;
use shashki_records::storage::Storage;

/// Where a family's things are kept.
#[derive(Clone, Debug)]
pub struct Home {
    /// Its storage holds the roster too.
    pub library: Library,
    pub settings: Option<Arc<dyn Storage>>,
}
