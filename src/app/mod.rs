//! The game in a window. This is the only code that knows Bevy.

pub mod chapaev;
pub mod checkers;
mod clocks;
pub mod collection;
pub mod corners;
pub mod document;
pub mod editor;
pub mod files;
pub mod input;
pub mod insight;
pub mod job;
mod launch;
pub mod menu;
pub mod opponent;
pub mod pace;
pub mod picking;
pub mod saves;
pub mod scene;
pub mod session;
pub mod settings;
pub mod sound;
pub mod telling;
pub mod tutor;

use std::path::PathBuf;

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;
pub use launch::{engine_plugins, run};

use crate::game::Game;
use crate::record::Library;

/// The whole game, on top of Bevy's own plugins.
#[derive(Default)]
pub struct ShashkiPlugin {
    /// A game to open straight into, instead of the title screen.
    pub game: Option<Game>,
    /// A file of games to open.
    pub file: Option<PathBuf>,
    /// Where settings are kept, and where games and progress are, if anywhere.
    pub settings_folder: Option<PathBuf>,
    pub games_folder: Option<PathBuf>,
}

impl Plugin for ShashkiPlugin {
    fn build(&self, app: &mut App) {
        use Phase::*;
        app.configure_sets(Update, (Listen, Decide, Referee, Apply, Show, Animate, Draw).chain());
        app.insert_state(if self.game.is_some() { Screen::Play } else { Screen::Title });
        app.add_plugins((
            telling::plugin,
            session::SessionPlugin { game: self.game.clone() },
            settings::SettingsPlugin { folder: self.settings_folder.clone() },
            saves::SavesPlugin { library: self.games_folder.as_deref().map(Library::at) },
            tutor::TutorPlugin { folder: self.games_folder.clone() },
            insight::plugin,
            files::FilesPlugin { file: self.file.clone() },
        ));
        app.add_plugins((
            pace::plugin,
            clocks::plugin,
            editor::plugin,
            input::plugin,
            opponent::plugin,
            picking::plugin,
            scene::plugin,
            sound::plugin,
            checkers::CheckersPlugin,
            chapaev::ChapaevPlugin,
            corners::CornersPlugin,
            menu::MenuPlugin,
        ));
        // The systems are tiny, and handing them to other threads would cost more than they do.
        for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
    }
}

/// The order of one frame. The menu runs after all of these.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// Window events become inputs.
    Listen,
    /// A person's inputs, or the computer's search, become a proposal.
    Decide,
    /// The game's plugin turns a proposal into a step, at once or when the discs have stopped.
    Referee,
    /// The session takes the step, and announces the change.
    Apply,
    /// The game's plugin scripts the change for the stage and the panel.
    Show,
    /// Pieces and the camera move.
    Animate,
    /// Marks, materials and sounds catch up.
    Draw,
}

#[derive(States, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Screen {
    Title,
    NewGame,
    Play,
    /// The games of a file, or the saved ones.
    List,
    Editor,
    Lessons,
}
