//! Each job has a thread, which it is free to block.

use std::thread;
use std::time::Duration;

use bevy::tasks::block_on;
use bevy_egui::EguiClipboard;
use shashki_engines::search::Stop;
use shashki_online::LinkError;
use shashki_service::{Lane, Threads};
use thread_priority::{ThreadPriority, set_current_thread_priority};

pub fn spawn(work: impl AsyncFnOnce() + Send + 'static) {
    thread::spawn(|| block_on(work()));
}

/// The job that calls this gives way to the window, and to every other program.
pub fn lower_priority() {
    // Where that is not allowed, the work is done all the same.
    let _ = set_current_thread_priority(ThreadPriority::Min);
}

pub fn wait_for(work: impl Future<Output = ()>) {
    block_on(work);
}

pub async fn sleep(time: Duration) {
    thread::sleep(time);
}

#[derive(Default)]
pub struct EngineHost(Threads);

/// It has nothing to hold, since a thread sees the stop flag.
pub struct SentRequest;

impl EngineHost {
    pub fn send(
        &self,
        lane: Lane,
        request: Vec<u8>,
        stop: Stop,
        on_reply: impl Fn(Option<Vec<u8>>) + Send + 'static,
    ) -> SentRequest {
        self.0.send(lane, request, stop, move |reply| on_reply(Some(reply)));
        SentRequest
    }
}

pub async fn with_network(
    link: impl Future<Output = Result<(), LinkError>>,
) -> Result<(), LinkError> {
    shashki_online::block_on(link)
}

/// `None` if the text will come later, as a paste.
pub fn read_clipboard(clipboard: &mut EguiClipboard) -> Option<String> {
    Some(clipboard.get_text().unwrap_or_default())
}

/// A window has frames while it is hidden, so a system asks for the player's attention there.
pub fn call_player(_: &str) {}
