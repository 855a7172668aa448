//! What a link is started with. These types exist even in a build that has no link.

use std::net::SocketAddr;

use serde::{Deserialize, Serialize};

use crate::terms::{Name, Terms};

/// Every invitation begins with this.
pub const INVITATION_PREFIX: &str = "shashki";

#[derive(Clone, Debug)]
pub enum Plan {
    Host(Name, Box<Terms>),
    /// Any text with an invitation in it. One that was accepted before is resumed.
    Join(String),
    /// Resumes the series of this name, or else the one that was last played.
    Resume(Option<String>),
}

#[derive(Clone, Debug, Default)]
pub struct Network {
    /// With `None` the window uses its settings, and a command uses the public relays.
    pub relay: Option<Relay>,
    /// The one address to use. With `None` it uses all of this machine's.
    pub listen: Option<SocketAddr>,
    /// Everything goes through the relay, and the invitation holds no address of this machine.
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
