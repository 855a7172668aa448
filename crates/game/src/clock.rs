//! Time controls and clocks.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::NodeId;

pub(crate) const TIME_FOR_A_MOVE: Duration = Duration::from_secs(5 * 60);
pub(crate) const AFTER_THE_CALL: Duration = Duration::from_secs(60);

/// It is written as in PDN's `TimeControl` tag: `300+3`, in seconds, or `1/300`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum TimeControl {
    /// In seconds. The increment is added after each move.
    WholeGame { base: u32, increment: u32 },
    /// Five minutes, a call of "Time", and one more minute.
    EachMove,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Clock {
    pub control: TimeControl,
    /// Where a player was last thinking, and for how long.
    pub thinking: (NodeId, Duration),
}

/// What a side's clock shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ClockReading {
    pub left: Duration,
    /// "Time" has been called, and the last minute is running.
    pub is_called: bool,
}

impl From<TimeControl> for Clock {
    fn from(control: TimeControl) -> Self {
        Self { control, thinking: (NodeId::START, Duration::ZERO) }
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::WholeGame { base, increment } => write!(f, "{base}+{increment}"),
            Self::EachMove => write!(f, "1/{}", TIME_FOR_A_MOVE.as_secs()),
        }
    }
}

impl FromStr for TimeControl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text == Self::EachMove.to_string() {
            return Ok(Self::EachMove);
        }
        let (base, increment) = text.split_once('+').unwrap_or((text, "0"));
        match (base.trim().parse(), increment.trim().parse()) {
            (Ok(base @ 1..), Ok(increment)) => Ok(Self::WholeGame { base, increment }),
            _ => Err("a clock is seconds with an increment, such as 300+3, or else 1/300"),
        }
    }
}

impl TryFrom<String> for TimeControl {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<TimeControl> for String {
    fn from(control: TimeControl) -> Self {
        control.to_string()
    }
}
