//! A line for the player, shown until the game next changes.

use bevy::prelude::*;

use crate::board::{MoveError, Square};
use crate::words::Phrase;

#[derive(Resource, Clone, Debug, Default)]
pub struct Notice {
    pub text: Option<Phrase>,
    /// The pieces that it is about.
    pub pointing_at: Vec<Square>,
    /// It reports a success, and not a refusal.
    pub is_success: bool,
}

impl Notice {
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
