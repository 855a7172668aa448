//! Jobs take turns with the frames on the page's one thread, and the engines run in Web Workers.

use std::time::Duration;

use bevy_egui::EguiClipboard;
use shashki_engines::search::Stop;
use shashki_online::LinkError;
use shashki_service::Lane;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./engines.js")]
extern "C" {
    fn send(lane: u8, request: Vec<u8>, on_reply: JsValue) -> String;
    fn stop(signal: &str);
    #[wasm_bindgen(js_name = sleep)]
    async fn sleep_for(milliseconds: f64);
}

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    #[wasm_bindgen(js_name = askForPaste)]
    fn ask_for_paste();
}

#[wasm_bindgen(raw_module = "./friend.js")]
extern "C" {
    /// Shows the text in the title of a hidden tab.
    #[wasm_bindgen(js_name = callPlayer)]
    pub fn call_player(text: &str);
}

/// The work begins as soon as the frame has ended, so a write starts before the tab can close.
pub fn spawn(work: impl AsyncFnOnce() + Send + 'static) {
    wasm_bindgen_futures::spawn_local(async { work().await });
}

/// A page has one thread for everything.
pub fn lower_priority() {}

/// A page cannot block, and need not: the game does not exit there.
pub fn wait_for(_: impl Future<Output = ()>) {}

pub async fn sleep(time: Duration) {
    sleep_for(time.as_secs_f64() * 1000.0).await;
}

#[derive(Default)]
pub struct EngineHost;

/// A worker cannot see the page's stop flag. It is stopped when this is dropped.
pub struct SentRequest {
    signal: String,
}

impl EngineHost {
    /// `on_reply` is given `None` if the worker fails, which the page itself tells the player.
    pub fn send(
        &self,
        lane: Lane,
        request: Vec<u8>,
        _: Stop,
        on_reply: impl Fn(Option<Vec<u8>>) + 'static,
    ) -> SentRequest {
        let on_reply = Closure::<dyn Fn(Option<Vec<u8>>)>::new(on_reply).into_js_value();
        SentRequest { signal: send(lane as u8, request, on_reply) }
    }
}

impl Drop for SentRequest {
    fn drop(&mut self) {
        stop(&self.signal);
    }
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
