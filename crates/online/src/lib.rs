//! Playing a friend on another machine.
//!
//! Each side appends its actions to a log of its own, and keeps a copy of the other side's log. Both
//! sides merge the two logs in the same order and replay them through `series`, so they arrive at
//! the same game even when their messages crossed on the way.
//!
//! `peer` is one side, as a state machine with no sockets and no clock of its own. `link` carries
//! its messages over iroh.

// Only the link drives the protocol.
#![cfg_attr(not(feature = "link"), allow(dead_code))]

mod error;
mod journal;
#[cfg_attr(not(feature = "link"), path = "no_link.rs")]
mod link;
mod message;
mod obstacle;
mod peer;
mod plan;
mod presence;
mod role;
mod secret;
mod series;
mod terms;
#[cfg(test)]
mod test_support;
#[cfg(test)]
mod tests;
mod timing;
mod view;

pub use error::LinkError;
pub use link::*;
pub use message::{ChatPhrase, Offer};
pub use obstacle::Obstacle;
pub use plan::{Local, Network, Plan, Relay, SeriesNames, StoredSeries, is_invitation};
pub use terms::{Name, Terms};
pub use view::{Command, Commands, Controls, Event, Notification, Score, Stage, View, controls};
