//! A position as books list it: `White: K e1, c1; Black: h6`, or `Белые: д. e1, пр. c1; Чёрные: h6`.
//!
//! Every square in the text is placed, or named in an error.

mod items;
mod lists;
mod turn;

use std::ops::Range;

use items::{Items, Kind};
pub use lists::{Lists, read_lists};
use shashki_words::Phrase;
pub use turn::read_turn;

use super::vocabulary::{Meaning, Meanings};
use super::{PositionError, Side};

/// A word that is not understood.
#[derive(Debug)]
pub struct Unread {
    /// Where it is in the text.
    pub place: Range<usize>,
    /// What is wrong with it.
    pub why: Phrase,
}

impl From<Unread> for PositionError {
    fn from(unread: Unread) -> Self {
        unread.why.into()
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphabetic())
}

/// Whether the text is in this form, and not in FEN.
pub(super) fn is_book_form(text: &str) -> bool {
    let letters = text.replace(' ', "").to_ascii_lowercase();
    let has_fen_lists = letters.contains(":w") && letters.contains(":b");
    words(text).any(|word| word.len() > 2 && Meanings::of(word).names_side_in_full())
        || (!has_fen_lists && lists_both_sides(text))
}

/// Whether the text opens as a position in this form does: with a side, a kind of piece, or whose
/// move it is.
pub fn begins_lists(text: &str) -> bool {
    let first = words(text).next().unwrap_or_default();
    let is_marked = text[first.len()..].starts_with(['.', ':']);
    if first.chars().count() < 2 && !is_marked {
        return false;
    }
    let word = Meanings::of(first);
    word.has_any(&Meaning::SIDES) || word.has_any(&Meaning::PIECES) || word.has(Meaning::Turn)
}

/// Whether a list of pieces begins for each side.
pub fn lists_both_sides(text: &str) -> bool {
    let items = Items::of(text);
    Side::BOTH.into_iter().all(|side| (0..items.len()).any(|at| items.list_at(at) == Some(side)))
}

/// Whether the text speaks of who is to move, and lists no piece.
pub fn gives_turn(text: &str) -> bool {
    let items = Items::of(text);
    !matches!(read_turn(text), Ok(None))
        && (0..items.len())
            .all(|at| items.kind(at) != Some(Kind::Square) && items.list_at(at).is_none())
}

/// Whether the line is more of a list, and not the first moves.
pub fn goes_on_listing(line: &str) -> bool {
    let items = Items::of(line);
    let is_move = line.contains(['-', '–', '—', 'x', 'х']) || line.starts_with("1.");
    let has_piece = (0..items.len()).any(|at| items.is_piece(at));
    let has_kind = (0..items.len()).any(|at| items.word(at).has_any(&Meaning::PIECES));
    let has_only_pieces = (0..items.len()).all(|at| !items.is_word(at))
        && (line.contains(',') || line.trim().chars().count() <= 3);
    has_piece && (has_kind || has_only_pieces) && !is_move
}
