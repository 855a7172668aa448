//! Carries a peer's messages over iroh, and saves its journal.

mod carrier;
mod connection;
mod driver;
mod invitation;
mod meeting;
#[cfg(not(target_family = "wasm"))]
mod relay_server;
#[cfg_attr(target_family = "wasm", path = "no_sockets.rs")]
mod sockets;
mod start;
mod store;

#[cfg(not(target_family = "wasm"))]
pub use relay_server::serve_relay;
#[cfg(not(target_family = "wasm"))]
pub use sockets::block_on;
pub use store::{can_resume, last_series, owner_of, remove_series, stored_series};

use crate::error::LinkError;
use crate::plan::{Local, Plan, SeriesNames};
use crate::view::{Commands, Event};

pub const IS_BUILT: bool = true;

/// Plays until the controls are dropped. Outside a browser it has to be run by [`block_on`].
pub async fn run(
    plan: Plan,
    local: Local,
    mut commands: Commands,
    report: &dyn Fn(Event),
) -> Result<(), LinkError> {
    match start::start(plan, local, &mut commands, report).await? {
        Some(driver) => driver.run(commands, report).await,
        None => Ok(()),
    }
}

pub fn read_invitation(text: &str) -> Result<SeriesNames, LinkError> {
    invitation::Invitation::find_in(text).map(|invitation| invitation.series_names())
}

pub fn check_relay(url: &str) -> Result<(), LinkError> {
    meeting::relay_url(url).map(drop)
}
