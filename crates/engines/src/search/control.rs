//! What bounds a search: a stop flag, and the level, time and threads that it may use.

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use shashki_game::Level;
use web_time::Instant;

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
