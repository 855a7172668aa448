//! The player's files on a desktop.

use std::path::Path;
use std::{fs, io};

pub use shashki_records::storage::is_write_protected;
use shashki_records::storage::write_atomically;
use shashki_records::{FileError, MAX_FILE_BYTES};
use shashki_words::{Phrase, say};

/// A file that does not exist holds nothing.
pub fn read(path: &Path) -> Result<Vec<u8>, Phrase> {
    match fs::metadata(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Vec::new()),
        Ok(file) if file.len() > MAX_FILE_BYTES => Err(FileError::TooLarge.phrase()),
        // A device or a pipe could be read for ever.
        Ok(file) if !file.is_file() => Err(say!("file-not-ordinary")),
        _ => fs::read(path).map_err(cause),
    }
}

/// Returns what to tell the player.
pub fn write(path: &Path, bytes: &[u8]) -> Result<Phrase, Phrase> {
    write_atomically(path, bytes).map_err(cause)?;
    Ok(say!("file-written", file = path.display().to_string()))
}

pub fn is_same_file(one: &Path, other: &Path) -> bool {
    fs::canonicalize(one).is_ok_and(|one| fs::canonicalize(other).is_ok_and(|other| one == other))
}

pub const KEEPS_FILES: bool = true;

fn cause(error: io::Error) -> Phrase {
    say!("verbatim", text = format!("{error}."))
}
