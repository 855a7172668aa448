//! What the coach says about one move.

use serde::{Deserialize, Serialize};
use shashki_game::Move;
use shashki_words::Phrase;

use crate::idea::Idea;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Remark {
    pub point: Point,
    pub idea: Option<Idea>,
    /// It speaks to the player who made the move, and has no notation.
    pub text: Phrase,
    /// The moves that follow the one that was played.
    pub line: Vec<Move>,
    /// If the point is a missed chance, the line that should have been played.
    pub missed: Vec<Move>,
    /// By how many pieces the mover's lead falls from before the move to the end of `line`.
    pub loses: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Point {
    /// The move lets the opponent gain something.
    Loss,
    /// Another move would have gained something.
    Miss,
    Gain,
    /// The move meets a threat.
    Defence,
    /// Nothing is proved, and the remark only reports the computer's view.
    Opinion,
}

impl Remark {
    /// What to play on the board, from the position before the move.
    pub fn demonstration(&self, played: &Move) -> Vec<Move> {
        match self.missed[..] {
            [] => [std::slice::from_ref(played), &self.line].concat(),
            _ => self.missed.clone(),
        }
    }
}
