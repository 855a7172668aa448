//! Move numbers, which guard a line against moves that were lost or that belong elsewhere.

use shashki_game::{NodeId, Tree};

use super::lexer::{Token, announces_reply};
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

    pub fn new(number: u32, is_reply: bool) -> Self {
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
pub struct Numbering {
    shifts: [i64; 2],
    /// Some sites give each further jump of a capture a place of its own in the numbering.
    pub hops: i64,
}

impl Numbering {
    /// As a line's first number sets it.
    pub fn starting(own: Ply, written: Ply) -> Self {
        let by_number = 2 * (written.0 / 2 - own.0 / 2);
        Self { shifts: [by_number, written.0 - own.0], hops: 0 }
    }

    /// How the ply would be written, by each reading.
    pub fn written(self, own: Ply) -> [Ply; 2] {
        self.shifts.map(|shift| own.plus(shift))
    }

    /// The readings under which the ply has this number, if any. The dots after a number are too
    /// often wrong to count.
    pub fn agreeing(self, own: Ply, written: Ply) -> Option<Self> {
        [0, self.hops].into_iter().find_map(|hops| {
            let agrees = |&shift: &i64| own.plus(shift + hops).number() == written.number();
            let mut left = self.shifts.into_iter().filter(agrees);
            let first = left.next()?;
            Some(Self { shifts: [first, left.next().unwrap_or(first)], ..self })
        })
    }
}

impl RawGame {
    /// The ply that the number at this token names, and the token of its move.
    pub fn numbered_move(&self, at: usize) -> Option<(Ply, usize)> {
        let is_between =
            |&index: &usize| matches!(self.kind(index), Some(Token::MissingMove | Token::Comment));
        let first = (at + 1..).find(|index| !is_between(index))?;
        if self.kind(first)? != Token::Move {
            return None;
        }
        Some((self.ply_named(at)?, first))
    }

    /// The ply that the token names, if it is a move's number.
    pub fn ply_named(&self, at: usize) -> Option<Ply> {
        let Token::MoveNumber(number) = self.kind(at)? else { return None };
        let lacks_first_move = self.kind(at + 1) == Some(Token::MissingMove);
        Some(Ply::new(number, lacks_first_move || announces_reply(self.text_of(at))))
    }

    /// The next number of the line that ends at `end`, and how many moves come before it.
    pub fn next_number(&self, mut at: usize, end: usize) -> Option<(Ply, i64)> {
        let mut moves = 0;
        while at < end {
            match self.kind(at)? {
                Token::MoveNumber(_) => return Some((self.numbered_move(at)?.0, moves)),
                Token::Move => moves += 1,
                Token::OpenVariation(close) => at = close? as usize,
                Token::Word | Token::Fault => break,
                _ => {}
            }
            at += 1;
        }
        None
    }
}
