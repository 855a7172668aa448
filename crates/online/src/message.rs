//! What two programs say to each other. Each message is one JSON value.

use serde::{Deserialize, Serialize};
use shashki_words::{Phrase, say};

use super::{Name, Secret, Terms};

/// Programs play each other only at the same version. `Knock` and `Farewell::Version` must keep
/// their form in every version, so that the older one can say that it needs updating.
pub const VERSION: u32 = 1;
pub const MAX_MESSAGE_BYTES: usize = 16 << 10;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Message {
    /// The guest's first message on a connection. The token is the invitation's.
    Knock {
        version: u32,
        token: Secret,
    },
    /// It is the sign of life, and acknowledges the `have` entries that the sender has saved.
    Status {
        have: usize,
        wrote: usize,
        thinking_ms: u32,
    },
    Entry {
        index: usize,
        entry: Entry,
    },
    /// The flick that the sender is lining up, if any.
    Aiming(Option<String>),
    Say(Saying),
    Goodbye(Farewell),
}

impl Message {
    pub fn encode(&self) -> Vec<u8> {
        serde_json::to_vec(self).expect("a message has no map keys to refuse")
    }

    pub fn decode(bytes: &[u8]) -> Result<Self, Fault> {
        if bytes.len() > MAX_MESSAGE_BYTES {
            return Err(Fault::TooLarge);
        }
        serde_json::from_slice(bytes).map_err(|_| Fault::Damaged)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    /// A Lamport time: one more than that of any entry that its writer had seen.
    pub time: u32,
    pub act: Act,
}

/// What a side does. An `aim` or an `offer` is named by the time of its entry.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Act {
    Invite {
        name: Name,
        terms: Box<Terms>,
        seal: Secret,
    },
    Accept {
        name: Name,
        allows_hints: bool,
        salt: Secret,
    },
    /// It settles the lot, and begins the first game.
    Reveal {
        secret: Secret,
    },
    Move {
        at: Spot,
        text: String,
        spent_ms: u32,
    },
    Aim {
        at: Spot,
        flick: String,
        seal: Secret,
    },
    Salt {
        aim: u32,
        salt: Secret,
    },
    /// It settles the stray. `rest` lists the discs that moved or fell.
    Shot {
        aim: u32,
        secret: Secret,
        rest: String,
    },
    /// The move that led here took this much more than its player said, beyond the free lag.
    Charge {
        at: Spot,
        lag_ms: u32,
    },
    /// The side that was to move has run out of time.
    Flag {
        at: Spot,
    },
    Resign {
        game: u32,
    },
    /// The writer has been left.
    Claim {
        game: u32,
        wins: bool,
    },
    Offer {
        at: Spot,
        offer: Offer,
    },
    Answer {
        offer: u32,
        accepts: bool,
    },
}

/// The moment that an act is meant for. At any other, it changes nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Spot {
    /// Counted from zero through the rematches.
    pub game: u32,
    pub ply: usize,
    /// A hash of the position's text.
    pub position: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Offer {
    Draw,
    Takeback,
    Rematch,
}

/// All that players can say, since children play.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Saying {
    Hello,
    GoodLuck,
    WellPlayed,
    Oops,
    Thanks,
    Bye,
}

impl Saying {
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

/// Why the sender hangs up.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Farewell {
    Closing,
    Declined,
    /// The sender speaks this version, and the receiver another.
    Version(u32),
    WrongToken,
    /// The invitation has another guest.
    Taken,
    /// The same guest has connected again from another window.
    Replaced,
    Fault(Fault),
}

/// What was wrong with a message.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fault {
    TooLarge,
    TooMany,
    Damaged,
    IllegalMove,
    /// The secret is not the one that was sealed.
    BrokenSeal,
    FalseClock,
    /// The two sides remember different logs.
    OutOfStep,
}
