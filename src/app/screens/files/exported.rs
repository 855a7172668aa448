//! What came of writing a file.

use std::path::{Path, PathBuf};

use shashki_records::{Amendment, Reversal};
use shashki_words::Phrase;

use crate::app::base::{Collection, Document, Export};

pub enum Exported {
    Printed(Phrase),
    BackedUp(Phrase),
    Amended(Box<Amended>),
    Undone(Collection),
    Failed(Phrase),
    NeedsDecision {
        export: Export,
        games: usize,
    },
    /// The file cannot take the change, for this reason, but another file could.
    NeedsCopy {
        why: Phrase,
        instead: Document,
    },
}

pub struct Amended {
    /// What to tell the player.
    pub done: Phrase,
    /// The file that the change was meant for, which is another if a copy was written.
    pub original_path: PathBuf,
    /// The file that was written.
    pub collection: Collection,
    pub change: Amendment,
    /// The index of the game that was changed.
    pub index: usize,
    /// What takes the change back, unless the file is new.
    pub reversal: Option<Reversal>,
}

pub(super) fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
