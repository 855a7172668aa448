//! Random outcomes that neither side can choose or predict, by commit and reveal.
//!
//! One side sends a commitment to a secret, the other answers with a salt, and the first then
//! reveals the secret. Each side is bound to its own value before it sees the other's.
//!
//! Every `purpose` that is given to [`Secret::derive`] is a part of the protocol, and cannot change.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Secret(pub [u8; 32]);

impl Secret {
    pub fn random() -> Self {
        Self(rand::random())
    }

    /// Another secret, which reveals nothing about this one.
    pub fn derive(self, purpose: &[u8]) -> Self {
        Self(blake3::keyed_hash(&self.0, purpose).into())
    }

    pub fn commitment(self) -> Self {
        self.derive(b"seal")
    }

    pub fn coin_toss(self, salt: Self) -> bool {
        self.derive(&salt.0).0[0] & 1 == 1
    }

    /// A number from -1 to 1, most often near zero. No rounding is involved, so every machine
    /// computes the same one.
    pub fn aim_error(self, salt: Self) -> f32 {
        let [a, b, c, d, ..] = self.derive(&salt.0).0;
        (f32::from(u16::from_le_bytes([a, b])) - f32::from(u16::from_le_bytes([c, d]))) / 65_536.0
    }
}

impl TryFrom<String> for Secret {
    type Error = blake3::HexError;

    fn try_from(hex: String) -> Result<Self, Self::Error> {
        Ok(Self(blake3::Hash::from_hex(hex)?.into()))
    }
}

impl From<Secret> for String {
    fn from(secret: Secret) -> Self {
        blake3::Hash::from(secret.0).to_string()
    }
}
