//! Makes a backup, and changes nothing. It leaves out the keys of games with friends, deleted games
//! and endgame tables.

use std::collections::BTreeMap;
use std::io;

use jiff::Timestamp;
use serde::Serialize;
use shashki_game::Game;
use shashki_learn::{Roster, RosterChange};
use shashki_records::storage::{SETTINGS, Storage, TomlContents};
use shashki_records::{Library, restore, saved_text};
use shashki_words::{Phrase, say};

use super::archive::{ArchivedFile, UNREADABLE, is_portable, pack};
use super::home::Home;

pub struct Backup {
    pub zip: Vec<u8>,
    pub gathered: Gathered,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Gathered {
    pub games: usize,
    pub players: usize,
    /// Files that were damaged already, or are from a newer version. They are kept apart.
    pub unreadable: usize,
    /// Whether there was nothing to lose.
    #[serde(skip)]
    pub is_empty: bool,
}

impl Gathered {
    pub fn phrase(self) -> Phrase {
        say!(
            "backup-done",
            games = self.games,
            players = self.players,
            unreadable = self.unreadable
        )
    }
}

impl Home {
    /// `unsaved` has the games that the storage had no room for, each with the key of its last save.
    pub fn back_up(&self, unsaved: &[(Option<String>, Game)]) -> Result<Backup, Phrase> {
        let library = &self.library;
        let storage = &*self.library.0;
        let mut files = BTreeMap::new();
        let mut keep = |mut file: ArchivedFile, is_readable: bool| {
            if !is_readable {
                file.key = format!("{UNREADABLE}/{}", file.key);
            }
            files.insert(file.key.clone(), file);
        };
        for key in library.keys().into_iter().chain(library.pick_keys()) {
            let Some(mut file) = read(storage, &key)? else { continue };
            if let Some((group, name)) = key.split_once('/')
                && !is_portable(name)
            {
                file.key = format!("{group}/{}.pdn", &blake3::hash(name.as_bytes()).to_hex()[..16]);
            }
            let is_readable = restore(&file.bytes).is_ok();
            keep(file, is_readable);
        }
        for (key, game) in unsaved {
            let key = key.clone().unwrap_or_else(|| Library::new_key(game));
            keep(
                ArchivedFile {
                    key,
                    bytes: saved_text(game).into(),
                    written: Some(Timestamp::now()),
                },
                true,
            );
        }

        let mut roster = Roster::default();
        if let Some(file) = read(storage, &Roster::FORMAT.key())? {
            match Roster::FORMAT.parse(&file.bytes) {
                Ok(stored) => roster = stored,
                Err(_) => keep(file, false),
            }
        }
        roster.apply(&RosterChange::Refresh);
        let text = Roster::FORMAT.text(&roster).map_err(|error| read_error(storage, "", &error))?;
        keep(ArchivedFile { key: Roster::FORMAT.key(), bytes: text.into(), written: None }, true);
        if let Some(settings) = &self.settings
            && let Some(file) = read(&**settings, &SETTINGS.key())?
        {
            let is_readable = SETTINGS.parse::<toml::Table>(&file.bytes).is_ok();
            keep(ArchivedFile { written: None, ..file }, is_readable);
        }

        let count =
            |group| files.keys().filter(|key| key.starts_with(&format!("{group}/"))).count();
        let games = count(Library::GAMES);
        let gathered = Gathered {
            games,
            players: roster.ids().count(),
            unreadable: count(UNREADABLE),
            is_empty: games == 0 && roster.everyone().all(|(_, person)| person.is_untouched()),
        };
        Ok(Backup { zip: pack(files.into_values().collect())?, gathered })
    }
}

/// A file that is there and cannot be read fails the backup, which would otherwise seem whole.
fn read(storage: &dyn Storage, key: &str) -> Result<Option<ArchivedFile>, Phrase> {
    match storage.read(key) {
        Ok(bytes) => {
            Ok(Some(ArchivedFile { key: key.to_owned(), bytes, written: storage.written(key) }))
        }
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(error) => Err(read_error(storage, key, &error)),
    }
}

fn read_error(storage: &dyn Storage, key: &str, error: &io::Error) -> Phrase {
    let cause = say!("file-unreadable", cause = error.to_string());
    say!("file-refused", name = storage.location(key), cause = cause)
}
