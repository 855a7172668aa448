//! The commands that a player gives to a link, and the events that it reports in return.

use std::time::Duration;

use shashki_game::{Game, Intent};
use shashki_rules::chapaev::Flick;
use tokio::sync::mpsc;

use crate::message::{ChatPhrase, Offer};
use crate::terms::{Name, Terms};

/// A command that no longer fits the game is ignored.
#[derive(Clone, Debug)]
pub enum Command {
    Accept {
        name: Name,
        allows_hints: bool,
    },
    Decline,
    /// A move or a flick that was chosen with this many steps played.
    Play {
        intent: Intent,
        ply: usize,
    },
    Aiming(Option<Flick>),
    Resign,
    Offer(Offer),
    Answer {
        offer: Offer,
        accepts: bool,
    },
    Claim {
        wins: bool,
    },
    Say(ChatPhrase),
}

#[derive(Clone, Debug, Default)]
pub struct View {
    /// A guest knows the terms once it has reached the host.
    pub terms: Option<Terms>,
    pub friend: Name,
    pub is_connected: bool,
    pub is_guest: bool,
    pub is_accepted: bool,
    /// The game as this side sees it, with the friend as a remote player.
    pub game: Option<Game>,
    /// How long the side to move has thought.
    pub thinking: Duration,
    pub score: Score,
    pub own_offer: Option<Offer>,
    pub friends_offer: Option<Offer>,
    /// A flick has been aimed, and its aim error is not yet known.
    pub is_flick_pending: bool,
    /// How long it is until the game can be claimed, if the friend has left a timed one.
    pub claim_in: Option<Duration>,
    pub is_claimed: bool,
    /// How many commands had been handled when this view was made.
    pub commands: u64,
}

impl View {
    /// Whether there is an invitation for this side to accept or decline.
    pub fn is_invited(&self) -> bool {
        self.is_guest && self.terms.is_some() && !self.is_accepted
    }
}

/// The score over all the games of the series.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Score {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

/// What the friend has done that the view does not show.
#[derive(Clone, Debug, PartialEq)]
pub enum Notification {
    Said(ChatPhrase),
    Aiming(Option<Flick>),
    Declined(Offer),
    DeclinedInvitation,
    /// The friend's flick left the discs far from where this side's simulation did.
    ShotMismatch,
}

#[derive(Clone, Debug)]
pub enum Event {
    /// `is_local` means that no public relay answered, so the invitation works only on the host's
    /// own network.
    Invitation {
        text: String,
        is_local: bool,
    },
    View(Box<View>),
    Notification(Notification),
}

/// Dropping the controls closes the link.
pub type Controls = mpsc::UnboundedSender<Command>;
pub type Commands = mpsc::UnboundedReceiver<Command>;

pub fn controls() -> (Controls, Commands) {
    mpsc::unbounded_channel()
}
