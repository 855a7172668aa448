//! Plays a raw game's tokens through the rules, and builds its tree.
//!
//! This file has the builder's state and its loop over the tokens. Each kind of token that needs
//! more than a line is handled in a module below.

mod comments;
mod moves;
mod variations;

use shashki_game::{NodeId, Notes, Position, Tree};
use shashki_rules::board::{MoveError, Side};
use shashki_words::{Detail, Phrase, say};

use super::disambiguation::MoveResolver;
use super::layout::BoardLayout;
use crate::error::GameError;
use crate::limits::MAX_VARIATION_DEPTH;
use crate::reading::lexer::Token;
use crate::reading::numbering::{Numbering, Ply};
use crate::reading::raw::RawGame;

/// What kind of text a game is read from, which decides what it may hold.
#[derive(Clone, Copy, PartialEq)]
pub enum TextKind {
    /// It may be book text, and move numbers must agree with the moves.
    AnyFile,
    /// One of our own saves, which is read however long and deep it has grown.
    Save,
    /// Moves and nothing else.
    CommandLine,
}

/// The main line or a variation, as far as it has been read.
struct OpenLine {
    /// The node from which it starts.
    branch: NodeId,
    last: NodeId,
    /// The token that closes it, or the count of tokens.
    end: usize,
    numbering: Option<Numbering>,
    /// The token of a number that waits for its move.
    number: Option<usize>,
    /// A comment that waits for the variation's first move.
    preface: String,
    /// A variation has gone on from `last` before this line has.
    is_overtaken: bool,
}

impl OpenLine {
    fn new(branch: NodeId, end: usize) -> Self {
        Self {
            branch,
            last: branch,
            end,
            numbering: None,
            number: None,
            preface: String::new(),
            is_overtaken: false,
        }
    }
}

pub struct TreeBuilder<'a> {
    raw: &'a RawGame,
    text_kind: TextKind,
    resolver: MoveResolver<'a>,
    tree: Tree,
    line: OpenLine,
    /// The lines that the open variations branch from.
    outer: Vec<OpenLine>,
    /// The token to read next.
    next: usize,
    fault: Option<GameError>,
}

impl<'a> TreeBuilder<'a> {
    pub fn new(
        raw: &'a RawGame,
        start: Position,
        layout: Option<BoardLayout>,
        text_kind: TextKind,
    ) -> Self {
        Self {
            raw,
            text_kind,
            resolver: MoveResolver::new(raw, layout),
            tree: Tree::new(start),
            line: OpenLine::new(NodeId::START, raw.tokens.len()),
            outer: Vec::new(),
            next: 0,
            fault: None,
        }
    }

    /// The tree, as far as it is legal, and the first fault.
    pub fn build(mut self) -> (Tree, Option<GameError>) {
        self.comment(&self.raw.preface);
        while self.next < self.raw.tokens.len() {
            let at = self.next;
            self.next += 1;
            if let Err(cause) = self.parse_token(at) {
                self.report(at, cause);
                // What follows a fault in its line cannot be played.
                self.next = self.line.end;
                self.comment(self.raw.text(at..self.next).trim());
            }
        }
        if !self.outer.is_empty() {
            let open = self.raw.open_brackets.last().copied();
            self.report(open.unwrap_or(0), say!("pdn-unclosed-variation"));
        }
        while self.close_line() {}
        (self.tree, self.fault)
    }

    fn parse_token(&mut self, at: usize) -> Result<(), Phrase> {
        let text = self.raw.text_of(at);
        match self.raw.tokens[at].0 {
            Token::MoveNumber(_) => self.line.number = Some(at),
            Token::Move => return self.parse_move(at),
            Token::SetUp => {
                return self.set_up(self.raw.set_up(at).unwrap_or_default(), at);
            }
            Token::Mark if self.notes().mark.is_empty() => self.notes().mark = text.to_owned(),
            Token::Mark => self.comment(text),
            Token::Glyph(glyph) => self.notes().glyphs.push(glyph),
            Token::WinMark => {
                let by_black = self.position().turn() == Side::White;
                self.notes().glyphs.push(if by_black {
                    Notes::BLACK_WINS
                } else {
                    Notes::WHITE_WINS
                });
            }
            Token::Comment => self.parse_comment(&text[1..text.len() - 1]),
            Token::LineComment => self.comment(text[1..].trim()),
            Token::Text | Token::Title => self.comment(text.trim()),
            Token::OpenVariation(_)
                if self.text_kind != TextKind::Save && self.outer.len() >= MAX_VARIATION_DEPTH =>
            {
                return Err(say!("pdn-too-deep", most = MAX_VARIATION_DEPTH));
            }
            Token::OpenVariation(close) => self.open_line(at, close.map(|close| close as usize)),
            Token::CloseVariation if self.outer.is_empty() => {
                return Err(say!("pdn-stray-bracket"));
            }
            Token::CloseVariation => drop(self.close_line()),
            Token::UnclosedComment => return Err(say!("pdn-unclosed-comment")),
            Token::Fault if let Some(cause) = &self.raw.fault => return Err(cause.clone()),
            Token::Word | Token::Position | Token::Fault => return Err(self.not_a_move(text)),
            Token::MissingMove | Token::Tag | Token::End(_) | Token::Punctuation => {}
        }
        Ok(())
    }

    fn position(&self) -> &Position {
        self.tree.position(self.line.last)
    }

    fn notes(&mut self) -> &mut Notes {
        self.tree.notes_mut(self.line.last)
    }

    fn not_a_move(&self, text: &str) -> Phrase {
        match self.position().read_intent(text) {
            Err(MoveError::Unreadable(why)) => why,
            _ => say!("pdn-stray", text = Detail::quoted(text)),
        }
    }

    fn fits(&self, at: usize) -> bool {
        self.resolver.fits(self.position(), at)
    }

    fn misnumbered(&self, number: usize) -> Phrase {
        let [due, _] =
            self.line.numbering.unwrap_or_default().written(Ply::at(&self.tree, self.line.last));
        let written = Detail::quoted(self.raw.text_of(number));
        say!(
            "pdn-misnumbered",
            written = written,
            due = due.number(),
            side = self.position().turn()
        )
    }

    fn report(&mut self, at: usize, cause: Phrase) {
        let (token, place) = &self.raw.tokens[at];
        let text = self.raw.text(at..self.next.max(at + 1)).to_owned();
        let ply = Ply::at(&self.tree, self.line.last);
        let number = self.line.numbering.unwrap_or_default().written(ply)[0].number();
        let place = place.start..place.start + text.len();
        let at_move = matches!(token, Token::Move | Token::Word).then_some((number, text));
        self.fault.get_or_insert_with(|| GameError { at_move, ..self.raw.fault_at(place, cause) });
    }
}
