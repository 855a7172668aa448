//! Plays a raw game's tokens through the rules, and builds its tree.

use std::iter::successors;
use std::ops::Range;

use shashki_game::{Intent, Move, NodeId, Notes, Position, Step, Tree, notes};
use shashki_rules::board::{Ending, MoveError, Outcome, Side};
use shashki_rules::chapaev::{self, Shot};
use shashki_words::{Detail, Phrase, say};

use super::commands::{Command, take_commands};
use super::disambiguation::MoveResolver;
use super::layout::Layout;
use super::lexer::{Token, is_whole_move};
use super::numbering::{Numbering, Ply};
use super::prose::{Interruption, Sequel};
use super::raw::RawGame;
use super::replay::Origin;
use super::{Fault, MAX_PLIES, MAX_VARIATION_DEPTH, commands, escape};

/// A variation's number is sought this many plies back.
const MAX_BRANCH_DISTANCE: usize = 100;

/// The main line or a variation, as far as it has been read.
struct Line {
    branch: NodeId,
    at: NodeId,
    /// The token that closes it, or the count of tokens.
    end: usize,
    numbering: Option<Numbering>,
    /// The token of a number that waits for its move.
    number: Option<usize>,
    /// A comment that waits for the variation's first move.
    preface: String,
    /// A variation has gone on from `at` before this line has.
    is_overtaken: bool,
}

impl Line {
    fn new(branch: NodeId, end: usize) -> Self {
        let (numbering, number, preface, is_overtaken) = Default::default();
        Self { branch, at: branch, end, numbering, number, preface, is_overtaken }
    }
}

pub struct TreeBuilder<'a> {
    raw: &'a RawGame,
    origin: Origin,
    resolver: MoveResolver<'a>,
    tree: Tree,
    line: Line,
    /// The lines that the open variations broke off from.
    outer: Vec<Line>,
    next: usize,
    fault: Option<Fault>,
}

impl<'a> TreeBuilder<'a> {
    pub fn new(raw: &'a RawGame, start: Position, layout: Option<Layout>, origin: Origin) -> Self {
        Self {
            raw,
            origin,
            resolver: MoveResolver::new(raw, layout),
            tree: Tree::new(start),
            line: Line::new(NodeId::START, raw.tokens.len()),
            outer: Vec::new(),
            next: 0,
            fault: None,
        }
    }

