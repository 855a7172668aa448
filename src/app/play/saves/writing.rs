//! The job that writes a save, or deletes some.

use std::collections::HashMap;
use std::io;
use std::sync::Arc;

use jiff::Timestamp;
use shashki_engines::search::Stop;
use shashki_game::Game;
use shashki_records::storage::transaction;
use shashki_records::{Deletion, Library, SaveFile};

use crate::app::base::{Work, WriteError};
use crate::app::session::SaveSlot;

/// What is done to some of the saved games.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Chore {
    Delete(Deletion),
    BringBack,
    Erase,
}

pub enum Write {
    /// With the number that the catalogue has given this change.
    Save(SaveSlot, Arc<Game>, u64),
    /// With the key of each game whose file cannot be read, and so is not in its slot.
    Chore(Chore, Vec<(SaveSlot, Option<String>)>),
}

pub struct WriteSaves(pub Library, pub Write);

pub enum Written {
    Saved {
        slot: SaveSlot,
        change: u64,
        outcome: Result<(SaveFile, Timestamp), WriteError>,
    },
    /// Each game with the key that it now has.
    Done(Chore, HashMap<SaveSlot, Option<String>>),
    NotDone(Chore, Vec<SaveSlot>, WriteError),
}

impl Work for WriteSaves {
    type Progress = ();
    type Output = Written;

    async fn run(self, _: &Stop, _: &dyn Fn(())) -> Option<Written> {
        let Self(library, write) = self;
        Some(match write {
            Write::Save(slot, game, change) => {
                let outcome = save(&library, &slot, &game).await.map_err(WriteError::from);
                Written::Saved { slot, change, outcome }
            }
            Write::Chore(chore, games) => match carry_out(&library, chore, &games).await {
                Ok(keys) => Written::Done(chore, keys),
                Err(error) => {
                    let slots = games.into_iter().map(|(slot, _)| slot).collect();
                    Written::NotDone(chore, slots, error.into())
                }
            },
        })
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

async fn carry_out(
    library: &Library,
    chore: Chore,
    games: &[(SaveSlot, Option<String>)],
) -> io::Result<HashMap<SaveSlot, Option<String>>> {
    let for_one = |(slot, key): &(SaveSlot, Option<String>)| {
        let new_key = match (chore, slot.file().map(|file| file.key).or(key.clone())) {
            (_, None) => None,
            (Chore::Delete(deletion), Some(key)) => library.delete(&key, deletion)?,
            (Chore::BringBack, Some(key)) => library.bring_back(&key)?,
            (Chore::Erase, Some(key)) => library.erase(&key).map(|()| None)?,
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
