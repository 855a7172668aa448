//! Finds where one game ends and the next begins. A book has no tags to show that.

use std::ops::Range;

use shashki_game::Notes;
use shashki_rules::board::typed::is_blank;

use super::lexer::{Token, is_whole_move};
use super::raw::{RawGame, newlines};
use super::title::{is_heading, players_in, title_length};
use super::{lexer, position_line};
use crate::header::usual_spelling;

/// Of a line outside any game, this much is examined at a time.
pub const MAX_TITLE_BYTES: usize = 400;
/// The game that a title announces must open within this many bytes.
const MAX_INTRODUCTION_BYTES: usize = 4_000;

/// How the text that comes next relates to the game so far. A number is its length in bytes.
pub enum Segment {
    Title(usize),
    Token(Token, usize),
    NextGame,
}

/// `text` follows `gap`, and does not begin with a blank.
pub fn next_segment(raw: &RawGame, gap: &str, text: &str) -> Segment {
    let begins_line = gap.contains('\n') || (!raw.has_begun() && raw.tokens.is_empty());
    let mut after = text;
    let token = lexer::token(&mut after);
    let length = text.len() - after.len();
    let is_pdn = matches!(token, Token::Tag | Token::Comment | Token::UnclosedComment)
        || (matches!(token, Token::Glyph(_)) && text.starts_with('$'));
    if begins_line
        && !is_pdn
        && let Some(place) = position_line::find(text)
    {
        return position_segment(raw, place);
    }
    if !raw.has_begun() {
        // A comment that a result closes is a page of text.
        let closes_page = matches!(token, Token::End(_)) && !raw.tokens.is_empty();
        return match if is_pdn || closes_page { 0 } else { title_length(first_line(text)) } {
            0 => Segment::Token(token, length),
            title => Segment::Title(title),
        };
    }
    let may_be_title =
        begins_line && !is_pdn && (raw.has_moves || raw.has_set_up || raw.end.is_some());
    if may_be_title && heads_next_game(raw, gap, text) {
        return Segment::NextGame;
    } else if raw.end.is_some() {
        return after_result(raw, gap, text, token, after);
    } else if let Some(length) = closing_score(raw, text) {
        return Segment::Token(Token::End(None), length);
    }
    let token = match token {
        // Books have square brackets of their own.
        Token::Tag if raw.has_moves && !begins_line && !text[..length].contains('"') => Token::Word,
        Token::Tag if raw.has_moves || is_repeated_tag(raw, text) => return Segment::NextGame,
        Token::MoveNumber(1) if begins_line && opens_again(raw, gap, &text[..length]) => {
            return Segment::NextGame;
        }
        Token::LineComment if gap.is_empty() && text.starts_with(';') => {
            return Segment::Token(Token::Punctuation, 1);
        }
        Token::End(_) if text.starts_with('*') && is_forced_mark(raw, gap, after) => {
            Token::Glyph(Notes::FORCED)
        }
        Token::End(_) if follows_word(raw, gap) && goes_on(raw, after) => Token::Word,
        other => other,
    };
    Segment::Token(token, length)
}

fn first_line(text: &str) -> &str {
    text[..text.floor_char_boundary(MAX_TITLE_BYTES)].lines().next().unwrap_or_default()
}

fn position_segment(raw: &RawGame, place: Range<usize>) -> Segment {
    match place.start {
        _ if raw.has_moves || raw.has_set_up || raw.end.is_some() => Segment::NextGame,
        label @ 1.. if !raw.has_begun() => Segment::Title(label),
        _ => Segment::Token(Token::Position, place.end),
    }
}

fn is_repeated_tag(raw: &RawGame, mut text: &str) -> bool {
    let name = lexer::tag(&mut text).map_or("", |(name, _)| usual_spelling(name));
    ["Event", "White", "Black", "FEN"].contains(&name) && raw.tags.get(name).is_some()
}

/// Whether a `1.` at the start of a line begins another game. The notes to a problem go back to
/// its first move, so there it takes an empty line.
fn opens_again(raw: &RawGame, gap: &str, number: &str) -> bool {
    raw.has_moves
        && raw.open_brackets.is_empty()
        && number.matches('.').count() == 1
        && (!(raw.has_tags() || raw.has_set_up) || newlines(gap) > 1)
}

