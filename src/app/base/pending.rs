//! The reports and the output of work that runs elsewhere.

use std::sync::{Arc, Mutex, PoisonError};

use shashki_engines::search::Stop;
use tokio::sync::SetOnce;

use super::Waker;

/// The window's end. Dropping it raises the stop flag.
pub struct Pending<Progress, Output> {
    pub stop: Stop,
    mailbox: Arc<Mailbox<Progress, Output>>,
}

/// The work's end. It wakes the window for each thing that it is given.
pub(super) struct Reporter<Progress, Output> {
    mailbox: Arc<Mailbox<Progress, Output>>,
    waker: Waker,
}

struct Mailbox<Progress, Output> {
    reports: Mutex<Vec<Progress>>,
    /// It is set when the work ends, to `None` if that gave nothing.
    output: SetOnce<Option<Output>>,
}

impl<Progress, Output> Pending<Progress, Output> {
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
        std::mem::take(&mut self.mailbox.reports.lock().unwrap_or_else(PoisonError::into_inner))
    }

    pub async fn ended(&self) {
        self.mailbox.output.wait().await;
    }
}

impl<Progress, Output> Drop for Pending<Progress, Output> {
    fn drop(&mut self) {
        self.stop.raise();
    }
}

impl<Progress, Output> Reporter<Progress, Output> {
    pub fn report(&self, progress: Progress) {
        self.mailbox.reports.lock().unwrap_or_else(PoisonError::into_inner).push(progress);
        self.waker.wake();
    }

    /// Only the first call counts.
    pub fn finish(&self, output: Option<Output>) {
        let _ = self.mailbox.output.set(output);
        self.waker.wake();
    }
}
