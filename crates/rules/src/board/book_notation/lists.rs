//! Reads each side's list of pieces.

use std::ops::Range;

use shashki_words::say;

use super::Unread;
use super::items::{Items, Kind};
use crate::board::vocabulary::Meaning;
use crate::board::{BySide, Side};

/// A square is part of a remark if its sentence has this many words before it.
const WORDS_OF_A_REMARK: usize = 2;

/// What a text lists.
pub struct Lists {
    /// Each side's pieces, as FEN has them, in lower case.
    pub pieces: BySide<Vec<String>>,
    /// From the first list to the last. Other words, such as an author or the task, may stand
    /// round that.
    pub place: Range<usize>,
}

/// Reads both lists.
pub fn read_lists(text: &str) -> Result<Lists, Unread> {
    let items = &Items::of(text);
    let first = (0..items.len()).find(|&at| items.list_at(at).is_some()).unwrap_or(items.len());
    let is_numbered = is_numbered(items, first);
    let mut pieces = BySide::<Vec<String>>::default();
    let mut place = None::<Range<usize>>;
    let mut at = 0;
    while at < items.len() {
        if let Some(side) = list_from(items, at) {
            let last = List::new(items, is_numbered, &mut pieces[side]).read(at)?;
            place.get_or_insert(items.place(at)).end = items.place(last).end;
            at = last;
        } else if items.kind(at) == Some(Kind::Square) || (is_numbered && at > first) {
            check_outside_lists(items, at)?;
        }
        at += 1;
    }
    match Side::BOTH.into_iter().find(|&side| pieces[side].is_empty()) {
        Some(side) => Err(Unread { place: 0..text.len(), why: say!("book-no-list", side = side) }),
        None => Ok(Lists { pieces, place: place.unwrap_or_default() }),
    }
}

/// The side whose list begins here. The kind of piece may come first: `Дамки белых: c3`.
fn list_from(items: &Items, at: usize) -> Option<Side> {
    let word = items.word(at);
    let names_kind = word.has_any(&Meaning::PIECES) && !word.has(Meaning::Short);
    items.list_at(at + usize::from(names_kind))
}

/// Whether the squares are numbers. `K4` and `D4` could be either, so another piece has to say.
fn is_numbered(items: &Items, first: usize) -> bool {
    let mut has_file_d = false;
    for at in first..items.len() {
        match (items.kind(at), items.is_piece(at).then(|| items.name(at))) {
            (Some(Kind::Number), Some(number)) if number.len() != 4 => return true,
            (Some(Kind::Square), Some(name)) if name.starts_with('d') => has_file_d = true,
            (Some(Kind::Square), Some(name)) if !name.starts_with('k') => return false,
            _ => {}
        }
    }
    !has_file_d
}

/// A square outside the lists may be a piece that a mistyped word has cut off.
fn check_outside_lists(items: &Items, at: usize) -> Result<(), Unread> {
    let before = (0..at).rev().skip_while(|&before| items.kind(before) == Some(Kind::Colon));
    let words: Vec<_> = before.take_while(|&before| items.is_word(before)).collect();
    let is_plain = match items.kind(at) {
        Some(Kind::Square) => false,
        Some(Kind::Number) if items.text(at).parse::<u32>().is_err() => false,
        // It may be a year, or count something.
        Some(Kind::Number) => {
            words.is_empty() || items.text(at).len() == 4 || items.is_word(at + 1)
        }
        _ => true,
    };
    if is_plain || words.len() >= WORDS_OF_A_REMARK {
        return Ok(());
    }
    Err(not_understood(items, words.first().copied().unwrap_or(at)))
}

fn not_understood(items: &Items, at: usize) -> Unread {
    items.unread(at, |text| say!("book-not-understood", text = text))
}

/// One list, as far as it has been read.
struct List<'a> {
    items: &'a Items<'a>,
    is_numbered: bool,
    pieces: &'a mut Vec<String>,
    /// The kind that the last such word named, and how many pieces there were before it.
    group: (Meaning, usize),
    /// A word for a kind of piece that waits for its square.
    waiting: Option<usize>,
}

impl<'a> List<'a> {
    fn new(items: &'a Items<'a>, is_numbered: bool, pieces: &'a mut Vec<String>) -> Self {
        let group = (Meaning::Men, pieces.len());
        Self { items, is_numbered, pieces, group, waiting: None }
    }

