//! Deleted games. Each is moved to a name that begins with the time, and is erased 30 days later.

use std::io;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use shashki_game::Game;

use super::games::Library;
use crate::save::saved_text;

const GROUP: &str = "deleted";
const MILLISECONDS_A_DAY: i64 = 24 * 60 * 60 * 1000;

/// When something was deleted, in milliseconds since 1970. A person and their games have the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Deletion(pub i64);

impl Deletion {
    pub const DAYS_KEPT: u32 = 30;

    pub fn now() -> Self {
        Self(Timestamp::now().as_millisecond())
    }

    /// How many more days it can be undone, counting a part of a day as one.
    pub fn days_left(self) -> u32 {
        let days_gone = Self::now().0.saturating_sub(self.0) / MILLISECONDS_A_DAY;
        (i64::from(Self::DAYS_KEPT) - days_gone).clamp(0, Self::DAYS_KEPT.into()) as u32
    }

    pub fn has_expired(self) -> bool {
        self.days_left() == 0
    }

    /// When the game with this key was deleted, and the key that it had.
    pub fn of_key(key: &str) -> Option<(Self, String)> {
        let (time, name) = key.strip_prefix(GROUP)?.strip_prefix('/')?.split_once('_')?;
        Some((Self(time.parse().ok()?), format!("{}/{name}", Library::GAMES)))
    }

    fn key_for(self, key: &str) -> String {
        format!("{GROUP}/{}_{}", self.0, key.rsplit('/').next().unwrap_or(key))
    }
}

impl Library {
    pub fn deleted_keys(&self) -> Vec<String> {
        let mut keys = self.keys_in(GROUP);
        keys.retain(|key| Deletion::of_key(key).is_some());
        keys
    }

    /// Returns the game's new key, unless another window has taken the game away.
    pub fn delete(&self, key: &str, deletion: Deletion) -> io::Result<Option<String>> {
        if Deletion::of_key(key).is_some() {
            return Ok(Some(key.to_owned()));
        }
        let new_key = deletion.key_for(key);
        Ok(unless_gone(self.0.rename(key, &new_key))?.map(|()| new_key))
    }

    /// Returns the game's new key, unless another window has taken the game away.
    pub fn bring_back(&self, key: &str) -> io::Result<Option<String>> {
        let Some((_, mut former)) = Deletion::of_key(key) else { return Ok(Some(key.to_owned())) };
        if self.0.written(&former).is_some() {
            former = Self::variant_key(&former);
        }
        Ok(unless_gone(self.0.rename(key, &former))?.map(|()| former))
    }

    pub fn erase(&self, key: &str) -> io::Result<()> {
        unless_gone(self.0.remove(key)).map(drop)
    }

    /// Keeps a copy of a game that is about to be removed from one of the player's files.
    pub fn keep_as_deleted(&self, game: &Game) -> io::Result<()> {
        self.0.write(&Deletion::now().key_for(&Self::new_key(game)), saved_text(game).as_bytes())
    }

    pub fn erase_expired(&self) -> io::Result<()> {
        let has_expired = |key: &&String| {
            Deletion::of_key(key).is_some_and(|(deletion, _)| deletion.has_expired())
        };
        self.deleted_keys().iter().filter(has_expired).try_for_each(|key| self.erase(key))
    }
}

fn unless_gone(outcome: io::Result<()>) -> io::Result<Option<()>> {
    match outcome {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        other => other.map(Some),
    }
}
