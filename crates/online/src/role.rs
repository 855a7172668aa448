//! Which of the two sides a program is.

use std::ops::Not;

use serde::{Deserialize, Serialize};

/// The host makes the invitation, and the guest accepts it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PeerRole {
    Host,
    Guest,
}

impl Not for PeerRole {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::Host => Self::Guest,
            Self::Guest => Self::Host,
        }
    }
}