    /// The tree, as far as it is legal, and the first fault.
    pub fn build(mut self) -> (Tree, Option<Fault>) {
        // Between games that have tags, text is no part of either.
        if !self.raw.has_tags() {
            self.comment(&self.raw.title.words);
        }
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
        let allows_words = self.origin == Origin::File;
        match self.raw.tokens[at].0 {
            Token::MoveNumber(_) => self.line.number = Some(at),
            Token::Move if self.is_bare_move_number(at) => {}
            Token::Move if allows_words && self.begins_sentence(at) => return self.parse_words(at),
            Token::Move => return self.parse_move(at),
            Token::SetUp | Token::Position => {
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
            Token::Text => self.comment(text),
            Token::OpenVariation(Some(close))
                if allows_words && self.holds_words(at, close as usize) =>
            {
                self.next = close as usize + 1;
                self.comment(self.raw.text(at..self.next));
            }
            Token::OpenVariation(None) if allows_words && self.holds_words(at, at) => {
                return self.parse_words(at);
            }
            Token::OpenVariation(_)
                if self.origin != Origin::Save && self.outer.len() >= MAX_VARIATION_DEPTH =>
            {
                return Err(say!("pdn-too-deep", most = MAX_VARIATION_DEPTH));
            }
            Token::OpenVariation(close) => self.open_line(at, close.map(|close| close as usize)),
            Token::CloseVariation if self.outer.is_empty() => {
                return Err(say!("pdn-stray-bracket"));
            }
            Token::CloseVariation => drop(self.close_line()),
            Token::UnclosedComment => return Err(say!("pdn-unclosed-comment")),
            Token::Word if allows_words => return self.parse_words(at),
            Token::Word => return Err(self.not_a_move(text)),
            Token::MissingMove | Token::Tag | Token::End(_) | Token::Punctuation => {}
        }
        Ok(())
    }

    fn position(&self) -> &Position {
        self.tree.position(self.line.at)
    }

    fn notes(&mut self) -> &mut Notes {
        self.tree.notes_mut(self.line.at)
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

    /// Whether a square or a number is only a sentence's first word.
    fn begins_sentence(&self, at: usize) -> bool {
        let text = self.raw.text_of(at);
        self.raw.kind(at + 1) == Some(Token::Word)
            && self.line.number.is_none()
            && !is_whole_move(text)
            && (text.contains(' ') || !self.fits(at))
    }

    /// Whether the bracket opens a remark, and not a variation. Among words, only numbers can
    /// tell which moves belong to a line.
    fn holds_words(&self, open: usize, close: usize) -> bool {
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

    fn parse_words(&mut self, first: usize) -> Result<(), Phrase> {
        let interruption = Interruption {
            raw: self.raw,
            rest: first..self.line.end,
            ply: Ply::at(&self.tree, self.line.at),
            numbering: self.line.numbering,
            has_moves: self.line.at != self.line.branch,
            is_variation: !self.outer.is_empty(),
            follows_number: self.line.number.is_some(),
            fits: &|at| self.fits(at),
        };
        match interruption.sequel() {
            Sequel::GoesOn(next) => self.next = next,
            Sequel::DamagedMove => return Err(self.not_a_move(self.raw.text_of(first))),
            Sequel::Misnumbered(at) => return Err(self.misnumbered(at)),
        }
        self.keep_as_comment(first..self.next);
        Ok(())
    }

    fn keep_as_comment(&mut self, tokens: Range<usize>) {
        let mut from = tokens.start;
        for at in tokens.start..=tokens.end {
            let is_braced = at < tokens.end && self.raw.kind(at) == Some(Token::Comment);
            if (is_braced || at == tokens.end) && from < at {
                self.comment(self.raw.text_with_stops(from..at));
            }
            if is_braced {
                let text = self.raw.text_of(at);
                self.parse_comment(&text[1..text.len() - 1]);
                from = at + 1;
            }
        }
    }

    /// Checks the number before the move at this token, if it has one.
    fn check_number(&mut self, at: usize) -> Result<(), Phrase> {
        let Some(number) = self.line.number.take() else { return Ok(()) };
        // In Chapaev a side may move many times running, and people number that as they like.
        let is_guarded =
            self.origin == Origin::File && !matches!(self.position(), Position::Chapaev(_));
        let (Some((written, _)), true) = (self.raw.numbered_move(number), is_guarded) else {
            return Ok(());
        };
        let ply = Ply::at(&self.tree, self.line.at);
        let numbering = self.line.numbering.unwrap_or(Numbering::starting(ply, written));
        // One mistyped number does no harm, if the next agrees again.
        let by_next = || {
            let (next, moves) = self.raw.next_number(at, self.line.end)?;
            numbering.agreeing(ply.plus(moves), next)
        };
        let agreed = numbering.agreeing(ply, written).or_else(by_next);
        self.line.numbering = Some(agreed.ok_or_else(|| self.misnumbered(number))?);
        Ok(())
    }

    fn misnumbered(&self, number: usize) -> Phrase {
        let [due, _] =
            self.line.numbering.unwrap_or_default().written(Ply::at(&self.tree, self.line.at));
        let written = Detail::quoted(self.raw.text_of(number));
        say!(
            "pdn-misnumbered",
            written = written,
            due = due.number(),
            side = self.position().turn()
        )
    }

    /// Whether the token is this move's number, which has lost its dot.
    fn is_bare_move_number(&self, at: usize) -> bool {
        let is_whole_move = |next: usize| {
            self.raw.tokens[next].0 == Token::Move && self.raw.text_of(next).parse::<u32>().is_err()
        };
        let is_numbered = || at > 0 && matches!(self.raw.tokens[at - 1].0, Token::MoveNumber(_));
        self.raw.text_of(at).parse() == Ok(self.tree.move_number(self.line.at))
            && self.position().turn() == self.position().first_side()
            && at + 1 < self.raw.tokens.len()
            && is_whole_move(at + 1)
            && !is_numbered()
    }

    fn parse_move(&mut self, at: usize) -> Result<(), Phrase> {
        let text = self.raw.text_of(at);
        // A move that the game makes by itself may be written or left out.
        while let Some(automatic) = self.tree.automatic_move(self.line.at) {
            let is_named = self.position().read_intent(text) == Ok(Intent::Move(automatic.clone()));
            self.add_move(automatic)?;
            if is_named {
                self.line.number = None;
                return Ok(());
            }
        }
        self.check_number(at)?;
        let played = match (self.tree.position(self.line.at), self.tree.ending(self.line.at)) {
            (Position::Checkers(standing), None | Some(Ending { outcome: Outcome::Draw, .. })) => {
                let (played, next) = self.resolver.read(&standing.position, at);
                self.next = next;
                played.map(Move::Checkers)
            }
            (_, Some(_)) => return Err(say!("refusal-game-over")),
            (Position::Chapaev(position), None) => Ok(self.shot(position, text)?),
            (Position::Corners(position), None) => {
                let has_lost_its_sign = text.chars().count() == 2
                    && matches!(self.raw.tokens.get(self.next), Some((Token::Move, _)));
                self.next += usize::from(has_lost_its_sign);
                position.read_move(self.raw.text(at..self.next)).map(Move::Corners)
            }
        };
        self.add_move(played.map_err(|error| error.phrase())?)
    }

    /// Where the discs came to rest is in the comment that follows. With none, the forecast says.
    fn shot(&self, position: &chapaev::Position, text: &str) -> Result<Move, Phrase> {
        let flick = position.read_flick(text).map_err(|error| error.phrase())?;
        let is_mark =
            |&index: &usize| matches!(self.raw.tokens[index].0, Token::Mark | Token::Glyph(_));
        let comment = (self.next..self.raw.tokens.len()).find(|index| !is_mark(index));
        let shot =
            match comment.and_then(|index| commands::value_of("rest", self.raw.text_of(index))) {
                Some(changes) => {
                    let damaged = || say!("pdn-bad-rest", text = Detail::quoted(changes));
                    let rest = position.layout.with_changes(changes).ok_or_else(damaged)?;
                    if !rest.can_follow(&position.layout) {
                        return Err(say!("pdn-rest-overlaps"));
                    }
                    Shot { flick, rest }
                }
                None => shashki_game::physics::forecast(&position.layout, flick),
            };
        Ok(Move::Chapaev(Box::new(shot)))
    }

    fn add_move(&mut self, played: Move) -> Result<(), Phrase> {
        let position = self.position().after(&played);
        self.add(Step::Move(played), position)
    }

    fn add(&mut self, step: Step, position: Position) -> Result<(), Phrase> {
        if self.origin != Origin::Save && self.tree.depth(self.line.at) >= MAX_PLIES {
            return Err(say!("pdn-too-long", most = MAX_PLIES));
        }
        let parent = self.line.at;
        // A variation that repeats the last move of an ended line goes on from that end.
        if parent == self.line.branch
            && let Some(last) = self.tree.child_by(parent, &step)
            && self.tree.ending_step(last).is_some()
            && *self.tree.position(last) == position
        {
            self.line.at = last;
            return Ok(());
        }
        self.line.at = self.tree.add(parent, step, position);
        if std::mem::take(&mut self.line.is_overtaken) {
            self.tree.put_first(parent, self.line.at);
        }
        if !self.line.preface.is_empty() {
            self.notes().preface = std::mem::take(&mut self.line.preface);
        }
        Ok(())
    }

    /// Puts a position on the board. Its moves begin after the token `at`.
    pub fn set_up(&mut self, text: &str, at: usize) -> Result<(), Phrase> {
        let position = self.resolver.read_position(self.position().rules(), text, at)?;
        self.line.numbering = None;
        if self.tree.children(NodeId::START).is_empty() && self.outer.is_empty() {
            let notes = std::mem::take(self.notes());
            self.tree = Tree::new(position);
            *self.notes() = notes;
            return Ok(());
        }
        self.add(Step::SetUp, position)
    }

    fn parse_comment(&mut self, written: &str) {
        let text = take_commands(written, |command| {
            match command {
                Command::Clock(left) => self.notes().clock = Some(left),
                Command::Review(review) if self.notes().review.is_empty() => {
                    self.notes().review = review
                }
                Command::Rest if matches!(self.position(), Position::Chapaev(_)) => {}
                // The line stays where it is, as in older saves the moves taken back follow in it.
                Command::End(step) if self.tree.children(self.line.at).is_empty() => {
                    self.tree.add(self.line.at, step, *self.position());
                }
                _ => return false,
            }
            true
        });
        self.comment(&escape::from_comment(text.trim()));
    }

    fn comment(&mut self, text: &str) {
        if self.line.at == self.line.branch && !self.outer.is_empty() {
            notes::append(&mut self.line.preface, text);
        } else if !text.is_empty() {
            self.notes().add_comment(text);
        }
    }

    /// A variation replaces the move before it. If it cannot, its number says where it belongs.
    fn open_line(&mut self, open: usize, close: Option<usize>) {
        let Line { branch, at, .. } = self.line;
        let usual = if at == branch { at } else { self.tree.parent(at).unwrap_or(at) };
        let fits = |node, first| self.resolver.fits(self.tree.position(node), first);
        let numbered = self.numbered_branch(open);
        let numbered = numbered
            .filter(|&(first, node)| node != usual && !fits(usual, first) && fits(node, first));
        let branch = numbered.map_or(usual, |(_, node)| node);
        if branch == at && self.tree.children(at).is_empty() {
            let next = self.resolver.next_move(open);
            // With no move to stand beside, it would pass for the game's own continuation.
            if let Some(close) = close
                && !next.is_some_and(|next| self.fits(next))
            {
                self.next = close + 1;
                return self.comment(self.raw.text(open..self.next));
            }
            self.line.is_overtaken = true;
        }
        let variation = Line::new(branch, close.unwrap_or(self.raw.tokens.len()));
        self.outer.push(std::mem::replace(&mut self.line, variation));
    }

    /// The first move of the variation that opens at this token, and the node that its number names.
    fn numbered_branch(&self, open: usize) -> Option<(usize, NodeId)> {
        let number = (open + 1..).find(|&index| self.raw.kind(index) != Some(Token::Comment))?;
        let (written, first) = self.raw.numbered_move(number)?;
        let numbering = self.line.numbering.unwrap_or_default();
        let is_named =
            |&node: &NodeId| numbering.written(Ply::at(&self.tree, node)).contains(&written);
        let way = successors(Some(self.line.at), |&node| self.tree.parent(node));
        Some((first, way.take(MAX_BRANCH_DISTANCE).find(is_named)?))
    }

    /// Ends the current line, and returns whether it was a variation.
    fn close_line(&mut self) -> bool {
        let has_moves = self.line.at != self.line.branch || self.outer.is_empty();
        if has_moves
            && let Some(automatic) = self.tree.automatic_move(self.line.at)
            && self.tree.children(self.line.at).is_empty()
        {
            let position = self.position().after(&automatic);
            self.tree.add(self.line.at, Step::Move(automatic), position);
        }
        let Some(outer) = self.outer.pop() else { return false };
        let unused = std::mem::replace(&mut self.line, outer).preface;
        self.comment(&unused);
        true
    }

    fn report(&mut self, at: usize, cause: Phrase) {
        let (token, place) = &self.raw.tokens[at];
        let text = self.raw.text(at..self.next.max(at + 1)).to_owned();
        let ply = Ply::at(&self.tree, self.line.at);
        let number = self.line.numbering.unwrap_or_default().written(ply)[0].number();
        self.fault.get_or_insert_with(|| Fault {
            game: self.raw.source.number,
            line: self.raw.source.line_at(place.start),
            at_move: matches!(token, Token::Move | Token::Word).then_some((number, text)),
            cause,
        });
    }
}
