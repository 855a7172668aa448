//! An invitation as text: a version, a password, when it expires, the host's key and where to find
//! the host, and a checksum.

use iroh::EndpointAddr;
use iroh_tickets::endpoint::EndpointTicket;
use iroh_tickets::{ParseError, Ticket};
use jiff::{SignedDuration, Timestamp};

use crate::error::LinkError;
use crate::journal::Journal;
use crate::message::{CloseReason, VERSION};
use crate::plan::{INVITATION_PREFIX, SeriesNames, is_invitation};
use crate::role::PeerRole;
use crate::secret::Secret;

const LIFETIME: SignedDuration = SignedDuration::from_hours(7 * 24);
const CHECKSUM_BYTES: usize = 4;
/// An invitation is looked for in this many words of a text, from its first.
const MAX_WORDS: usize = 100;
const MAX_LETTERS: usize = 4_000;

#[derive(Clone, Copy, Debug)]
pub struct Password(pub [u8; 12]);

impl Password {
    pub fn token(self) -> Secret {
        Secret(blake3::hash(&self.0).into())
    }
}

#[derive(Clone, Debug)]
pub struct Invitation {
    pub password: Password,
    /// `None` in version 1, which stored series still hold.
    pub expires: Option<Timestamp>,
    pub host: EndpointAddr,
}

/// Bytes with a checksum. The version comes first in them, whatever it is.
struct Envelope(Vec<u8>);

impl Ticket for Envelope {
    const KIND: &'static str = INVITATION_PREFIX;

    fn encode_bytes(&self) -> Vec<u8> {
        [&self.0, &blake3::hash(&self.0).as_bytes()[..CHECKSUM_BYTES]].concat()
    }

    fn decode_bytes(bytes: &[u8]) -> Result<Self, ParseError> {
        let envelope = Self(bytes[..bytes.len().saturating_sub(CHECKSUM_BYTES)].to_vec());
        if envelope.encode_bytes() == bytes {
            Ok(envelope)
        } else {
            Err(ParseError::verification_failed("checksum"))
        }
    }
}

impl Invitation {
    pub fn new(password: Password, host: EndpointAddr) -> Self {
        Self { password, expires: Some(Timestamp::now() + LIFETIME), host }
    }

    pub fn has_expired(&self) -> bool {
        self.expires.is_some_and(|expires| expires < Timestamp::now())
    }

    pub fn series_names(&self) -> SeriesNames {
        let name = |role| Journal::name_for(role, self.password.token());
        SeriesNames { host: name(PeerRole::Host), guest: name(PeerRole::Guest) }
    }

    pub fn text(&self) -> String {
        let minutes = (self.expires.unwrap_or_default().as_second() / 60) as u32;
        let host = EndpointTicket::new(self.host.clone()).encode_bytes();
        let parts = [&[VERSION as u8][..], &self.password.0, &minutes.to_be_bytes(), &host];
        Envelope(parts.concat()).encode_string()
    }

    /// Messengers break a long word into lines, and people write around it.
    pub fn find_in(text: &str) -> Result<Self, LinkError> {
        let words = text.split(|letter: char| !letter.is_ascii_alphanumeric());
        let words: Vec<_> = words.filter(|word| !word.is_empty()).take(MAX_WORDS).collect();
        for first in 0..words.len() {
            let mut joined = String::new();
            for word in words[first..].iter().take_while(|word| word.len() < MAX_LETTERS) {
                joined += &word.to_ascii_lowercase();
                if let Ok(Envelope(bytes)) = Envelope::decode_string(&joined) {
                    return Self::from_bytes(&bytes);
                }
            }
        }
        Err(if is_invitation(text) {
            LinkError::MistypedInvitation
        } else {
            LinkError::NoInvitation
        })
    }

    fn from_bytes(bytes: &[u8]) -> Result<Self, LinkError> {
        let (&version, rest) = bytes.split_first().ok_or(LinkError::MistypedInvitation)?;
        if u32::from(version) > VERSION {
            return Err(LinkError::ClosedByFriend(CloseReason::Version(version.into())));
        }
        let (&password, mut rest) =
            rest.split_first_chunk().ok_or(LinkError::MistypedInvitation)?;
        let mut expires = None;
        if version > 1 {
            let (&minutes, host) = rest.split_first_chunk().ok_or(LinkError::MistypedInvitation)?;
            let seconds = 60 * i64::from(u32::from_be_bytes(minutes));
            expires = Some(Timestamp::from_second(seconds).unwrap_or(Timestamp::MAX));
            rest = host;
        }
        let host = EndpointTicket::decode_bytes(rest).map_err(|_| LinkError::MistypedInvitation)?;
        Ok(Self { password: Password(password), expires, host: host.into() })
    }
}