/// Whether this line is a title, with the opening of another game after it.
fn heads_next_game(raw: &RawGame, gap: &str, text: &str) -> bool {
    let line = first_line(text);
    let title = line[..title_length(line)].trim_end();
    let has_players = !title.is_empty() && players_in(title).is_some();
    let is_sentence =
        title.starts_with(char::is_lowercase) || title.ends_with(['.', '!', '?', ',']);
    let is_plain = !(raw.has_tags() || raw.has_set_up) || raw.end.is_some();
    let is_inline = title.len() < line.trim_end().len();
    let is_title = match is_inline {
        true => is_heading(title) || (is_plain && title.ends_with(':')),
        false => is_heading(title) || !is_sentence,
    };
    if title.is_empty() || !is_title {
        return false;
    }
    let text = &text[..text.floor_char_boundary(MAX_INTRODUCTION_BYTES)];
    // Only a title with players' names may stand many lines above its game.
    let most_lines = if has_players { usize::MAX } else { 3 };
    let mut start = 0;
    for line in text.split_inclusive('\n').take(most_lines) {
        let rest = text[start..].trim_start_matches([' ', '\t']);
        start += line.len();
        if position_line::find(rest).is_some() {
            return true;
        }
        let line = first_line(rest);
        match lexer::tokens(&line[title_length(line)..]).next() {
            None => {}
            Some((Token::Tag, _)) => return has_players,
            Some((Token::MoveNumber(1), number)) if number.matches('.').count() == 1 => {
                let stands_apart = has_players || is_plain || newlines(gap) > 1;
                return (raw.has_moves || raw.end.is_some()) && stands_apart;
            }
            // With no numbers, only names tell a title from a remark.
            Some((token, _)) => {
                return has_players
                    && token == Token::Move
                    && raw.last_number == 0
                    && raw.has_moves;
            }
        }
    }
    false
}

/// A game keeps the remarks on the line of its result, and in a book those that follow it too.
fn after_result(raw: &RawGame, gap: &str, text: &str, token: Token, after: &str) -> Segment {
    let line = first_line(text);
    let is_same_line = !gap.contains('\n');
    match token {
        Token::Comment if is_same_line || after.trim_start_matches(is_blank).is_empty() => {
            Segment::Token(token, text.len() - after.len())
        }
        Token::Punctuation if is_same_line => Segment::Token(token, text.len() - after.len()),
        Token::Word if (is_same_line || !raw.has_tags()) && title_length(line) == line.len() => {
            Segment::Token(Token::Text, line.trim_end().len())
        }
        _ => Segment::NextGame,
    }
}

/// The length of a score such as `7-3`, which closes the game as its `Result` tag has it.
fn closing_score(raw: &RawGame, text: &str) -> Option<usize> {
    let score = raw.unusual_result.as_deref()?;
    let after = text.strip_prefix(score)?.trim_start_matches(is_blank);
    (after.is_empty() || after.starts_with('[')).then_some(score.len())
}

/// Books mark a forced move with a star, which otherwise ends the game.
fn is_forced_mark(raw: &RawGame, gap: &str, after: &str) -> bool {
    let is_same_line = !first_line(after).trim().is_empty();
    let is_joined = gap.is_empty() && raw.has_moves;
    match lexer::tokens(after).next() {
        None | Some((Token::Tag | Token::MoveNumber(1), _)) => false,
        Some((Token::MoveNumber(_), _)) => goes_on(raw, after),
        Some((Token::Move | Token::End(_), _)) => is_joined,
        Some(_) => is_joined && is_same_line,
    }
}

fn follows_word(raw: &RawGame, gap: &str) -> bool {
    !gap.contains('\n') && matches!(raw.tokens.last(), Some((Token::Word, _)))
}

/// Whether the next numbered move carries this game on, and is not one that a sentence mentions.
fn goes_on(raw: &RawGame, after: &str) -> bool {
    let after = &after[..after.floor_char_boundary(MAX_TITLE_BYTES)];
    let seen: Vec<_> = lexer::tokens(after).take_while(|(token, _)| *token != Token::Tag).collect();
    let is_numbered_move = |pair: &[(Token, &str)]| match pair {
        [(Token::MoveNumber(_), _), (Token::Move, text)] => is_whole_move(text),
        _ => false,
    };
    let Some(at) = seen.windows(2).position(is_numbered_move) else { return false };
    let Token::MoveNumber(number) = seen[at].0 else { return false };
    number > 1
        && matches!(number.checked_sub(raw.last_number), Some(0 | 1))
        && seen[..at].last().is_none_or(|(_, text)| text.ends_with(['.', '!', '?']))
}
