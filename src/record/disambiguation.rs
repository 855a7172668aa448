//! Which move a text means, where the text alone does not say.

use super::lexer::Token;
use super::splitter::RawGame;
use crate::board::MoveError;
use crate::checkers::{Move, Position};
use crate::game;

/// Looking ahead follows at most this many possible games, for this many moves in all a game.
const MAX_HYPOTHESES: usize = 64;
const MAX_TOKENS_SCANNED: usize = 200_000;
/// A move that has lost its signs is joined from at most this many squares.
const MAX_JOINED_SQUARES: usize = 16;

/// Reads the checkers moves of one game.
pub struct MoveResolver<'a> {
    raw: &'a RawGame,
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
    pub fn new(raw: &'a RawGame) -> Self {
        Self { raw, tokens_scanned: 0 }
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
            None => (position.read_move(self.text(at..next)), next),
        }
    }

    /// Whether the token can be read as a legal move.
    pub fn fits(&self, position: &game::Position, at: usize) -> bool {
        match position {
            game::Position::Checkers(standing) => {
                !self.candidates(&standing.position, at).0.is_empty()
            }
            other => other.read_intent(self.text(at..at + 1)).is_ok(),
        }
    }

    pub fn text(&self, tokens: std::ops::Range<usize>) -> &'a str {
        let all = &self.raw.tokens;
        &self.raw.source.text[all[tokens.start].1.start..all[tokens.end - 1].1.end]
    }

    /// A square alone is a destination, unless the mover's piece is on it. Then a sign was lost.
    fn candidates(&self, position: &Position, at: usize) -> (Vec<Move>, usize) {
        let is_move = |index: usize| matches!(self.raw.tokens.get(index), Some((Token::Move, _)));
        let alone = (position.matching_moves(self.text(at..at + 1)), at + 1);
        if !alone.0.is_empty()
            || !is_move(at + 1)
            || !position.names_own_piece(self.text(at..at + 1))
        {
            return alone;
        }
        let ends = (at + 2..at + MAX_JOINED_SQUARES).take_while(|&end| is_move(end - 1));
        let mut joined = ends.map(|end| (position.matching_moves(self.text(at..end)), end));
        joined.find(|(moves, _)| !moves.is_empty()).unwrap_or((Vec::new(), at + 2))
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
                Token::OpenVariation => depth += 1,
                Token::CloseVariation => depth = depth.checked_sub(1)?,
                Token::Move if depth == 0 => return Some(index),
                Token::SetUp | Token::Unknown if depth == 0 => break,
                _ if self.tokens_scanned > MAX_TOKENS_SCANNED => break,
                _ => {}
            }
        }
        None
    }
}
