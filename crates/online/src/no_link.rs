//! In a build without the `link` feature, every attempt to connect gives an error that says so.

use std::net::SocketAddr;

use shashki_game::PersonId;
use shashki_records::storage::Storage;

use crate::error::LinkError;
use crate::plan::{Local, Plan, SeriesNames, StoredSeries};
use crate::view::{Commands, Event};

pub const IS_BUILT: bool = false;

pub async fn run(_: Plan, _: Local, _: Commands, _: &dyn Fn(Event)) -> Result<(), LinkError> {
    Err(LinkError::NotBuilt)
}

pub fn block_on(_: impl Future<Output = Result<(), LinkError>>) -> Result<(), LinkError> {
    Err(LinkError::NotBuilt)
}

pub fn serve_relay(_: SocketAddr, _: impl FnOnce(String)) -> Result<(), LinkError> {
    Err(LinkError::NotBuilt)
}

pub fn can_resume(_: &dyn Storage, _: &str) -> bool {
    false
}

pub async fn stored_series(_: &dyn Storage) -> Vec<StoredSeries> {
    Vec::new()
}

pub fn owner_of(_: &dyn Storage, _: &str) -> Option<PersonId> {
    None
}

pub fn last_series(_: &dyn Storage) -> Option<String> {
    None
}

pub async fn remove_series(_: &dyn Storage, _: &str) -> Result<(), LinkError> {
    Err(LinkError::NotBuilt)
}

pub fn read_invitation(_: &str) -> Result<SeriesNames, LinkError> {
    Err(LinkError::NotBuilt)
}

pub fn check_relay(_: &str) -> Result<(), LinkError> {
    Err(LinkError::NotBuilt)
}
