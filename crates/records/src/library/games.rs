//! The saved games: one file a game, so that no game's save can harm another's.

use std::io;
use std::path::Path;
use std::sync::Arc;

use shashki_game::{Game, Role};
use shashki_words::{Phrase, say};

use crate::error::FileError;
use crate::save::{SaveError, restore, saved_text};
use crate::storage::{Age, Folder, Storage};

/// A game's file, with what it held when we last read or wrote it.
#[derive(Clone, Debug, PartialEq)]
pub struct SaveFile {
    pub key: String,
    pub contents: Arc<[u8]>,
    is_finished: bool,
}

impl SaveFile {
    pub fn game(&self) -> Result<Game, SaveError> {
        restore(&self.contents)
    }
}

#[derive(Clone, Debug)]
pub struct Library(pub Arc<dyn Storage>);

impl Library {
    pub const GAMES: &str = "games";

    /// The games are in a folder of their own under `home`.
    pub fn at(home: &Path) -> Self {
        Self(Arc::new(Folder(home.to_owned())))
    }

    pub fn usual() -> Option<Self> {
        Some(Self(Arc::new(Folder::for_data()?)))
    }

    /// Every game's key, the last written first.
    pub fn keys(&self) -> Vec<String> {
        self.keys_in(Self::GAMES)
    }

    pub(super) fn keys_in(&self, group: &str) -> Vec<String> {
        let mut keys = self.0.list(group);
        keys.retain(|key| key.ends_with(".pdn"));
        keys
    }

    /// The first word of a file's name: `friend`, `study`, or the kind of a game played here. So
    /// the latest of each is found without reading any.
    pub fn first_word(key: &str) -> &str {
        let name = key.rsplit('/').next().unwrap_or(key);
        name.split('-').next().unwrap_or(name)
    }

    /// The error says that the file is kept as it is, and why it cannot be opened.
    pub fn open(&self, key: &str) -> Result<(SaveFile, Game), Phrase> {
        let file = || self.0.location(key);
        let damaged = |cause: Phrase| say!("save-damaged", file = file(), cause = cause);
        let contents =
            self.0.read(key).map_err(|error| damaged(FileError::from(error).phrase()))?;
        match restore(&contents) {
            Ok(game) => {
                let key = key.to_owned();
                let is_finished = game.is_finished();
                Ok((SaveFile { key, contents: contents.into(), is_finished }, game))
            }
            Err(SaveError::Damaged(cause)) => Err(damaged(cause)),
            Err(SaveError::Newer) => Err(say!("save-newer", file = file())),
        }
    }

    /// Writes the game over its own last save, and returns its file. If anyone else has changed
    /// that file since, or it would lose a result, it is left alone and the game goes on in a new one.
    pub fn save(&self, game: &Game, last: Option<&SaveFile>) -> io::Result<SaveFile> {
        let contents = saved_text(game).into_bytes();
        let is_finished = game.is_finished();
        let key = match last {
            Some(last) if *last.contents == contents => last.key.clone(),
            Some(last) if self.overwrite(last, &contents, is_finished)? => last.key.clone(),
            _ => {
                let key = Self::new_key(game);
                self.0.write(&key, &contents)?;
                key
            }
        };
        Ok(SaveFile { key, contents: contents.into(), is_finished })
    }

    pub fn new_key(game: &Game) -> String {
        let first_word = match game.role {
            Role::Contest(_) | Role::Practice(_) | Role::Exercise => game.kind().name(),
            Role::Friend(_) => "friend",
            Role::Study => "study",
        };
        let now = jiff::Zoned::now().strftime("%Y%m%d-%H%M%S").to_string();
        format!("{}/{first_word}-{now}-{:08x}.pdn", Self::GAMES, rand::random::<u32>())
    }

    /// The part of a key that all versions of one game share.
    pub fn stem(key: &str) -> &str {
        key.split_once('+').map_or(key.trim_end_matches(".pdn"), |(stem, _)| stem)
    }

    /// A key for another version of the game that has this one.
    pub fn variant_key(key: &str) -> String {
        format!("{}+{:08x}.pdn", Self::stem(key), rand::random::<u32>())
    }

    /// Returns whether the file was overwritten.
    fn overwrite(&self, last: &SaveFile, contents: &[u8], is_finished: bool) -> io::Result<bool> {
        let age = match (last.is_finished, is_finished) {
            (true, false) => return Ok(false),
            // Notes on an old game must not hide a newer one that is still in progress.
            (true, true) => Age::Keep,
            (false, _) => Age::Renew,
        };
        self.0.replace(&last.key, &last.contents, contents, age)
    }
}
