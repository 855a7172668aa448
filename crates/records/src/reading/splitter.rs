//! Cuts a file into games, without yet asking whether their moves are legal.

use std::borrow::Cow;
use std::io::Read;

use encoding_rs::Encoding;
use shashki_rules::board::typed::{composed, is_blank};

use super::book;
use super::boundary::{MAX_TITLE_BYTES, Segment, next_segment};
use super::lexer::Token;
use super::pdn::TextKind;
use super::raw::{RawGame, newlines};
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
    text_kind: TextKind,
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
            text_kind: TextKind::AnyFile,
        }
    }

    /// A splitter that takes the text as it is, with no limit on the size of a game.
    pub fn for_save(input: R) -> Self {
        Self { text_kind: TextKind::Save, ..Self::new(input, None) }
    }

    /// A splitter that takes no word for a comment.
    pub fn for_command_line(input: R) -> Self {
        Self { text_kind: TextKind::CommandLine, ..Self::new(input, None) }
    }

    pub fn encoding(&self) -> Option<&'static Encoding> {
        self.decoder.encoding()
    }

    pub fn guessed_encoding(&self) -> Option<&'static Encoding> {
        self.decoder.guessed_encoding()
    }

    /// The next game, in PDN's tokens. Text after the last game counts as a game if it seems to
    /// hold one, so that it gets its fault.
    pub fn next(&mut self) -> Result<Option<RawGame>, FileError> {
        let mut raw = self.gather()?;
        let has_begun = raw.has_begun();
        raw.source.number = self.count + 1;
        if self.text_kind == TextKind::AnyFile {
            if !has_begun && self.count == 0 {
                return Err(book::why_no_games(&raw));
            }
            book::rewrite_as_pdn(&mut raw);
        } else {
            book::markup::restore_numbers(&mut raw);
        }
        if !has_begun && raw.start_fault.is_none() {
            return Ok(None);
        }
        self.count += 1;
        Ok(Some(raw))
    }

    fn gather(&mut self) -> Result<RawGame, FileError> {
        let mut raw = RawGame::default();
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
            }
            if raw.source.text.is_empty() {
                raw.source.line = self.line;
                raw.source.span.start = self.offset + gap.len();
            }
            let Segment::Token(token, length) = next_segment(&raw, gap, start) else { break };
            let (text, after) = start.split_at(length);
            raw.push(token, gap, text, self.text_kind != TextKind::Save);
            // A variation may end in a result of its own.
            if let Token::End(score) = token
                && (raw.open_brackets.is_empty()
                    || !after.trim_start_matches(is_blank).starts_with([')', '{']))
            {
                raw.end = Some(score);
            }
            self.consume(gap.len() + length);
            raw.source.span.end = self.offset;
        }
        Ok(raw)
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
            // An accent in the new block may belong to the last letter of the old one.
            let from = self.buffer.floor_char_boundary(self.buffer.len().saturating_sub(1));
            self.has_input_ended = !self.decoder.read_into(&mut self.buffer)?;
            if self.text_kind != TextKind::Save
                && let Cow::Owned(text) = composed(&self.buffer[from..])
            {
                self.buffer.replace_range(from.., &text);
            }
        }
        Ok(())
    }
}
