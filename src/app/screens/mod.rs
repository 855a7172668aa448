//! What each screen does. The menu draws them, and sends their requests.

pub mod editor;
pub mod files;
pub mod game_list;
pub mod lobby;
pub mod navigation;
pub mod tutor;

use std::path::PathBuf;

use bevy::prelude::*;

use crate::online::Plan;
use crate::record::Overrides;

pub struct ScreensPlugin {
    /// A file of games to open at once.
    pub file: Option<(PathBuf, Overrides)>,
    /// A game with a friend to host, join or resume at once.
    pub friend: Option<Plan>,
}

impl Plugin for ScreensPlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins((
            navigation::plugin,
            editor::plugin,
            game_list::plugin,
            files::FilesPlugin { file: self.file.clone() },
            tutor::plugin,
            lobby::LobbyPlugin { plan: self.friend.clone() },
        ));
    }
}
