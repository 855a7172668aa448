//! Comments, and the commands in them.

use shashki_game::{Figure, Position, notes};

use super::TreeBuilder;
use crate::commands::{CommentCommand, take_commands};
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
}
