//! `shashki play`, and `shashki` alone or with a file: the window.

use std::path::PathBuf;

use clap::Args;
use encoding_rs::Encoding;

use super::Failure;
use super::setup::Setup;
use crate::board::BySide;
use crate::game::{Clock, Game, Player, TimeControl};
use crate::record::{Overrides, Reader};

#[derive(Args)]
pub struct Arguments {
    /// Who plays White: human, or a level from 1 to 10
    #[arg(long, value_name = "PLAYER", default_value = "human")]
    white: Player,
    /// Who plays Black: human, or a level from 1 to 10
    #[arg(long, value_name = "PLAYER", default_value = "human")]
    black: Player,
    /// Seconds for the game and for each move, such as 300+3, or 1/300 for five minutes a move
    #[arg(long, value_name = "TIME")]
    clock: Option<TimeControl>,
    /// A piece once touched must move, and no move is taken back
    #[arg(long)]
    touch_move: bool,
    #[command(flatten)]
    setup: Setup,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let mut game =
        arguments.setup.game(BySide { white: arguments.white, black: arguments.black })?;
    (game.clock, game.touch_move) = (arguments.clock.map(Clock::from), arguments.touch_move);
    if !game.kind().features().clock && (game.clock.is_some() || game.touch_move) {
        return Err(Failure::Usage("--clock and --touch-move are not for Chapaev".to_owned()));
    }
    open_window(Some(game), None)
}

/// Opens the menu, or the games in a file.
pub fn open(file: Option<PathBuf>, encoding: Option<&'static Encoding>) -> Result<(), Failure> {
    if let Some(path) = file.as_ref().filter(|path| path.as_os_str() != "-") {
        let name = path.display().to_string();
        if !path.exists() && !name.contains(['.', '/', '\\']) {
            return Err(Failure::Usage(format!(
                "'{name}' is neither a command nor a file; see --help"
            )));
        }
        Reader::open(path, Overrides::default())
            .map_err(|why| Failure::Data(format!("{name}: {why}")))?;
    }
    open_window(None, file.map(|path| (path, Overrides { rules: None, encoding })))
}

#[cfg(feature = "gui")]
fn open_window(game: Option<Game>, file: Option<(PathBuf, Overrides)>) -> Result<(), Failure> {
    crate::app::run(game, file).map_err(|error| Failure::Window(error.to_string()))
}

#[cfg(not(feature = "gui"))]
fn open_window(_: Option<Game>, _: Option<(PathBuf, Overrides)>) -> Result<(), Failure> {
    Err(Failure::Window("this build has no window: build it with the 'gui' feature".to_owned()))
}
