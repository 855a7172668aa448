//! Habits and slips of print: move numbers with no dot, the second side's moves in brackets, and a
//! comment that has lost its closing brace.

use std::ops::Range;

use shashki_rules::board::typed::is_blank;

use crate::reading::lexer::{self, Token, is_whole_move};
use crate::reading::raw::RawGame;

pub fn rewrite(raw: &mut RawGame) {
    restore_numbers(raw);
    // Among squares that have letters, any other number is a word.
    for at in 1..raw.tokens.len() {
        let follows_letters = || {
            raw.kind(at - 1) == Some(Token::Move)
                && raw.text_of(at - 1).starts_with(char::is_alphabetic)
        };
        if is_bare(raw, at) && follows_letters() {
            raw.tokens[at].0 = Token::Word;
        }
    }
    unbracket_replies(raw);
    find_lost_brace(raw);
}

/// A number could also be a square, so among numbered squares it has to be the one that is due.
pub fn restore_numbers(raw: &mut RawGame) {
    let mut last_number = 0;
    for at in 0..raw.tokens.len() {
        if let Some(Token::MoveNumber(number)) = raw.kind(at) {
            last_number = number;
        } else if is_bare(raw, at)
            && raw.kind(at + 1) == Some(Token::Move)
            && !is_bare(raw, at + 1)
            && let Ok(number) = raw.text_of(at).parse()
        {
            let before = at.wrapping_sub(1);
            let is_square =
                is_bare(raw, before) || matches!(raw.kind(before), Some(Token::MoveNumber(_)));
            let next = raw.text_of(at + 1);
            let is_lettered = next.starts_with(char::is_alphabetic)
                && (is_whole_move(next) || !next.contains(is_blank));
            if is_lettered || (number == last_number + 1 && !is_square) {
                raw.tokens[at].0 = Token::MoveNumber(number);
                last_number = number;
            }
        }
    }
}

/// Dutch and French print has `1. 33-28 (18-23) 2. 39-33`. A variation would leave a reply missing.
fn unbracket_replies(raw: &mut RawGame) {
    let is_mark =
        |at: usize| matches!(raw.kind(at), Some(Token::Mark | Token::Glyph(_) | Token::WinMark));
    let mut brackets = Vec::new();
    let mut moves_since_number = 0;
    let mut is_habit = false;
    let mut at = 0;
    while let Some(token) = raw.kind(at) {
        match token {
            Token::MoveNumber(_) => moves_since_number = 0,
            Token::Move => moves_since_number += 1,
            Token::OpenVariation(Some(close)) => {
                let close = close as usize;
                let is_one_move = at + 1 < close
                    && raw.text_of(at + 1).contains(|letter: char| letter.is_ascii_digit())
                    && (raw.text_of(at + 1).chars().count() > 2
                        || raw.text_of(at + 1).contains('-'))
                    && (at + 2..close).all(is_mark);
                let has_numbers = raw.last_number > 0;
                if is_one_move && (moves_since_number <= 1 || !has_numbers) {
                    let next = (close + 1..).find(|&next| !is_mark(next)).unwrap_or(close);
                    let is_move = raw.kind(at + 1) == Some(Token::Move);
                    is_habit |= is_move
                        && match raw.ply_named(next) {
                            Some(ply) => !ply.is_reply(),
                            None => !has_numbers && brackets.len() >= 2 && moves_since_number == 1,
                        };
                    brackets.extend([at, close]);
                    moves_since_number = if has_numbers { 2 } else { 0 };
                }
                at = close;
            }
            _ => {}
        }
        at += 1;
    }
    if is_habit {
        let tokens = std::mem::take(&mut raw.tokens).into_iter().enumerate();
        raw.replace_tokens(
            tokens.filter(|(at, _)| brackets.binary_search(at).is_err()).map(|(_, token)| token),
        );
    }
}

/// PDN lets a comment run on to the next one's closing brace, over any moves between them.
fn find_lost_brace(raw: &mut RawGame) {
    for (token, place) in raw.tokens.iter_mut().filter(|(token, _)| *token == Token::Comment) {
        let inside = &raw.source.text[place.start + 1..place.end - 1];
        if let Some((before, _)) = inside.split_once('{').filter(|_| !inside.contains('}'))
            && lexer::tokens(before)
                .any(|(token, text)| token == Token::Move && is_whole_move(text))
        {
            *token = Token::UnclosedComment;
        }
    }
}

fn is_bare(raw: &RawGame, at: usize) -> bool {
    let is_short_move =
        |(token, place): &(Token, Range<usize>)| *token == Token::Move && place.len() <= 2;
    raw.tokens.get(at).is_some_and(is_short_move)
        && raw.text_of(at).bytes().all(|byte| byte.is_ascii_digit())
}