    /// Returns the list's last item.
    fn read(mut self, head: usize) -> Result<usize, Unread> {
        let items = self.items;
        let mut last = None;
        let mut count = None;
        // After a full stop, a line's end or a bracket, the list may be over.
        let mut may_end = false;
        for at in head..items.len() {
            let word = items.word(at);
            let before = items.kind(at.wrapping_sub(1));
            match items.kind(at) {
                _ if self.runs_into_neighbour(at, last) => return Err(not_understood(items, at)),
                _ if last.is_some() && list_from(items, at).is_some() => break,
                Some(Kind::Number) if may_end && self.waiting.is_none() && self.is_remark(at) => {
                    break;
                }
                Some(Kind::Square | Kind::Number) => {
                    self.place(at)?;
                    last = Some(at);
                    may_end = false;
                }
                Some(Kind::Count(_)) if last.is_none() => count = Some(at),
                Some(Kind::Count(_)) => {
                    self.check_count(at)?;
                    last = Some(at);
                    may_end = true;
                }
                Some(Kind::Word(_))
                    if word.has(Meaning::King) && self.marks_last_piece(at, last) =>
                {
                    self.crown_from(self.pieces.len() - 1);
                    last = Some(at + usize::from(before == Some(Kind::Open)));
                }

                Some(Kind::Word(_))
                    if word.has_any(&Meaning::PIECES) && (may_end || self.leads_on(at)) =>
                {
                    self.waiting = Some(at)
                }
                // A letter before a comma is what is left of a square, even if it is also a word.
                Some(Kind::Word(_))
                    if word.has(Meaning::Filler) && (may_end || self.leads_on(at)) => {}
                Some(Kind::Word(_)) => {
                    let is_known = word.names_side_in_full()
                        || word.has(Meaning::Turn)
                        || at <= head + 1 && items.side(at).is_some();
                    match last {
                        None if is_known => {}
                        Some(_) if may_end || is_known || word.has_any(&Meaning::RESULTS) => break,
                        _ => return Err(not_understood(items, at)),
                    }
                }
                Some(Kind::Semicolon) => self.group.0 = Meaning::Men,
                Some(Kind::Stop) if before == Some(Kind::Comma) => {}
                Some(Kind::Stop | Kind::Open | Kind::Close) => may_end = last.is_some(),
                _ => {}
            }
        }
        // After the list, `К.` may be an author's initial.
        if let Some(at) =
            self.waiting.filter(|&at| !(may_end && items.word(at).has(Meaning::Short)))
        {
            return Err(items.unread(at, |text| say!("book-no-square", text = text)));
        }
        count.map_or(Ok(()), |at| self.check_count(at))?;
        Ok(last.unwrap_or(head))
    }

    /// Whether a number after the list's possible end is a year, or counts something.
    fn is_remark(&self, at: usize) -> bool {
        let follows_word = self.items.is_word(at - 1);
        !self.is_numbered || follows_word || self.items.text(at).len() == 4
    }

    /// Whether a word touches a square, as in `2b` or `и6`. Only the sign for a king may.
    fn runs_into_neighbour(&self, at: usize, last: Option<usize>) -> bool {
        let touches_next =
            self.items.kind(at + 1) == Some(Kind::Number) && self.is_joined(at, at + 1);
        let touches_last =
            last.is_some_and(|last| self.items.is_piece(last) && self.is_joined(last, at));
        let is_king = self.items.word(at).has(Meaning::King) && self.marks_last_piece(at, last);
        self.items.is_word(at) && (touches_next || (touches_last && !is_king))
    }

    fn is_joined(&self, one: usize, next: usize) -> bool {
        self.items.place(one).end == self.items.place(next).start
    }

    fn leads_on(&self, at: usize) -> bool {
        let ends_item =
            matches!(self.items.kind(at + 1), None | Some(Kind::Comma | Kind::Semicolon));
        !ends_item && self.items.text(at + 1) != "."
    }

    /// Whether the word for a king comes after its square: `c3 (дамка)` or `12K`.
    fn marks_last_piece(&self, at: usize, last: Option<usize>) -> bool {
        let items = self.items;
        let is_joined = |last| {
            self.is_joined(last, at)
                && items.text(at).starts_with(char::is_uppercase)
                && !items.is_piece(at + 1)
        };
        let is_bracketed = |last| {
            (last + 2, items.kind(last + 1), items.kind(at + 1))
                == (at, Some(Kind::Open), Some(Kind::Close))
        };
        last.is_some_and(|last| is_joined(last) || is_bracketed(last))
    }

    fn place(&mut self, at: usize) -> Result<(), Unread> {
        if let Some(word) = self.waiting.take().map(|at| self.items.word(at)) {
            let kind = Meaning::PIECES.into_iter().find(|&kind| word.has(kind));
            // In `д. a1, c3, пр. e5`, both of the first are kings.
            if kind == Some(Meaning::Men) && self.group.0 == Meaning::King {
                self.crown_from(self.group.1);
            }
            self.group = (kind.unwrap_or(Meaning::Men), self.pieces.len());
        }
        let name = self.items.name(at);
        let is_number = self.items.kind(at) == Some(Kind::Number);
        let is_beyond_8x8 =
            |piece: &String| piece.trim_start_matches('k').starts_with(|file| file > 'h');
        let name = match name.strip_prefix(['k', 'd']) {
            Some(number) if self.is_numbered && !self.items.text(at).starts_with('d') => {
                format!("k{number}")
            }
            _ if is_number != self.is_numbered => return Err(not_understood(self.items, at)),
            // FEN would take it for a king on a numbered square.
            _ if name.starts_with('k') && !self.pieces.iter().any(is_beyond_8x8) => {
                return Err(not_understood(self.items, at));
            }
            _ => name,
        };
        self.pieces.push(name);
        let (kind, from) = self.group;
        if kind == Meaning::Kings || (kind == Meaning::King && from + 1 == self.pieces.len()) {
            self.crown_from(self.pieces.len() - 1);
        }
        Ok(())
    }

    fn crown_from(&mut self, first: usize) {
        for piece in self.pieces[first..].iter_mut().filter(|piece| !piece.starts_with('k')) {
            piece.insert(0, 'k');
        }
    }

    /// A count is of the whole list, or of its last kind of piece.
    fn check_count(&self, at: usize) -> Result<(), Unread> {
        let listed = self.pieces.len();
        let has_range = self.pieces.iter().any(|piece| piece.contains('-'));
        match self.items.kind(at) {
            Some(Kind::Count(count))
                if !has_range && ![listed, listed - self.group.1].contains(&count) =>
            {
                Err(self
                    .items
                    .unread(at, |text| say!("book-wrong-count", text = text, listed = listed)))
            }
            _ => Ok(()),
        }
    }
}
