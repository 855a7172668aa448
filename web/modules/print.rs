//! The engine service's printing, for `web/scripts/worker.js`. Most players never load it.

use shashki_engines::search::Stop;
use shashki_service::{Lane, Server};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

#[wasm_bindgen]
pub fn serve(request: &[u8], post: &js_sys::Function) {
    let post = |reply: Vec<u8>| _ = post.call1(&JsValue::NULL, &reply.into());
    Server::default().serve_only(|lane| lane == Lane::Print, request, &Stop::default(), &post);
}
