//! What every computer opponent is given, and what it gives back.

use std::fmt;
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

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

    /// This level's row in a table of all ten.
    pub(crate) fn pick<T: Copy>(self, table: &[T; 10]) -> T {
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

/// A flag, shared by its clones, that tells a search to give up.
#[derive(Clone, Debug, Default)]
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    pub fn raise(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether a search has to end now, by this flag or by its deadline.
    pub(crate) fn is_due(&self, deadline: Option<Instant>) -> bool {
        self.is_raised() || deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }

    pub fn is_raised(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// How hard to think.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    pub level: Level,
    /// These bind only the strongest level. The others are set by work done, on one thread, so
    /// that they are as strong on any machine and a seed repeats them.
    pub time: Duration,
    pub threads: NonZeroUsize,
}

impl Effort {
    pub const USUAL_TIME: Duration = Duration::from_secs(1);

    pub fn at(level: Level) -> Self {
        Self { level, time: Self::USUAL_TIME, threads: NonZeroUsize::MIN }
    }

    /// When thinking that begins now has to end, if it is bound by time.
    pub(crate) fn deadline(&self) -> Option<Instant> {
        Instant::now().checked_add(self.time).filter(|_| self.level == Level::STRONGEST)
    }
}

/// A proved result, for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Win,
    Draw,
    Loss,
}

/// What came of thinking.
#[derive(Clone, Debug, PartialEq)]
pub struct Thought<Choice> {
    pub choice: Choice,
    pub verdict: Option<Verdict>,
    pub depth: u8,
    pub nodes: u64,
}

impl<Choice> Thought<Choice> {
    pub(crate) fn map<Other>(self, convert: impl FnOnce(Choice) -> Other) -> Thought<Other> {
        let Self { choice, verdict, depth, nodes } = self;
        Thought { choice: convert(choice), verdict, depth, nodes }
    }
}
