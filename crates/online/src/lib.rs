//! Playing a friend on another machine.
//!
//! Each side appends its acts to a log of its own, and copies the other's. The two logs are merged
//! in one order and replayed through the referee in `series`, so sides that hold the same logs hold
//! the same game, whatever crossed on the way. `peer` is one side, as a state machine with no
//! sockets and no clock of its own, and `link` carries its messages over iroh.

mod chance;
mod error;
mod journal;
#[cfg(feature = "link")]
mod link;
#[cfg(not(feature = "link"))]
#[path = "no_link.rs"]
mod link;
mod message;
mod peer;
mod plan;
mod presence;
mod series;
mod terms;
#[cfg(test)]
mod test_support;
#[cfg(test)]
mod tests;
mod timing;
mod view;

pub use chance::Secret;
pub use error::LinkError;
pub use journal::{Journal, Role};
pub use link::*;
pub use message::{
    Act, Entry, Farewell, Fault, MAX_MESSAGE_BYTES, Message, Offer, Saying, Spot, VERSION,
};
pub use peer::Peer;
pub use plan::{Commands, Controls, Event, Network, Plan, Relay, controls, is_invitation};
pub use presence::CLAIM_WAIT;
pub use terms::{Name, Terms};
pub use view::{Command, News, Score, View};
