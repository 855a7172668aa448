//! The one way to run work off the frame.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use tokio::sync::oneshot;

use super::{Waker, platform};
use crate::game::{Game, Stop};
use crate::searches::Search;

/// A piece of work, as a value that holds all that it needs. It borrows nothing from the window,
/// so it does not matter where it runs.
pub trait Work: Send + 'static {
    /// What it reports on the way.
    type Progress: Send + 'static;
    type Output: Send + Sync + 'static;

    /// `None` if it was stopped, or has nothing to give. In a browser it shares a thread with the
    /// frames, so it must not go on for long without awaiting.
    fn run(
        self,
        stop: &Stop,
        report: &dyn Fn(Self::Progress),
    ) -> impl Future<Output = Option<Self::Output>>;
}

pub type SearchJob<S> = Job<RunSearch<S>>;

pub struct RunSearch<S>(pub S, pub Game);

impl<S: Search> Work for RunSearch<S> {
    type Progress = S::Progress;
    type Output = S::Output;

    async fn run(self, stop: &Stop, report: &dyn Fn(S::Progress)) -> Option<S::Output> {
        platform::search(self.0, &self.1, stop, report).await
    }
}

/// Work that is under way. It wakes the window at each report and at its end. Dropping it raises
/// the stop flag.
pub struct Job<W: Work> {
    pub stop: Stop,
    mailbox: Arc<Mailbox<W>>,
    /// It is closed when the work ends, even by a panic.
    running: Option<oneshot::Receiver<()>>,
}

struct Mailbox<W: Work> {
    reports: Mutex<Vec<W::Progress>>,
    output: OnceLock<W::Output>,
}

impl<W: Work> Job<W> {
    pub fn spawn(work: W, waker: &Waker) -> Self {
        let (stop, (runs, running)) = (Stop::default(), oneshot::channel());
        let mailbox = Arc::new(Mailbox::<W> { reports: Mutex::default(), output: OnceLock::new() });
        let (flag, shared, waker) = (stop.clone(), Arc::clone(&mailbox), waker.clone());
        platform::spawn(async move || {
            let report = |progress| {
                shared.reports.lock().unwrap_or_else(PoisonError::into_inner).push(progress);
                waker.wake();
            };
            if let Some(output) = work.run(&flag, &report).await {
                shared.output.get_or_init(|| output);
            }
            waker.wake();
            drop(runs);
        });
        Self { stop, mailbox, running: Some(running) }
    }

    pub fn output(&self) -> Option<&W::Output> {
        self.mailbox.output.get()
    }

    /// What it has reported since this was last asked, the earliest first.
    pub fn take_reports(&self) -> Vec<W::Progress> {
        std::mem::take(&mut self.mailbox.reports.lock().unwrap_or_else(PoisonError::into_inner))
    }

    pub async fn ended(&mut self) {
        if let Some(running) = self.running.take() {
            let _ = running.await;
        }
    }

    /// Blocks until the work has ended, so it is not for use in a frame.
    pub fn wait(&mut self) {
        platform::wait_for(self.ended());
    }
}

impl<W: Work> Drop for Job<W> {
    fn drop(&mut self) {
        self.stop.raise();
    }
}
