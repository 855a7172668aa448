//! What a link is started with. These types exist even in a build that has no link.

use std::net::SocketAddr;
use std::sync::Arc;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use shashki_game::PersonId;
use shashki_records::storage::Storage;

use crate::terms::{Name, Terms};
use crate::view::View;

/// Every invitation begins with this.
pub const INVITATION_PREFIX: &str = "shashki";

#[derive(Clone, Debug)]
pub enum Plan {
    Host(Name, Box<Terms>),
    /// Any text with an invitation in it. One that was accepted before is resumed.
    Join(String),
    /// Resumes the series of this name, or else the one that was last played.
    Resume(Option<String>),
    /// Resumes this series while its player does something else, unless another window has it.
    StandBy(String),
}

/// The machine that a link runs on, and who plays there.
#[derive(Clone, Debug, Default)]
pub struct Local {
    pub network: Network,
    pub storage: Option<Arc<dyn Storage>>,
    /// The player of the roster. A series that has no owner yet becomes theirs.
    pub player: Option<PersonId>,
}

/// A series as its file has it.
#[derive(Clone, Debug)]
pub struct StoredSeries {
    /// `None` if it was begun by a command, or by a release that did not store this.
    pub owner: Option<PersonId>,
    pub written: Timestamp,
    pub view: View,
}

/// The names under which the two sides store the series of one invitation.
#[derive(Clone, Debug)]
pub struct SeriesNames {
    pub host: String,
    pub guest: String,
}

#[derive(Clone, Debug, Default)]
pub struct Network {
    /// With `None` the window uses its settings, and a command uses the public relays.
    pub relay: Option<Relay>,
    /// The one address to use. With `None` it uses all of this machine's.
    pub listen: Option<SocketAddr>,
    /// Everything goes through the relay, so even an accepted friend learns no address of this machine.
    pub is_relay_only: bool,
}

/// It is written as `public`, `none` or a URL.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub enum Relay {
    /// A host takes the nearest of iroh's public relays, and a guest the one in the invitation.
    #[default]
    Public,
    None,
    Own(String),
}

impl From<String> for Relay {
    fn from(text: String) -> Self {
        match text.trim() {
            name if name.eq_ignore_ascii_case("public") => Self::Public,
            name if name.eq_ignore_ascii_case("none") => Self::None,
            url => Self::Own(url.to_owned()),
        }
    }
}

impl From<Relay> for String {
    fn from(relay: Relay) -> Self {
        match relay {
            Relay::Public => "public".to_owned(),
            Relay::None => "none".to_owned(),
            Relay::Own(url) => url,
        }
    }
}

/// Whether the text looks as if it held an invitation, even a mistyped one.
pub fn is_invitation(text: &str) -> bool {
    const MIN_FIRST_LINE: usize = 25;
    const MAX_TEXT_BYTES: usize = 4_000;
    let begins = |word: &str| {
        word.len() >= MIN_FIRST_LINE
            && word[..INVITATION_PREFIX.len()].eq_ignore_ascii_case(INVITATION_PREFIX)
    };
    text.len() <= MAX_TEXT_BYTES
        && text.split(|letter: char| !letter.is_ascii_alphanumeric()).any(begins)
}
