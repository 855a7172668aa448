//! The engine service without its printing, for `web/scripts/worker.js`.
//!
//! `gloo-worker` would not do: its worker hears nothing while it computes, so it cannot be stopped,
//! and it cannot be given a module that the page has unpacked and compiled.

use std::cell::RefCell;

use shashki_engines::checkers::tables;
use shashki_engines::search::Stop;
use shashki_service::{Lane, Server};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./stop.js")]
extern "C" {
    #[wasm_bindgen(js_name = isStopped)]
    fn is_stopped() -> bool;
}

#[wasm_bindgen(raw_module = "./weights.js")]
extern "C" {
    #[wasm_bindgen(js_name = weightsOf)]
    fn weights_of(name: &str) -> Vec<u8>;
}

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
    shashki_engines::weights::load_with(weights_of);
}

#[wasm_bindgen]
pub fn serve(request: &[u8], post: &js_sys::Function) {
    thread_local!(static SERVER: RefCell<Server> = RefCell::default());
    let post = |reply: Vec<u8>| _ = post.call1(&JsValue::NULL, &reply.into());
    let stop = Stop::polling(is_stopped);
    SERVER.with_borrow_mut(|server| {
        server.serve_only(|lane| lane != Lane::Print, request, &stop, &post);
    });
}

/// Builds endgame tables until the next request stops it.
#[wasm_bindgen(js_name = useIdleTime)]
pub fn use_idle_time() {
    tables::build_wanted(&Stop::polling(is_stopped));
}
