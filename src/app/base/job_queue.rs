//! Jobs that run one at a time and in order, as writes to one file must.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{Job, Waker, Work};

#[derive(Resource)]
pub struct JobQueue<W: Work + Sync> {
    waker: Waker,
    running: Option<Job<W>>,
    is_unheeded: bool,
    waiting: VecDeque<W>,
}

impl<W: Work + Sync> FromWorld for JobQueue<W> {
    fn from_world(world: &mut World) -> Self {
        let waker = world.resource::<Waker>().clone();
        Self { waker, running: None, is_unheeded: false, waiting: VecDeque::new() }
    }
}

impl<W: Work<Output: Clone> + Sync> JobQueue<W> {
    pub fn push(&mut self, work: W) {
        self.waiting.push_back(work);
        self.start_next();
    }

    /// For work that will be repeated anyway: it is skipped unless the queue is idle, and its end
    /// causes no frame.
    pub fn offer(&mut self, work: W) {
        if self.is_idle() {
            (self.running, self.is_unheeded) = (Some(Job::spawn(work, &Waker::default())), true);
        }
    }

    /// Starts the next job if one has ended, and returns what that one gave.
    pub fn poll(&mut self) -> Option<W::Output> {
        let output = self.running.as_ref()?.output().cloned();
        if output.is_some() {
            self.running = None;
            self.start_next();
        } else if self.is_unheeded && !self.waiting.is_empty() {
            // Nothing else will tell the window that the waiting work can begin.
            self.waker.wake();
        }
        output
    }

    pub fn is_idle(&self) -> bool {
        self.running.is_none()
    }

    /// Blocks until all the work is done. It is for the program's start and exit.
    pub fn finish(&mut self) -> Option<W::Output> {
        let mut last = None;
        while let Some(mut job) = self.running.take() {
            job.wait();
            last = job.output().cloned();
            self.start_next();
        }
        last
    }

    fn start_next(&mut self) {
        if self.running.is_none() {
            self.running = self.waiting.pop_front().map(|work| Job::spawn(work, &self.waker));
            self.is_unheeded = false;
        }
    }
}
