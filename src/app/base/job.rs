//! Runs slow work, such as reading and writing, away from the frames.

use std::panic::AssertUnwindSafe;
use std::sync::{Arc, Mutex};

use bevy::prelude::{Res, ResMut};
use bevy::tasks::futures_lite::FutureExt;
use shashki_engines::search::Stop;
use shashki_service::panic_message;
use shashki_words::say;
use tokio::sync::SetOnce;

use super::{Dialog, Waker, lock, platform};

/// Work that is under way. Dropping it raises the stop flag.
pub struct Job<Progress = (), Output = ()> {
    pub stop: Stop,
    mailbox: Arc<Mailbox<Progress, Output>>,
}

/// Sends a job's reports and its output to the window, and wakes the window for each.
pub(super) struct Reporter<Progress, Output> {
    mailbox: Arc<Mailbox<Progress, Output>>,
    pub waker: Waker,
}

struct Mailbox<Progress, Output> {
    reports: Mutex<Vec<Progress>>,
    /// It is set when the work ends, to `None` if that gave nothing.
    output: SetOnce<Option<Output>>,
}

impl<Progress: Send + 'static, Output: Send + Sync + 'static> Job<Progress, Output> {
    /// The work is given the stop flag, and a function that reports its progress. In a browser it
    /// shares a thread with the frames, so it must not run for long without awaiting.
    pub fn spawn(
        waker: &Waker,
        work: impl AsyncFnOnce(&Stop, &dyn Fn(Progress)) -> Option<Output> + Send + 'static,
    ) -> Self {
        let (job, reporter) = Self::new(waker);
        let stop = job.stop.clone();
        platform::spawn(async move || {
            let report = |progress| reporter.report(progress);
            reporter.finish(catch_panic(work(&stop, &report), &reporter.waker).await.flatten());
        });
        job
    }
}

impl<Progress, Output> Job<Progress, Output> {
    pub(super) fn new(waker: &Waker) -> (Self, Reporter<Progress, Output>) {
        let mailbox = Arc::new(Mailbox { reports: Mutex::default(), output: SetOnce::new() });
        let reporter = Reporter { mailbox: Arc::clone(&mailbox), waker: waker.clone() };
        (Self { stop: Stop::default(), mailbox }, reporter)
    }

    pub fn output(&self) -> Option<&Output> {
        self.mailbox.output.get()?.as_ref()
    }

    /// Whether the work has ended, with an output or without.
    pub fn has_ended(&self) -> bool {
        self.mailbox.output.initialized()
    }

    /// What it has reported since this was last asked, the earliest first.
    pub fn take_reports(&self) -> Vec<Progress> {
        std::mem::take(&mut lock(&self.mailbox.reports))
    }

    pub async fn ended(&self) {
        self.mailbox.output.wait().await;
    }
}

impl<Progress, Output> Drop for Job<Progress, Output> {
    fn drop(&mut self) {
        self.stop.raise();
    }
}

impl<Progress, Output> Reporter<Progress, Output> {
    pub fn report(&self, progress: Progress) {
        lock(&self.mailbox.reports).push(progress);
        self.waker.wake();
    }

    /// Only the first call counts.
    pub fn finish(&self, output: Option<Output>) {
        let _ = self.mailbox.output.set(output);
        self.waker.wake();
    }
}

/// If the work panics, the player is told, and there is no output.
pub(super) async fn catch_panic<T>(work: impl Future<Output = T>, waker: &Waker) -> Option<T> {
    let outcome = AssertUnwindSafe(work).catch_unwind().await;
    outcome.map_err(|panic| waker.report_panic(panic_message(&*panic))).ok()
}

pub(super) fn show_panics(waker: Res<Waker>, mut dialog: ResMut<Dialog>) {
    for cause in waker.take_panics() {
        dialog.tell(say!("job-failed", cause = cause));
    }
}
