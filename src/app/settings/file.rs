//! `settings.toml`. Nothing that is wrong with it stops the game, and nothing in it is destroyed.

use std::path::{Path, PathBuf};
use std::{fs, io};

use bevy::prelude::Resource;
use serde::Deserialize;

use super::Settings;
use crate::record::write_whole;
use crate::words::{Phrase, say};

const VERSION: u32 = 1;

#[derive(Resource, Default)]
pub struct SettingsFile {
    /// `None` if there is nowhere to write, or the file there has to be left alone.
    path: Option<PathBuf>,
    stored: Settings,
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

impl SettingsFile {
    /// Reads the settings. If they fall back to the usual ones, the phrase says why.
    pub fn open(folder: Option<&Path>) -> (Self, Option<Phrase>) {
        let Some(path) = folder.map(|folder| folder.join("settings.toml")) else {
            return (Self::default(), None);
        };
        let file = path.display().to_string();
        let left_alone = |complaint| (Self::default(), Some(complaint));
        let usable = |stored| Self { path: Some(path.clone()), stored };
        match fs::read(&path).map(|bytes| parse(&bytes)) {
            Ok(Ok(stored)) => (usable(stored), None),
            Ok(Err(Fault::Newer)) => left_alone(say!("settings-newer", file = file)),
            Ok(Err(Fault::Damaged(cause))) => match set_aside(&path) {
                Ok(kept) => {
                    let file = kept.display().to_string();
                    (
                        usable(Settings::default()),
                        Some(say!("settings-damaged", cause = cause, file = file)),
                    )
                }
                Err(_) => left_alone(say!("settings-unreadable", cause = cause, file = file)),
            },
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                (usable(Settings::default()), None)
            }
            Err(error) => {
                left_alone(say!("settings-unreadable", cause = error.to_string(), file = file))
            }
        }
    }

    pub fn settings(&self) -> &Settings {
        &self.stored
    }

    /// Writes the settings if they differ from those last read or written.
    pub fn save(&mut self, settings: &Settings) -> Result<(), Phrase> {
        let Some(path) = self.path.as_ref().filter(|_| *settings != self.stored) else {
            return Ok(());
        };
        self.stored = settings.clone();
        let body = toml::to_string(settings).map_err(io::Error::other);
        body.and_then(|body| write_whole(path, &format!("version = {VERSION}\n{body}")))
            .map_err(|error| say!("settings-unsaved", cause = error.to_string()))
    }
}

fn parse(bytes: &[u8]) -> Result<Settings, Fault> {
    // This follows a byte-order mark, so Notepad's UTF-8 and UTF-16 are read too.
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    let damaged = |error: toml::de::Error| {
        let before = text.get(..error.span().map_or(0, |span| span.start)).unwrap_or_default();
        Fault::Damaged(format!("settings.toml:{}: {}", before.split('\n').count(), error.message()))
    };
    if toml::from_str::<Header>(&text).map_err(damaged)?.version > VERSION {
        return Err(Fault::Newer);
    }
    toml::from_str(&text).map_err(damaged)
}

fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let mut names =
        (1..).map(|number| path.with_file_name(format!("settings.damaged-{number}.toml")));
    let free = names.find(|name| !name.exists()).expect("the numbers never run out");
    fs::rename(path, &free)?;
    Ok(free)
}
