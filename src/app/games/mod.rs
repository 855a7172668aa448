//! The three games, each a plugin that holds all that is particular to it.
//!
//! A plugin's systems run only while its game is the [`ActiveGame`](crate::app::base::ActiveGame).
//! The shared board, screens and menu reach it through [`GameUi`], and never name a game.

mod board;
pub mod chapaev;
pub mod checkers;
pub mod corners;
mod form;
mod game_ui;
mod move_gate;

use bevy::prelude::*;
pub use form::{ChoiceLayout, Form};
pub use game_ui::{Aids, GameSummary, GameUi, MoveRows, PanelButton};
use shashki_game::{Kind, Rules};
use shashki_words::{Phrase, say};

use crate::app::play::hint::{HintStep, Revealed};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        board::plugin,
        checkers::CheckersPlugin,
        chapaev::ChapaevPlugin,
        corners::CornersPlugin,
    ));
}

pub fn ui_of(kind: Kind) -> &'static dyn GameUi {
    match kind {
        Kind::Checkers => &checkers::CheckersPlugin,
        Kind::Chapaev => &chapaev::ChapaevPlugin,
        Kind::Corners => &corners::CornersPlugin,
    }
}

/// The words for the step that a hint has come to.
pub fn hint_words(hint: Revealed, rules: Rules) -> Option<Phrase> {
    let game = ui_of(rules.kind());
    match hint.step {
        HintStep::Idea => hint.advice.tip.clone(),
        HintStep::Piece => {
            Some(say!("hint-piece", square = game.board(rules).1.name_of(hint.piece()?)))
        }
        HintStep::Move => Some(game.hint_text(&hint.advice.intent)),
    }
}
