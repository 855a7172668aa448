//! The commands that a player gives to a link, and the events that it reports in return.

use std::fmt;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use shashki_game::{Game, Intent, Player};
use shashki_rules::chapaev::Flick;
use tokio::sync::mpsc;

use crate::message::{ChatPhrase, Offer};
use crate::obstacle::Obstacle;
use crate::terms::{Name, Terms};

/// A command that no longer fits the game is ignored.
#[derive(Clone, Debug)]
pub enum Command {
    /// Lets the link contact the addresses of [`Obstacle::NeedsConsent`].
    Consent,
    /// Accepts the invitation: the first one, or one to a later game.
    Accept {
        name: Name,
        allows_hints: bool,
    },
    Decline,
    /// Invites the friend to another game, once the last is over.
    Propose(Box<Terms>),
    WithdrawOffer,
    /// Withdraws the first invitation or stops waiting for its host, or removes the friend. The
    /// series' file is deleted, and the link ends.
    Remove,
    /// Says which game the player has on the board, by its number. Until this is first given, the
    /// player counts as always being there.
    Sit(Option<u32>),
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
    /// The name under which this side stores the series.
    pub series: String,
    /// Those of the open invitation. A guest knows them once it has reached the host.
    pub terms: Option<Terms>,
    pub friend: Name,
    pub is_connected: bool,
    /// The friend has the current game on the board.
    pub is_friend_seated: bool,
    pub do_clocks_run: bool,
    pub is_guest: bool,
    pub is_accepted: bool,
    /// The game as this side sees it, with the friend as a remote player.
    pub game: Option<Game>,
    pub has_seen_ending: bool,
    /// How long the side to move has thought.
    pub thinking: Duration,
    pub score: Score,
    pub own_offer: Option<Offer>,
    pub friends_offer: Option<Offer>,
    /// A flick that has been aimed, and whose aim error is not yet known.
    pub pending_flick: Option<Flick>,
    /// How long it is until the game can be claimed, if the friend has left a timed one.
    pub claim_in: Option<Duration>,
    pub is_claimed: bool,
    /// How many commands had been handled when this view was made.
    pub commands: u64,
}

impl View {
    /// Whether there is an invitation for this side to accept or decline.
    pub fn is_invited(&self) -> bool {
        self.friends_offer == Some(Offer::NewGame)
            || (self.is_guest && self.terms.is_some() && !self.is_accepted)
    }

    pub fn stage(&self) -> Stage {
        match &self.game {
            _ if self.game.is_none() && self.is_invited() => Stage::Invited,
            None if self.is_guest => Stage::Joining,
            None => Stage::Inviting,
            Some(game) if game.mover() == Some(Player::Remote) => Stage::FriendsTurn,
            Some(game) if !game.is_finished() => Stage::OwnTurn,
            Some(_) if !self.has_seen_ending => Stage::Ended,
            Some(_) if self.is_invited() => Stage::Invited,
            Some(_) if self.friends_offer.is_some() => Stage::RematchOffered,
            Some(_) if self.own_offer.is_some() => Stage::Inviting,
            Some(_) => Stage::Idle,
        }
    }
}

/// What a series is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stage {
    /// This side has invited, and has no answer yet.
    Inviting,
    /// A guest has yet to hear from the host.
    Joining,
    Invited,
    OwnTurn,
    FriendsTurn,
    /// The game has ended, and the player has not seen how.
    Ended,
    RematchOffered,
    /// The last game is over, and nobody has asked for another.
    Idle,
}

/// The score over all the games of the series.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Score {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

/// Points, with a half for a draw. The player's own come first.
impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let points = |won: u32| match (won + self.draws / 2, self.draws % 2) {
            (whole, 0) => whole.to_string(),
            (0, _) => "½".to_owned(),
            (whole, _) => format!("{whole}½"),
        };
        write!(f, "{} : {}", points(self.wins), points(self.losses))
    }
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
    /// The text for a host to send: a new invitation, one that is still unanswered, or one that
    /// has this machine's changed address.
    Invitation(String),
    Obstacle(Option<Obstacle>),
    View(Box<View>),
    Notification(Notification),
}

/// Dropping the controls closes the link.
pub type Controls = mpsc::UnboundedSender<Command>;
pub type Commands = mpsc::UnboundedReceiver<Command>;

pub fn controls() -> (Controls, Commands) {
    mpsc::unbounded_channel()
}
