//! Work that runs one piece at a time and in order, as writes to one file must.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};

use bevy::prelude::*;
use tokio::sync::oneshot;

use super::job::catch_panic;
use super::{Waker, lock, platform};

/// A piece of work for a [`JobQueue`].
pub trait Work: Send + 'static {
    type Output: Send + Sync + 'static;

    /// In a browser it shares a thread with the frames, so it must not run long without awaiting.
    fn run(self) -> impl Future<Output = Self::Output>;
}

/// The queue runs without frames, since a hidden tab draws none. Dropping it waits for the
/// remaining work, because on macOS Cmd+Q gives no other warning.
#[derive(Resource)]
pub struct JobQueue<W: Work> {
    waker: Waker,
    state: Arc<Mutex<State<W>>>,
    /// This channel closes when the queue is empty.
    running: Option<oneshot::Receiver<()>>,
}

struct State<W: Work> {
    waiting: VecDeque<Queued<W>>,
    is_running: bool,
    outputs: Vec<W::Output>,
}

struct Queued<W> {
    work: W,
    wakes_window: bool,
}

impl<W: Work> FromWorld for JobQueue<W> {
    fn from_world(world: &mut World) -> Self {
        let state = State { waiting: VecDeque::new(), is_running: false, outputs: Vec::new() };
        let waker = world.resource::<Waker>().clone();
        Self { waker, state: Arc::new(Mutex::new(state)), running: None }
    }
}

impl<W: Work> JobQueue<W> {
    pub fn push(&mut self, work: W) {
        self.enqueue(Queued { work, wakes_window: true });
    }

    /// For work that will be repeated anyway: it is skipped unless the queue is idle, and its end
    /// causes no frame.
    pub fn offer(&mut self, work: W) {
        if self.is_idle() {
            self.enqueue(Queued { work, wakes_window: false });
        }
    }

    /// What the work has given since this was last asked, the earliest first.
    pub fn take_outputs(&mut self) -> Vec<W::Output> {
        std::mem::take(&mut lock(&self.state).outputs)
    }

    /// Whether all the work is done, and its outputs have been taken.
    pub fn is_idle(&self) -> bool {
        let state = lock(&self.state);
        !state.is_running && state.outputs.is_empty()
    }

    /// Blocks until all the work is done. It is for the program's start and exit.
    pub fn finish(&mut self) {
        if let Some(running) = self.running.take() {
            platform::wait_for(async { _ = running.await });
        }
    }

    fn enqueue(&mut self, queued: Queued<W>) {
        let mut state = lock(&self.state);
        if std::mem::replace(&mut state.is_running, true) {
            return state.waiting.push_back(queued);
        }
        let (finished, running) = oneshot::channel();
        let shared = Arc::clone(&self.state);
        let waker = self.waker.clone();
        self.running = Some(running);
        platform::spawn(async move || {
            run_all(queued, &shared, &waker).await;
            drop(finished);
        });
    }
}

async fn run_all<W: Work>(first: Queued<W>, state: &Mutex<State<W>>, waker: &Waker) {
    let mut next = Some(first);
    while let Some(Queued { work, wakes_window }) = next.take() {
        let output = catch_panic(work.run(), waker).await;
        // One lock covers both updates, so no frame sees the output while the queue still looks
        // busy with it.
        let mut state = lock(state);
        state.outputs.extend(output);
        next = state.waiting.pop_front();
        state.is_running = next.is_some();
        if wakes_window {
            waker.wake();
        }
    }
}

impl<W: Work> Drop for JobQueue<W> {
    fn drop(&mut self) {
        self.finish();
    }
}
