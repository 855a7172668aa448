//! `shashki play`, and `shashki` alone or with a file: the window.

use std::path::PathBuf;

use clap::Args;
use encoding_rs::Encoding;
use shashki_game::{Clock, Game, Kind, Player, TimeControl};
use shashki_online::{Network, Plan};
use shashki_records::{Overrides, Reader};
use shashki_rules::board::BySide;

use super::Failure;
use super::setup::Setup;

#[derive(Args)]
pub struct Arguments {
    /// Who plays White: human, or a level from 1 to 10
    #[arg(long, value_name = "PLAYER", default_value = "human")]
    white: Player,
    /// Who plays Black: human, or a level from 1 to 10
    #[arg(long, value_name = "PLAYER", default_value = "human")]
    black: Player,
    #[command(flatten)]
    conditions: Conditions,
    #[command(flatten)]
    setup: Setup,
}

#[derive(Args)]
pub struct Conditions {
    /// Seconds for the game and for each move, such as 300+3, or 1/300 for five minutes a move
    #[arg(long, value_name = "TIME")]
    pub clock: Option<TimeControl>,
    /// A piece once touched must move, and no move is taken back
    #[arg(long)]
    pub touch_move: bool,
}

impl Conditions {
    pub fn check(&self, kind: Kind) -> Result<(), Failure> {
        if (self.clock.is_some() || self.touch_move) && !kind.features().clock {
            return Err(Failure::usage("--clock and --touch-move are not for Chapaev"));
        }
        Ok(())
    }
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let mut game =
        arguments.setup.game(BySide { white: arguments.white, black: arguments.black })?;
    game.clock = arguments.conditions.clock.map(Clock::from);
    game.touch_move = arguments.conditions.touch_move;
    arguments.conditions.check(game.kind())?;
    open_window(FirstScreen::Game(Box::new(game)))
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
    let overrides = Overrides { rules: None, encoding };
    open_window(file.map_or(FirstScreen::Menu, |path| FirstScreen::File(path, overrides)))
}

/// What the window opens with.
#[cfg_attr(not(feature = "gui"), expect(dead_code, reason = "there is no window to read it"))]
pub enum FirstScreen {
    Menu,
    Game(Box<Game>),
    File(PathBuf, Overrides),
    Friend(Plan, Network),
}

#[cfg(feature = "gui")]
pub fn open_window(first: FirstScreen) -> Result<(), Failure> {
    let mut plugin = crate::app::ShashkiPlugin::default();
    match first {
        FirstScreen::Menu => {}
        FirstScreen::Game(game) => plugin.game = Some(*game),
        FirstScreen::File(path, overrides) => plugin.file = Some((path, overrides)),
        FirstScreen::Friend(plan, network) => {
            plugin.friend = Some(plan);
            plugin.network = network;
        }
    }
    crate::app::run(plugin).map_err(|error| Failure::Window(error.to_string()))
}

#[cfg(not(feature = "gui"))]
pub fn open_window(_: FirstScreen) -> Result<(), Failure> {
    Err(Failure::Window("this build has no window: build it with the 'gui' feature".to_owned()))
}
