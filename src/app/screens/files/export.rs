//! The job that writes a file of the player's. What the file holds is never replaced unasked.

use std::path::Path;

use bevy::prelude::default;

use super::disk;
use crate::app::base::{Amend, Collection, Document, Export, Printed, Work, platform};
use crate::game::{Game, Rules, Stop, Tree};
use crate::print::Format;
use crate::record::{self, Amendment, NotAmended};
use crate::searches::Print;
use crate::words::{Phrase, say};

/// What to do with a file that is not empty.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum IfExists {
    Ask,
    Add,
    Replace,
}

#[derive(Clone, Debug, PartialEq)]
pub enum WriteExport {
    Whole(Export, IfExists),
    Amend(Amend),
}

#[derive(Clone)]
pub enum Exported {
    Printed(Phrase),
    /// The collection as it now is, and the place of the game that was changed.
    Amended {
        done: Phrase,
        collection: Collection,
        change: Amendment,
        place: usize,
    },
    Failed(Phrase),
    NeedsDecision {
        export: Export,
        games: usize,
    },
    NeedsUtf8 {
        question: Phrase,
        amend: Amend,
    },
}

impl Work for WriteExport {
    type Progress = ();
    type Output = Exported;

    async fn run(self, stop: &Stop, _: &dyn Fn(())) -> Option<Exported> {
        let (file, written) = match self {
            Self::Whole(export, decision) => {
                (export.path.clone(), write(export, decision, stop).await)
            }
            Self::Amend(amend) => (amend.collection.path.clone(), write_amended(amend)),
        };
        Some(written.unwrap_or_else(|cause| {
            Exported::Failed(say!(
                "file-unwritten",
                file = file.display().to_string(),
                cause = cause
            ))
        }))
    }
}

async fn write(export: Export, decision: IfExists, stop: &Stop) -> Result<Exported, Phrase> {
    let format = Format::of(&export.path);
    if decision == IfExists::Ask {
        let held = disk::read(&export.path)?;
        if !held.is_empty() {
            let games = if format.is_some() { 0 } else { record::count_games(&held) };
            return Ok(Exported::NeedsDecision { export, games });
        }
    }
    let Export { document, path } = export;
    if let Some(format) = format {
        return Ok(Exported::Printed(disk::write(&path, &print(document, format, stop).await?)?));
    }
    let mut collection = Collection { path, ..default() };
    if decision == IfExists::Add {
        return write_amended(Amend {
            collection,
            change: Amendment::Add(document.pdn),
            in_utf8: false,
        });
    }
    let done = disk::write(&collection.path, document.pdn.as_bytes())?;
    collection.contents = (!disk::KEEPS_FILES).then(|| document.pdn.as_bytes().into());
    Ok(Exported::Amended { done, collection, change: Amendment::Add(document.pdn), place: 0 })
}

async fn print(document: Document, format: Format, stop: &Stop) -> Result<Vec<u8>, Phrase> {
    let (print, position) = match document.printed {
        Printed::Diagram(position) => (Print::Diagram(format), *position),
        Printed::Sheet(language) if format == Format::Pdf => {
            (Print::Sheet(document.pdn, language), Rules::default().start())
        }
        Printed::Sheet(_) => return Err(say!("sheet-only-pdf")),
    };
    let game = Game::study(Tree::new(position));
    platform::search(print, &game, stop, &|()| {}).await.unwrap_or(Err(say!("print-failed")))
}

fn write_amended(amend: Amend) -> Result<Exported, Phrase> {
    let Amend { collection, change, in_utf8 } = &amend;
    let read = || {
        collection
            .contents
            .as_deref()
            .map_or_else(|| disk::read(&collection.path), |bytes| Ok(bytes.to_vec()))
    };
    let held = read()?;
    let hash = blake3::hash(&held);
    // A game can be added to whatever the file holds now, but a place may have come to mean another.
    let place = match *change {
        Amendment::Add(_) => record::count_games(&held),
        _ if collection.hash != Some(hash) => return Err(say!("file-changed")),
        Amendment::Replace(place, _) | Amendment::Delete(place) => place,
    };
    let (held, encoding) = match in_utf8 {
        true => (record::in_utf8(&held, collection.encoding), None),
        false => (held, collection.encoding),
    };
    let amended = match change.apply(&held, encoding) {
        Ok(amended) => amended,
        Err(NotAmended::Refused(why)) => return Err(why),
        Err(NotAmended::Lacks(letter, encoding)) => {
            let (file, encoding) = (name_of(&collection.path), encoding.name().to_owned());
            let question = say!(
                "file-lacks-letter",
                file = file,
                encoding = encoding,
                letter = letter.to_string()
            );
            return Ok(Exported::NeedsUtf8 { question, amend: Amend { in_utf8: true, ..amend } });
        }
    };
    // A large file takes seconds to go through, in which another program may have written it.
    if blake3::hash(&read()?) != hash {
        return Err(say!("file-changed"));
    }
    let written = disk::write(&collection.path, &amended)?;
    let done = match change {
        Amendment::Add(_) if disk::KEEPS_FILES => {
            say!("file-added", file = name_of(&collection.path))
        }
        _ => written,
    };
    let contents = collection.contents.is_some().then(|| amended.into());
    let collection = Collection { path: collection.path.clone(), contents, encoding, hash: None };
    Ok(Exported::Amended { done, collection, change: amend.change, place })
}

pub(super) fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
