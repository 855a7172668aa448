//! Luck that neither side can choose or foresee.
//!
//! One side sends the seal of a secret, the other answers with a salt, and the first then reveals
//! the secret. Each was bound to its part before it saw the other's.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Secret(pub [u8; 32]);

impl Secret {
    pub fn random() -> Self {
        Self(rand::random())
    }

    /// Another secret, which tells nothing of this one.
    pub(super) fn derive(self, purpose: &[u8]) -> Self {
        Self(blake3::keyed_hash(&self.0, purpose).into())
    }

    pub fn seal(self) -> Self {
        self.derive(b"seal")
    }

    pub(super) fn toss(self, salt: Self) -> bool {
        self.derive(&salt.0).0[0] & 1 == 1
    }

    /// From -1 to 1, and most often near zero. It is exact, so every machine finds the same.
    pub(super) fn stray(self, salt: Self) -> f32 {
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
