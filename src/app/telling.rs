//! What the player is told or asked: a notice, the panel's briefing, or a dialog.

use bevy::prelude::*;

use super::files::Errand;
use crate::board::{BySide, MoveError, Square};
use crate::game::Step;
use crate::words::{Phrase, say};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notice>().init_resource::<Dialog>().init_resource::<Briefing>();
}

/// A line for the player, until the game next changes.
#[derive(Resource, Clone, Debug, Default)]
pub struct Notice {
    pub text: Option<Phrase>,
    /// The pieces that it is about.
    pub pointing_at: Vec<Square>,
    /// It reports a success, and not a refusal.
    pub is_welcome: bool,
}

impl Notice {
    pub fn welcome(text: Phrase) -> Self {
        Self { is_welcome: true, ..text.into() }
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

/// What the game's own plugin wants the panel to say.
#[derive(Resource, Default)]
pub struct Briefing {
    /// How each side stands, such as its count of pieces.
    pub tallies: BySide<Option<Phrase>>,
    pub lines: Vec<Phrase>,
    pub rules: Vec<Phrase>,
}

/// What lies over the screen and takes all input.
#[derive(Resource, Default)]
pub enum Dialog {
    #[default]
    Closed,
    Settings,
    Keys,
    /// The clocks, touch-move and odds, for the next game.
    Conditions,
    Tell(Phrase),
    /// Where the system has no file dialog, the path is typed.
    Path {
        errand: Errand,
        path: String,
    },
    /// The step is taken if the player presses the button labelled `yes`.
    Ask {
        question: Phrase,
        yes: Phrase,
        step: Step,
    },
}

impl Dialog {
    /// Says this after whatever is being said already.
    pub fn tell(&mut self, text: Phrase) {
        *self = Self::Tell(match self {
            Self::Tell(first) => say!("both", first = first.clone(), second = text),
            _ => text,
        });
    }

    pub fn is_open(&self) -> bool {
        !matches!(self, Self::Closed)
    }
}
