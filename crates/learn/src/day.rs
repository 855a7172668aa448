//! A day of the calendar, and when something that was missed comes back.

use std::fmt;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

/// It displays, and is stored, as `2026-12-31`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Day(Date);

impl Day {
    /// By this machine's clock and time zone.
    pub fn today() -> Self {
        Self(jiff::Zoned::now().date())
    }

    pub fn later_by(self, days: u16) -> Self {
        Self(self.0.saturating_add(jiff::Span::new().days(days)))
    }

    /// It grows by one a day.
    pub(crate) fn number(self) -> u64 {
        self.0.duration_since(Date::MIN).as_hours().unsigned_abs() / 24
    }
}

impl TryFrom<String> for Day {
    type Error = jiff::Error;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse().map(Self)
    }
}

impl From<Day> for String {
    fn from(day: Day) -> Self {
        day.to_string()
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Spaced repetition: after a miss a thing comes back in 1, 3, 9 and 27 days, and is then learned.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Repetition {
    pub due: Day,
    /// The days from the last try to `due`.
    interval: u16,
}

impl Repetition {
    const GROWTH: u16 = 3;
    const LONGEST_INTERVAL: u16 = 27;

    pub(crate) fn due_on(today: Day) -> Self {
        Self { due: today, interval: 0 }
    }

    /// What is due after a try. A success before its time changes nothing.
    pub(crate) fn after_try(before: Option<Self>, is_solved: bool, today: Day) -> Option<Self> {
        let interval = match before {
            _ if !is_solved => 1,
            Some(Self { due, interval }) if due <= today => {
                interval.saturating_mul(Self::GROWTH).max(1)
            }
            _ => return before,
        };
        (interval <= Self::LONGEST_INTERVAL)
            .then(|| Self { due: today.later_by(interval), interval })
    }
}
