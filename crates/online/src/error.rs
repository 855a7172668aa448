//! Why playing a friend has stopped.

use std::fmt;

use shashki_words::{Detail, Phrase, say};

use crate::message::{CloseReason, MAX_MESSAGE_BYTES, VERSION, Violation};

#[derive(Clone, Debug, PartialEq)]
pub enum LinkError {
    /// The friend's program broke the protocol.
    Violation(Violation),
    /// The friend's program closed the connection.
    ClosedByFriend(CloseReason),
    NoInvitation,
    MistypedInvitation,
    ExpiredInvitation,
    /// The invitation has been withdrawn before its first game.
    Withdrawn,
    /// Another window has the series, or has played on in it.
    OpenElsewhere,
    /// The invitation has no address that this side's choice of relay lets it use.
    NoRoute,
    HostUnreachable,
    /// With `None`, no public relay has answered.
    RelayUnreachable(Option<String>),
    BadRelay(String),
    Network(String),
    SaveFailed(String),
    /// The file that stores the series cannot be used.
    Unreadable {
        file: String,
        cause: String,
    },
    NewerFile(String),
    NothingToResume,
    /// The link has ended without giving a reason.
    Stopped,
    NotBuilt,
}

impl LinkError {
    pub(crate) fn network(cause: impl fmt::Display) -> Self {
        Self::Network(format!("{cause:#}"))
    }

    /// Whether the invitation can never lead to a game, so that there is no use in trying again.
    pub fn ends_invitation(&self) -> bool {
        matches!(
            self,
            Self::ExpiredInvitation
                | Self::Withdrawn
                | Self::ClosedByFriend(CloseReason::Taken | CloseReason::WrongToken)
        )
    }

    pub fn phrase(&self) -> Phrase {
        match self.clone() {
            Self::Violation(violation) => {
                say!("online-fault-theirs", fault = violation_phrase(violation))
            }
            Self::ClosedByFriend(CloseReason::Violation(violation)) => {
                say!("online-fault-ours", fault = violation_phrase(violation))
            }
            Self::ClosedByFriend(CloseReason::Version(theirs)) if theirs > VERSION => {
                say!("online-update")
            }
            Self::ClosedByFriend(CloseReason::Version(_)) => say!("online-friend-must-update"),
            Self::Withdrawn
            | Self::ClosedByFriend(CloseReason::Closing | CloseReason::WrongToken) => {
                say!("online-withdrawn")
            }
            Self::ClosedByFriend(CloseReason::Removed) => say!("online-removed"),
            Self::ExpiredInvitation => say!("online-expired"),
            Self::ClosedByFriend(CloseReason::Declined) => say!("online-declined"),
            Self::ClosedByFriend(CloseReason::Taken) => say!("online-taken"),
            Self::OpenElsewhere | Self::ClosedByFriend(CloseReason::Replaced) => {
                say!("online-elsewhere")
            }
            Self::NoInvitation => say!("online-no-invitation"),
            Self::MistypedInvitation => say!("online-mistyped"),
            Self::NoRoute => say!("online-no-route"),
            Self::HostUnreachable => say!("online-host-unreachable"),
            Self::RelayUnreachable(None) => say!("online-public-relays-unreachable"),
            Self::RelayUnreachable(Some(url)) => {
                say!("online-relay-unreachable", url = Detail::quoted(&url))
            }
            Self::BadRelay(url) => say!("online-bad-relay", url = Detail::quoted(&url)),
            Self::Network(cause) => say!("online-network", cause = cause),
            Self::SaveFailed(cause) => say!("online-unsaved", cause = cause),
            Self::Unreadable { file, cause } => {
                say!("online-unreadable", file = file, cause = cause)
            }
            Self::NewerFile(file) => say!("save-newer", file = file),
            Self::NothingToResume => say!("online-nothing-to-resume"),
            Self::Stopped => say!("online-stopped"),
            Self::NotBuilt => say!("online-not-built"),
        }
    }
}

fn violation_phrase(violation: Violation) -> Phrase {
    match violation {
        Violation::TooLarge => say!("online-too-large", kilobytes = MAX_MESSAGE_BYTES >> 10),
        Violation::TooMany => say!("online-too-many"),
        Violation::Malformed => say!("online-damaged"),
        Violation::IllegalMove => say!("online-illegal-move"),
        Violation::CommitmentMismatch => say!("online-broken-seal"),
        Violation::ClockMismatch => say!("online-false-clock"),
        Violation::LogMismatch => say!("online-out-of-step"),
    }
}

impl fmt::Display for LinkError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.phrase().fmt(f)
    }
}
