//! Adds a game to the end of a file's bytes, which stay as they are.

use super::encoding::encode_like;
use super::splitter::GameSplitter;
use crate::words::{Phrase, say};

/// Legal or not.
pub fn count_games(file: &[u8]) -> usize {
    let mut games = GameSplitter::new(file, None);
    std::iter::from_fn(|| games.next().ok().flatten()).count()
}

/// The game takes the file's encoding and line ends. The error says why it cannot be added.
pub fn append(file: &[u8], game: &str) -> Result<Vec<u8>, Phrase> {
    const DOS_END_OF_FILE: u8 = 0x1a;
    let file = file.strip_suffix(&[DOS_END_OF_FILE]).unwrap_or(file);
    let ends_with = |text| encode_like(file, text).is_some_and(|bytes| file.ends_with(&bytes));
    let gap = if ends_with("\n") { "\n" } else { "\n\n" };
    let line_end = if file.contains(&b'\r') { "\r\n" } else { "\n" };
    let text = format!("{gap}{game}").replace('\n', line_end);
    let joined = [file, &encode_like(file, &text).ok_or(say!("file-lacks-letters"))?].concat();
    // A last game that breaks off could swallow the new one.
    if count_games(&joined) == count_games(file) + 1 {
        Ok(joined)
    } else {
        Err(say!("file-unclosed"))
    }
}
