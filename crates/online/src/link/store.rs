//! The file that stores one side of a series.

use std::io;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use shashki_records::storage::{Age, Storage, transaction};

use crate::error::LinkError;
use crate::journal::Journal;
use crate::message::CloseReason;

const GROUP: &str = "friends";
const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Contents<J> {
    format: u32,
    #[serde(flatten)]
    route: Route,
    journal: J,
}

/// What the two sides need to find each other again.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Route {
    pub invitation: String,
    /// The port that the host has to listen on again, because the invitation names it.
    pub port: u16,
}

pub struct SeriesFile {
    pub storage: Option<Arc<dyn Storage>>,
    pub route: Route,
    /// What the file held when it was last read or written.
    bytes: Option<Vec<u8>>,
}

pub fn key_of(name: &str) -> String {
    format!("{GROUP}/{name}.json")
}

impl SeriesFile {
    pub fn new(storage: Option<Arc<dyn Storage>>, route: Route) -> Self {
        Self { storage, route, bytes: None }
    }

    /// The series of this name, or else the one that was last played.
    pub async fn open(
        storage: Option<&Arc<dyn Storage>>,
        name: Option<&str>,
    ) -> Result<(Self, Journal), LinkError> {
        let storage = storage.ok_or(LinkError::NothingToResume)?;
        // Another tab may have played on since this one last looked.
        transaction(&**storage, || Ok(())).await.map_err(|error| LinkError::Unreadable {
            file: storage.location(GROUP),
            cause: error.to_string(),
        })?;
        let last = || storage.list(GROUP).into_iter().find(|key| key.ends_with(".json"));
        let key = name.map(key_of).or_else(last).ok_or(LinkError::NothingToResume)?;
        let unreadable =
            |cause: String| LinkError::Unreadable { file: storage.location(&key), cause };
        let bytes = storage.read(&key).map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => LinkError::NothingToResume,
            _ => unreadable(error.to_string()),
        })?;
        let json: serde_json::Value =
            serde_json::from_slice(&bytes).map_err(|error| unreadable(error.to_string()))?;
        if json["format"].as_u64() > Some(FORMAT.into()) {
            return Err(LinkError::NewerFile(storage.location(&key)));
        }
        let Contents { route, journal, .. } =
            serde_json::from_value(json).map_err(|error| unreadable(error.to_string()))?;
        Ok((Self { storage: Some(Arc::clone(storage)), route, bytes: Some(bytes) }, journal))
    }

    /// If two windows wrote to one log, their copies would diverge for good. The second is stopped.
    pub fn save(&mut self, journal: &Journal) -> Result<(), LinkError> {
        let Some(storage) = &self.storage else { return Ok(()) };
        let contents = Contents { format: FORMAT, route: self.route.clone(), journal };
        let bytes = serde_json::to_vec(&contents).expect("a journal can always be written as JSON");
        let key = key_of(&journal.name());
        let is_written = match &self.bytes {
            Some(last) => storage.replace(&key, last, &bytes, Age::Renew),
            None => storage.write(&key, &bytes).map(|()| true),
        };
        if !is_written.map_err(|error| LinkError::SaveFailed(error.to_string()))? {
            return Err(LinkError::ClosedByFriend(CloseReason::Replaced));
        }
        self.bytes = Some(bytes);
        Ok(())
    }
}
