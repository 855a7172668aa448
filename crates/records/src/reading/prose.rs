//! Words among the moves, with no braces round them. They may mention moves of their own, so the
//! question is where they end and the game goes on.

use std::ops::Range;

use shashki_rules::board::typed::plain;

use super::lexer::{Token, is_whole_move};
use super::numbering::{Numbering, Ply};
use super::raw::RawGame;

/// Past the first place where the line could go on, a better one is sought for this many tokens.
const MAX_LOOKAHEAD: usize = 1_000;

/// A line of moves that words have broken into.
pub struct Interruption<'a> {
    pub raw: &'a RawGame,
    /// From the first word to the end of the line.
    pub rest: Range<usize>,
    /// The move that is due.
    pub ply: Ply,
    /// `None` while the line has had no number.
    pub numbering: Option<Numbering>,
    pub has_moves: bool,
    /// A variation may trail off into words and other lines, and the game loses nothing by it.
    pub is_variation: bool,
    /// The words stand between a number and its move.
    pub follows_number: bool,
    /// Whether the token is a legal move.
    pub fits: &'a dyn Fn(usize) -> bool,
}

/// Where the line of moves goes on after the words.
pub enum Resumption {
    /// The words end before this token.
    At(usize),
    /// The line does not go on, though the number at this token says that it should.
    Misnumbered(usize),
    /// The line's last word is a move that was mistyped.
    DamagedMove,
}

/// How likely the line is to go on at some move. Earlier fields count for more.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
struct Likelihood {
    has_due_number: bool,
    is_legal: bool,
    begins_sentence: bool,
    begins_line: bool,
}

impl Likelihood {
    const CERTAIN: Self =
        Self { has_due_number: true, is_legal: true, begins_sentence: true, begins_line: true };
}

impl Interruption<'_> {
    pub fn resumption(&self) -> Resumption {
        let mut best = None::<(Likelihood, usize)>;
        let mut unreached = None;
        let mut at = self.rest.start + 1;
        let mut end = self.rest.end;
        // The moves that a sentence mentions run on until a word or a break.
        let mut is_in_mention = false;
        while at < end {
            let token = self.raw.tokens[at].0;
            let mut next = at + 1;
            let place = self.place(at);
            is_in_mention &= token != Token::Word && place == Likelihood::default();
            let mut candidate = None;
            match token {
                Token::OpenVariation(Some(close)) => next = close as usize + 1,
                Token::MoveNumber(_) if let Some((written, first)) = self.raw.numbered_move(at) => {
                    if self.due().iter().any(|due| written >= *due) {
                        unreached = unreached.or(Some(at));
                    }
                    candidate = self.at_number(written, first, place).filter(|_| !is_in_mention);
                    next = first + 1;
                    is_in_mention = true;
                }
                Token::MoveNumber(number)
                    if self.follows_number && number == self.due()[0].number() + 1 =>
                {
                    unreached = unreached.or(Some(at));
                }
                Token::Move if is_whole_move(self.raw.text_of(at)) && !is_in_mention => {
                    // With no numbers, nothing would show that a move had been passed over.
                    if self.numbering.is_none() && self.has_moves {
                        return Resumption::At(at);
                    }
                    candidate = self.at_move(at, place);
                    is_in_mention = true;
                }
                _ => {}
            }
            if let Some(likelihood) = candidate
                && best.is_none_or(|(known, _)| likelihood > known)
            {
                best = Some((likelihood, at));
                end = if likelihood == Likelihood::CERTAIN {
                    at
                } else {
                    end.min(at + MAX_LOOKAHEAD)
                };
            }
            at = next;
        }
        match (best, unreached) {
            (Some((_, at)), _) => Resumption::At(at),
            (None, Some(at)) if !self.is_variation => Resumption::Misnumbered(at),
            _ if is_damaged_move(self.raw.text_of(self.rest.start)) => Resumption::DamagedMove,
            _ => Resumption::At(self.rest.end),
        }
    }

    fn due(&self) -> [Ply; 2] {
        self.numbering.unwrap_or_default().written(self.ply)
    }

    fn at_number(&self, written: Ply, first: usize, place: Likelihood) -> Option<Likelihood> {
        let is_first = self.numbering.is_none() && !self.has_moves;
        let has_due_number = self.due().iter().any(|due| due.number() == written.number());
        let is_legal = (has_due_number || is_first) && (self.fits)(first);
        // An illegal move under exactly the number that is due is the game's own, and a fault.
        (is_legal || (self.due().contains(&written) && !self.is_variation)).then_some(Likelihood {
            has_due_number,
            is_legal,
            ..place
        })
    }

    /// A move with no number is a reply, or the start of a line that has no numbers.
    fn at_move(&self, at: usize, place: Likelihood) -> Option<Likelihood> {
        let is_expected = self.numbering.is_none()
            || self.follows_number
            || self.due().iter().any(|due| due.is_reply());
        if !is_expected || !(self.fits)(at) {
            return None;
        }
        let next = self.raw.next_number(at, self.rest.end);
        let has_due_number = next.is_some_and(|(written, moves)| {
            self.due().iter().any(|due| due.plus(moves) == written)
        });
        let is_last = self.has_moves && at + 1 == self.rest.end;
        (has_due_number || is_last || place != Likelihood::default()).then_some(Likelihood {
            has_due_number,
            is_legal: true,
            ..place
        })
    }

    /// The likelihood that follows from the token's place in the text alone.
    fn place(&self, at: usize) -> Likelihood {
        let (previous, span) = &self.raw.tokens[at - 1];
        let before = &self.raw.source.text[span.start..self.raw.tokens[at].1.start];
        let ends_sentence =
            |letter| ".:)}".contains(letter) || (*previous == Token::Word && "!?".contains(letter));
        Likelihood {
            begins_sentence: before.trim_end().ends_with(ends_sentence),
            begins_line: before[span.len()..].contains('\n'),
            ..Likelihood::default()
        }
    }
}

/// Whether a word has a move's sign with a square on one side of it, as `d6-c?` and `3Z-28` have.
fn is_damaged_move(word: &str) -> bool {
    let word: String = word.chars().map(plain).collect();
    let is_square = |part: &str| match part.as_bytes() {
        [b'a'..=b'p' | b'1'..=b'9', last] => last.is_ascii_digit(),
        _ => false,
    };
    let mut parts = word.split(['-', ':', 'x']);
    parts.clone().count() > 1 && parts.clone().all(|part| part.len() <= 3) && parts.any(is_square)
}
