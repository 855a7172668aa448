//! A position that stands on a line of its own, as FEN or as books list it.

use std::ops::Range;

use shashki_rules::board::book_notation;
use shashki_rules::board::typed::is_blank;
use shashki_rules::board::vocabulary::{Meaning, Meanings};

use crate::reading::lexer::{self, Token, is_whole_move};

/// A book's two lists, with who is to move, take at most this many lines and bytes.
const MAX_LINES: usize = 7;
const MAX_BYTES: usize = 1_500;
/// Before the position, its line may have this many words: a number, or an author.
const MAX_LABEL_WORDS: usize = 4;

/// Where the position is, if the text's first line begins one. It may not be a legal one.
pub fn find(text: &str) -> Option<Range<usize>> {
    let text = &text[..text.floor_char_boundary(MAX_BYTES)];
    let line = text.lines().next()?;
    let after_blanks = line.match_indices(is_blank).map(|(at, blank)| at + blank.len());
    for start in [0].into_iter().chain(after_blanks).take(MAX_LABEL_WORDS + 1) {
        let rest = line[start..].trim_start_matches(['`', '*']);
        let start = line.len() - rest.len();
        if let Some(length) = fen_length(rest).or_else(|| lists_length(&text[start..])) {
            return Some(start..start + length);
        }
        // What follows a move or a sentence's first words is part of a game.
        match lexer::tokens(rest).next()? {
            (Token::Move, text) if is_whole_move(text) => return None,
            (Token::Word, word) if word.starts_with(char::is_lowercase) => return None,
            (Token::Word | Token::Move | Token::MoveNumber(_) | Token::Punctuation, _) => {}
            _ => return None,
        }
    }
    None
}

pub fn is_fen(text: &str) -> bool {
    fen_length(text).is_some()
}

/// FEN ends at the first blank that is not beside a comma or a colon.
fn fen_length(line: &str) -> Option<usize> {
    let [b'W' | b'B' | b'w' | b'b' | b'?', b':', ..] = line.as_bytes() else { return None };
    let is_end = |&at: &usize| {
        !line[..at].trim_end().ends_with([',', ':', 'W', 'B', 'K'])
            && !line[at..].trim_start().starts_with([',', ':'])
    };
    let length = line
        .match_indices([' ', '\t', ';', '`', '*'])
        .map(|(at, _)| at)
        .find(is_end)
        .unwrap_or(line.len());
    let tidy = line[..length].to_ascii_lowercase().replace(' ', "");
    (tidy.contains(":w") && tidy.contains(":b")).then_some(length)
}

/// The lists end with the line that completes them, or where a solution begins.
fn lists_length(text: &str) -> Option<usize> {
    if !book_notation::begins_lists(text) {
        return None;
    }
    let is_solution = |&at: &usize| {
        let seen: Vec<_> = lexer::tokens(&text[at..]).take(2).collect();
        let is_move = |&(token, text): &(_, _)| token == Token::Move && is_whole_move(text);
        // In a list, `1-12` is a range of squares.
        let follows_word = || {
            let last = Meanings::of(text[..at].split_whitespace().next_back().unwrap_or_default());
            text[..at].trim_end().ends_with('.')
                || last.has(Meaning::Continues)
                || last.has_any(&Meaning::RESULTS)
        };
        match seen[..] {
            [(Token::MoveNumber(1), _), (Token::MissingMove, _)] => true,
            [(Token::MoveNumber(_), _), next] => {
                is_move(&next)
                    && !(text[..at].trim_end().ends_with([',', ':'])
                        && seen[0].0 != Token::MoveNumber(1))
            }
            [first, ..] => is_move(&first) && follows_word(),
            [] => false,
        }
    };
    let solution = text.match_indices(is_blank).map(|(at, _)| at).find(is_solution);
    let text = &text[..solution.unwrap_or(text.len())];
    let mut length = 0;
    let mut lines = text.split_inclusive('\n').take(MAX_LINES);
    while !book_notation::lists_both_sides(&text[..length])
        || text[..length].trim_end().ends_with(',')
    {
        let line = lines.next()?;
        // Words for the turn that stand apart are no part of the lists.
        if line.trim().is_empty() && book_notation::gives_turn(&text[..length]) {
            return None;
        }
        length += line.len();
    }
    let goes_on = |line: &&str| {
        let is_one_list =
            !book_notation::lists_both_sides(line) && book_notation::goes_on_listing(line);
        is_one_list || book_notation::gives_turn(line)
    };
    length += lines.take_while(goes_on).map(str::len).sum::<usize>();
    Some(text[..length].trim_end().len())
}
