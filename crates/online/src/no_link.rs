//! In a build without the `link` feature, every attempt to connect gives an error that says so.

use std::net::SocketAddr;
use std::sync::Arc;

use shashki_records::storage::Storage;

use crate::error::LinkError;
use crate::plan::{Network, Plan};
use crate::view::{Commands, Event};

pub const IS_BUILT: bool = false;

pub async fn run(
    _: Plan,
    _: &Network,
    _: Option<Arc<dyn Storage>>,
    _: Commands,
    _: &dyn Fn(Event),
) -> Result<(), LinkError> {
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

pub fn check_invitation(_: &str) -> Result<(), LinkError> {
    Err(LinkError::NotBuilt)
}

pub fn check_relay(_: &str) -> Result<(), LinkError> {
    Err(LinkError::NotBuilt)
}
