//! Comments, and the words that a book has among its moves.

use std::ops::Range;

use shashki_game::{Figure, Position, notes};
use shashki_words::Phrase;

use super::TreeBuilder;
use crate::commands::{CommentCommand, take_commands};
use crate::reading::lexer::{Token, is_whole_move};
use crate::reading::numbering::Ply;
use crate::reading::prose::{Interruption, Resumption};
use crate::{escape, figures};

impl TreeBuilder<'_> {
    pub(super) fn comment(&mut self, text: &str) {
        if self.line.last == self.line.branch && !self.outer.is_empty() {
            notes::append(&mut self.line.preface, text);
        } else if !text.is_empty() {
            self.notes().add_comment(text);
        }
    }

    pub(super) fn parse_comment(&mut self, written: &str) {
        let text = take_commands(written, |command| {
            match command {
                CommentCommand::Clock(left) => self.notes().clock = Some(left),
                CommentCommand::Review(review) if self.notes().review.is_empty() => {
                    self.notes().review = review
                }
                CommentCommand::Figures(value) => return self.add_figures(&value),
                CommentCommand::Rest if matches!(self.position(), Position::Chapaev(_)) => {}
                // The line stays where it is, as in older saves the moves taken back follow in it.
                CommentCommand::End(step) if self.tree.children(self.line.last).is_empty() => {
                    self.tree.add(self.line.last, step, *self.position());
                }
                _ => return false,
            }
            true
        });
        self.comment(&escape::from_comment(text.trim()));
    }

    /// Returns whether they were understood, and there was room for them.
    fn add_figures(&mut self, value: &str) -> bool {
        let room = Figure::MOST - self.notes().figures.len();
        let read = figures::read(value, self.position().rules()).filter(|read| read.len() <= room);
        read.map(|read| self.notes().figures.extend(read)).is_some()
    }

    /// Whether a square or a number is only a sentence's first word.
    pub(super) fn begins_sentence(&self, at: usize) -> bool {
        let text = self.raw.text_of(at);
        self.raw.kind(at + 1) == Some(Token::Word)
            && self.line.number.is_none()
            && !is_whole_move(text)
            && (text.contains(' ') || !self.fits(at))
    }

    /// Whether the bracket opens a remark, and not a variation. Among words, only numbers can
    /// tell which moves belong to a line.
    pub(super) fn holds_words(&self, open: usize, close: usize) -> bool {
        let first = open + 1;
        match self.raw.kind(first) {
            Some(Token::Word) => true,
            Some(Token::MoveNumber(_)) => self.raw.numbered_move(first).is_none(),
            Some(Token::Move) => {
                let is_alone = self.raw.kind(first + 1) != Some(Token::Move);
                let mut inside = (first..close).map_while(|at| self.raw.kind(at));
                (is_alone && !is_whole_move(self.raw.text_of(first)))
                    || inside.find(|token| matches!(token, Token::Word | Token::OpenVariation(_)))
                        == Some(Token::Word)
            }
            _ => false,
        }
    }

    pub(super) fn parse_words(&mut self, first: usize) -> Result<(), Phrase> {
        let interruption = Interruption {
            raw: self.raw,
            rest: first..self.line.end,
            ply: Ply::at(&self.tree, self.line.last),
            numbering: self.line.numbering,
            has_moves: self.line.last != self.line.branch,
            is_variation: !self.outer.is_empty(),
            follows_number: self.line.number.is_some(),
            fits: &|at| self.fits(at),
        };
        match interruption.resumption() {
            Resumption::At(next) => self.next = next,
            Resumption::DamagedMove => return Err(self.not_a_move(self.raw.text_of(first))),
            Resumption::Misnumbered(at) => return Err(self.misnumbered(at)),
        }
        self.keep_as_comment(first..self.next);
        Ok(())
    }

    fn keep_as_comment(&mut self, tokens: Range<usize>) {
        let mut from = tokens.start;
        for at in tokens.start..=tokens.end {
            let is_braced = at < tokens.end && self.raw.kind(at) == Some(Token::Comment);
            if (is_braced || at == tokens.end) && from < at {
                self.comment(self.raw.text_with_punctuation(from..at));
            }
            if is_braced {
                let text = self.raw.text_of(at);
                self.parse_comment(&text[1..text.len() - 1]);
                from = at + 1;
            }
        }
    }
}
