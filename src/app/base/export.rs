//! What is to be written to a file of the player's, while a dialog asks about it.

use std::path::PathBuf;
use std::sync::Arc;

use encoding_rs::Encoding;

use crate::game::Position;
use crate::print::Format;
use crate::record::Amendment;
use crate::words::Language;

#[derive(Clone, Debug, PartialEq)]
pub enum FilePurpose {
    Open,
    Save(Document),
}

/// It is taken when the player asks, as the table may change before the path is chosen. The ending
/// of that path decides whether it is written as PDN or printed.
#[derive(Clone, Debug, PartialEq)]
pub struct Document {
    pub pdn: String,
    pub printed: Printed,
    /// The format that the player has asked for, unless that is PDN.
    pub format: Option<Format>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Printed {
    Diagram(Box<Position>),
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
    /// The encoding that the player has chosen.
    pub encoding: Option<&'static Encoding>,
    pub hash: Option<blake3::Hash>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Amend {
    pub collection: Collection,
    pub change: Amendment,
    /// The player has agreed to the whole file becoming UTF-8.
    pub in_utf8: bool,
}
