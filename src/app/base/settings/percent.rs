//! A setting that is a percentage.

use serde::{Deserialize, Serialize};

/// A number that is read from outside its bounds is brought within them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "i64", into = "i64")]
pub struct Percent<const LEAST: u16, const MOST: u16, const USUAL: u16>(u16);

impl<const LEAST: u16, const MOST: u16, const USUAL: u16> Percent<LEAST, MOST, USUAL> {
    pub fn get(self) -> u16 {
        self.0
    }

    pub fn fraction(self) -> f32 {
        f32::from(self.0) / 100.0
    }
}

impl<const LEAST: u16, const MOST: u16, const USUAL: u16> Default for Percent<LEAST, MOST, USUAL> {
    fn default() -> Self {
        Self(USUAL)
    }
}

impl<const LEAST: u16, const MOST: u16, const USUAL: u16> From<i64>
    for Percent<LEAST, MOST, USUAL>
{
    fn from(number: i64) -> Self {
        Self(number.clamp(LEAST.into(), MOST.into()) as u16)
    }
}

impl<const LEAST: u16, const MOST: u16, const USUAL: u16> From<Percent<LEAST, MOST, USUAL>>
    for i64
{
    fn from(percent: Percent<LEAST, MOST, USUAL>) -> Self {
        percent.0.into()
    }
}
