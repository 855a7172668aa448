//! The one egui menu that the three games share.
//!
//! It only draws: each screen is a system that reads state and sends messages. egui may lay a
//! frame out twice, so nothing here may advance the game.

mod art;
mod backups;
mod dialogs;
mod editor;
mod egui_fixes;
mod form;
mod game_list;
mod lesson_list;
mod lobby;
mod my_games;
mod new_game;
mod outbox;
mod overlay;
mod panel;
mod people;
mod puzzle_choice;
mod question;
mod reading;
mod root;
mod settings;
mod tables;
mod task_panel;
pub mod theme;
mod title;
mod widgets;

use bevy::asset::AssetEventSystems;
use bevy::prelude::*;
use bevy_egui::{EguiPlugin, EguiPostUpdateSet, EguiPrimaryContextPass};
pub use widgets::{FocusedField, Retyped};

use crate::app::base::Screen;
use crate::app::base::settings::Settings;
use crate::app::session::Session;

pub struct MenuPlugin;

impl Plugin for MenuPlugin {
    fn build(&self, app: &mut App) {
        let is_lesson = |session: Res<Session>| session.is_lesson();
        let is_study = |session: Res<Session>, settings: Res<Settings>| {
            session.is_study() && !settings.panel_folded
        };
        let screens = (
            title::show.run_if(in_state(Screen::Title)),
            new_game::show.run_if(in_state(Screen::NewGame)),
            panel::show
                .run_if(in_state(Screen::Play).and_then(not(is_lesson)).and_then(not(is_study))),
            panel::study::show.run_if(in_state(Screen::Play).and_then(is_study)),
            task_panel::show.run_if(in_state(Screen::Play).and_then(is_lesson)),
            lesson_list::show.run_if(in_state(Screen::Lessons)),
            game_list::show.run_if(in_state(Screen::GameList)),
            my_games::show.run_if(in_state(Screen::MyGames)),
            people::show.run_if(in_state(Screen::People)),
            lobby::show.run_if(in_state(Screen::Lobby)),
            editor::show.run_if(in_state(Screen::Editor)),
        );
        let overlay = overlay::show.run_if(in_state(Screen::Play));
        let layout = (root::set_language, screens, overlay, dialogs::show, root::share_keyboard);
        let egui = EguiPlugin { bindless_mode_array_size: None };
        app.add_plugins((egui, egui_fixes::plugin, theme::plugin))
            .add_systems(EguiPrimaryContextPass, layout.chain().in_set(Layout))
            // Otherwise a letter that is shown for the first time reaches the renderer a frame late.
            .configure_sets(
                PostUpdate,
                EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems),
            );
    }
}

/// All of the menu's systems.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Layout;
