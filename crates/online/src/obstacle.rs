//! What keeps a running link from reaching the friend. Unlike an error, it may pass.

use shashki_words::{Detail, Phrase, say};

use crate::error::LinkError;
use crate::message::CloseReason;

#[derive(Clone, Debug, PartialEq)]
pub enum Obstacle {
    /// The invitation names these addresses, which are neither the public relays nor the player's
    /// own. They are not contacted until the player agrees.
    NeedsConsent(Vec<String>),
    /// This relay has not answered yet. With `None`, no public relay has.
    WaitingForRelay(Option<String>),
    /// There is no relay, and the host's address is no longer the one in the invitation.
    AddressChanged,
    /// There is no relay, and the host does not answer at the address that the guest knows.
    NoAnswer,
    /// The friend's program has this version of the protocol.
    OtherVersion(u32),
}

impl Obstacle {
    pub fn phrase(&self) -> Phrase {
        match self {
            Self::NeedsConsent(addresses) => {
                say!("online-needs-consent", addresses = addresses.join(", "))
            }
            Self::WaitingForRelay(Some(url)) => {
                say!("online-waiting-for-relay", url = Detail::quoted(url))
            }
            Self::WaitingForRelay(None) => say!("online-waiting-for-public-relay"),
            Self::AddressChanged => say!("online-address-changed"),
            Self::NoAnswer => say!("online-no-answer"),
            Self::OtherVersion(theirs) => {
                LinkError::ClosedByFriend(CloseReason::Version(*theirs)).phrase()
            }
        }
    }
}
