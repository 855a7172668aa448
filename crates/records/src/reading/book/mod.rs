//! Turns book text into PDN's tokens and tags, without asking which moves are legal.
//!
//! - `title` and `position_line` know the lines that stand above a game, and `tags` makes tags of
//!   them.
//! - `markup` mends move numbers and replies that are printed in other ways.
//! - `runs` cuts the moves into runs, and `main_line` decides which of those were played. The rest
//!   is set aside as comments, as is each `footnote`. The last words may tell the `result`.
//! - `audit` then reads all that was set aside once more. A word there that `looks` like a move, a
//!   square or a result is a fault, unless it is plainly part of a remark.

mod audit;
mod footnote;
mod looks;
mod main_line;
pub mod markup;
pub mod position_line;
mod result;
mod runs;
mod tags;
pub mod title;

use std::ops::Range;

use audit::Setting;
pub use footnote::is_footnote;
use shashki_rules::board::typed::is_blank;
use shashki_words::{Detail, Phrase, say};
pub use tags::usual_tag_name;

use super::lexer::{self, Token, is_whole_move};
use super::raw::RawGame;
use crate::error::{Excerpt, FileError, GameError};

/// Something in the game's text that cannot be accounted for.
struct Fault {
    place: Range<usize>,
    /// `None` for a mistyped move, which the grammar explains by the game's own notation.
    cause: Option<Phrase>,
}

impl Fault {
    /// `cause` is given the text at that place.
    fn new(raw: &RawGame, place: Range<usize>, cause: fn(Detail) -> Phrase) -> Self {
        Self { cause: Some(cause(Detail::quoted(&raw.source.text[place.clone()]))), place }
    }

    fn in_game(self, raw: &RawGame) -> GameError {
        let word = Detail::quoted(&raw.source.text[self.place.clone()]);
        raw.fault_at(self.place, self.cause.unwrap_or_else(|| unaccounted(word)))
    }
}

pub fn rewrite_as_pdn(raw: &mut RawGame) {
    tags::read_head(raw);
    markup::rewrite(raw);
    let has_words = raw.tokens.iter().any(|(token, _)| matches!(token, Token::Word | Token::Text));
    if !has_words && !raw.has_full_stops {
        return;
    }
    let asides = main_line::asides(raw);
    raw.told_result = result::told(raw, &asides.outer);
    let check = |aside: &Range<usize>| {
        let setting =
            if aside.end < raw.tokens.len() { Setting::BeforeMoves } else { Setting::AfterMoves };
        audit::check(raw, aside_place(raw, aside.clone()), setting).err()
    };
    let faults = [asides.outer.iter().find_map(check), asides.doubt];
    make_comments(raw, asides.outer.into_iter().chain(asides.bracketed));
    if let Some(fault) = faults.into_iter().flatten().min_by_key(|fault| fault.place.start) {
        stop_at(raw, fault);
    }
}

/// Says what a text with no game in it has instead.
pub fn why_no_games(raw: &RawGame) -> FileError {
    let text = &raw.source.text;
    let has_letters = |line: &&str| line.contains(char::is_alphanumeric);
    let first_line =
        text.lines().find(has_letters).or_else(|| text.trim_start_matches(is_blank).lines().next());
    let Some(first_line) = first_line else { return FileError::Empty };
    let is_move = |&(token, word): &(_, _)| token == Token::Move && is_whole_move(word);
    let nearest = || lexer::tokens(text).find(is_move).map_or(first_line.trim(), |(_, word)| word);
    let place = match audit::check(raw, 0..text.len(), Setting::Title) {
        Ok(()) => lexer::place_of(nearest(), text),
        Err(fault) => fault.place,
    };
    FileError::NoGames {
        line: raw.source.line_at(place.start),
        found: Box::new(Excerpt::new(text, place)),
    }
}

/// Where the tokens lie, with the punctuation that belongs to the first and the last of them.
fn aside_place(raw: &RawGame, tokens: Range<usize>) -> Range<usize> {
    let after = raw.gap_before(tokens.end);
    let punctuation =
        after.len() - after.trim_start_matches(['.', '…', ',', ';', '"', '»', '”']).len();
    let before = raw.gap_before(tokens.start);
    let quotes = before.len() - before.trim_end_matches(['"', '«', '“']).len();
    raw.tokens[tokens.start].1.start - quotes..raw.tokens[tokens.end - 1].1.end + punctuation
}

/// Makes one comment of each range of tokens. A comment in braces stays one of its own.
fn make_comments(raw: &mut RawGame, asides: impl Iterator<Item = Range<usize>>) {
    let mut rewritten: Vec<_> = raw.tokens.iter().cloned().map(Some).collect();
    for aside in asides {
        let tokens = Vec::from_iter(aside);
        for words in tokens.split(|&at| raw.kind(at) == Some(Token::Comment)) {
            let (Some(&first), Some(&last)) = (words.first(), words.last()) else { continue };
            rewritten[first..=last].fill(None);
            rewritten[first] = Some((Token::Text, aside_place(raw, first..last + 1)));
        }
    }
    raw.replace_tokens(rewritten.into_iter().flatten());
}

/// Ends the tokens with the fault, and keeps the text after it as a comment.
fn stop_at(raw: &mut RawGame, fault: Fault) {
    let end = raw.tokens.last().map_or(0, |(_, place)| place.end);
    let Range { start, end: after } = fault.place;
    let before = raw.tokens.iter().take_while(|(_, place)| place.start < start);
    let before: Vec<_> =
        before.map(|(token, place)| (*token, place.start..place.end.min(start))).collect();
    raw.replace_tokens(before);
    raw.push_token(if fault.cause.is_some() { Token::Fault } else { Token::Word }, fault.place);
    raw.fault = fault.cause;
    if after < end {
        raw.push_token(Token::Text, after..end);
    }
}

fn unaccounted(text: Detail) -> Phrase {
    say!("book-unaccounted", text = text)
}
