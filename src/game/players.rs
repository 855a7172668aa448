//! Who plays a side.

use std::str::FromStr;

use super::Level;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Player {
    #[default]
    Person,
    Computer(Level),
}

impl FromStr for Player {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.eq_ignore_ascii_case("human") {
            return Ok(Self::Person);
        }
        text.parse().map(Self::Computer).map_err(|_| "a player is 'human' or a level from 1 to 10")
    }
}
