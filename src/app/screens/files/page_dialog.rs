//! A browser has no paths: a file is picked and handed over whole, and a save is a download.

use bevy::prelude::*;
use wasm_bindgen::prelude::wasm_bindgen;

use super::file_name;
use crate::app::base::{FilePurpose, Notice};
use crate::app::session::Session;
use crate::words::say;

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    #[wasm_bindgen(js_name = pickFile)]
    fn pick_file();
    fn download(name: &str, text: &str);
}

/// There is no answer to wait for, as a picked file arrives like a dropped one.
pub(super) fn plugin(_: &mut App) {}

pub(super) fn ask(In(purpose): In<FilePurpose>, session: Res<Session>, mut notice: ResMut<Notice>) {
    match purpose {
        FilePurpose::Open => pick_file(),
        FilePurpose::Save { text } => {
            let name = file_name(&session);
            download(&name, &text);
            *notice = Notice::success(say!("file-downloaded", file = name));
        }
    }
}
