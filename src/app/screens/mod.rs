//! What each screen does. The menu draws them, and sends their requests.

pub mod back;
pub mod continuable;
pub mod curriculum;
pub mod editor;
pub mod files;
pub mod game_list;
pub mod learning;
pub mod lobby;
pub mod my_games;
pub mod navigation;
mod navigator;
pub mod new_games;
pub mod people;
pub mod printouts;
mod read_aloud;
pub mod table_editor;
pub mod tutor;

use std::path::PathBuf;

use bevy::prelude::*;
use shashki_online::Plan;
use shashki_records::Overrides;

use crate::backup::Home;

pub struct ScreensPlugin {
    /// A file of games to open at once.
    pub file: Option<(PathBuf, Overrides)>,
    /// A game with a friend to host, join or resume at once.
    pub friend: Option<Plan>,
    pub home: Option<Home>,
}

impl Plugin for ScreensPlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins((
            navigator::plugin,
            back::plugin,
            (curriculum::plugin, learning::plugin, printouts::plugin, read_aloud::plugin),
            (editor::plugin, table_editor::plugin),
            game_list::plugin,
            my_games::plugin,
            people::plugin,
            files::FilesPlugin { file: self.file.clone(), home: self.home.clone() },
            tutor::plugin,
            lobby::LobbyPlugin { plan: self.friend.clone() },
        ));
    }
}
