//! Why playing a friend has stopped.

use std::fmt;

use shashki_words::{Detail, Phrase, say};

use super::{Farewell, Fault, MAX_MESSAGE_BYTES, VERSION};

#[derive(Clone, Debug, PartialEq)]
pub enum LinkError {
    /// The friend's program sent something wrong.
    Fault(Fault),
    /// The friend's program hung up.
    TurnedAway(Farewell),
    NoInvitation,
    MistypedInvitation,
    /// The invitation has no address that this side's choice of relay lets it use.
    NoRoute,
    HostUnreachable,
    RelayUnreachable(String),
    BadRelay(String),
    Network(String),
    Unsaved(String),
    /// The file that keeps the series cannot be used, for this cause.
    Unreadable {
        file: String,
        cause: String,
    },
    NewerFile(String),
    NothingToResume,
    NotBuilt,
}

impl LinkError {
    pub fn phrase(&self) -> Phrase {
        match self.clone() {
            Self::Fault(fault) => say!("online-fault-theirs", fault = fault_phrase(fault)),
            Self::TurnedAway(Farewell::Fault(fault)) => {
                say!("online-fault-ours", fault = fault_phrase(fault))
            }
            Self::TurnedAway(Farewell::Version(theirs)) if theirs > VERSION => {
                say!("online-update")
            }
            Self::TurnedAway(Farewell::Version(_)) => say!("online-friend-must-update"),
            Self::TurnedAway(Farewell::Closing | Farewell::WrongToken) => say!("online-withdrawn"),
            Self::TurnedAway(Farewell::Declined) => say!("online-declined"),
            Self::TurnedAway(Farewell::Taken) => say!("online-taken"),
            Self::TurnedAway(Farewell::Replaced) => say!("online-elsewhere"),
            Self::NoInvitation => say!("online-no-invitation"),
            Self::MistypedInvitation => say!("online-mistyped"),
            Self::NoRoute => say!("online-no-route"),
            Self::HostUnreachable => say!("online-host-unreachable"),
            Self::RelayUnreachable(url) => {
                say!("online-relay-unreachable", url = Detail::quoted(&url))
            }
            Self::BadRelay(url) => say!("online-bad-relay", url = Detail::quoted(&url)),
            Self::Network(cause) => say!("online-network", cause = cause),
            Self::Unsaved(cause) => say!("online-unsaved", cause = cause),
            Self::Unreadable { file, cause } => {
                say!("online-unreadable", file = file, cause = cause)
            }
            Self::NewerFile(file) => say!("save-newer", file = file),
            Self::NothingToResume => say!("online-nothing-to-resume"),
            Self::NotBuilt => say!("online-not-built"),
        }
    }
}

fn fault_phrase(fault: Fault) -> Phrase {
    match fault {
        Fault::TooLarge => say!("online-too-large", kilobytes = MAX_MESSAGE_BYTES >> 10),
        Fault::TooMany => say!("online-too-many"),
        Fault::Damaged => say!("online-damaged"),
        Fault::IllegalMove => say!("online-illegal-move"),
        Fault::BrokenSeal => say!("online-broken-seal"),
        Fault::FalseClock => say!("online-false-clock"),
        Fault::OutOfStep => say!("online-out-of-step"),
    }
}

impl fmt::Display for LinkError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.phrase().fmt(f)
    }
}
