//! The game in a window. This is the only code that knows Bevy.
//!
//! Each folder imports only from those after it in this list: [`menu`], [`screens`], [`games`],
//! [`ui`], [`play`], [`input`], [`scene`], [`session`], [`base`].

pub mod base;
pub mod games;
pub mod input;
mod launch;
pub mod menu;
pub mod play;
pub mod scene;
pub mod screens;
pub mod session;
pub mod ui;

use std::path::PathBuf;
use std::sync::Arc;

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;
pub use launch::*;
use shashki_game::Game;
use shashki_online::{Network, Plan};
use shashki_records::storage::Storage;
use shashki_records::{Library, Overrides};
use shashki_service::tables::TableFolder;

use crate::backup::Home;

/// The whole game, on top of Bevy's own plugins.
#[derive(Default)]
pub struct ShashkiPlugin {
    /// A game to open straight into, instead of the title screen.
    pub game: Option<Game>,
    /// A file of games to open.
    pub file: Option<(PathBuf, Overrides)>,
    /// A game with a friend to host, join or resume at once.
    pub friend: Option<Plan>,
    pub network: Network,
    /// Where the settings are kept, if anywhere.
    pub settings: Option<Arc<dyn Storage>>,
    /// Where games and progress are kept, if anywhere.
    pub data: Option<Arc<dyn Storage>>,
    /// Where the endgame tables are kept, if anywhere.
    pub cache: Option<Arc<dyn Storage>>,
}

impl Plugin for ShashkiPlugin {
    fn build(&self, app: &mut App) {
        let library = self.data.clone().map(Library);
        let home = library.clone().map(|library| Home { library, settings: self.settings.clone() });
        app.add_plugins((
            base::BasePlugin { game: self.game.as_ref().map(Game::kind) },
            base::settings::SettingsPlugin { storage: self.settings.clone() },
            base::RosterPlugin { storage: self.data.clone() },
            session::SessionPlugin { game: self.game.clone() },
            scene::plugin,
            input::plugin,
            play::PlayPlugin {
                library,
                network: self.network.clone(),
                tables: self.cache.clone().map(TableFolder),
            },
            ui::plugin,
            games::plugin,
            screens::ScreensPlugin { file: self.file.clone(), friend: self.friend.clone(), home },
            menu::MenuPlugin,
        ));
        // The systems are tiny, and handing them to other threads would cost more than they do.
        for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
    }
}
