//! The messages that two programs exchange. Each is one JSON value.
//!
//! Stored journals hold actions, so an action's names in the JSON cannot change.

use std::net::SocketAddr;

use serde::{Deserialize, Serialize};
use shashki_words::{Phrase, say};

use crate::secret::Secret;
use crate::terms::{Name, Terms};

/// Programs play each other only at the same version. `Message::Connect` and
/// `CloseReason::Version` must keep their form in every version, so that the older program can tell
/// its player to update.
pub const VERSION: u32 = 2;
pub const MAX_MESSAGE_BYTES: usize = 16 << 10;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Message {
    /// The guest's first message on a connection. The token comes from the invitation.
    #[serde(rename = "knock")]
    Connect {
        version: u32,
        token: Secret,
    },
    /// The heartbeat. It acknowledges the entries that the sender has received and saved, and counts
    /// those that the sender has written.
    Status {
        received: usize,
        written: usize,
        thinking_ms: u32,
        /// The number of the game that the sender's player has on the board, if any.
        seated_at: Option<u32>,
    },
    Entry {
        index: usize,
        entry: Entry,
    },
    /// The flick that the sender is lining up, if any.
    Aiming(Option<String>),
    Say(ChatPhrase),
    Whereabouts(Whereabouts),
    #[serde(rename = "goodbye")]
    Close(CloseReason),
}

impl Message {
    pub fn encode(&self) -> Vec<u8> {
        serde_json::to_vec(self).expect("a message can always be written as JSON")
    }

    pub fn decode(bytes: &[u8]) -> Result<Self, Violation> {
        if bytes.len() > MAX_MESSAGE_BYTES {
            return Err(Violation::TooLarge);
        }
        serde_json::from_slice(bytes).map_err(|_| Violation::Malformed)
    }
}

/// Where the sender may be found if the invitation's relay is gone. Only a friend is told.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Whereabouts {
    /// The relay that the sender's player has chosen, if it is one of their own.
    pub relay: Option<String>,
    pub addresses: Vec<SocketAddr>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    /// A Lamport time: one more than that of any entry that its writer had seen.
    pub time: u32,
    #[serde(rename = "act")]
    pub action: Action,
}

/// What a side does. The fields `aim` and `offer` refer to an earlier entry by its time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Invite {
        name: Name,
        terms: Box<Terms>,
        #[serde(rename = "seal")]
        commitment: Secret,
    },
    Accept {
        name: Name,
        allows_hints: bool,
        salt: Secret,
    },
    /// It decides the coin toss for colours, and begins the first game.
    Reveal {
        secret: Secret,
    },
    Move {
        at: PositionId,
        text: String,
        spent_ms: u32,
    },
    Aim {
        at: PositionId,
        flick: String,
        #[serde(rename = "seal")]
        commitment: Secret,
    },
    Salt {
        aim: u32,
        salt: Secret,
    },
    /// It decides the aim error. `rest` lists the discs that moved or fell.
    Shot {
        aim: u32,
        secret: Secret,
        rest: String,
    },
    /// The move that led here took this much longer than its player reported, after the lag
    /// allowance is deducted.
    #[serde(rename = "charge")]
    ChargeLag {
        at: PositionId,
        lag_ms: u32,
    },
    /// The side that was to move has run out of time.
    #[serde(rename = "flag")]
    FlagFall {
        at: PositionId,
    },
    Resign {
        game: u32,
    },
    /// The writer's opponent has disconnected, and has not come back in time.
    Claim {
        game: u32,
        wins: bool,
    },
    Offer {
        at: PositionId,
        offer: Offer,
    },
    Answer {
        offer: u32,
        accepts: bool,
    },
    /// Once a game is over, either side can invite the other to one on new terms.
    Propose {
        at: PositionId,
        terms: Box<Terms>,
    },
    AcceptProposal {
        offer: u32,
        allows_hints: bool,
    },
    WithdrawOffer {
        offer: u32,
    },
}

/// The point in a series that an action is meant for. At any other point it changes nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PositionId {
    /// Counted from zero through the rematches.
    pub game: u32,
    pub ply: usize,
    /// A hash of the position's text.
    #[serde(rename = "position")]
    pub hash: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Offer {
    Draw,
    Takeback,
    Rematch,
    /// It is made by [`Action::Propose`], which has the terms.
    NewGame,
}

impl Offer {
    /// How it is put to the side that has to answer.
    pub fn question(self) -> Phrase {
        match self {
            Self::Draw => say!("online-offers-draw"),
            Self::Takeback => say!("online-offers-takeback"),
            Self::Rematch => say!("online-offers-rematch"),
            Self::NewGame => say!("online-offers-new-game"),
        }
    }
}

/// The chat has only these fixed phrases, because children play.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ChatPhrase {
    Hello,
    GoodLuck,
    WellPlayed,
    Oops,
    Thanks,
    Bye,
}

impl ChatPhrase {
    pub const ALL: [Self; 6] =
        [Self::Hello, Self::GoodLuck, Self::WellPlayed, Self::Oops, Self::Thanks, Self::Bye];

    pub fn phrase(self) -> Phrase {
        match self {
            Self::Hello => say!("saying-hello"),
            Self::GoodLuck => say!("saying-good-luck"),
            Self::WellPlayed => say!("saying-well-played"),
            Self::Oops => say!("saying-oops"),
            Self::Thanks => say!("saying-thanks"),
            Self::Bye => say!("saying-bye"),
        }
    }
}

/// Why the sender closes the connection.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CloseReason {
    /// The player has left the game or ended the program.
    Closing,
    Declined,
    /// The sender has withdrawn its invitation, or removed the receiver from its friends.
    Removed,
    /// The sender speaks this version, and the receiver another.
    Version(u32),
    WrongToken,
    /// The invitation has another guest.
    Taken,
    /// The invitation has been opened again somewhere else.
    Replaced,
    Violation(Violation),
}

/// How a message broke the protocol.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Violation {
    TooLarge,
    TooMany,
    Malformed,
    IllegalMove,
    /// The revealed secret does not match its commitment.
    CommitmentMismatch,
    /// A claim about time contradicts the receiver's own clock.
    ClockMismatch,
    /// The two sides remember different logs.
    LogMismatch,
}
