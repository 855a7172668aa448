//! The service on a desktop: a thread for each lane.

use std::collections::HashMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, Sender};
use std::sync::{Mutex, PoisonError};
use std::thread;

use shashki_engines::search::Stop;

use crate::protocol::failure;
use crate::request::Lane;
use crate::server::Server;

/// A lane's thread starts with its first request, and ends after this is dropped.
#[derive(Default)]
pub struct Threads(Mutex<HashMap<Lane, Sender<Call>>>);

struct Call {
    request: Vec<u8>,
    stop: Stop,
    on_reply: Box<dyn Fn(Vec<u8>) + Send>,
}

impl Threads {
    /// Queues an encoded request. `on_reply` is called on the lane's thread.
    pub fn send(
        &self,
        lane: Lane,
        request: Vec<u8>,
        stop: Stop,
        on_reply: impl Fn(Vec<u8>) + Send + 'static,
    ) {
        let mut lanes = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let call = Call { request, stop, on_reply: Box::new(on_reply) };
        lanes.entry(lane).or_insert_with(start_lane).send(call).expect("a lane outlives any panic");
    }
}

fn start_lane() -> Sender<Call> {
    let (sender, calls) = mpsc::channel();
    thread::spawn(move || {
        let mut server = Server::default();
        for Call { request, stop, on_reply } in calls {
            let serve = AssertUnwindSafe(|| server.serve(&request, &stop, &on_reply));
            if let Err(panic) = catch_unwind(serve) {
                // Its tables may be half written.
                server = Server::default();
                on_reply(failure(panic_message(&*panic)));
            }
        }
    });
    sender
}

/// The text that a panic was raised with.
pub fn panic_message(panic: &(dyn std::any::Any + Send)) -> String {
    let literal = panic.downcast_ref::<&str>().map(|&message| message.to_owned());
    literal.or_else(|| panic.downcast_ref().cloned()).unwrap_or_default()
}
