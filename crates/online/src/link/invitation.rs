//! An invitation as text: a version, a token, the host's key and addresses, and a checksum.

use iroh::EndpointAddr;
use iroh_tickets::endpoint::EndpointTicket;
use iroh_tickets::{ParseError, Ticket};

use crate::error::LinkError;
use crate::message::{CloseReason, VERSION};
use crate::plan::{INVITATION_PREFIX, is_invitation};
use crate::secret::Secret;

const CHECKSUM_BYTES: usize = 4;
/// An invitation is looked for in this many words of a text, from its first.
const MAX_WORDS: usize = 100;
const MAX_LETTERS: usize = 4_000;

#[derive(Clone, Debug)]
pub struct Invitation {
    pub password: [u8; 12],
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
    pub fn token_for(password: [u8; 12]) -> Secret {
        Secret(blake3::hash(&password).into())
    }

    pub fn text(&self) -> String {
        let host = EndpointTicket::new(self.host.clone()).encode_bytes();
        Envelope([&[VERSION as u8][..], &self.password, &host].concat()).encode_string()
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
        if u32::from(version) != VERSION {
            return Err(LinkError::ClosedByFriend(CloseReason::Version(version.into())));
        }
        let (&password, host) = rest.split_first_chunk().ok_or(LinkError::MistypedInvitation)?;
        let host = EndpointTicket::decode_bytes(host).map_err(|_| LinkError::MistypedInvitation)?;
        Ok(Self { password, host: host.into() })
    }
}
