//! Jobs take turns with the frames on the page's one thread, and searches go to a Web Worker.

use std::time::Duration;

use bevy_egui::EguiClipboard;
use shashki_engines::search::Stop;
use shashki_game::Game;
use shashki_online::LinkError;
use shashki_service::{Reply, Search};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./searches.js")]
extern "C" {
    #[wasm_bindgen(js_name = Search)]
    type WorkerSearch;
    #[wasm_bindgen(constructor, js_class = Search)]
    fn new(request: &str) -> WorkerSearch;
    /// A reply, or an empty text if none comes in that time, or nothing once the search has ended.
    #[wasm_bindgen(method, js_class = Search)]
    async fn next(this: &WorkerSearch, milliseconds: u32) -> JsValue;
    #[wasm_bindgen(method, js_class = Search)]
    fn stop(this: &WorkerSearch);
    #[wasm_bindgen(js_name = sleep)]
    async fn sleep_for(milliseconds: f64);
}

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    #[wasm_bindgen(js_name = askForPaste)]
    fn ask_for_paste();
}

/// The work begins as soon as the frame has ended, so no tab can be closed before a write.
pub fn spawn(work: impl AsyncFnOnce() + Send + 'static) {
    wasm_bindgen_futures::spawn_local(async { work().await });
}

/// A page cannot block, and need not: the game does not exit there.
pub fn wait_for(_: impl Future<Output = ()>) {}

pub async fn sleep(time: Duration) {
    sleep_for(time.as_secs_f64() * 1000.0).await;
}

/// A busy worker cannot see the stop flag, so the page watches the flag and ends the worker.
pub async fn search<S: Search>(
    search: S,
    game: &Game,
    stop: &Stop,
    report: &dyn Fn(S::Progress),
) -> Option<S::Output> {
    const WATCH_MILLISECONDS: u32 = 15;
    let (running, mut output) = (WorkerSearch::new(&shashki_service::request(search, game)), None);
    while !stop.is_raised()
        && let Some(text) = running.next(WATCH_MILLISECONDS).await.as_string()
    {
        match Reply::read(&text, game) {
            Some(Reply::Progress(progress)) => report(progress),
            Some(Reply::Output(last)) => output = Some(last),
            None if text.is_empty() => {}
            None => bevy::log::error!("a search's reply does not fit its game: {text}"),
        }
    }
    running.stop();
    output
}

pub async fn with_network(
    link: impl Future<Output = Result<(), LinkError>>,
) -> Result<(), LinkError> {
    link.await
}

/// `None`, because the text will come later, as a paste.
pub fn read_clipboard(_: &mut EguiClipboard) -> Option<String> {
    ask_for_paste();
    None
}
