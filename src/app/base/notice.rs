//! A line for the player, shown until the game next changes.

use bevy::prelude::*;
use shashki_rules::board::{MoveError, Square};
use shashki_words::Phrase;

#[derive(Resource, Clone, Debug, Default)]
pub struct Notice {
    pub text: Option<Phrase>,
    /// The pieces that it is about.
    pub pointing_at: Vec<Square>,
    /// Where on the board something was tried and refused, in squares from the corner of a1.
    pub refused_at: Option<Vec2>,
    /// It reports a success, and not a refusal.
    pub is_success: bool,
}

impl Notice {
    /// Whether marks on the board make the notice clear without its text.
    pub fn is_on_board(&self) -> bool {
        self.refused_at.is_some() || !self.pointing_at.is_empty()
    }

    pub fn success(text: Phrase) -> Self {
        Self { is_success: true, ..text.into() }
    }
}

impl From<Phrase> for Notice {
    fn from(text: Phrase) -> Self {
        Self { text: Some(text), ..default() }
    }
}

impl From<MoveError> for Notice {
    fn from(error: MoveError) -> Self {
        let text = Some(error.phrase());
        let pointing_at = match error {
            MoveError::Illegal { must_move, .. } => must_move,
            _ => Vec::new(),
        };
        Self { text, pointing_at, ..default() }
    }
}
