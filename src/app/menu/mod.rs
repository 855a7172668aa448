//! The one egui menu that the three games share.
//!
//! Each screen is a system that reads state and sends messages.

mod dialogs;
mod editor;
mod egui_fixes;
mod form;
mod game_list;
mod layout;
mod lobby;
mod misread;
mod my_games;
mod new_game;
mod overlay;
mod panel;
mod path;
mod people;
mod puzzle_choice;
mod reading;
mod root;
mod screen_reader;
mod settings;
mod table_editor;
mod tables;
mod task_panel;
mod teacher;
mod title;
mod trick_shot;
mod voice_button;
mod waiting_games;

use bevy::asset::AssetEventSystems;
use bevy::prelude::*;
use bevy_egui::{EguiPlugin, EguiPostUpdateSet, EguiPrimaryContextPass};

pub use self::lobby::SendingButtons;
use crate::app::base::Screen;
use crate::app::base::settings::Settings;
use crate::app::screens::table_editor::is_editing_a_table;
use crate::app::session::Session;
use crate::app::ui::DrawOrder;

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
            path::show.run_if(in_state(Screen::Lessons)),
            teacher::show.run_if(in_state(Screen::Teacher)),
            game_list::show.run_if(in_state(Screen::GameList)),
            my_games::show.run_if(in_state(Screen::MyGames)),
            people::show.run_if(in_state(Screen::People)),
            lobby::show.run_if(in_state(Screen::Lobby)),
            editor::show.run_if(in_state(Screen::Editor).and_then(not(is_editing_a_table))),
            table_editor::show.run_if(is_editing_a_table),
        );
        let layout = (
            (root::set_language, root::guard_against_double_taps, screens)
                .chain()
                .in_set(DrawOrder::Screen),
            overlay::sign::show.run_if(in_state(Screen::Play)).in_set(DrawOrder::Strips),
            trick_shot::show_stars.in_set(DrawOrder::UnderCards),
            overlay::confetti::show.run_if(in_state(Screen::Play)).in_set(DrawOrder::Cards),
            overlay::hand::show.in_set(DrawOrder::OverCards),
            waiting_games::show_call.run_if(not(in_state(Screen::Title))).in_set(DrawOrder::Cards),
            (screen_reader::show, dialogs::show, screen_reader::publish, root::share_keyboard)
                .chain()
                .in_set(DrawOrder::Dialogs),
        );
        let egui = EguiPlugin { bindless_mode_array_size: None };
        app.add_plugins((egui, egui_fixes::plugin))
            .init_resource::<overlay::sign::ShowsSayings>()
            .add_systems(EguiPrimaryContextPass, layout)
            // Otherwise a letter that is shown for the first time reaches the renderer a frame late.
            .configure_sets(
                PostUpdate,
                EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems),
            );
    }
}
