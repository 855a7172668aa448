//! Carries a peer's messages over iroh, and saves its journal.

mod connection;
mod driver;
mod endpoint;
mod invitation;
#[cfg_attr(target_family = "wasm", path = "no_sockets.rs")]
mod sockets;
mod start;
mod store;

use std::sync::Arc;

use shashki_records::storage::Storage;
#[cfg(not(target_family = "wasm"))]
pub use sockets::{block_on, serve_relay};

use crate::error::LinkError;
use crate::plan::{Network, Plan};
use crate::view::{Commands, Event};

pub const IS_BUILT: bool = true;

/// Plays until the controls are dropped. Outside a browser it has to be run by [`block_on`].
pub async fn run(
    plan: Plan,
    network: &Network,
    storage: Option<Arc<dyn Storage>>,
    commands: Commands,
    report: &dyn Fn(Event),
) -> Result<(), LinkError> {
    start::start(plan, network, storage, report).await?.run(commands, report).await
}

/// Whether this machine has the series' file. A backup leaves it out, because it holds a secret key.
pub fn can_resume(storage: &dyn Storage, series: &str) -> bool {
    storage.written(&store::key_of(series)).is_some()
}

pub fn check_invitation(text: &str) -> Result<(), LinkError> {
    invitation::Invitation::find_in(text).map(drop)
}

pub fn check_relay(url: &str) -> Result<(), LinkError> {
    endpoint::relay_url(url).map(drop)
}
