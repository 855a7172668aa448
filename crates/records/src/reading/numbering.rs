//! Move numbers, which guard a line against moves that were lost or that belong elsewhere.

use shashki_game::{NodeId, Tree};

use super::lexer::Token;
use super::raw::RawGame;

/// A move's place in its game: twice its number, and one more for the reply.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Ply(i64);

impl Ply {
    /// Of the move that is to be played at the node.
    pub fn at(tree: &Tree, node: NodeId) -> Self {
        let position = tree.position(node);
        Self::new(tree.move_number(node), position.turn() != position.first_side())
    }

    fn new(number: u32, is_reply: bool) -> Self {
        Self(2 * i64::from(number) + i64::from(is_reply))
    }

    pub fn number(self) -> u32 {
        (self.0 / 2).try_into().unwrap_or(0)
    }

    pub fn is_reply(self) -> bool {
        self.0 % 2 != 0
    }

    pub fn plus(self, plies: i64) -> Self {
        Self(self.0 + plies)
    }
}

/// How far a line's written numbers are from its own. A fragment begins at any number, and where
/// the second side begins, either side's moves may carry the numbers: so there are two readings.
#[derive(Clone, Copy, Debug, Default)]
pub struct Numbering([i64; 2]);

impl Numbering {
    /// As a line's first number sets it.
    pub fn starting(own: Ply, written: Ply) -> Self {
        let by_number = 2 * (written.0 / 2 - own.0 / 2);
        Self([by_number, written.0 - own.0])
    }

    /// How the ply would be written, by each reading.
    pub fn written(self, own: Ply) -> [Ply; 2] {
        self.0.map(|shift| own.plus(shift))
    }

    /// The readings under which the ply has this number, if any. The dots after a number are too
    /// often wrong to count.
    pub fn agreeing(self, own: Ply, written: Ply) -> Option<Self> {
        let mut left =
            self.0.into_iter().filter(|&shift| own.plus(shift).number() == written.number());
        let first = left.next()?;
        Some(Self([first, left.next().unwrap_or(first)]))
    }
}

impl RawGame {
    /// The ply that the number at this token names, and the token of its move.
    pub fn numbered_move(&self, at: usize) -> Option<(Ply, usize)> {
        let Token::MoveNumber(number) = self.kind(at)? else { return None };
        let is_between =
            |&index: &usize| matches!(self.kind(index), Some(Token::MissingMove | Token::Comment));
        let first = (at + 1..).find(|index| !is_between(index))?;
        if self.kind(first)? != Token::Move {
            return None;
        }
        let dots = &self.source.text[self.tokens[at].1.start..self.tokens[at + 1].1.start];
        let is_reply = self.kind(at + 1) == Some(Token::MissingMove)
            || dots.matches('.').count() != 1
            || dots.contains('…');
        Some((Ply::new(number, is_reply), first))
    }

    /// The next number of the line that ends at `end`, and how many moves come before it.
    pub fn next_number(&self, mut at: usize, end: usize) -> Option<(Ply, i64)> {
        let mut moves = 0;
        while at < end {
            match self.kind(at)? {
                Token::MoveNumber(_) => return Some((self.numbered_move(at)?.0, moves)),
                Token::Move => moves += 1,
                Token::OpenVariation(close) => at = close? as usize,
                Token::Word => break,
                _ => {}
            }
            at += 1;
        }
        None
    }
}
