//! Cuts a position's text into squares, words and punctuation.

use std::ops::Range;

use shashki_words::{Detail, Phrase};
use winnow::Parser;
use winnow::ascii::digit1;
use winnow::combinator::{alt, not, opt, peek};
use winnow::error::EmptyError;
use winnow::token::{any, one_of, take_while};

use super::Unread;
use crate::board::Side;
use crate::board::typed::{plain, tidy};
use crate::board::vocabulary::{Meaning, Meanings, red_side};

/// Between a side's name and its first piece stand at most this many items.
const MAX_LIST_HEAD: usize = 8;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// A letter and a number, such as `c3` or `K12`.
    Square,
    /// A number, or a range of them.
    Number,
    /// How many pieces a list has, in brackets.
    Count(usize),
    Word(Meanings),
    Comma,
    Semicolon,
    Colon,
    /// The end of a sentence or of a line.
    Stop,
    Open,
    Close,
}

pub struct Items<'a> {
    text: &'a str,
    items: Vec<(Kind, Range<usize>)>,
    red: Side,
}

impl<'a> Items<'a> {
    pub fn of(text: &'a str) -> Self {
        let mut items = Vec::new();
        let mut rest = text;
        while let Ok((kind, taken)) = item.with_taken().parse_next(&mut rest) {
            let end = text.len() - rest.len();
            let ends_abbreviation = taken == "."
                && matches!(items.last(), Some((Kind::Word(word), _)) if word.has(Meaning::Short));
            items.extend(
                kind.filter(|_| !ends_abbreviation).map(|kind| (kind, end - taken.len()..end)),
            );
        }
        let mut items = Self { text, items, red: Side::Black };
        items.red = red_side((0..items.len()).map(|at| items.word(at)));
        items
    }

    pub fn len(&self) -> usize {
        self.items.len()
    }

    pub fn kind(&self, at: usize) -> Option<Kind> {
        self.items.get(at).map(|(kind, _)| *kind)
    }

    pub fn place(&self, at: usize) -> Range<usize> {
        self.items[at].1.clone()
    }

    pub fn text(&self, at: usize) -> &'a str {
        &self.text[self.place(at)]
    }

    /// The square or the number as FEN writes it, in lower case.
    pub fn name(&self, at: usize) -> String {
        tidy(self.text(at)).chars().map(latin).collect()
    }

    pub fn is_word(&self, at: usize) -> bool {
        matches!(self.kind(at), Some(Kind::Word(_)))
    }

    pub fn is_piece(&self, at: usize) -> bool {
        matches!(self.kind(at), Some(Kind::Square | Kind::Number))
    }

    /// What the item means, which is nothing unless it is a word.
    pub fn word(&self, at: usize) -> Meanings {
        if let Some(Kind::Word(word)) = self.kind(at) { word } else { Meanings::default() }
    }

    pub fn side(&self, at: usize) -> Option<Side> {
        self.word(at).side(self.red)
    }

    /// The side whose list this word heads.
    pub fn list_at(&self, at: usize) -> Option<Side> {
        let side = self.side(at)?;
        if self.word(at).has(Meaning::Short)
            && !self.text[self.place(at).end..].starts_with(['.', ':'])
        {
            return None;
        }
        let mut has_colon = false;
        let mut needs_colon = false;
        let mut has_kind = false;
        // A mistyped word must not hide a list, but `White: Smith, 23` is none.
        let mut has_unknown_word = false;
        for next in (at + 1..).take(MAX_LIST_HEAD) {
            match self.kind(next)? {
                Kind::Square => return (has_colon || !needs_colon).then_some(side),
                Kind::Number if has_unknown_word => return None,
                Kind::Number => return (has_colon || !needs_colon).then_some(side),
                Kind::Colon => has_colon = true,
                Kind::Word(word) if word.has_any(&Meaning::SIDES) => return None,
                Kind::Word(word) if word.has_any(&Meaning::PIECES) => has_kind = true,
                Kind::Word(word) if word.has(Meaning::Filler) => needs_colon |= !has_kind,
                Kind::Word(word) if word.has(Meaning::Turn) && !has_colon => needs_colon = true,
                Kind::Word(_) if has_colon && !has_unknown_word => has_unknown_word = true,
                Kind::Stop if self.text(next) == "\n" && has_colon && !has_unknown_word => {}
                Kind::Count(_) | Kind::Open | Kind::Close => {}
                _ => return None,
            }
        }
        None
    }

    /// An error about the item. `why` is given its text.
    pub fn unread(&self, at: usize, why: impl FnOnce(Detail) -> Phrase) -> Unread {
        Unread { place: self.place(at), why: why(Detail::quoted(self.text(at))) }
    }
}

/// In a list, a file may also be spelt by its sound in Cyrillic: `б2`, `ф4`.
fn latin(letter: char) -> char {
    match plain(letter) {
        'б' => 'b',
        'ц' => 'c',
        'ф' => 'f',
        'г' => 'g',
        'н' => 'h',
        other => other,
    }
}

/// `None` for a blank or a sign that means nothing here.
fn item(input: &mut &str) -> Result<Option<Kind>, EmptyError> {
    let file = || one_of(|c| latin(c).is_ascii_lowercase());
    // A letter that looks like a 3 may also begin a word.
    let look_alike = || (one_of(|c| plain(c) == '3'), not(one_of(char::is_alphabetic)));
    let rank = || alt((digit1.void(), look_alike().void()));
    // `f 2` is a square, but `K 12` is a king, and `в 5 ходов` is prose.
    let long_word = (' ', take_while(3.., char::is_alphabetic));
    let spaced =
        (one_of(|c| plain(c).is_ascii_lowercase() && plain(c) != 'k'), ' ', rank(), not(long_word));
    let king_before_square =
        (one_of(|c| c != 'd' && matches!(plain(c), 'k' | 'd')).take(), peek((file(), rank())));
    let known = alt((
        ('(', take_while(1..=2, '0'..='9').parse_to(), ')').map(|(_, count, _)| Kind::Count(count)),
        king_before_square.map(|(word, _)| Kind::Word(Meanings::of(word))),
        alt(((file(), rank()).void(), spaced.void())).value(Kind::Square),
        (digit1, opt((one_of(|c| plain(c) == '-'), digit1))).value(Kind::Number),
        take_while(1.., char::is_alphabetic).map(|word| Kind::Word(Meanings::of(word))),
        any.verify_map(punctuation),
    ));
    alt((known.map(Some), any.value(None))).parse_next(input)
}

fn punctuation(sign: char) -> Option<Kind> {
    Some(match sign {
        ',' => Kind::Comma,
        ';' => Kind::Semicolon,
        ':' => Kind::Colon,
        '.' | '!' | '?' | '\n' => Kind::Stop,
        '(' => Kind::Open,
        ')' => Kind::Close,
        _ => return None,
    })
}
