//! A small file in TOML. Nothing that is wrong with it stops the game, and nothing in it is destroyed.

use std::io;
use std::sync::Arc;

use bevy::prelude::Resource;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::storage::Storage;
use crate::words::{Phrase, say};

pub trait TomlContents:
    Clone + Default + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static
{
    /// The file's name without its ending. It also picks the wording of a complaint.
    const NAME: &str;
    const VERSION: u32;
}

/// Its reads and writes block, so in a frame they are left to a job.
#[derive(Resource, Clone, Default)]
pub struct TomlFile<T: TomlContents> {
    /// `None` if there is nowhere to write, or the file there has to be left alone.
    storage: Option<Arc<dyn Storage>>,
    pub contents: T,
}

#[derive(Deserialize)]
struct Header {
    #[serde(default)]
    version: u32,
}

enum ParseError {
    Damaged(String),
    Newer,
}

impl<T: TomlContents> TomlFile<T> {
    /// Reads the file. If it falls back to the default, the phrase says why.
    pub fn open(storage: Option<Arc<dyn Storage>>) -> (Self, Option<Phrase>) {
        let Some(storage) = storage else { return (Self::default(), None) };
        let (name, file) = (T::NAME.to_owned(), storage.location(&Self::key()));
        let usable = |contents| Self { storage: Some(Arc::clone(&storage)), contents };
        let cause = match storage.read(&Self::key()).map(|bytes| Self::parse(&bytes)) {
            Ok(Ok(contents)) => return (usable(contents), None),
            Ok(Err(ParseError::Newer)) => {
                return (Self::default(), Some(say!("document-newer", name = name, file = file)));
            }
            Ok(Err(ParseError::Damaged(cause))) if let Ok(file) = Self::set_aside(&*storage) => {
                let complaint = say!("document-damaged", name = name, cause = cause, file = file);
                return (usable(T::default()), Some(complaint));
            }
            Ok(Err(ParseError::Damaged(cause))) => cause,
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                return (usable(T::default()), None);
            }
            Err(error) => error.to_string(),
        };
        let complaint = say!("document-unreadable", name = name, cause = cause, file = file);
        (Self::default(), Some(complaint))
    }

    pub fn write(&self) -> Result<(), Phrase> {
        let Some(storage) = &self.storage else { return Ok(()) };
        let write = || {
            let body = toml::to_string(&self.contents).map_err(io::Error::other)?;
            storage.write(&Self::key(), format!("version = {}\n{body}", T::VERSION).as_bytes())
        };
        write().map_err(|error| {
            say!("document-unsaved", name = T::NAME.to_owned(), cause = error.to_string())
        })
    }

    /// Changes what the file holds now, since another window may have written to it.
    pub fn update(&mut self, change: impl FnOnce(&mut T)) -> Result<(), Phrase> {
        if let Some(storage) = &self.storage
            && let Ok(bytes) = storage.read(&Self::key())
            && let Ok(stored) = Self::parse(&bytes)
        {
            self.contents = stored;
        }
        change(&mut self.contents);
        self.write()
    }

    fn key() -> String {
        format!("{}.toml", T::NAME)
    }

    fn parse(bytes: &[u8]) -> Result<T, ParseError> {
        // This follows a byte-order mark, so Notepad's UTF-8 and UTF-16 are read too.
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        let damaged = |error: toml::de::Error| {
            let before = text.get(..error.span().map_or(0, |span| span.start)).unwrap_or_default();
            let line = before.split('\n').count();
            ParseError::Damaged(format!("{}:{line}: {}", Self::key(), error.message()))
        };
        if toml::from_str::<Header>(&text).map_err(damaged)?.version > T::VERSION {
            return Err(ParseError::Newer);
        }
        toml::from_str(&text).map_err(damaged)
    }

    /// Returns where the damaged file now is.
    fn set_aside(storage: &dyn Storage) -> io::Result<String> {
        let mut keys = (1..).map(|number| format!("{}.damaged-{number}.toml", T::NAME));
        let free = keys.find(|key| storage.read(key).is_err()).expect("the numbers never run out");
        storage.rename(&Self::key(), &free)?;
        Ok(storage.location(&free))
    }
}
