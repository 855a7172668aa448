//! Lets a test ask the page's engine service directly, to compare it with the desktop's.

use serde_json::json;
use shashki_engines::search::SearchResult;
use shashki_game::Level;
use shashki_service::ChooseMove;
use wasm_bindgen::prelude::*;

use crate::app::base::{EngineService, Waker, platform};

/// The computer's move in a saved game, as JSON. With `stop_after`, the search is stopped after so
/// many milliseconds, and there is no move.
#[wasm_bindgen(js_name = computersMove)]
pub async fn computers_move(save: String, level: u8, stop_after: Option<u32>) -> Option<String> {
    let game = shashki_records::restore(save.as_bytes()).ok()?;
    let request = ChooseMove(Level::try_from(level).ok()?);
    let call = EngineService::new(Waker::default()).ask(request, &game);
    if let Some(milliseconds) = stop_after {
        platform::sleep(std::time::Duration::from_millis(milliseconds.into())).await;
        return None;
    }
    call.ended().await;
    let SearchResult { choice, nodes, depth, .. } = &call.output()?.chosen;
    Some(json!({ "choice": choice.to_string(), "nodes": nodes, "depth": depth }).to_string())
}
