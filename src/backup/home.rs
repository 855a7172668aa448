//! What a backup is made from, and restored into.

use std::sync::Arc;

use shashki_records::Library;
use shashki_records::storage::Storage;

/// The storages that hold one installation's games, players and settings.
#[derive(Clone, Debug)]
pub struct Home {
    /// Its storage holds the roster too.
    pub library: Library,
    pub settings: Option<Arc<dyn Storage>>,
}
