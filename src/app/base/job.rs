//! The one way to run work off the frame.

use std::panic::AssertUnwindSafe;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::Duration;

use bevy::prelude::{Res, ResMut};
use bevy::tasks::futures_lite::FutureExt;
use shashki_engines::search::Stop;
use shashki_game::Game;
use shashki_service::Search;
use shashki_words::say;
use tokio::sync::oneshot;
use web_time::Instant;

use super::{Dialog, Waker, platform};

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

/// Runs the work. If it panics, the player is told, and it gives nothing.
pub(super) async fn run_or_report<W: Work>(
    work: W,
    stop: &Stop,
    report: &dyn Fn(W::Progress),
    waker: &Waker,
) -> Option<W::Output> {
    let outcome = AssertUnwindSafe(work.run(stop, report)).catch_unwind().await;
    outcome.unwrap_or_else(|panic| {
        let literal = panic.downcast_ref::<&str>().map(|&message| message.to_owned());
        waker.report_panic(literal.or_else(|| panic.downcast_ref().cloned()).unwrap_or_default());
        None
    })
}

pub(super) fn tell_of_panics(waker: Res<Waker>, mut dialog: ResMut<Dialog>) {
    for cause in waker.take_panics() {
        dialog.tell(say!("job-failed", cause = cause));
    }
}

/// Paces long work that reports as it goes, and that in a browser must leave time for frames.
pub struct Pace {
    between_reports: Duration,
    reported: Instant,
    resumed: Instant,
}

impl Pace {
    /// Each report causes a frame, which in a browser takes its time from the work.
    pub fn reporting_every(between_reports: Duration) -> Self {
        Self { between_reports, reported: Instant::now(), resumed: Instant::now() }
    }

    /// Makes way for a frame if one is due, and returns whether a report is.
    pub async fn step(&mut self) -> bool {
        const TURN: Duration = Duration::from_millis(40);
        if self.resumed.elapsed() >= TURN {
            platform::sleep(Duration::ZERO).await;
            self.resumed = Instant::now();
        }
        let is_due = self.reported.elapsed() >= self.between_reports;
        if is_due {
            self.reported = Instant::now();
        }
        is_due
    }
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
    /// It is set when the work ends, to `None` if that gave nothing.
    output: OnceLock<Option<W::Output>>,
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
            let output = run_or_report(work, &flag, &report, &waker).await;
            shared.output.get_or_init(|| output);
            waker.wake();
            drop(runs);
        });
        Self { stop, mailbox, running: Some(running) }
    }

    pub fn output(&self) -> Option<&W::Output> {
        self.mailbox.output.get()?.as_ref()
    }

    /// Whether it has ended, with an output or without.
    pub fn has_ended(&self) -> bool {
        self.mailbox.output.get().is_some()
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
