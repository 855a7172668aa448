//! What is to be written to a file of the player's, while a dialog asks about it.

use std::path::PathBuf;
use std::sync::Arc;

use shashki_game::{Figure, Position};
use shashki_print::Format;
use shashki_records::{Amendment, Overrides};
use shashki_service::Print;
use shashki_words::Language;

#[derive(Clone, Debug, PartialEq)]
pub enum FilePurpose {
    Open,
    Restore,
    Save(Document),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Document {
    Games(GamesDocument),
    /// A collection with a change that its own file cannot take.
    Copy {
        amend: Amend,
        in_utf8: bool,
    },
    Backup,
    /// What the engine service makes by itself. The stem is that of the file's name.
    Printout {
        print: Print,
        stem: String,
    },
}

impl Document {
    /// The usual ending of its file's name.
    pub fn extension(&self) -> &'static str {
        match self {
            Self::Games(GamesDocument { format: Some(format), .. }) => format.extension(),
            Self::Games(_) | Self::Copy { .. } => "pdn",
            Self::Backup => "zip",
            Self::Printout { print: Print::Table(_), .. } => "csv",
            Self::Printout { .. } => Format::Pdf.extension(),
        }
    }
}

/// It is captured when the player asks to save, as the game may change before a path is chosen. The
/// path's extension decides whether it is written as PDN or printed.
#[derive(Clone, Debug, PartialEq)]
pub struct GamesDocument {
    pub pdn: String,
    pub printed: Printed,
    /// The format that the player has asked for, unless that is PDN.
    pub format: Option<Format>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Printed {
    Diagram(Box<Position>, Vec<Figure>),
    Sheet(Language),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Export {
    pub document: Document,
    pub path: PathBuf,
}

/// A file of games, as it was when it was read.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Collection {
    pub path: PathBuf,
    /// A browser hands a file over whole, and has no path to read it by again.
    pub contents: Option<Arc<[u8]>>,
    /// How the player has chosen to read it.
    pub overrides: Overrides,
    pub hash: Option<blake3::Hash>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Amend {
    pub collection: Collection,
    pub change: Amendment,
}
