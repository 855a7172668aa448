//! Cuts a file into games, without yet asking whether their moves are legal.

use std::io::Read;

use encoding_rs::Encoding;
use shashki_rules::board::typed::is_blank;

use super::boundary::{MAX_TITLE_BYTES, Segment, next_segment};
use super::lexer::Token;
use super::raw::{RawGame, newlines};
use super::title::Title;
use crate::encoding::TextDecoder;
use crate::error::FileError;

/// The lexer always sees this far ahead, which is therefore the longest comment.
const LOOKAHEAD: usize = 1 << 20;

/// The games of a file, one at a time.
pub struct GameSplitter<R> {
    decoder: TextDecoder<R>,
    has_input_ended: bool,
    /// Decoded text.
    buffer: String,
    /// How many bytes of the buffer have been used.
    used: usize,
    line: usize,
    /// How much of the whole decoded text has been used.
    offset: usize,
    count: usize,
    /// Whether the limits on the size of a game apply.
    is_limited: bool,
}

impl<R: Read> GameSplitter<R> {
    pub fn new(input: R, encoding: Option<&'static Encoding>) -> Self {
        Self {
            decoder: TextDecoder::new(input, encoding),
            has_input_ended: false,
            buffer: String::new(),
            used: 0,
            line: 1,
            offset: 0,
            count: 0,
            is_limited: true,
        }
    }

    /// A splitter with no limit on the size of a game.
    pub fn unlimited(input: R) -> Self {
        Self { is_limited: false, ..Self::new(input, None) }
    }

    pub fn encoding(&self) -> Option<&'static Encoding> {
        self.decoder.encoding()
    }

    pub fn guessed_encoding(&self) -> Option<&'static Encoding> {
        self.decoder.guessed_encoding()
    }

    pub fn next(&mut self) -> Result<Option<RawGame>, FileError> {
        let mut raw = RawGame::default();
        let mut title = String::new();
        loop {
            self.fill_buffer()?;
            let rest = &self.buffer[self.used..];
            let start = rest.trim_start_matches(is_blank);
            let gap = &rest[..rest.len() - start.len()];
            if start.is_empty() && self.has_input_ended {
                break;
            }
            // A very long gap is dropped, since it could fill the lookahead.
            if gap.len() > MAX_TITLE_BYTES {
                self.consume(gap.len() - gap.chars().next_back().map_or(0, char::len_utf8));
                continue;
            }
            // Of a very long text before a game, only the end is kept.
            if !raw.has_begun() && raw.source.text.len() > LOOKAHEAD {
                raw = RawGame::default();
                title.clear();
            }
            if raw.source.text.is_empty() {
                raw.source.line = self.line;
                raw.source.span.start = self.offset + gap.len();
            }
            let length = match next_segment(&raw, gap, start) {
                Segment::NextGame => break,
                Segment::Title(length) => {
                    title.extend([gap, &start[..length]]);
                    raw.source.text.extend([gap, &start[..length]]);
                    length
                }
                Segment::Token(token, length) => {
                    let (text, after) = start.split_at(length);
                    raw.push(token, gap, text, self.is_limited);
                    // A variation may end in a result of its own.
                    if let Token::End(score) = token
                        && (raw.open_brackets.is_empty()
                            || !after.trim_start_matches(is_blank).starts_with([')', '{']))
                    {
                        raw.end = Some(score);
                    }
                    length
                }
            };
            self.consume(gap.len() + length);
            raw.source.span.end = self.offset;
        }
        if !raw.has_begun() {
            return Ok(None);
        }
        self.count += 1;
        raw.source.number = self.count;
        raw.title = Title::read(&title);
        Ok(Some(raw))
    }

    pub fn has_found_nothing(&self) -> bool {
        self.count == 0
    }

    fn consume(&mut self, bytes: usize) {
        self.line += newlines(&self.buffer[self.used..self.used + bytes]);
        self.used += bytes;
        self.offset += bytes;
    }

    fn fill_buffer(&mut self) -> Result<(), FileError> {
        if self.has_input_ended || self.buffer.len() - self.used >= LOOKAHEAD {
            return Ok(());
        }
        self.buffer.drain(..std::mem::take(&mut self.used));
        while self.buffer.len() < 2 * LOOKAHEAD && !self.has_input_ended {
            self.has_input_ended = !self.decoder.read_into(&mut self.buffer)?;
        }
        Ok(())
    }
}
