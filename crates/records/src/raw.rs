//! One game's text as tags and tokens, before any move is checked.

use std::ops::Range;

use shashki_game::Tags;
use shashki_rules::board::typed::square_names;
use shashki_rules::checkers::SquareStyle;
use shashki_words::Phrase;

use super::header::{Score, usual_spelling};
use super::lexer::{self, Token};
use super::title::Title;
use super::{Fault, escape};

/// One game's text, and where it stands in its file.
#[derive(Clone, Debug, Default)]
pub struct Source {
    /// The game's number in the file, from 1.
    pub number: usize,
    /// The line on which the game begins, from 1.
    pub line: usize,
    pub text: String,
    /// From its first letter to its last, in the file's decoded text.
    pub span: Range<usize>,
}

impl Source {
    pub fn line_at(&self, offset: usize) -> usize {
        self.line + newlines(&self.text[..offset])
    }
}

/// The most that one game may hold. This bounds the memory that reading takes.
#[derive(Clone, Copy)]
pub struct MaxSize {
    pub bytes: usize,
    pub tokens: usize,
}

#[derive(Default)]
pub struct RawGame {
    pub source: Source,
    pub title: Title,
    pub tags: Tags,
    /// All but the tags, the punctuation and the result, by their places in the text.
    pub tokens: Vec<(Token, Range<usize>)>,
    /// The result after the moves, if any closes them.
    pub end: Option<Option<Score>>,
    /// The `Result` tag, if it is no usual result.
    pub odd_result: Option<String>,
    /// The text past the limit has been dropped.
    pub is_too_large: bool,
    /// A move, or at least a move's number, has been met.
    pub has_moves: bool,
    pub has_set_up: bool,
    /// The last move number outside brackets.
    pub last_number: u32,
    /// The places of the brackets that are still open.
    pub open_brackets: Vec<usize>,
}

impl RawGame {
    pub fn kind(&self, index: usize) -> Option<Token> {
        self.tokens.get(index).map(|(token, _)| *token)
    }

    pub fn text_of(&self, index: usize) -> &str {
        self.text(index..index + 1)
    }

    /// The tokens' text, with all that stands between them.
    pub fn text(&self, tokens: Range<usize>) -> &str {
        &self.source.text[self.tokens[tokens.start].1.start..self.tokens[tokens.end - 1].1.end]
    }

    /// The same, with the punctuation that follows the last of them.
    pub fn text_with_stops(&self, tokens: Range<usize>) -> &str {
        let (start, end) = (self.tokens[tokens.start].1.start, self.tokens[tokens.end - 1].1.end);
        let rest = &self.source.text[end..];
        let stops = rest.len() - rest.trim_start_matches(['.', '…', ',', ';']).len();
        &self.source.text[start..end + stops]
    }

    /// A measure of the memory that it takes.
    pub fn memory_size(&self) -> usize {
        self.source.text.len() + 3 * self.tokens.len() + 8 * self.tags.iter().len()
    }

    pub fn has_tags(&self) -> bool {
        self.tags.iter().len() > 0
    }

    pub fn has_begun(&self) -> bool {
        self.has_moves || self.has_set_up || self.has_tags() || self.end.is_some()
    }

    /// The text of the position from which it starts, unless that is the usual one.
    pub fn start(&self) -> Option<&str> {
        let is_early = |&index: &usize| self.kind(index) != Some(Token::Move);
        let listed =
            (0..self.tokens.len()).take_while(is_early).find_map(|index| self.set_up(index));
        listed.or(self.tags.get("FEN")).filter(|text| !text.trim().is_empty())
    }

    /// How the squares of its first moves are written.
    pub fn style_of_moves(&self) -> Option<SquareStyle> {
        const MOVES_EXAMINED: usize = 20;
        let moves = (0..self.tokens.len()).filter(|&index| self.kind(index) == Some(Token::Move));
        let names =
            moves.take(MOVES_EXAMINED).filter_map(|index| square_names(self.text_of(index)));
        SquareStyle::of(names.flatten())
    }

    /// The position's text, if the token holds one.
    pub fn set_up(&self, index: usize) -> Option<&str> {
        match self.kind(index)? {
            Token::SetUp => lexer::set_up(&mut self.text_of(index)).ok(),
            Token::Position => Some(self.text_of(index)),
            _ => None,
        }
    }

    pub fn push(&mut self, token: Token, gap: &str, text: &str, max_size: MaxSize) {
        self.has_set_up |= matches!(token, Token::SetUp | Token::Position);
        self.has_moves |= matches!(token, Token::Move | Token::MoveNumber(_));
        let bytes = self.source.text.len() + gap.len() + text.len();
        let tokens = self.tokens.len() + self.tags.iter().len();
        self.is_too_large |= bytes > max_size.bytes || tokens > max_size.tokens;
        if self.is_too_large {
            return;
        }
        self.source.text.extend([gap, text]);
        match token {
            Token::Tag if let Ok((name, value)) = lexer::tag(&mut &*text) => {
                let name = usual_spelling(name);
                self.has_set_up |= name == "FEN";
                let could_close = !value.trim().is_empty() && !value.contains(['{', '(', '[']);
                if name == "Result" && could_close && Score::read(value).is_none() {
                    self.odd_result = Some(value.trim().to_owned());
                }
                return self.tags.push(name, escape::from_tag(value));
            }
            Token::Punctuation | Token::End(_) => return,
            Token::MoveNumber(number) if self.open_brackets.is_empty() => self.last_number = number,
            Token::OpenVariation(_) => self.open_brackets.push(self.tokens.len()),
            Token::CloseVariation if let Some(open) = self.open_brackets.pop() => {
                self.tokens[open].0 = Token::OpenVariation(self.tokens.len().try_into().ok());
            }
            _ => {}
        }
        self.tokens.push((token, bytes - text.len()..bytes));
    }

    /// A fault on the line of the tag `name`, or on the game's first line if there is no such tag.
    pub fn fault_in_tag(&self, name: &str, cause: Phrase) -> Fault {
        let text = self.source.text.to_ascii_lowercase();
        let place = text.find(&format!("[{}", name.to_ascii_lowercase()));
        let line = self.source.line_at(place.unwrap_or(text.len() - text.trim_start().len()));
        Fault { game: self.source.number, line, at_move: None, cause }
    }
}

pub fn newlines(text: &str) -> usize {
    text.bytes().filter(|&byte| byte == b'\n').count()
}
