//! One game's text as tags and tokens, before any move is checked.

use std::ops::Range;

use shashki_game::Tags;
use shashki_rules::board::Outcome;
use shashki_rules::board::typed::square_names;
use shashki_rules::checkers::SquareStyle;
use shashki_words::Phrase;

use super::lexer;
use super::lexer::Token;
use crate::error::{Excerpt, GameError};
use crate::escape;
use crate::header::{WrittenResult, usual_spelling};
use crate::limits::{MAX_GAME_BYTES, MAX_GAME_TOKENS};

/// One game's text, and where it stands in its file.
#[derive(Clone, Debug, Default)]
pub struct GameText {
    /// The game's number in the file, from 1.
    pub number: usize,
    /// The line on which the game begins, from 1.
    pub line: usize,
    pub text: String,
    /// Where it lies, from its first letter to its last, in the file's decoded text.
    pub span: Range<usize>,
}

impl GameText {
    pub fn line_at(&self, offset: usize) -> usize {
        self.line + newlines(&self.text[..offset])
    }
}

#[derive(Default)]
pub struct RawGame {
    pub source: GameText,
    pub tags: Tags,
    /// Each token with its place in the text, except for tags, punctuation and the result.
    pub tokens: Vec<(Token, Range<usize>)>,
    /// The result that closes the moves, if there is one. `Some(None)` is a `*`.
    pub end: Option<Option<WrittenResult>>,
    /// The players that a title names, the one who moves first before the other.
    pub players: Option<[String; 2]>,
    /// What else the title says.
    pub preface: String,
    /// The result that the last words tell of.
    pub told_result: Option<Outcome>,
    /// Where the `FEN` tag came from, if the text has a position in another form.
    pub position_place: Option<Range<usize>>,
    /// The cause that a [`Token::Fault`] refers to.
    pub fault: Option<Phrase>,
    /// A fault above the moves that leaves it unknown where they start.
    pub start_fault: Option<GameError>,
    /// A fault above the moves that does not bear on them.
    pub head_fault: Option<GameError>,
    /// The `Result` tag, if it is not one of the usual results.
    pub unusual_result: Option<String>,
    /// The text past the limit has been dropped.
    pub is_too_large: bool,
    /// A move, or at least a move's number, has been met.
    pub has_moves: bool,
    pub has_set_up: bool,
    /// Some move ends a sentence.
    pub has_full_stops: bool,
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

    /// A rough measure of the memory that the game takes.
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
            _ => None,
        }
    }

    /// What stands between the token and the one before it, with any punctuation.
    pub fn gap_before(&self, index: usize) -> &str {
        let start = index.checked_sub(1).map_or(0, |before| self.tokens[before].1.end);
        let end = self.tokens.get(index).map_or(self.source.text.len(), |(_, place)| place.start);
        &self.source.text[start..end]
    }

    pub fn push(&mut self, token: Token, gap: &str, text: &str, is_limited: bool) {
        self.has_set_up |= matches!(token, Token::SetUp | Token::Position);
        self.has_moves |= matches!(token, Token::Move | Token::MoveNumber(_));
        let bytes = self.source.text.len() + gap.len() + text.len();
        let tokens = self.tokens.len() + self.tags.iter().len();
        self.is_too_large |=
            is_limited && self.has_begun() && (bytes > MAX_GAME_BYTES || tokens > MAX_GAME_TOKENS);
        if self.is_too_large {
            return;
        }
        self.source.text.extend([gap, text]);
        match token {
            Token::Tag if let Ok((name, value)) = lexer::tag(&mut &*text) => {
                let name = usual_spelling(name);
                self.has_set_up |= name == "FEN";
                let could_close = !value.trim().is_empty() && !value.contains(['{', '(', '[']);
                if name == "Result" && could_close && WrittenResult::read(value).is_none() {
                    self.unusual_result = Some(value.trim().to_owned());
                }
                return self.tags.push(name, escape::from_tag(value));
            }
            Token::Punctuation => return self.has_full_stops |= text == ".",
            Token::End(_) => return,
            Token::MoveNumber(number) if self.open_brackets.is_empty() => self.last_number = number,
            _ => {}
        }
        self.push_token(token, bytes - text.len()..bytes);
    }

    /// Adds a token whose text is there already, and pairs the brackets.
    pub fn push_token(&mut self, token: Token, place: Range<usize>) {
        match token {
            Token::OpenVariation(_) => {
                self.open_brackets.push(self.tokens.len());
                return self.tokens.push((Token::OpenVariation(None), place));
            }
            Token::CloseVariation if let Some(open) = self.open_brackets.pop() => {
                self.tokens[open].0 = Token::OpenVariation(self.tokens.len().try_into().ok());
            }
            _ => {}
        }
        self.tokens.push((token, place));
    }

    pub fn replace_tokens(&mut self, tokens: impl IntoIterator<Item = (Token, Range<usize>)>) {
        self.tokens.clear();
        self.open_brackets.clear();
        for (token, place) in tokens {
            self.push_token(token, place);
        }
    }

    /// Where the tag is, or else the game's first line.
    pub fn place_of_tag(&self, name: &str) -> Range<usize> {
        let text = self.source.text.to_ascii_lowercase();
        let start = text.find(&format!("[{}", name.to_ascii_lowercase()));
        let start = start.unwrap_or(text.len() - text.trim_start().len());
        start..start + text[start..].lines().next().unwrap_or_default().len()
    }

    pub fn fault_at(&self, place: Range<usize>, cause: Phrase) -> GameError {
        GameError {
            game: self.source.number,
            line: self.source.line_at(place.start),
            at_move: None,
            excerpt: Box::new(Excerpt::new(&self.source.text, place)),
            cause,
        }
    }

    pub fn fault_in_tag(&self, name: &str, cause: Phrase) -> GameError {
        self.fault_at(self.place_of_tag(name), cause)
    }

    /// A fault in the position from which the game starts.
    pub fn fault_in_start(&self, cause: Phrase) -> GameError {
        self.fault_at(
            self.position_place.clone().unwrap_or_else(|| self.place_of_tag("FEN")),
            cause,
        )
    }
}

pub fn newlines(text: &str) -> usize {
    text.bytes().filter(|&byte| byte == b'\n').count()
}
