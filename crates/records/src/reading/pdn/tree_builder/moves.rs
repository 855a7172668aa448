//! Moves, their numbers, and positions that are set up.

use shashki_game::{Intent, Move, NodeId, Position, Step, Tree};
use shashki_rules::board::{Ending, Outcome};
use shashki_rules::chapaev::{self, Shot};
use shashki_words::{Detail, Phrase, say};

use super::{TextKind, TreeBuilder};
use crate::commands;
use crate::limits::MAX_PLIES;
use crate::reading::lexer::{Token, is_whole_move};
use crate::reading::numbering::{Numbering, Ply};

impl TreeBuilder<'_> {
    pub(super) fn parse_move(&mut self, at: usize) -> Result<(), Phrase> {
        let text = self.raw.text_of(at);
        // A move that the game makes by itself may be written or left out.
        while let Some(automatic) = self.tree.automatic_move(self.line.last) {
            let is_named = self.position().read_intent(text) == Ok(Intent::Move(automatic.clone()));
            self.add_move(automatic)?;
            if is_named {
                self.line.number = None;
                return Ok(());
            }
        }
        self.check_number(at)?;
        let played = match (self.tree.position(self.line.last), self.tree.ending(self.line.last)) {
            (Position::Checkers(standing), None | Some(Ending { outcome: Outcome::Draw, .. })) => {
                let (played, next) = self.resolver.read(&standing.position, at);
                self.next = next;
                if let Some(numbering) = &mut self.line.numbering
                    && next > at + 1
                {
                    let is_hop = |&part: &usize| {
                        self.raw.kind(part) == Some(Token::Move)
                            && is_whole_move(self.raw.text_of(part))
                    };
                    numbering.hops += (at + 1..next).filter(is_hop).count() as i64;
                }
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

    /// Where the discs came to rest is in the comment that follows. With none, the flick is simulated.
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
                None => shashki_game::physics::forecast(position, flick),
            };
        Ok(Move::Chapaev(Box::new(shot)))
    }

    fn add_move(&mut self, played: Move) -> Result<(), Phrase> {
        let position = self.position().after(&played);
        self.add(Step::Move(played), position)
    }

    fn add(&mut self, step: Step, position: Position) -> Result<(), Phrase> {
        if self.text_kind != TextKind::Save && self.tree.depth(self.line.last) >= MAX_PLIES {
            return Err(say!("pdn-too-long", most = MAX_PLIES));
        }
        let parent = self.line.last;
        // A variation that repeats the last move of an ended line goes on from that end.
        if parent == self.line.branch
            && let Some(last) = self.tree.child_by(parent, &step)
            && self.tree.ending_step(last).is_some()
            && *self.tree.position(last) == position
        {
            self.line.last = last;
            return Ok(());
        }
        self.line.last = self.tree.add(parent, step, position);
        if std::mem::take(&mut self.line.is_overtaken) {
            self.tree.put_first(parent, self.line.last);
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

    /// Checks the number before the move at this token, if it has one.
    fn check_number(&mut self, at: usize) -> Result<(), Phrase> {
        let Some(number) = self.line.number.take() else { return Ok(()) };
        // In Chapaev a side may move many times running, and people number that as they like.
        let is_guarded =
            self.text_kind == TextKind::AnyFile && !matches!(self.position(), Position::Chapaev(_));
        let (Some((written, _)), true) = (self.raw.numbered_move(number), is_guarded) else {
            return Ok(());
        };
        let ply = Ply::at(&self.tree, self.line.last);
        // A fragment may begin at any number, but a game from the usual start has lost its opening.
        let is_whole_game = self.outer.is_empty() && !self.raw.has_set_up;
        let first =
            if is_whole_game { Ply::new(ply.number(), written.is_reply()) } else { written };
        let numbering = self.line.numbering.unwrap_or(Numbering::starting(ply, first));
        // One mistyped number does no harm, if the next agrees again.
        let by_next = || {
            let (next, moves) = self.raw.next_number(at, self.line.end)?;
            numbering.agreeing(ply.plus(moves), next)
        };
        let agreed = numbering.agreeing(ply, written).or_else(by_next);
        self.line.numbering = Some(agreed.ok_or_else(|| self.misnumbered(number))?);
        Ok(())
    }
}
