//! A setting that is a percentage.

use serde::{Deserialize, Serialize};

/// A number that is read from outside its bounds is brought within them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "i64", into = "i64")]
pub struct Percent<const MIN: u16, const MAX: u16, const DEFAULT: u16>(u16);

impl<const MIN: u16, const MAX: u16, const DEFAULT: u16> Percent<MIN, MAX, DEFAULT> {
    pub fn get(self) -> u16 {
        self.0
    }

    pub fn fraction(self) -> f32 {
        f32::from(self.0) / 100.0
    }
}

impl<const MIN: u16, const MAX: u16, const DEFAULT: u16> Default for Percent<MIN, MAX, DEFAULT> {
    fn default() -> Self {
        Self(DEFAULT)
    }
}

impl<const MIN: u16, const MAX: u16, const DEFAULT: u16> From<i64> for Percent<MIN, MAX, DEFAULT> {
    fn from(number: i64) -> Self {
        Self(number.clamp(MIN.into(), MAX.into()) as u16)
    }
}

impl<const MIN: u16, const MAX: u16, const DEFAULT: u16> From<Percent<MIN, MAX, DEFAULT>> for i64 {
    fn from(percent: Percent<MIN, MAX, DEFAULT>) -> Self {
        percent.0.into()
    }
}
