//! Why a move or a position is refused.

use shashki_words::{Detail, Phrase, say};
use thiserror::Error;

use super::{Side, Square};

/// A move that cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{}", self.phrase())]
#[non_exhaustive]
pub enum MoveError {
    /// The text is no move at all.
    Unreadable(Phrase),
    /// The move breaks a rule.
    Illegal {
        /// The rule.
        why: Phrase,
        /// The pieces that have to move instead.
        must_move: Vec<Square>,
    },
    /// The text fits each of these moves.
    Ambiguous(Vec<String>),
}

impl MoveError {
    /// A move that breaks a rule, where no particular piece has to move instead.
    pub fn illegal(why: Phrase) -> Self {
        Self::Illegal { why, must_move: Vec::new() }
    }

    /// Checks what every game asks of a move's first square, given whose piece stands there.
    pub fn check_start(
        from: impl Into<Detail>,
        owner: Option<Side>,
        turn: Side,
    ) -> Result<(), Self> {
        match owner {
            None => Err(Self::illegal(say!("refusal-no-piece", square = from))),
            Some(side) if side != turn => Err(Self::illegal(say!("refusal-turn", side = turn))),
            Some(_) => Ok(()),
        }
    }

    /// The reason, as a player is told it.
    pub fn phrase(&self) -> Phrase {
        match self {
            Self::Unreadable(why) | Self::Illegal { why, .. } => why.clone(),
            Self::Ambiguous(moves) => say!("refusal-ambiguous", moves = Detail::list(moves)),
        }
    }
}

/// Text that is no position, or one that cannot arise.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{0}")]
pub struct PositionError(Phrase);

impl PositionError {
    /// The reason, as a player is told it.
    pub fn phrase(&self) -> Phrase {
        self.0.clone()
    }
}

impl From<Phrase> for PositionError {
    fn from(why: Phrase) -> Self {
        Self(why)
    }
}
