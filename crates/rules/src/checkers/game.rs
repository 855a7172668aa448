//! A game of checkers: a position with as much of its past as decides the result.

use shashki_words::{Detail, say};

use super::{Move, Position, Standing};
use crate::board::{Ending, MoveError};

/// A game from some starting position. Unlike a [`Position`], it knows when it is over, since it
/// follows repetitions and its variety's draw counts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    standing: Standing,
    /// The positions before the current one, the oldest first.
    pub(super) earlier: Vec<Position>,
}

impl Game {
    /// Begins a game. Repetitions and draw counts are counted from `start`.
    pub fn new(start: Position) -> Self {
        Self { standing: Standing::new(start), earlier: Vec::new() }
    }

    /// The current position.
    pub fn position(&self) -> &Position {
        &self.standing.position
    }

    /// Plays a move of the current position, as [`Position::moves`] or [`Position::read_move`]
    /// gives it.
    ///
    /// # Errors
    ///
    /// If the game is over or the move is not legal here. The game is then left as it was.
    pub fn play(&mut self, chosen: &Move) -> Result<(), MoveError> {
        if self.ending().is_some() {
            return Err(MoveError::illegal(say!("refusal-game-over")));
        }
        if !self.position().routes().contains(chosen) {
            let text = Detail::quoted(&chosen.to_string());
            return Err(MoveError::illegal(say!("refusal-nothing-fits", text = text)));
        }
        self.earlier.push(self.standing.position);
        self.standing = self.standing.after(chosen);
        Ok(())
    }

    /// The result and its reason, or `None` while the game goes on.
    ///
    /// A side with no piece or no move loses. The game is drawn when a position stands for the
    /// third time, or when one of the variety's draw counts runs out. A win outranks a draw that
    /// falls on the same move.
    pub fn ending(&self) -> Option<Ending> {
        self.standing.ending(self.earlier.iter().rev().copied())
    }
}
