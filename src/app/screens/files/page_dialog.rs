//! A browser has no paths: a file is picked and handed over whole, and a save is a download.

use bevy::prelude::*;
use wasm_bindgen::prelude::wasm_bindgen;

use super::{FileRequest, file_name};
use crate::app::base::FilePurpose;
use crate::app::session::Session;

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    #[wasm_bindgen(js_name = pickFile)]
    fn pick_file();
    #[wasm_bindgen(js_name = pickBackup)]
    fn pick_backup();
}

/// There is no answer to wait for, as a picked file arrives like a dropped one.
pub(super) fn plugin(_: &mut App) {}

pub(super) fn ask(
    In(purpose): In<FilePurpose>,
    session: Res<Session>,
    mut requests: MessageWriter<FileRequest>,
) {
    match &purpose {
        FilePurpose::Open => pick_file(),
        FilePurpose::Restore => pick_backup(),
        FilePurpose::Save(document) => {
            let name = file_name(&session, document);
            requests.write(FileRequest::Use(purpose, name.into()));
        }
    }
}
