//! The job that writes a save, or deletes some.

use std::collections::HashMap;
use std::io;
use std::sync::Arc;

use jiff::Timestamp;
use shashki_game::Game;
use shashki_records::storage::transaction;
use shashki_records::{Deletion, Library, SaveFile};

use crate::app::base::{Work, WriteError};
use crate::app::session::SaveSlot;

/// An operation on a set of saved games.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operation {
    Delete(Deletion),
    BringBack,
    Erase,
}

pub enum Write {
    /// With the number that the catalogue has given this change.
    Save(SaveSlot, Arc<Game>, u64),
    /// With the key of each game whose file cannot be read, and so is not in its slot.
    Operation(Operation, Vec<(SaveSlot, Option<String>)>),
}

pub struct WriteSaves(pub Library, pub Write);

pub enum Written {
    Saved {
        slot: SaveSlot,
        change: u64,
        outcome: Result<(SaveFile, Timestamp), WriteError>,
    },
    /// Each game with the key that it now has.
    Done(Operation, HashMap<SaveSlot, Option<String>>),
    NotDone(Operation, Vec<SaveSlot>, WriteError),
}

impl Work for WriteSaves {
    type Output = Written;

    async fn run(self) -> Written {
        let Self(library, write) = self;
        match write {
            Write::Save(slot, game, change) => {
                let outcome = save(&library, &slot, &game).await.map_err(WriteError::from);
                Written::Saved { slot, change, outcome }
            }
            Write::Operation(operation, games) => {
                match perform(&library, operation, &games).await {
                    Ok(keys) => Written::Done(operation, keys),
                    Err(error) => {
                        let slots = games.into_iter().map(|(slot, _)| slot).collect();
                        Written::NotDone(operation, slots, error.into())
                    }
                }
            }
        }
    }
}

async fn save(
    library: &Library,
    slot: &SaveSlot,
    game: &Game,
) -> io::Result<(SaveFile, Timestamp)> {
    let file = transaction(&*library.0, || library.save(game, slot.file().as_ref())).await?;
    slot.set_file(file.clone());
    let written = library.0.written(&file.key).unwrap_or_else(Timestamp::now);
    Ok((file, written))
}

async fn perform(
    library: &Library,
    operation: Operation,
    games: &[(SaveSlot, Option<String>)],
) -> io::Result<HashMap<SaveSlot, Option<String>>> {
    let for_one = |(slot, key): &(SaveSlot, Option<String>)| {
        let new_key = match (operation, slot.file().map(|file| file.key).or(key.clone())) {
            (_, None) => None,
            (Operation::Delete(deletion), Some(key)) => library.delete(&key, deletion)?,
            (Operation::BringBack, Some(key)) => library.bring_back(&key)?,
            (Operation::Erase, Some(key)) => library.erase(&key).map(|()| None)?,
        };
        Ok((slot.clone(), new_key))
    };
    let keys: HashMap<_, _> =
        transaction(&*library.0, || games.iter().map(for_one).collect()).await?;
    for (slot, key) in &keys {
        if let (Some(mut file), Some(key)) = (slot.file(), key) {
            file.key.clone_from(key);
            slot.set_file(file);
        }
    }
    Ok(keys)
}
