//! What `web/scripts/worker.js` calls. A build for wasm without the window is this and no more.
//!
//! `gloo-worker` would not do: its worker hears nothing while it computes, so it cannot be stopped,
//! and it cannot be given a module that the page has unpacked and compiled.

use std::cell::RefCell;

use shashki_engines::checkers::tables;
use shashki_engines::search::Stop;
use shashki_service::Server;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./stop.js")]
extern "C" {
    #[wasm_bindgen(js_name = isStopped)]
    fn is_stopped() -> bool;
}

#[wasm_bindgen]
pub fn serve(request: &[u8], post: &js_sys::Function) {
    thread_local!(static SERVER: RefCell<Server> = RefCell::default());
    let post = |reply: Vec<u8>| _ = post.call1(&JsValue::NULL, &reply.into());
    SERVER.with_borrow_mut(|server| server.serve(request, &Stop::polling(is_stopped), &post));
}

/// Builds endgame tables until the next request stops it.
#[wasm_bindgen(js_name = useIdleTime)]
pub fn use_idle_time() {
    tables::build_wanted(&Stop::polling(is_stopped));
}
