//! What `web/worker.js` calls. A build for wasm without the window is this and no more.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn serve(request: &str, post: &js_sys::Function) -> Result<(), JsError> {
    let post = |reply: String| _ = post.call1(&JsValue::NULL, &reply.into());
    shashki_service::serve(request, &post).map_err(|why| JsError::new(&why))
}
