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
use shashki_game::Kind;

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
