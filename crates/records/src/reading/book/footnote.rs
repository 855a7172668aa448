//! Notes that stand on lines of their own, under a letter that a move refers to.

use shashki_rules::board::vocabulary::{Meaning, Meanings};

use crate::reading::lexer::{self, Token};

/// A single letter, such as marks a move that has a note.
pub fn is_label(word: &str) -> bool {
    let mut letters = word.chars().filter(|letter| letter.is_alphanumeric());
    letters.next().is_some_and(char::is_alphabetic) && letters.next().is_none()
}

/// Whether the line begins a note: `A---`, `b)`, `(C)`, `Var. 1`, or a letter that the text
/// `before` it has put on a move.
pub fn is_footnote(line: &str, before: &str) -> bool {
    const MAX_BYTES_BACK: usize = 4_000;
    let line = line.strip_prefix(['(', '[']).unwrap_or(line);
    let (label, after) =
        line.split_at(line.find(|letter: char| !letter.is_alphabetic()).unwrap_or(line.len()));
    if !is_label(label) || after.starts_with(char::is_numeric) {
        return Meanings::of(label).has(Meaning::Note);
    }
    let after = after.trim_start_matches(' ');
    let is_on_a_move = || {
        let near =
            &before[before.ceil_char_boundary(before.len().saturating_sub(MAX_BYTES_BACK))..];
        near.match_indices(label).any(|(at, _)| {
            let is_alone = !near[at + label.len()..].starts_with(char::is_alphanumeric);
            let head = near[..at].trim_end_matches([' ', '-', '—', '(', '[', '!', '?', '*']);
            is_alone && head.ends_with(|last: char| last.is_ascii_digit())
        })
    };
    // A letter before a move that no move refers to may be what is left of a number.
    let heads_words = || !matches!(lexer::tokens(&after[1..]).next(), Some((Token::Move, _)));
    (after.starts_with([')', ']']) && heads_words())
        || after.starts_with('—')
        || after.starts_with("--")
        || (!after.starts_with(char::is_alphabetic) && is_on_a_move())
}
