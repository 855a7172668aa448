//! The messages that two programs exchange. Each is one JSON value.
//!
//! The names in the JSON are fixed by version 1, and stored journals hold them too.

use serde::{Deserialize, Serialize};
use shashki_words::{Phrase, say};

use crate::secret::Secret;
use crate::terms::{Name, Terms};

/// Programs play each other only at the same version. `Message::Connect` and
/// `CloseReason::Version` must keep their form in every version, so that the older program can tell
/// its player to update.
pub const VERSION: u32 = 1;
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
        #[serde(rename = "have")]
        received: usize,
        #[serde(rename = "wrote")]
        written: usize,
        thinking_ms: u32,
    },
    Entry {
        index: usize,
        entry: Entry,
    },
    /// The flick that the sender is lining up, if any.
    Aiming(Option<String>),
    Say(ChatPhrase),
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
    /// The sender speaks this version, and the receiver another.
    Version(u32),
    WrongToken,
    /// The invitation has another guest.
    Taken,
    /// The same guest has connected again from another window.
    Replaced,
    #[serde(rename = "fault")]
    Violation(Violation),
}

/// How a message broke the protocol.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Violation {
    TooLarge,
    TooMany,
    #[serde(rename = "damaged")]
    Malformed,
    IllegalMove,
    /// The revealed secret does not match its commitment.
    #[serde(rename = "broken_seal")]
    CommitmentMismatch,
    /// A claim about time contradicts the receiver's own clock.
    #[serde(rename = "false_clock")]
    ClockMismatch,
    /// The two sides remember different logs.
    #[serde(rename = "out_of_step")]
    LogMismatch,
}
