//! A small file in TOML. Nothing that is wrong with it stops the game, and nothing in it is destroyed.

use std::path::{Path, PathBuf};
use std::{fs, io};

use bevy::prelude::Resource;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::record::write_whole;
use crate::words::{Phrase, say};

/// What such a file holds.
pub trait Contents:
    Clone + Default + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static
{
    /// The file's name without its ending. It also picks the wording of a complaint.
    const NAME: &str;
    const VERSION: u32;
}

#[derive(Resource, Default)]
pub struct Document<T: Contents> {
    /// `None` if there is nowhere to write, or the file there has to be left alone.
    path: Option<PathBuf>,
    stored: T,
}

#[derive(Deserialize)]
struct Header {
    #[serde(default)]
    version: u32,
}

enum Fault {
    Damaged(String),
    Newer,
}

impl<T: Contents> Document<T> {
    /// Reads the file. If it falls back to the default, the phrase says why.
    pub fn open(folder: Option<&Path>) -> (Self, Option<Phrase>) {
        let Some(path) = folder.map(|folder| folder.join(format!("{}.toml", T::NAME))) else {
            return (Self::default(), None);
        };
        let (name, file) = (T::NAME.to_owned(), path.display().to_string());
        let usable = |stored| Self { path: Some(path.clone()), stored };
        let cause = match fs::read(&path).map(|bytes| Self::parse(&bytes)) {
            Ok(Ok(stored)) => return (usable(stored), None),
            Ok(Err(Fault::Newer)) => {
                return (Self::default(), Some(say!("document-newer", name = name, file = file)));
            }
            Ok(Err(Fault::Damaged(cause))) if let Ok(kept) = Self::set_aside(&path) => {
                let file = kept.display().to_string();
                return (
                    usable(T::default()),
                    Some(say!("document-damaged", name = name, cause = cause, file = file)),
                );
            }
            Ok(Err(Fault::Damaged(cause))) => cause,
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                return (usable(T::default()), None);
            }
            Err(error) => error.to_string(),
        };
        (
            Self::default(),
            Some(say!("document-unreadable", name = name, cause = cause, file = file)),
        )
    }

    pub fn contents(&self) -> &T {
        &self.stored
    }

    /// Writes the contents if they differ from those last read or written.
    pub fn save(&mut self, contents: &T) -> Result<(), Phrase> {
        let is_changed = std::mem::replace(&mut self.stored, contents.clone()) != *contents;
        let Some(path) = self.path.as_ref().filter(|_| is_changed) else { return Ok(()) };
        let write = || {
            let body = toml::to_string(contents).map_err(io::Error::other)?;
            path.parent().map_or(Ok(()), fs::create_dir_all)?;
            write_whole(path, &format!("version = {}\n{body}", T::VERSION))
        };
        write().map_err(|error| {
            say!("document-unsaved", name = T::NAME.to_owned(), cause = error.to_string())
        })
    }

    /// Changes what the file holds now, since another window may have written to it.
    pub fn update(&mut self, change: impl FnOnce(&mut T)) -> Result<(), Phrase> {
        let on_disk = self.path.as_ref().and_then(|path| Self::parse(&fs::read(path).ok()?).ok());
        self.stored = on_disk.unwrap_or_else(|| self.stored.clone());
        let mut contents = self.stored.clone();
        change(&mut contents);
        self.save(&contents)
    }

    fn parse(bytes: &[u8]) -> Result<T, Fault> {
        // This follows a byte-order mark, so Notepad's UTF-8 and UTF-16 are read too.
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        let damaged = |error: toml::de::Error| {
            let before = text.get(..error.span().map_or(0, |span| span.start)).unwrap_or_default();
            Fault::Damaged(format!(
                "{}.toml:{}: {}",
                T::NAME,
                before.split('\n').count(),
                error.message()
            ))
        };
        if toml::from_str::<Header>(&text).map_err(damaged)?.version > T::VERSION {
            return Err(Fault::Newer);
        }
        toml::from_str(&text).map_err(damaged)
    }

    fn set_aside(path: &Path) -> io::Result<PathBuf> {
        let mut names =
            (1..).map(|number| path.with_file_name(format!("{}.damaged-{number}.toml", T::NAME)));
        let free = names.find(|name| !name.exists()).expect("the numbers never run out");
        fs::rename(path, &free)?;
        Ok(free)
    }
}
