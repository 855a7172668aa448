//! The one way to run work off the frame.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::thread::{self, JoinHandle};

use super::Waker;
use crate::game::Stop;

/// A piece of work, as a value that holds all that it needs. It borrows nothing from the window,
/// so it does not matter where it runs.
pub trait Work: Send + 'static {
    /// What it reports on the way.
    type Progress: Send + 'static;
    type Output: Send + Sync + 'static;

    /// `None` if it was stopped, or has nothing to give.
    fn run(self, stop: &Stop, report: &dyn Fn(Self::Progress)) -> Option<Self::Output>;
}

/// Work that is under way. It wakes the window at each report and at its end. Dropping it raises
/// the stop flag.
pub struct Job<W: Work> {
    pub stop: Stop,
    mailbox: Arc<Mailbox<W>>,
    thread: Option<JoinHandle<()>>,
}

struct Mailbox<W: Work> {
    reports: Mutex<Vec<W::Progress>>,
    output: OnceLock<W::Output>,
}

impl<W: Work> Job<W> {
    pub fn spawn(work: W, waker: &Waker) -> Self {
        let stop = Stop::default();
        let mailbox = Arc::new(Mailbox::<W> { reports: Mutex::default(), output: OnceLock::new() });
        let (flag, shared, waker) = (stop.clone(), Arc::clone(&mailbox), waker.clone());
        let thread = thread::spawn(move || {
            let report = |progress| {
                shared.reports.lock().unwrap_or_else(PoisonError::into_inner).push(progress);
                waker.wake();
            };
            if let Some(output) = work.run(&flag, &report) {
                shared.output.get_or_init(|| output);
            }
            waker.wake();
        });
        Self { stop, mailbox, thread: Some(thread) }
    }

    pub fn output(&self) -> Option<&W::Output> {
        self.mailbox.output.get()
    }

    /// What it has reported since this was last asked, the earliest first.
    pub fn take_reports(&self) -> Vec<W::Progress> {
        std::mem::take(&mut self.mailbox.reports.lock().unwrap_or_else(PoisonError::into_inner))
    }

    /// Blocks until the work has ended, so it is not for use in a frame.
    pub fn wait(&mut self) {
        if let Some(thread) = self.thread.take() {
            // A panic there has been reported already, and leaves no output.
            let _ = thread.join();
        }
    }
}

impl<W: Work> Drop for Job<W> {
    fn drop(&mut self) {
        self.stop.raise();
    }
}
