//! All that one game of a series takes over from those before it.

use serde::{Deserialize, Serialize};
use shashki_rules::board::Side;

use crate::terms::Terms;
use crate::view::Score;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct GameStart {
    pub terms: Terms,
    /// Counted from zero.
    pub number: u32,
    pub is_host_white: bool,
    pub allows_hints: bool,
    /// The host's score before this game.
    pub earlier_score: Score,
}

impl GameStart {
    pub(super) fn first(terms: Terms, host_side: Side, allows_hints: bool) -> Self {
        let is_host_white = host_side == Side::White;
        Self { terms, number: 0, is_host_white, allows_hints, earlier_score: Score::default() }
    }

    pub(super) fn host_side(&self) -> Side {
        if self.is_host_white { Side::White } else { Side::Black }
    }
}
