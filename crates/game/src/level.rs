//! The computer's ten levels.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The computer's strength, from 1 to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Level(u8);

impl Level {
    pub const EASIEST: Self = Self(1);
    pub const STRONGEST: Self = Self(10);

    pub fn all() -> impl Iterator<Item = Self> {
        (Self::EASIEST.0..=Self::STRONGEST.0).map(Self)
    }

    /// The next one up, unless this is the strongest.
    pub fn next(self) -> Option<Self> {
        Self::try_from(self.0 + 1).ok()
    }

    /// This level's row in a table of all ten.
    pub fn pick<T: Copy>(self, table: &[T; 10]) -> T {
        table[usize::from(self.0 - 1)]
    }
}

impl Default for Level {
    fn default() -> Self {
        Self(3)
    }
}

impl TryFrom<u8> for Level {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        Self::all().find(|level| level.0 == number).ok_or("a level is from 1 to 10")
    }
}

impl std::str::FromStr for Level {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse::<u8>().unwrap_or(0).try_into()
    }
}

impl From<Level> for u8 {
    fn from(level: Level) -> Self {
        level.0
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}
