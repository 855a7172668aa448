//! The player's files in a browser, where none can be read by its name and a write is a download.

use std::path::Path;

use shashki_words::{Phrase, say};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    fn download(name: &str, bytes: &[u8]);
}

pub fn read(_: &Path) -> Result<Vec<u8>, Phrase> {
    Ok(Vec::new())
}

/// Returns what to tell the player.
pub fn write(path: &Path, bytes: &[u8]) -> Result<Phrase, Phrase> {
    let name = path.display().to_string();
    download(&name, bytes);
    Ok(say!("file-downloaded", file = name))
}

pub fn is_write_protected(_: &Path) -> bool {
    false
}

pub fn is_same_file(_: &Path, _: &Path) -> bool {
    false
}

pub const KEEPS_FILES: bool = false;
