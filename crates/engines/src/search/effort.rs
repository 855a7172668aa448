//! The level, time and threads that a search may use.

use std::num::NonZeroUsize;
use std::time::Duration;

use shashki_game::Level;
use web_time::Instant;

/// How hard to think.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    pub level: Level,
    /// Time and threads bind only the strongest level. The others are set by work done, on one
    /// thread, so that they are as strong on any machine and a seed repeats them.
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
        if self.level == Level::STRONGEST { Instant::now().checked_add(self.time) } else { None }
    }
}
