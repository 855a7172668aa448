//! Adds, replaces or deletes one game in a file's bytes. The other games stay as they are.

use std::ops::Range;

use encoding_rs::{Encoding, UTF_8};
use shashki_game::{Game, NodeId, Rules, Tree};
use shashki_words::{Phrase, say};

use crate::encoding::{byte_offset, encode};
use crate::reading::{GameSplitter, Overrides, Reader};

#[cfg(test)]
mod tests;

const DOS_END_OF_FILE: u8 = 0x1a;

/// A game is given as PDN, and a place counts the file's games from zero.
#[derive(Clone, Debug, PartialEq)]
pub enum Amendment {
    Add(String),
    Replace(usize, String),
    Delete(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub enum AmendError {
    /// The file's encoding cannot hold this letter of the game.
    Lacks(char, &'static Encoding),
    Refused(Phrase),
}

/// What takes a file back to what it was before a change, byte for byte.
#[derive(Clone, Debug, PartialEq)]
pub struct Reversal {
    changed: blake3::Hash,
    /// The bytes that the change put in, and those that it took out.
    new: Range<usize>,
    old: Vec<u8>,
}

impl Reversal {
    pub fn between(before: &[u8], after: &[u8]) -> Self {
        let is_same = |(one, other): &(&u8, &u8)| one == other;
        let head = before.iter().zip(after).take_while(is_same).count();
        let tails = before[head..].iter().rev().zip(after[head..].iter().rev());
        let tail = tails.take_while(is_same).count();
        let old = before[head..before.len() - tail].to_vec();
        Self { changed: blake3::hash(after), new: head..after.len() - tail, old }
    }

    /// `None` if the file is no longer as the change left it.
    pub fn apply(&self, file: &[u8]) -> Option<Vec<u8>> {
        (blake3::hash(file) == self.changed)
            .then(|| [&file[..self.new.start], &self.old, &file[self.new.end..]].concat())
    }
}

/// Where a file's games lie in its decoded text.
struct GameSpans {
    spans: Vec<Range<usize>>,
    encoding: &'static Encoding,
}

impl GameSpans {
    fn of(file: &[u8], encoding: Option<&'static Encoding>) -> Self {
        let mut games = GameSplitter::new(file, encoding);
        let spans = std::iter::from_fn(|| Some(games.next().ok()??.source.span)).collect();
        Self { spans, encoding: games.encoding().unwrap_or(UTF_8) }
    }
}

/// Games that have a fault count too.
pub fn count_games(file: &[u8]) -> usize {
    GameSpans::of(file, None).spans.len()
}

/// The game at this place as a study. One that cannot be read whole has its text as a comment, so
/// that nothing of it is lost.
pub fn game_at(file: &[u8], overrides: Overrides, place: usize) -> Option<Game> {
    let record = Reader::with_overrides(file, overrides).nth(place)?.ok()?;
    let mut game = record.game.unwrap_or_else(|| {
        let mut blank = Game::study(Tree::new(Rules::default().start()));
        for name in ["White", "Black", "Event", "Date"] {
            record.tags.get(name).into_iter().for_each(|value| blank.tags.set(name, value));
        }
        blank
    });
    if record.fault.is_some() {
        game.tree.notes_mut(NodeId::START).add_comment(record.source.text.trim());
    }
    Some(game)
}

/// The file's text in UTF-8, with the same line ends. With no encoding given, it is guessed.
pub fn in_utf8(file: &[u8], encoding: Option<&'static Encoding>) -> Vec<u8> {
    GameSpans::of(file, encoding).encoding.decode(file).0.into_owned().into_bytes()
}

impl Amendment {
    /// The new game takes the file's encoding and line ends.
    pub fn apply(
        &self,
        file: &[u8],
        encoding: Option<&'static Encoding>,
    ) -> Result<Vec<u8>, AmendError> {
        let GameSpans { spans, encoding } = GameSpans::of(file, encoding);
        let encoded = |text| encode(text, encoding).unwrap_or_default();
        let carriage_return = encoded("\r");
        let has_returns = file.chunks(carriage_return.len()).any(|bytes| bytes == carriage_return);
        let offset = |place| byte_offset(file, encoding, place);
        let span = |place: usize| {
            spans.get(place).cloned().ok_or(AmendError::Refused(say!("file-changed")))
        };
        let end = file.strip_suffix(&[DOS_END_OF_FILE]).unwrap_or(file).len();
        let mut lengths: Vec<_> = spans.iter().map(|span| Some(span.len())).collect();
        let (old, new) = match *self {
            Self::Add(ref game) => {
                lengths.resize(spans.len() + count_games(game.as_bytes()), None);
                let gap = match &file[..end] {
                    [] => "",
                    text if text.ends_with(&encoded("\n")) => "\n",
                    _ => "\n\n",
                };
                (end..end, format!("{gap}{game}"))
            }
            Self::Replace(place, ref game) => {
                let span = span(place)?;
                lengths[place] = None;
                (offset(span.start)..offset(span.end), game.trim_end().to_owned())
            }
            Self::Delete(place) => {
                // The gap after it goes too or, for the last game, the gap before it.
                let own = span(place)?;
                lengths.remove(place);
                let gone = match (spans[..place].last(), spans.get(place + 1)) {
                    (_, Some(next)) => own.start..next.start,
                    (Some(previous), None) => previous.end..own.end,
                    (None, None) => own,
                };
                (offset(gone.start)..offset(gone.end), String::new())
            }
        };
        let new = if has_returns { new.replace('\n', "\r\n") } else { new };
        let Some(new) = encode(&new, encoding) else {
            let is_lacking = |letter: &char| encode(&letter.to_string(), encoding).is_none();
            return Err(AmendError::Lacks(new.chars().find(is_lacking).unwrap_or('?'), encoding));
        };
        let amended = [&file[..old.start], &new, &file[old.end..]].concat();
        // A game that breaks off could swallow the one that now follows it.
        let after = GameSpans::of(&amended, Some(encoding)).spans;
        let is_kept = |(length, span): (&Option<usize>, &Range<usize>)| {
            length.is_none_or(|length| length == span.len())
        };
        if after.len() == lengths.len() && lengths.iter().zip(&after).all(is_kept) {
            Ok(amended)
        } else {
            Err(AmendError::Refused(say!("file-unclosed")))
        }
    }
}
