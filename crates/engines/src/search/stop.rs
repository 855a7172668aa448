//! Tells a search, or any other long piece of work, to give up.

use std::fmt;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use web_time::Instant;

/// Asking takes a browser about 2 ms, and a stop has to take effect within 50 ms.
const POLL_INTERVAL: Duration = Duration::from_millis(32);

/// A flag that is shared by its clones. Once it is raised it stays so.
#[derive(Clone, Default)]
pub struct Stop {
    flag: Arc<AtomicBool>,
    poll: Option<Arc<Poll>>,
}

struct Poll {
    ask: Box<dyn Fn() -> bool + Send + Sync>,
    not_before: Mutex<Instant>,
}

impl Stop {
    /// A flag that also goes up when `ask` returns true. A Web Worker shares no memory, so this is
    /// how it hears of a stop. [`Self::is_raised`] calls `ask` at most once in 32 ms.
    pub fn polling(ask: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        let poll = Poll { ask: Box::new(ask), not_before: Mutex::new(Instant::now()) };
        Self { flag: Arc::default(), poll: Some(Arc::new(poll)) }
    }

    pub fn raise(&self) {
        self.flag.store(true, Ordering::Relaxed);
    }

    #[inline]
    pub fn is_raised(&self) -> bool {
        let is_up = || self.flag.load(Ordering::Relaxed);
        if self.poll.as_ref().is_some_and(|poll| !is_up() && poll.says_stop()) {
            self.raise();
        }
        is_up()
    }

    /// Whether a search has to end now, by this flag or by its deadline.
    pub(crate) fn is_due(&self, deadline: Option<Instant>) -> bool {
        self.is_raised() || deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}

impl Poll {
    fn says_stop(&self) -> bool {
        // If the lock is held, another thread is asking.
        let Ok(mut not_before) = self.not_before.try_lock() else { return false };
        if Instant::now() < *not_before {
            return false;
        }
        let answer = (self.ask)();
        // The interval begins after the answer, so that slow answers leave time for the work.
        *not_before = Instant::now() + POLL_INTERVAL;
        answer
    }
}

impl fmt::Debug for Stop {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Stop").field(&self.flag).finish()
    }
}

#[cfg(test)]
mod tests;
