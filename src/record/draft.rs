//! Cuts a file into games, without yet asking whether their moves are legal.

use std::io::Read;
use std::ops::Range;

use super::header::{Score, usual_spelling};
use super::text::Text;
use super::tokens::{self, Token};
use super::{LARGEST_GAME, Refusal, escape};
use crate::board::typed::is_blank;
use crate::game::Tags;

/// The lexer always sees this far ahead, which is therefore the longest comment.
const SIGHT: usize = 1 << 20;
/// Of a line outside any game, this much is weighed at a time.
const LONGEST_TITLE: usize = 400;

/// One game's text, and where it stands in its file.
#[derive(Clone, Debug, Default)]
pub struct Source {
    /// Both count from 1.
    pub number: usize,
    pub line: usize,
    pub text: String,
}

impl Source {
    pub fn line_at(&self, offset: usize) -> usize {
        self.line + newlines(&self.text[..offset])
    }
}

#[derive(Default)]
pub struct Draft {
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

impl Draft {
    pub fn text_of(&self, index: usize) -> &str {
        &self.source.text[self.tokens[index].1.clone()]
    }

    /// A measure of the memory that it takes.
    pub fn weight(&self) -> usize {
        self.source.text.len() + 3 * self.tokens.len() + 8 * self.tags.iter().len()
    }

    fn has_begun(&self) -> bool {
        self.has_moves || self.has_set_up || self.tags.iter().len() > 0
    }

    /// Whether the token belongs to the next game, though no result has closed this one.
    fn ends_before(&self, token: Token, gap: &str, mut text: &str) -> bool {
        match token {
            Token::Tag => {
                let name = tokens::tag(&mut text).map_or("", |(name, _)| usual_spelling(name));
                let is_again =
                    ["Event", "White", "Black"].contains(&name) && self.tags.get(name).is_some();
                is_again || self.has_moves
            }
            Token::Number(1) => {
                let is_bare = self.tags.iter().len() == 0 && self.open_variations == 0;
                is_bare && self.has_moves && text.matches('.').count() == 1 && gap.contains('\n')
            }
            _ => false,
        }
    }

    fn push(&mut self, token: Token, gap: &str, text: &str, largest: (usize, usize)) {
        match token {
            Token::SetUp => self.has_set_up = true,
            Token::Open => self.open_variations += 1,
            Token::Close => self.open_variations = self.open_variations.saturating_sub(1),
            _ => {}
        }
        self.has_moves |= matches!(token, Token::Move | Token::Number(_));
        let (bytes, tokens) = (
            self.source.text.len() + gap.len() + text.len(),
            self.tokens.len() + self.tags.iter().len(),
        );
        self.is_too_large |= bytes > largest.0 || tokens > largest.1;
        if self.is_too_large {
            return;
        }
        self.source.text.extend([gap, text]);
        match token {
            Token::Tag if let Ok((name, value)) = tokens::tag(&mut &*text) => {
                self.tags.push(usual_spelling(name), escape::from_tag(value))
            }
            Token::Punctuation | Token::End(_) => {}
            _ => self.tokens.push((token, bytes - text.len()..bytes)),
        }
    }
}

/// The games of a file, one at a time.
pub struct Drafts<R> {
    text: Option<Text<R>>,
    /// What has been decoded, and how much of it has been used.
    buffer: String,
    used: usize,
    line: usize,
    count: usize,
    largest: (usize, usize),
}

impl<R: Read> Drafts<R> {
    pub fn new(input: R) -> Self {
        Self { largest: LARGEST_GAME, ..Self::unlimited(input) }
    }

    /// It takes a game of any size.
    pub fn unlimited(input: R) -> Self {
        let (text, largest) = (Some(Text::new(input)), (usize::MAX, usize::MAX));
        Self { text, buffer: String::new(), used: 0, line: 1, count: 0, largest }
    }

    pub fn next(&mut self) -> Result<Option<Draft>, Refusal> {
        let mut draft = Draft::default();
        loop {
            self.look_ahead()?;
            let rest = &self.buffer[self.used..];
            let start = rest.trim_start_matches(is_blank);
            let gap = &rest[..rest.len() - start.len()];
            if start.is_empty() && self.text.is_none() {
                break;
            }
            // So long a gap may hide the end of what can be seen, and it is not worth keeping.
            if gap.len() > LONGEST_TITLE {
                self.pass(gap.len() - gap.chars().next_back().map_or(0, char::len_utf8));
                continue;
            }
            if !draft.has_begun() {
                let line = start[..start.floor_char_boundary(LONGEST_TITLE)]
                    .lines()
                    .next()
                    .unwrap_or_default();
                let title = if start.starts_with(['[', '{']) && !is_stray(start) {
                    0
                } else {
                    tokens::prose(line)
                };
                if title > 0 {
                    self.pass(gap.len() + title);
                    continue;
                }
            }
            let mut after = start;
            let token = tokens::token(&mut after);
            let text = &start[..start.len() - after.len()];
            let is_comment = matches!(token, Token::Comment);
            let is_last_word = || {
                is_comment && (!gap.contains('\n') || after.trim_start_matches(is_blank).is_empty())
            };
            if (draft.end.is_some() && !is_last_word()) || draft.ends_before(token, gap, text) {
                break;
            }
            if draft.source.text.is_empty() {
                draft.source.line = self.line;
            }
            draft.push(token, gap, text, self.largest);
            // A variation may end in a result of its own.
            if let Token::End(score) = token
                && (draft.open_variations == 0
                    || !after.trim_start_matches(is_blank).starts_with([')', '{']))
            {
                draft.end = Some(score);
            }
            self.pass(gap.len() + text.len());
        }
        self.count += usize::from(draft.has_begun());
        draft.source.number = self.count;
        Ok(Some(draft).filter(Draft::has_begun))
    }

    pub fn has_found_nothing(&self) -> bool {
        self.count == 0
    }

    fn pass(&mut self, bytes: usize) {
        self.line += newlines(&self.buffer[self.used..self.used + bytes]);
        self.used += bytes;
    }

    fn look_ahead(&mut self) -> Result<(), Refusal> {
        if self.text.is_none() || self.buffer.len() - self.used >= SIGHT {
            return Ok(());
        }
        self.buffer.drain(..std::mem::take(&mut self.used));
        while let Some(text) = self.text.as_mut().filter(|_| self.buffer.len() < 2 * SIGHT) {
            if !text.read_into(&mut self.buffer)? {
                self.text = None;
            }
        }
        Ok(())
    }
}

fn is_stray(mut text: &str) -> bool {
    tokens::token(&mut text) == Token::Stray
}

fn newlines(text: &str) -> usize {
    text.bytes().filter(|&byte| byte == b'\n').count()
}
