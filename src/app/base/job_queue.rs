//! Work that runs one piece at a time and in order, as writes to one file must.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bevy::prelude::*;
use shashki_engines::search::Stop;
use tokio::sync::oneshot;

use super::job::run_or_report;
use super::{Waker, Work, platform};

/// It needs no frames to go on, since a hidden tab has none. Dropping it waits for what is left,
/// which is all the notice that macOS gives of Cmd+Q.
#[derive(Resource)]
pub struct JobQueue<W: Work> {
    waker: Waker,
    state: Arc<Mutex<State<W>>>,
    /// It is closed when the queue has run out.
    running: Option<oneshot::Receiver<()>>,
}

struct State<W: Work> {
    waiting: VecDeque<Queued<W>>,
    is_running: bool,
    outputs: Vec<W::Output>,
}

struct Queued<W> {
    work: W,
    causes_a_frame: bool,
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
        self.enqueue(Queued { work, causes_a_frame: true });
    }

    /// For work that will be repeated anyway: it is skipped unless the queue is idle, and its end
    /// causes no frame.
    pub fn offer(&mut self, work: W) {
        if self.is_idle() {
            self.enqueue(Queued { work, causes_a_frame: false });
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
        let (runs, running) = oneshot::channel();
        let (shared, waker) = (Arc::clone(&self.state), self.waker.clone());
        self.running = Some(running);
        platform::spawn(async move || {
            run_all(queued, &shared, &waker).await;
            drop(runs);
        });
    }
}

async fn run_all<W: Work>(first: Queued<W>, state: &Mutex<State<W>>, waker: &Waker) {
    let mut next = Some(first);
    while let Some(Queued { work, causes_a_frame }) = next.take() {
        let output = run_or_report(work, &Stop::default(), &|_| {}, waker).await;
        // The frame that this wakes must find the output and the queue's state in step.
        let mut state = lock(state);
        state.outputs.extend(output);
        next = state.waiting.pop_front();
        state.is_running = next.is_some();
        if causes_a_frame {
            waker.wake();
        }
    }
}

fn lock<T>(state: &Mutex<T>) -> MutexGuard<'_, T> {
    state.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<W: Work> Drop for JobQueue<W> {
    fn drop(&mut self) {
        self.finish();
    }
}
