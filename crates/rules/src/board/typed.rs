//! Tidies text as people type it, or paste it from books, before it is read.

use std::borrow::Cow;
use std::fmt;

use arrayvec::ArrayVec;
use unicode_normalization::{UnicodeNormalization, is_nfc};

use super::Square;

/// The most squares that a written move may name, which is more than any capture has.
pub(crate) const MAX_SQUARES: usize = 40;

/// Folds the case, and turns a look-alike letter or a dash into ASCII.
#[inline]
pub fn plain(letter: char) -> char {
    let lower = match letter {
        ascii if ascii.is_ascii() => ascii.to_ascii_lowercase(),
        other => other.to_lowercase().next().unwrap_or(other),
    };
    match lower {
        'а' => 'a',
        'в' => 'b',
        'с' => 'c',
        'д' => 'd',
        'е' => 'e',
        'к' => 'k',
        'х' | '×' => 'x',
        'з' | 'z' => '3',
        // A file whose only Cyrillic is in its moves passes for a Western, Baltic, Hebrew or Arabic
        // one. These are what а, с, е, х and З then become.
        'à' | 'ŕ' | 'ā' | '\u{5d0}' | '\u{640}' => 'a',
        'ñ' | 'ń' | 'ņ' | '\u{5e1}' | '\u{64c}' | '\u{651}' => 'c',
        'å' | 'ĺ' | '\u{5d5}' | '\u{647}' | '\u{645}' => 'e',
        'õ' | 'ő' | '\u{5e5}' | '\u{64f}' => 'x',
        'ç' | 'į' | '\u{5b7}' | '\u{627}' => '3',
        '‐' | '‑' | '‒' | '–' | '—' | '−' => '-',
        other => other,
    }
}

/// White space, and what shows as nothing: a byte-order mark, or the end mark of a DOS file.
#[inline]
pub fn is_blank(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '\u{feff}' | '\u{200b}' | '\u{ad}' | '\u{1a}' | '\0')
}

/// The text in Unicode's composed form, in which `ё` is one letter however it was saved.
pub fn composed(text: &str) -> Cow<'_, str> {
    if text.is_ascii() || is_nfc(text) {
        text.into()
    } else {
        text.nfc().collect::<String>().into()
    }
}

/// Drops the blanks, and makes every other letter [`plain`].
pub fn tidy(text: &str) -> String {
    text.chars().filter(|&letter| !is_blank(letter)).map(plain).collect()
}

/// What a written move says about one square.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Name {
    /// A file and a rank, which may lie beyond the board.
    Square(Square),
    /// A file alone, as in `cd4`.
    File(u8),
    /// The number of a square.
    Number(u8),
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Square(square) => square.fmt(f),
            Self::File(file) => Square::new(file, 0).file_letter().fmt(f),
            Self::Number(number) => number.fmt(f),
        }
    }
}

/// Splits a move such as `c3-d4`, `12. cd4!` or `22x15` into the names of its squares. `None` if
/// it holds anything else.
pub fn square_names(text: &str) -> Option<ArrayVec<Name, MAX_SQUARES>> {
    let mut names = ArrayVec::new();
    let mut expects_square = true;
    let mut letters = undecorated(text).chars().map(plain).peekable();
    while let Some(first) = letters.next() {
        let file = match first {
            blank if is_blank(blank) => continue,
            '-' | ':' | 'x' if !expects_square => {
                expects_square = true;
                continue;
            }
            'a'..='w' | 'y' => Some(first as u8 - b'a'),
            '0'..='9' => None,
            _ => return None,
        };
        while file.is_some() && letters.next_if(|&letter| is_blank(letter)).is_some() {}
        let mut number = file.is_none().then(|| first as u8 - b'0');
        while let Some(digit) = letters.next_if(char::is_ascii_digit) {
            number = Some(number.unwrap_or(0).checked_mul(10)?.checked_add(digit as u8 - b'0')?);
        }
        let name = match (file, number) {
            (Some(file), Some(rank)) => Name::Square(Square::new(file, rank.checked_sub(1)?)),
            (Some(file), None) => Name::File(file),
            (None, number) => Name::Number(number?),
        };
        names.try_push(name).ok()?;
        expects_square = false;
    }
    (!expects_square).then_some(names)
}

/// A move without the number before it and the marks after it.
fn undecorated(text: &str) -> &str {
    let is_dot = |letter| matches!(letter, '.' | '…');
    let is_mark =
        |letter| is_dot(letter) || is_blank(letter) || "!?+#=±∓⩲⩱∞()*,;X".contains(letter);
    let text = text.trim_end_matches(is_mark);
    let after_digits = text.trim_start_matches(|c: char| c.is_ascii_digit() || is_blank(c));
    if after_digits.starts_with(is_dot) {
        return after_digits.trim_start_matches(|letter| is_dot(letter) || is_blank(letter));
    }
    text
}
