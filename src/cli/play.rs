//! `shashki play`, and `shashki` alone: the window.

use clap::Args;

use super::Failure;
use super::setup::Setup;
use crate::board::BySide;
use crate::game::{Game, Player};

#[derive(Args)]
pub struct Arguments {
    /// Who plays White: human, or a level from 1 to 10
    #[arg(long, value_name = "PLAYER", default_value = "human")]
    white: Player,
    /// Who plays Black: human, or a level from 1 to 10
    #[arg(long, value_name = "PLAYER", default_value = "human")]
    black: Player,
    #[command(flatten)]
    setup: Setup,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let players = BySide { white: arguments.white, black: arguments.black };
    open_window(Some(arguments.setup.game(players)?))
}

#[cfg(feature = "gui")]
pub fn open_window(game: Option<Game>) -> Result<(), Failure> {
    crate::app::run(game).map_err(|trouble| Failure::Window(trouble.to_string()))
}

#[cfg(not(feature = "gui"))]
pub fn open_window(_: Option<Game>) -> Result<(), Failure> {
    Err(Failure::Window("this build has no window: build it with the 'gui' feature".to_owned()))
}
