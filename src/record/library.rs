//! The saved games: one file a game, so that no game's save can harm another's.

use std::path::Path;
use std::sync::Arc;
use std::{fmt, io};

use super::{Refusal, Unusable, restore, saved_text};
use crate::game::{Game, Kind, Mode};
use crate::storage::{Age, Folder, Storage};
use crate::words::{Phrase, say};

const GROUP: &str = "games";

/// The games of one category follow each other, and only the latest is offered to be continued.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Category {
    Played(Kind),
    /// Games of any kind against a friend on another machine.
    Friend,
    /// Pasted games, opened ones that were added to, and whatever followed a finished one.
    Study,
}

impl Category {
    pub fn of(game: &Game) -> Self {
        match game.mode {
            Mode::Play if game.remote.is_some() => Self::Friend,
            Mode::Play if !game.is_retry => Self::Played(game.kind()),
            Mode::Play | Mode::Study => Self::Study,
        }
    }

    /// A file's name begins with its category, so the latest of each is found without reading any.
    fn by_key(key: &str) -> Option<Self> {
        let mut all = Kind::ALL.map(Self::Played).into_iter().chain([Self::Friend, Self::Study]);
        all.find(|category| key.starts_with(&format!("{GROUP}/{category}-")))
    }
}

impl fmt::Display for Category {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Played(kind) => kind.name(),
            Self::Friend => "friend",
            Self::Study => "study",
        })
    }
}

/// A game's file, with what it held when we last read or wrote it.
#[derive(Clone, Debug)]
pub struct SaveFile {
    pub key: String,
    contents: Vec<u8>,
    is_finished: bool,
}

impl SaveFile {
    pub fn game(&self) -> Result<Game, Unusable> {
        restore(&self.contents)
    }
}

#[derive(Clone, Debug)]
pub struct Library(pub Arc<dyn Storage>);

impl Library {
    /// The games are in a folder of their own under `home`.
    pub fn at(home: &Path) -> Self {
        Self(Arc::new(Folder(home.to_owned())))
    }

    pub fn usual() -> Option<Self> {
        Some(Self(Arc::new(Folder::for_data()?)))
    }

    /// Every game's key, the last written first.
    pub fn keys(&self) -> Vec<String> {
        let mut keys = self.0.list(GROUP);
        keys.retain(|key| key.ends_with(".pdn"));
        keys
    }

    /// The latest key of each category, the last written first.
    pub fn latest(&self) -> Vec<(Category, String)> {
        let mut latest: Vec<(Category, String)> = Vec::new();
        for key in self.keys() {
            if let Some(category) = Category::by_key(&key)
                && latest.iter().all(|(seen, _)| *seen != category)
            {
                latest.push((category, key));
            }
        }
        latest
    }

    /// The error says that the file is kept as it is, and why it cannot be opened.
    pub fn open(&self, key: &str) -> Result<(SaveFile, Game), Phrase> {
        let file = self.0.location(key);
        let damaged = |cause: Phrase| say!("save-damaged", file = file.clone(), cause = cause);
        let contents = self.0.read(key).map_err(|error| damaged(Refusal::from(error).phrase()))?;
        match restore(&contents) {
            Ok(game) => {
                let is_finished = game.is_finished();
                Ok((SaveFile { key: key.to_owned(), contents, is_finished }, game))
            }
            Err(Unusable::Damaged(cause)) => Err(damaged(cause)),
            Err(Unusable::Newer) => Err(say!("save-newer", file = file)),
        }
    }

    /// Writes the game over its own last save. If anyone else has changed that file since, or it
    /// would lose a result, it is left alone and the game goes on in a new one.
    pub fn save(&self, game: &Game, file: &mut Option<SaveFile>) -> io::Result<()> {
        let (contents, is_finished) = (saved_text(game).into_bytes(), game.is_finished());
        let key = match file {
            Some(last) if last.contents == contents => return Ok(()),
            Some(last) if self.overwrite(last, &contents, is_finished)? => last.key.clone(),
            _ => {
                let key = new_key(game);
                self.0.write(&key, &contents)?;
                key
            }
        };
        *file = Some(SaveFile { key, contents, is_finished });
        Ok(())
    }

    /// Returns whether it did.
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

fn new_key(game: &Game) -> String {
    let now = jiff::Zoned::now().strftime("%Y%m%d-%H%M%S").to_string();
    format!("{GROUP}/{}-{now}-{:08x}.pdn", Category::of(game), rand::random::<u32>())
}
