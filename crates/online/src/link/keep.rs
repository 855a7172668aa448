//! The file that keeps one side of a series.

use std::io;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use shashki_records::storage::{Age, Storage, transaction};

use crate::{Farewell, Journal, LinkError};

const GROUP: &str = "friends";
const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Contents<J> {
    format: u32,
    #[serde(flatten)]
    route: Route,
    journal: J,
}

/// How the two sides found each other, which is how they will again.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Route {
    pub invitation: String,
    /// The host's, since the invitation names it.
    pub port: u16,
}

pub struct SeriesFile {
    pub storage: Option<Arc<dyn Storage>>,
    pub route: Route,
    /// What it held when it was last read or written.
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
        storage: &Option<Arc<dyn Storage>>,
        name: Option<&str>,
    ) -> Result<(Self, Journal), LinkError> {
        let kept = storage.as_ref().ok_or(LinkError::NothingToResume)?;
        // Another tab may have played on since this one last looked.
        transaction(&**kept, || Ok(())).await.map_err(|error| LinkError::Unreadable {
            file: kept.location(GROUP),
            cause: error.to_string(),
        })?;
        let last = || kept.list(GROUP).into_iter().find(|key| key.ends_with(".json"));
        let key = name.map(key_of).or_else(last).ok_or(LinkError::NothingToResume)?;
        let unreadable = |cause: String| LinkError::Unreadable { file: kept.location(&key), cause };
        let bytes = kept.read(&key).map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => LinkError::NothingToResume,
            _ => unreadable(error.to_string()),
        })?;
        let json: serde_json::Value =
            serde_json::from_slice(&bytes).map_err(|error| unreadable(error.to_string()))?;
        if json["format"].as_u64() > Some(FORMAT.into()) {
            return Err(LinkError::NewerFile(kept.location(&key)));
        }
        let Contents { route, journal, .. } =
            serde_json::from_value(json).map_err(|error| unreadable(error.to_string()))?;
        Ok((Self { storage: storage.clone(), route, bytes: Some(bytes) }, journal))
    }

    /// Two windows that both wrote to one log would part it for good, so the second is stopped.
    pub fn save(&mut self, journal: &Journal) -> Result<(), LinkError> {
        let Some(storage) = &self.storage else { return Ok(()) };
        let contents = Contents { format: FORMAT, route: self.route.clone(), journal };
        let bytes = serde_json::to_vec(&contents).expect("a journal has no map keys to refuse");
        let key = key_of(&journal.name());
        let is_written = match &self.bytes {
            Some(last) => storage.replace(&key, last, &bytes, Age::Renew),
            None => storage.write(&key, &bytes).map(|()| true),
        };
        if !is_written.map_err(|error| LinkError::Unsaved(error.to_string()))? {
            return Err(LinkError::TurnedAway(Farewell::Replaced));
        }
        self.bytes = Some(bytes);
        Ok(())
    }
}
