//! The file that stores one side of a series.

use std::io;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use shashki_game::PersonId;
use shashki_records::storage::{Age, Hold, Storage, transaction};

use super::invitation::Invitation;
use crate::error::LinkError;
use crate::journal::Journal;
use crate::message::Whereabouts;
use crate::peer::Peer;
use crate::plan::StoredSeries;

#[cfg(test)]
mod tests;

const GROUP: &str = "friends";
const FORMAT: u32 = 2;

#[derive(Serialize, Deserialize)]
struct Contents<J> {
    format: u32,
    #[serde(default)]
    owner: Option<PersonId>,
    #[serde(flatten)]
    route: Route,
    journal: J,
}

/// What the two sides need to find each other again.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Route {
    pub invitation: String,
    /// The port that the host listens on again, because the guest knows it.
    pub port: u16,
    /// An invitation whose addresses the guest has not yet agreed to contact.
    #[serde(default)]
    pub needs_consent: Option<String>,
    #[serde(default)]
    pub friend: Whereabouts,
}

pub struct SeriesFile {
    pub storage: Option<Arc<dyn Storage>>,
    pub owner: Option<PersonId>,
    pub route: Route,
    key: String,
    /// What the file held when it was last read or written.
    bytes: Option<Vec<u8>>,
    hold: Option<Hold>,
}

fn key_of(series: &str) -> String {
    format!("{GROUP}/{series}.json")
}

/// The last written first.
fn names(storage: &dyn Storage) -> impl Iterator<Item = String> {
    let name = |key: String| Some(key.strip_suffix(".json")?[GROUP.len() + 1..].to_owned());
    storage.list(GROUP).into_iter().filter_map(name)
}

/// Whether this machine has the series' file. A backup leaves it out, because it holds a secret key.
pub fn can_resume(storage: &dyn Storage, series: &str) -> bool {
    storage.written(&key_of(series)).is_some()
}

pub fn owner_of(storage: &dyn Storage, series: &str) -> Option<PersonId> {
    read(storage, &key_of(series)).ok()?.0.owner
}

/// The name of the series in which something last happened.
pub fn last_series(storage: &dyn Storage) -> Option<String> {
    names(storage).next()
}

/// Every series that can be read, the last written first. Expired invitations are deleted.
pub async fn stored_series(storage: &dyn Storage) -> Vec<StoredSeries> {
    storage.make_private(GROUP);
    let mut found = Vec::new();
    for name in names(storage) {
        let Ok((contents, _)) = read(storage, &key_of(&name)) else { continue };
        let peer = Peer::restore(contents.journal);
        let invitation = Invitation::find_in(&contents.route.invitation);
        if !peer.is_accepted() && invitation.is_ok_and(|invitation| invitation.has_expired()) {
            // If it cannot be deleted now, it is tried again the next time.
            let _ = remove_series(storage, &name).await;
        } else {
            let written = storage.written(&key_of(&name)).unwrap_or_default();
            found.push(StoredSeries { owner: contents.owner, written, view: peer.view() });
        }
    }
    found
}

pub async fn remove_series(storage: &dyn Storage, series: &str) -> Result<(), LinkError> {
    match transaction(storage, || storage.remove(&key_of(series))).await {
        Err(error) if error.kind() != io::ErrorKind::NotFound => {
            Err(LinkError::SaveFailed(error.to_string()))
        }
        _ => Ok(()),
    }
}

fn read(storage: &dyn Storage, key: &str) -> Result<(Contents<Journal>, Vec<u8>), LinkError> {
    let unreadable = |cause: String| LinkError::Unreadable { file: storage.location(key), cause };
    let bytes = storage.read(key).map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => LinkError::NothingToResume,
        _ => unreadable(error.to_string()),
    })?;
    let json: serde_json::Value =
        serde_json::from_slice(&bytes).map_err(|error| unreadable(error.to_string()))?;
    if json["format"].as_u64() > Some(FORMAT.into()) {
        return Err(LinkError::NewerFile(storage.location(key)));
    }
    let mut contents: Contents<Journal> =
        serde_json::from_value(json).map_err(|error| unreadable(error.to_string()))?;
    if contents.format == 1 {
        contents.journal.upgrade_from_format_1();
    }
    Ok((contents, bytes))
}

impl SeriesFile {
    pub fn new(storage: Option<Arc<dyn Storage>>, series: &str, route: Route) -> Self {
        Self { storage, owner: None, route, key: key_of(series), bytes: None, hold: None }
    }

    /// The series of this name, or else the one that was last played.
    pub async fn open(
        storage: Option<&Arc<dyn Storage>>,
        name: Option<&str>,
    ) -> Result<(Self, Journal), LinkError> {
        let storage = storage.ok_or(LinkError::NothingToResume)?;
        storage.make_private(GROUP);
        // Another tab may have played on since this one last looked.
        transaction(&**storage, || Ok(())).await.map_err(|error| LinkError::Unreadable {
            file: storage.location(GROUP),
            cause: error.to_string(),
        })?;
        let name = name.map(str::to_owned).or_else(|| last_series(&**storage));
        let key = key_of(&name.ok_or(LinkError::NothingToResume)?);
        let (Contents { owner, route, journal, .. }, bytes) = read(&**storage, &key)?;
        let storage = Some(Arc::clone(storage));
        Ok((Self { storage, owner, route, key, bytes: Some(bytes), hold: None }, journal))
    }

    /// Marks the series as in use by this window. Returns `false` if another window has done so.
    pub async fn hold(&mut self) -> bool {
        let Some(storage) = &self.storage else { return true };
        if self.hold.is_none() {
            self.hold = storage.hold(&self.key).await;
        }
        self.hold.is_some()
    }

    /// A window that has fallen behind its file must not tell the friend an older story.
    pub async fn check_is_current(&self) -> Result<(), LinkError> {
        let (Some(storage), Some(last)) = (&self.storage, &self.bytes) else { return Ok(()) };
        match transaction(&**storage, || storage.read(&self.key)).await {
            Ok(bytes) if bytes == *last => Ok(()),
            Err(error) if error.kind() != io::ErrorKind::NotFound => {
                let file = storage.location(&self.key);
                Err(LinkError::Unreadable { file, cause: error.to_string() })
            }
            _ => Err(LinkError::OpenElsewhere),
        }
    }

    /// If two windows wrote to one log, their copies would diverge for good. The second is stopped.
    pub fn save(&mut self, journal: &Journal) -> Result<(), LinkError> {
        let Some(storage) = &self.storage else { return Ok(()) };
        let contents =
            Contents { format: FORMAT, owner: self.owner, route: self.route.clone(), journal };
        let bytes = serde_json::to_vec(&contents).expect("a journal can always be written as JSON");
        let is_written = match &self.bytes {
            Some(last) if *last == bytes => Ok(true),
            Some(last) => storage.replace(&self.key, last, &bytes, Age::Renew),
            None => {
                // The folder is closed to others before the key is in it, and the file afterwards.
                storage.make_private(GROUP);
                storage
                    .write(&self.key, &bytes)
                    .map(|()| storage.make_private(GROUP))
                    .map(|()| true)
            }
        };
        if !is_written.map_err(|error| LinkError::SaveFailed(error.to_string()))? {
            return Err(LinkError::OpenElsewhere);
        }
        self.bytes = Some(bytes);
        Ok(())
    }
}
