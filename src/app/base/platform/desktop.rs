//! Each job has a thread, which it is free to block.

use std::thread;
use std::time::Duration;

use bevy::tasks::block_on;
use bevy_egui::EguiClipboard;
use shashki_engines::search::Stop;
use shashki_game::Game;
use shashki_online::LinkError;
use shashki_service::Search;

pub fn spawn(work: impl AsyncFnOnce() + Send + 'static) {
    thread::spawn(|| block_on(work()));
}

pub fn wait_for(work: impl Future<Output = ()>) {
    block_on(work);
}

pub async fn sleep(time: Duration) {
    thread::sleep(time);
}

pub async fn search<S: Search>(
    search: S,
    game: &Game,
    stop: &Stop,
    report: &dyn Fn(S::Progress),
) -> Option<S::Output> {
    search.run(game, stop, report)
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
