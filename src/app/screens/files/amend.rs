//! Changes one game of a collection: in its own file, or in a copy where that file cannot take it.

use std::path::PathBuf;

use bevy::prelude::default;
use shashki_records::storage::transaction;
use shashki_records::{AmendError, Amendment, Overrides, Reversal};
use shashki_words::{Phrase, say};

use super::disk;
use super::exported::{Amended, Exported, name_of};
use crate::app::base::{Amend, Collection, Document};
use crate::backup::Home;

fn read(collection: &Collection) -> Result<Vec<u8>, Phrase> {
    let handed_over = collection.contents.as_deref();
    handed_over.map_or_else(|| disk::read(&collection.path), |bytes| Ok(bytes.to_vec()))
}

/// Returns what to tell the player, and the collection that the file now is.
fn write(
    path: PathBuf,
    overrides: Overrides,
    bytes: &[u8],
) -> Result<(Phrase, Collection), Phrase> {
    let done = disk::write(&path, bytes)?;
    let contents = (!disk::KEEPS_FILES).then(|| bytes.into());
    Ok((done, Collection { path, contents, overrides, hash: None }))
}

/// The index of the game to change. A game can always be added, but replacing or deleting one is
/// refused if the file has changed, since the index may now mean another game.
fn index_of(Amend { collection, change }: &Amend, existing: &[u8]) -> Result<usize, Phrase> {
    match *change {
        Amendment::Add(_) => Ok(shashki_records::count_games(existing)),
        _ if collection.hash != Some(blake3::hash(existing)) => Err(say!("file-changed")),
        Amendment::Replace(index, _) | Amendment::Delete(index) => Ok(index),
    }
}

pub async fn in_place(amend: Amend, home: Option<&Home>) -> Result<Exported, Phrase> {
    let Collection { path, overrides, .. } = amend.collection.clone();
    let existing = read(&amend.collection)?;
    let index = index_of(&amend, &existing)?;
    let file = name_of(&path);
    let amended = match amend.change.apply(&existing, overrides.encoding) {
        Ok(amended) => amended,
        Err(AmendError::Refused(why)) => return Err(why),
        Err(AmendError::Lacks(letter, encoding)) => {
            let (encoding, letter) = (encoding.name().to_owned(), letter.to_string());
            let why = say!("file-lacks-letter", file = file, encoding = encoding, letter = letter);
            let instead = Document::Copy { amend, in_utf8: true };
            return Ok(Exported::NeedsCopy { why, instead });
        }
    };
    if disk::is_write_protected(&path) {
        let instead = Document::Copy { amend, in_utf8: false };
        return Ok(Exported::NeedsCopy { why: say!("file-protected", file = file), instead });
    }
    let is_addition = matches!(amend.change, Amendment::Add(_));
    if !is_addition
        && let Some(Home { library, .. }) = home
        && let Some(old) = shashki_records::game_at(&existing, overrides, index)
    {
        let kept = transaction(&*library.0, || library.keep_as_deleted(&old)).await;
        kept.map_err(|error| say!("file-old-not-kept", cause = error.to_string()))?;
    }
    // A large file takes seconds to go through, in which another program may have written it.
    if read(&amend.collection)? != existing {
        return Err(say!("file-changed"));
    }
    let (mut done, collection) = write(path.clone(), overrides, &amended)?;
    if is_addition && disk::KEEPS_FILES {
        done = match shashki_records::guessed_encoding(&existing, overrides.encoding) {
            Some(guess) => say!("file-added-by-guess", file = file, name = guess.name().to_owned()),
            None => say!("file-added", file = file),
        };
    }
    let reversal = Some(Reversal::between(&existing, &amended));
    let amended =
        Amended { done, original_path: path, collection, change: amend.change, index, reversal };
    Ok(Exported::Amended(amended.into()))
}

/// The collection's own file is only read. If its encoding was guessed wrongly, it is still whole.
pub fn into_copy(amend: Amend, in_utf8: bool, path: PathBuf) -> Result<Exported, Phrase> {
    let mut existing = read(&amend.collection)?;
    let mut overrides = amend.collection.overrides;
    let index = index_of(&amend, &existing)?;
    if in_utf8 {
        existing = shashki_records::in_utf8(&existing, overrides.encoding);
        overrides.encoding = Some(encoding_rs::UTF_8);
    }
    let amended = amend.change.apply(&existing, overrides.encoding).map_err(|why| match why {
        AmendError::Refused(why) => why,
        AmendError::Lacks(..) => say!("file-changed"),
    })?;
    let (done, collection) = write(path, overrides, &amended)?;
    let Amend { collection: Collection { path: original_path, .. }, change } = amend;
    let amended = Amended { done, original_path, collection, change, index, reversal: None };
    Ok(Exported::Amended(amended.into()))
}

pub fn whole_file(path: PathBuf, pdn: String) -> Result<Exported, Phrase> {
    let existing = disk::read(&path)?;
    let reversal = (!existing.is_empty()).then(|| Reversal::between(&existing, pdn.as_bytes()));
    let (done, collection) = write(path.clone(), default(), pdn.as_bytes())?;
    let change = Amendment::Add(pdn);
    let amended = Amended { done, original_path: path, collection, change, index: 0, reversal };
    Ok(Exported::Amended(amended.into()))
}

pub fn undo(collection: Collection, reversal: &Reversal) -> Result<Exported, Phrase> {
    let before = reversal.apply(&read(&collection)?).ok_or(say!("file-changed"))?;
    Ok(Exported::Undone(write(collection.path, collection.overrides, &before)?.1))
}
