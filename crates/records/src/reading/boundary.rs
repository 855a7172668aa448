//! Finds where one game ends and the next begins. A book has no tags to show that.

use std::ops::Range;

use shashki_game::Notes;
use shashki_rules::board::book_notation::gives_turn;
use shashki_rules::board::typed::is_blank;
use shashki_rules::board::vocabulary::{Meaning, Meanings};

use super::book::title::{gives_only_result, is_heading, names_players, title_length};
use super::book::{is_footnote, position_line, usual_tag_name};
use super::lexer;
use super::lexer::{Token, is_whole_move};
use super::raw::{RawGame, newlines};
use crate::header::usual_spelling;

/// Of a line outside any game, this much is examined at a time.
pub const MAX_TITLE_BYTES: usize = 400;
/// The game that a title announces must open within this many bytes.
const MAX_INTRODUCTION_BYTES: usize = 4_000;
const MAX_LINES_OF_NAMES: usize = 3;

/// How the text that comes next relates to the game so far. A number is its length in bytes.
pub enum Segment {
    Token(Token, usize),
    NextGame,
}

/// `text` follows `gap`, and does not begin with a blank.
pub fn next_segment(raw: &RawGame, gap: &str, text: &str) -> Segment {
    let begins_line = gap.contains('\n') || raw.source.text.is_empty();
    let mut after = text;
    let token = lexer::token(&mut after);
    let length = text.len() - after.len();
    let is_pdn = matches!(token, Token::Tag | Token::Comment | Token::UnclosedComment)
        || (matches!(token, Token::Glyph(_)) && text.starts_with('$'))
        || (begins_line && raw.has_moves && is_numbered_move(token, after));
    let follows_title = || raw.tokens.last().is_none_or(|(token, _)| *token == Token::Title);
    if (begins_line || (!raw.has_begun() && follows_title()))
        && !is_pdn
        && let Some(place) = position_line::find(text)
    {
        return position_segment(raw, place);
    }
    if !raw.has_begun() {
        // A comment that a result closes is a page of text.
        let closes_page = matches!(token, Token::End(_)) && !follows_title();
        return match if is_pdn || closes_page { 0 } else { title_length(first_line(text)) } {
            0 if is_bullet(text, after) => Segment::Token(Token::Punctuation, 1),
            0 => Segment::Token(token, length),
            title => Segment::Token(Token::Title, title),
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
        Token::MoveNumber(1) if begins_line && opens_again(raw, gap, text) => {
            return Segment::NextGame;
        }
        // Within a line, `(2)` refers to a note or gives a time.
        Token::MoveNumber(_) if text.starts_with('(') && !begins_line => {
            return Segment::Token(Token::OpenVariation(None), 1);
        }
        // Markdown's italics.
        Token::End(_)
            if text.starts_with('*')
                && !gap.is_empty()
                && after.starts_with(char::is_alphanumeric)
                && !lexer::opens_game(after) =>
        {
            Token::Punctuation
        }
        // The bracket closes a remark that ends in a number.
        Token::MoveNumber(_)
            if !raw.open_brackets.is_empty()
                && !text.starts_with('(')
                && let Some(digits) = text[..length].find(')') =>
        {
            return Segment::Token(Token::Word, digits);
        }
        Token::End(_) if begins_line && is_bullet(text, after) && !lexer::opens_game(after) => {
            Token::Punctuation
        }
        Token::LineComment if gap.is_empty() => {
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

fn is_numbered_move(token: Token, after: &str) -> bool {
    matches!(token, Token::MoveNumber(_))
        && lexer::tokens(after)
            .next()
            .is_some_and(|(next, text)| next == Token::Move && is_whole_move(text))
}

fn first_line(text: &str) -> &str {
    text[..text.floor_char_boundary(MAX_TITLE_BYTES)].lines().next().unwrap_or_default()
}

fn position_segment(raw: &RawGame, place: Range<usize>) -> Segment {
    match place.start {
        _ if raw.has_moves || raw.has_set_up || raw.end.is_some() => Segment::NextGame,
        label @ 1.. if !raw.has_begun() => Segment::Token(Token::Title, label),
        _ => Segment::Token(Token::Position, place.end),
    }
}

fn is_repeated_tag(raw: &RawGame, mut text: &str) -> bool {
    let name = lexer::tag(&mut text).map_or("", |(name, _)| usual_spelling(name));
    raw.tags.get(name).is_some()
        && ["Event", "White", "Black", "FEN"].contains(&usual_tag_name(name).unwrap_or(name))
}

/// Whether a star marks an item of a list, as in Markdown.
fn is_bullet(text: &str, after: &str) -> bool {
    let next = lexer::tokens(first_line(after)).next();
    text.starts_with('*') && matches!(next, Some((Token::MoveNumber(_), _)))
}

/// Whether a `1.` at the start of a line begins another game. The notes to a problem go back to
/// its first move, so there it takes an empty line.
fn opens_again(raw: &RawGame, gap: &str, text: &str) -> bool {
    raw.has_moves
        && raw.open_brackets.is_empty()
        && lexer::opens_game(text)
        && (!(raw.has_tags() || raw.has_set_up) || newlines(gap) > 1)
}

/// Whether this line is a title, with the opening of another game after it.
fn heads_next_game(raw: &RawGame, gap: &str, text: &str) -> bool {
    let line = first_line(text);
    let title = line[..title_length(line)].trim_end();
    let has_players = !title.is_empty() && names_players(title);
    let is_sentence =
        title.starts_with(char::is_lowercase) || title.ends_with(['.', '!', '?', ',']);
    let is_plain = !(raw.has_tags() || raw.has_set_up) || raw.end.is_some();
    let is_inline = title.len() < line.trim_end().len();
    let is_title = match is_inline {
        true => is_heading(title) || (is_plain && title.ends_with(':')),
        false => is_heading(title) || !is_sentence,
    };
    let ends_game = || raw.has_moves && raw.end.is_none() && gives_only_result(line);
    // Between two positions, words for the turn go with the one that has no empty line before them.
    let ends_position = || {
        raw.has_set_up
            && !raw.has_moves
            && text[line.len()..].starts_with("\n\n")
            && gives_turn(line)
    };
    if title.is_empty()
        || !is_title
        || is_footnote(line, &raw.source.text)
        || ends_position()
        || ends_game()
    {
        return false;
    }
    let text = &text[..text.floor_char_boundary(MAX_INTRODUCTION_BYTES)];
    // Only a title with players' names may stand many lines above its game.
    let most_lines = if has_players { usize::MAX } else { 3 };
    let mut start = 0;
    let mut lines_of_names = 0;
    for line in text.split_inclusive('\n').take(most_lines) {
        // More of them than one game has make a list, such as a round's pairings.
        lines_of_names += usize::from(has_players && names_players(line));
        if lines_of_names > MAX_LINES_OF_NAMES {
            return false;
        }
        let rest = text[start..].trim_start_matches([' ', '\t']);
        start += line.len();
        if position_line::find(rest).is_some() {
            return true;
        }
        let line = first_line(rest);
        let moves = &line[title_length(line)..];
        match lexer::tokens(moves).next() {
            None => {}
            Some((Token::Tag, _)) => return has_players,
            Some(_) if lexer::opens_game(moves) => {
                let stands_apart = has_players || is_plain || newlines(gap) > 1;
                return (raw.has_moves || raw.end.is_some()) && stands_apart;
            }
            // With no numbers, only names or a heading tell a title from a remark.
            Some((token, _)) => {
                let first = Meanings::of(title.split_whitespace().next().unwrap_or_default());
                return (has_players || first.has(Meaning::Heading))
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
        Token::End(score) if is_same_line && !is_bullet(text, after) => {
            let token = match (raw.end.flatten(), score) {
                (None, _) => token,
                (first, Some(second)) if first != Some(second) => Token::Text,
                _ => Token::Punctuation,
            };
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
    let is_number_and_move = |pair: &[(Token, &str)]| match pair {
        [(Token::MoveNumber(_), _), (Token::Move, text)] => is_whole_move(text),
        _ => false,
    };
    let Some(at) = seen.windows(2).position(is_number_and_move) else { return false };
    let Token::MoveNumber(number) = seen[at].0 else { return false };
    number > 1
        && matches!(number.checked_sub(raw.last_number), Some(0 | 1))
        && seen[..at].last().is_none_or(|(_, text)| text.ends_with(['.', '!', '?']))
}
