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
    /// Whether the board shows what it means, with no reading.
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
        match error {
            MoveError::Illegal { must_move, .. } => {
                Self { text, pointing_at: must_move, ..default() }
            }
            _ => Self { text, ..default() },
        }
    }
}
