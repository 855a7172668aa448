//! The learned weights, by the names of their files in `weights`.
//!
//! A desktop's program holds them all. A web page downloads each file when it is first needed.

use std::borrow::Cow;
use std::sync::OnceLock;

macro_rules! files {
    ($($name:literal)*) => {
        &[$(($name, include_bytes!(concat!("../weights/", $name, ".bin")))),*]
    };
}

static BUILT_IN: &[(&str, &[u8])] = if cfg!(target_family = "wasm") {
    &[]
} else {
    files!(
        "russian" "english" "brazilian" "pool" "italian" "spanish" "czech" "turkish"
        "international" "canadian" "giveaway"
        "corners-3x3-symmetric" "corners-3x3-symmetric-diagonals"
        "corners-3x3-short" "corners-3x3-short-diagonals"
        "corners-3x4-symmetric" "corners-3x4-symmetric-diagonals"
        "corners-3x4-short" "corners-3x4-short-diagonals"
        "corners-4x4-symmetric" "corners-4x4-symmetric-diagonals"
        "corners-4x4-short" "corners-4x4-short-diagonals"
        "corners-triangle-symmetric" "corners-triangle-symmetric-diagonals"
        "corners-triangle-short" "corners-triangle-short-diagonals"
        "halma-symmetric" "halma-short"
    )
};

static LOADER: OnceLock<fn(&str) -> Vec<u8>> = OnceLock::new();

/// Says where to get the files that are not built in. Only the first call counts.
pub fn load_with(loader: fn(&str) -> Vec<u8>) {
    LOADER.get_or_init(|| loader);
}

/// It is empty until there is such a file, and the computer then counts material or distance.
pub(crate) fn file(name: &str) -> Cow<'static, [u8]> {
    match BUILT_IN.iter().find(|file| file.0 == name) {
        Some(file) => file.1.into(),
        None => LOADER.get().map(|load| load(name)).unwrap_or_default().into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_file_is_built_in() {
        let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/weights")).unwrap();
        for path in folder.map(|entry| entry.unwrap().path()) {
            let name = path.file_stem().unwrap().to_str().unwrap();
            assert!(*file(name) == std::fs::read(&path).unwrap(), "{name}");
        }
    }
}
