//! What the window shows of a text that could not be read.

use std::sync::Arc;

use shashki_records::{Excerpt, FileError, GameError};
use shashki_words::Phrase;

#[derive(Clone, PartialEq)]
pub struct Misread {
    pub cause: Phrase,
    pub excerpt: Option<Box<Excerpt>>,
    /// The whole text, if it was pasted and so can be corrected.
    pub pasted: Option<Arc<str>>,
}

impl Misread {
    /// No longer text is offered for correction, in bytes.
    pub const MAX_PASTED_BYTES: usize = 50_000;
}

impl From<GameError> for Misread {
    fn from(fault: GameError) -> Self {
        Self { cause: fault.phrase(), excerpt: Some(fault.excerpt), pasted: None }
    }
}

impl From<FileError> for Misread {
    fn from(error: FileError) -> Self {
        let cause = error.phrase();
        let excerpt = if let FileError::NoGames { found, .. } = error { Some(found) } else { None };
        Self { cause, excerpt, pasted: None }
    }
}
