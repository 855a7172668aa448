//! The browser's speech synthesis.

use bevy::prelude::*;
use shashki_words::Language;
use wasm_bindgen::prelude::wasm_bindgen;

use super::events::in_next_frame;
use crate::app::base::{SystemVoice, Voice};

#[wasm_bindgen(raw_module = "./voice.js")]
extern "C" {
    #[wasm_bindgen(js_name = hasVoice)]
    fn has_voice(language: &str) -> bool;
    fn speak(text: &str, language: &str);
    fn hush();
}

pub fn plugin(app: &mut App) {
    app.insert_resource(SystemVoice(Box::new(PageVoice)));
}

/// A browser may list its voices only after a while.
#[wasm_bindgen(js_name = voicesChanged)]
pub fn voices_changed() {
    in_next_frame(|_| {});
}

struct PageVoice;

impl Voice for PageVoice {
    fn speaks(&self, language: Language) -> bool {
        has_voice(language.code())
    }

    fn say(&self, text: &str, language: Language) {
        speak(text, language.code());
    }

    fn stop(&self) {
        hush();
    }
}
