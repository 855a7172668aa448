//! Cuts a file into games, without yet asking whether their moves are legal.

use std::io::Read;
use std::ops::Range;

use super::encoding::TextDecoder;
use super::header::{Score, usual_spelling};
use super::lexer::{self, Token};
use super::{MAX_GAME_SIZE, Refusal, escape};
use crate::board::typed::is_blank;
use crate::game::Tags;

/// The lexer always sees this far ahead, which is therefore the longest comment.
const LOOKAHEAD: usize = 1 << 20;
/// Of a line outside any game, this much is weighed at a time.
const MAX_TITLE_BYTES: usize = 400;

/// One game's text, and where it stands in its file.
#[derive(Clone, Debug, Default)]
pub struct Source {
    /// The game's number in the file, from 1.
    pub number: usize,
    /// The line on which the game begins, from 1.
    pub line: usize,
    pub text: String,
}

impl Source {
    pub fn line_at(&self, offset: usize) -> usize {
        self.line + newlines(&self.text[..offset])
    }
}

/// One game's tags and tokens, before any move is checked.
#[derive(Default)]
pub struct RawGame {
    pub source: Source,
    pub tags: Tags,
    /// All but the tags, the punctuation and the result, by their places in the text.
    pub tokens: Vec<(Token, Range<usize>)>,
    /// The result after the moves, if any closes them.
    pub end: Option<Option<Score>>,
    /// The text past the limit has been dropped.
    pub is_too_large: bool,
    has_moves: bool,
    has_set_up: bool,
    open_variations: usize,
}

impl RawGame {
    pub fn text_of(&self, index: usize) -> &str {
        &self.source.text[self.tokens[index].1.clone()]
    }

    /// A measure of the memory that it takes.
    pub fn memory_size(&self) -> usize {
        self.source.text.len() + 3 * self.tokens.len() + 8 * self.tags.iter().len()
    }

    fn has_begun(&self) -> bool {
        self.has_moves || self.has_set_up || self.tags.iter().len() > 0
    }

    /// Whether the token belongs to the next game, though no result has closed this one.
    fn ends_before(&self, token: Token, gap: &str, mut text: &str) -> bool {
        match token {
            Token::Tag => {
                let name = lexer::tag(&mut text).map_or("", |(name, _)| usual_spelling(name));
                let is_again =
                    ["Event", "White", "Black"].contains(&name) && self.tags.get(name).is_some();
                is_again || self.has_moves
            }
            Token::MoveNumber(1) => {
                let is_bare = self.tags.iter().len() == 0 && self.open_variations == 0;
                is_bare && self.has_moves && text.matches('.').count() == 1 && gap.contains('\n')
            }
            _ => false,
        }
    }

    fn push(&mut self, token: Token, gap: &str, text: &str, max_size: (usize, usize)) {
        match token {
            Token::SetUp => self.has_set_up = true,
            Token::OpenVariation => self.open_variations += 1,
            Token::CloseVariation => self.open_variations = self.open_variations.saturating_sub(1),
            _ => {}
        }
        self.has_moves |= matches!(token, Token::Move | Token::MoveNumber(_));
        let (bytes, tokens) = (
            self.source.text.len() + gap.len() + text.len(),
            self.tokens.len() + self.tags.iter().len(),
        );
        self.is_too_large |= bytes > max_size.0 || tokens > max_size.1;
        if self.is_too_large {
            return;
        }
        self.source.text.extend([gap, text]);
        match token {
            Token::Tag if let Ok((name, value)) = lexer::tag(&mut &*text) => {
                self.tags.push(usual_spelling(name), escape::from_tag(value))
            }
            Token::Punctuation | Token::End(_) => {}
            _ => self.tokens.push((token, bytes - text.len()..bytes)),
        }
    }
}

/// The games of a file, one at a time.
pub struct GameSplitter<R> {
    /// `None` once the input has ended.
    decoder: Option<TextDecoder<R>>,
    /// What has been decoded, and how much of it has been used.
    buffer: String,
    used: usize,
    line: usize,
    count: usize,
    max_size: (usize, usize),
}

impl<R: Read> GameSplitter<R> {
    pub fn new(input: R) -> Self {
        Self { max_size: MAX_GAME_SIZE, ..Self::unlimited(input) }
    }

    /// A splitter with no limit on the size of a game.
    pub fn unlimited(input: R) -> Self {
        let (decoder, max_size) = (Some(TextDecoder::new(input)), (usize::MAX, usize::MAX));
        Self { decoder, buffer: String::new(), used: 0, line: 1, count: 0, max_size }
    }

    pub fn next(&mut self) -> Result<Option<RawGame>, Refusal> {
        let mut raw = RawGame::default();
        loop {
            self.fill_buffer()?;
            let rest = &self.buffer[self.used..];
            let start = rest.trim_start_matches(is_blank);
            let gap = &rest[..rest.len() - start.len()];
            if start.is_empty() && self.decoder.is_none() {
                break;
            }
            // So long a gap may hide the end of what can be seen, and it is not worth keeping.
            if gap.len() > MAX_TITLE_BYTES {
                self.consume(gap.len() - gap.chars().next_back().map_or(0, char::len_utf8));
                continue;
            }
            if !raw.has_begun() {
                let line = start[..start.floor_char_boundary(MAX_TITLE_BYTES)]
                    .lines()
                    .next()
                    .unwrap_or_default();
                let title = if start.starts_with(['[', '{']) && !is_unknown_token(start) {
                    0
                } else {
                    lexer::title_length(line)
                };
                if title > 0 {
                    self.consume(gap.len() + title);
                    continue;
                }
            }
            let mut after = start;
            let token = lexer::token(&mut after);
            let text = &start[..start.len() - after.len()];
            let is_comment = matches!(token, Token::Comment);
            let is_last_word = || {
                is_comment && (!gap.contains('\n') || after.trim_start_matches(is_blank).is_empty())
            };
            if (raw.end.is_some() && !is_last_word()) || raw.ends_before(token, gap, text) {
                break;
            }
            if raw.source.text.is_empty() {
                raw.source.line = self.line;
            }
            raw.push(token, gap, text, self.max_size);
            // A variation may end in a result of its own.
            if let Token::End(score) = token
                && (raw.open_variations == 0
                    || !after.trim_start_matches(is_blank).starts_with([')', '{']))
            {
                raw.end = Some(score);
            }
            self.consume(gap.len() + text.len());
        }
        self.count += usize::from(raw.has_begun());
        raw.source.number = self.count;
        Ok(Some(raw).filter(RawGame::has_begun))
    }

    pub fn has_found_nothing(&self) -> bool {
        self.count == 0
    }

    fn consume(&mut self, bytes: usize) {
        self.line += newlines(&self.buffer[self.used..self.used + bytes]);
        self.used += bytes;
    }

    fn fill_buffer(&mut self) -> Result<(), Refusal> {
        if self.decoder.is_none() || self.buffer.len() - self.used >= LOOKAHEAD {
            return Ok(());
        }
        self.buffer.drain(..std::mem::take(&mut self.used));
        while self.buffer.len() < 2 * LOOKAHEAD
            && let Some(decoder) = &mut self.decoder
        {
            if !decoder.read_into(&mut self.buffer)? {
                self.decoder = None;
            }
        }
        Ok(())
    }
}

fn is_unknown_token(mut text: &str) -> bool {
    lexer::token(&mut text) == Token::Unknown
}

fn newlines(text: &str) -> usize {
    text.bytes().filter(|&byte| byte == b'\n').count()
}
