//! A small file in TOML. Nothing that is wrong with it stops the game, and nothing in it is destroyed.

use std::io;
use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use shashki_words::{Phrase, say};

use super::interface::{Age, Storage, transaction};

/// The settings belong to the window. Their format is here because a backup holds them too.
pub const SETTINGS: TomlFormat = TomlFormat { name: "settings", version: 1 };

#[derive(Clone, Copy)]
pub struct TomlFormat {
    /// The file's name without its ending. It also picks the wording of an error.
    pub name: &'static str,
    pub version: u32,
}

pub trait TomlContents: Clone + Default + PartialEq + Serialize + DeserializeOwned {
    const FORMAT: TomlFormat;
}

pub enum TomlError {
    /// With the line and the cause.
    Damaged(String),
    Newer,
}

#[derive(Deserialize)]
struct Header {
    #[serde(default)]
    version: u32,
}

impl TomlFormat {
    pub fn key(self) -> String {
        format!("{}.toml", self.name)
    }

    pub fn parse<T: DeserializeOwned>(self, bytes: &[u8]) -> Result<T, TomlError> {
        // This follows a byte-order mark, so Notepad's UTF-8 and UTF-16 are read too.
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        let damaged = |error: toml::de::Error| {
            let before = text.get(..error.span().map_or(0, |span| span.start)).unwrap_or_default();
            let line = before.split('\n').count();
            TomlError::Damaged(format!("{}:{line}: {}", self.key(), error.message()))
        };
        if toml::from_str::<Header>(&text).map_err(damaged)?.version > self.version {
            return Err(TomlError::Newer);
        }
        toml::from_str(&text).map_err(damaged)
    }

    pub fn text(self, contents: &impl Serialize) -> io::Result<String> {
        let body = toml::to_string(contents).map_err(io::Error::other)?;
        Ok(format!("version = {}\n{body}", self.version))
    }

    /// Moves a damaged file out of the way, and returns where it now is.
    pub fn set_aside(self, storage: &dyn Storage) -> io::Result<String> {
        let mut keys = (1..).map(|number| format!("{}.damaged-{number}.toml", self.name));
        let free = keys.find(|key| storage.read(key).is_err()).expect("the numbers never run out");
        storage.rename(&self.key(), &free)?;
        Ok(storage.location(&free))
    }
}

/// Its reads and writes block, so in a frame they are left to a job.
#[derive(Clone, Default)]
pub struct TomlFile<T> {
    /// `None` if there is nowhere to write, or the file there has to be left alone.
    storage: Option<Arc<dyn Storage>>,
    pub contents: T,
}

impl<T: TomlContents> TomlFile<T> {
    /// Reads the file. If it falls back to the default, the phrase says why.
    pub fn open(storage: Option<Arc<dyn Storage>>) -> (Self, Option<Phrase>) {
        let Some(storage) = storage else { return (Self::default(), None) };
        let format = T::FORMAT;
        let name = format.name.to_owned();
        let file = storage.location(&format.key());
        let usable = |contents| Self { storage: Some(Arc::clone(&storage)), contents };
        let cause = match storage.read(&format.key()).map(|bytes| format.parse(&bytes)) {
            Ok(Ok(contents)) => return (usable(contents), None),
            Ok(Err(TomlError::Newer)) => {
                return (Self::default(), Some(say!("document-newer", name = name, file = file)));
            }
            Ok(Err(TomlError::Damaged(cause))) if let Ok(file) = format.set_aside(&*storage) => {
                let complaint = say!("document-damaged", name = name, cause = cause, file = file);
                return (usable(T::default()), Some(complaint));
            }
            Ok(Err(TomlError::Damaged(cause))) => cause,
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                return (usable(T::default()), None);
            }
            Err(error) => error.to_string(),
        };
        let complaint = say!("document-unreadable", name = name, cause = cause, file = file);
        (Self::default(), Some(complaint))
    }

    /// Changes what the file holds now, since another window may have written to it, and returns
    /// the outcome. A change that changes nothing only reads.
    pub async fn update(&self, change: impl Fn(&mut T)) -> io::Result<T> {
        let Some(storage) = self.storage.as_deref() else {
            let mut contents = self.contents.clone();
            change(&mut contents);
            return Ok(contents);
        };
        transaction(storage, || update_stored(storage, &self.contents, change)).await
    }
}

/// `known` stands in for a file that is missing, or has been damaged since it was read.
fn update_stored<T: TomlContents>(
    storage: &dyn Storage,
    known: &T,
    change: impl Fn(&mut T),
) -> io::Result<T> {
    const TRIES: usize = 20;
    let format = T::FORMAT;
    let key = T::FORMAT.key();
    for _ in 0..TRIES {
        let stored = match storage.read(&key) {
            Ok(bytes) => match format.parse::<T>(&bytes) {
                Ok(contents) => Some((bytes, contents)),
                Err(TomlError::Damaged(_)) => format.set_aside(storage).map(|_| None)?,
                Err(TomlError::Newer) => return Err(io::Error::other("a newer version wrote it")),
            },
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            Err(error) => return Err(error),
        };
        let mut contents = stored.as_ref().map_or(known, |(_, contents)| contents).clone();
        change(&mut contents);
        let text = format.text(&contents)?;
        let is_done = match stored {
            Some((_, before)) if before == contents => true,
            Some((bytes, _)) => storage.replace(&key, &bytes, text.as_bytes(), Age::Renew)?,
            None if contents == T::default() => true,
            None => storage.write(&key, text.as_bytes()).map(|()| true)?,
        };
        if is_done {
            return Ok(contents);
        }
    }
    Err(io::Error::other("the file is write-protected, or keeps changing"))
}
