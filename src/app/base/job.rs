//! Runs slow work, such as reading and writing, away from the frames.

use std::panic::AssertUnwindSafe;
use std::time::Duration;

use bevy::prelude::{Deref, Res, ResMut};
use bevy::tasks::futures_lite::FutureExt;
use shashki_engines::search::Stop;
use shashki_service::panic_message;
use shashki_words::say;
use web_time::Instant;

use super::pending::Pending;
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
        waker.report_panic(panic_message(&*panic));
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

/// Work that is under way. It wakes the window at each report and at its end. Dropping it raises
/// the stop flag.
#[derive(Deref)]
pub struct Job<W: Work>(Pending<W::Progress, W::Output>);

impl<W: Work> Job<W> {
    pub fn spawn(work: W, waker: &Waker) -> Self {
        let (pending, reporter) = Pending::new(waker);
        let (stop, waker) = (pending.stop.clone(), waker.clone());
        platform::spawn(async move || {
            let report = |progress| reporter.report(progress);
            reporter.finish(run_or_report(work, &stop, &report, &waker).await);
        });
        Self(pending)
    }

    /// Blocks until the work has ended, so it is not for use in a frame.
    pub fn wait(&self) {
        platform::wait_for(self.ended());
    }
}
