//! Which move a text means, where the text alone does not say.

use std::borrow::Cow;
use std::ops::Range;

use shashki_rules::board::typed::square_names;
use shashki_rules::board::{MoveError, fen};
use shashki_rules::checkers::{Move, Position};
use shashki_words::Phrase;

use super::layout::BoardLayout;
use crate::reading::lexer::Token;
use crate::reading::raw::RawGame;

/// Looking ahead follows at most this many possible games, for this many moves in all a game.
const MAX_HYPOTHESES: usize = 64;
const MAX_TOKENS_SCANNED: usize = 200_000;
/// A move that has lost its signs is joined from at most this many squares.
const MAX_JOINED_SQUARES: usize = 16;

/// Reads the checkers moves of one game.
pub struct MoveResolver<'a> {
    raw: &'a RawGame,
    layout: Option<BoardLayout>,
    tokens_scanned: usize,
}

/// One way to read a line so far.
#[derive(PartialEq)]
struct Hypothesis {
    /// Which candidate it began with.
    first: usize,
    position: Position,
    /// The token after its last move.
    next: usize,
}

impl<'a> MoveResolver<'a> {
    pub fn new(raw: &'a RawGame, layout: Option<BoardLayout>) -> Self {
        Self { raw, layout, tokens_scanned: 0 }
    }

    /// Reads a position whose moves begin after the token `at`. Where the text does not say whose
    /// turn it is, the first of them does.
    pub fn read_position(
        &self,
        rules: shashki_game::Rules,
        text: &str,
        at: usize,
    ) -> Result<shashki_game::Position, Phrase> {
        let own = self.layout.and_then(|layout| layout.position_text(text));
        let position =
            rules.read_position(own.as_deref().unwrap_or(text)).map_err(|error| error.phrase())?;
        let (shashki_game::Position::Checkers(standing), false) = (position, fen::gives_turn(text))
        else {
            return Ok(position);
        };
        let moves = || {
            (at..self.raw.tokens.len()).filter(|&index| self.raw.kind(index) == Some(Token::Move))
        };
        let numbered = moves().find(|&index| {
            matches!(
                self.raw.kind(index.wrapping_sub(1)),
                Some(Token::MoveNumber(_) | Token::MissingMove)
            )
        });
        let other = standing.position.passed().into();
        let is_others = |first| !self.fits(&position, first) && self.fits(&other, first);
        Ok(if numbered.or(moves().next()).is_some_and(is_others) { other } else { position })
    }

    /// The move that begins at this token, and the token after it.
    pub fn read(&mut self, position: &Position, at: usize) -> (Result<Move, MoveError>, usize) {
        let (mut candidates, next) = self.candidates(position, at);
        let chosen = if candidates.len() > 1 {
            self.disambiguate(position, &candidates, next)
        } else {
            Some(0)
        };
        match chosen.filter(|&index| index < candidates.len()) {
            Some(index) => (Ok(candidates.swap_remove(index)), next),
            None => (position.read_move(&self.text(at..next)), next),
        }
    }

    /// Whether the token can be read as a legal move.
    pub fn fits(&self, position: &shashki_game::Position, at: usize) -> bool {
        match position {
            shashki_game::Position::Checkers(standing) => {
                !self.candidates(&standing.position, at).0.is_empty()
            }
            other => other.read_intent(self.raw.text_of(at)).is_ok(),
        }
    }

    /// The squares that the tokens name, as the variety calls them.
    fn text(&self, tokens: Range<usize>) -> Cow<'a, str> {
        let written: Cow<str> = match tokens.len() {
            1 => self.raw.text(tokens).into(),
            _ => {
                let parts = tokens.filter(|&index| self.raw.kind(index) == Some(Token::Move));
                parts.map(|index| self.raw.text_of(index)).collect::<Vec<_>>().join(" ").into()
            }
        };
        self.layout.and_then(|layout| layout.move_text(&written)).map_or(written, Cow::Owned)
    }

    /// A move may come in parts: hop by hop, or as squares that have lost the signs between them.
    /// A square alone is a destination, unless the mover's piece is on it.
    fn candidates(&self, position: &Position, at: usize) -> (Vec<Move>, usize) {
        let is_move = |index: usize| self.raw.kind(index) == Some(Token::Move);
        let alone = (position.matching_moves(&self.text(at..at + 1)), at + 1);
        if !alone.0.is_empty() {
            return alone;
        }
        let has_lost_sign = is_move(at + 1) && position.names_own_piece(&self.text(at..at + 1));
        let names = |index| square_names(self.raw.text_of(index)).unwrap_or_default();
        // A number may stand between two hops.
        let next_part = |&part: &usize| {
            let next =
                part + 1 + usize::from(!has_lost_sign && self.raw.ply_named(part + 1).is_some());
            (is_move(next) && (has_lost_sign || names(part).last() == names(next).first()))
                .then_some(next)
        };
        let parts = std::iter::successors(Some(at), next_part).skip(1).take(MAX_JOINED_SQUARES);
        let mut joined =
            parts.map(|last| (position.matching_moves(&self.text(at..last + 1)), last + 1));
        joined
            .find(|(moves, _)| !moves.is_empty())
            .unwrap_or((Vec::new(), at + 1 + usize::from(has_lost_sign)))
    }

    /// The one candidate with which the line goes on further than with any other.
    fn disambiguate(
        &mut self,
        position: &Position,
        candidates: &[Move],
        next: usize,
    ) -> Option<usize> {
        let begin =
            |(first, candidate)| Hypothesis { first, position: position.after(candidate), next };
        let mut hypotheses: Vec<_> = candidates.iter().enumerate().map(begin).collect();
        while hypotheses.iter().any(|hypothesis| hypothesis.first != hypotheses[0].first) {
            let mut longer = Vec::new();
            for Hypothesis { first, position, next } in hypotheses {
                let Some(at) = self.next_move(next) else { continue };
                let (moves, next) = self.candidates(&position, at);
                for played in &moves {
                    let hypothesis = Hypothesis { first, position: position.after(played), next };
                    if !longer.contains(&hypothesis) {
                        longer.push(hypothesis);
                    }
                }
            }
            if longer.len() > MAX_HYPOTHESES || self.tokens_scanned > MAX_TOKENS_SCANNED {
                return None;
            }
            hypotheses = longer;
        }
        hypotheses.first().map(|hypothesis| hypothesis.first)
    }

    /// The line's next move, from this token on, passing over variations.
    pub fn next_move(&mut self, from: usize) -> Option<usize> {
        let mut depth = 0_usize;
        for (index, (token, _)) in self.raw.tokens.iter().enumerate().skip(from) {
            self.tokens_scanned += 1;
            match token {
                Token::OpenVariation(_) => depth += 1,
                Token::CloseVariation => depth = depth.checked_sub(1)?,
                Token::Move if depth == 0 => return Some(index),
                Token::SetUp if depth == 0 => break,
                _ if self.tokens_scanned > MAX_TOKENS_SCANNED => break,
                _ => {}
            }
        }
        None
    }
}
