//! The one egui menu that the three games share.
//!
//! egui may lay a frame out twice, so nothing here advances the game. It sends requests.

mod dialogs;
mod editor;
mod events;
mod game_file;
mod icon;
mod lesson;
mod lessons;
mod list;
mod move_list;
mod navigation;
mod new_game;
mod panel;
mod pictures;
mod players;
mod preferences;
mod review;
mod status;
pub mod theme;
mod title;
mod widgets;

use bevy::asset::AssetEventSystems;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPlugin, EguiPostUpdateSet, EguiPrimaryContextPass, egui};
pub use navigation::Go;

use super::Screen;
use super::collection::Collection;
use super::document::Document;
use super::editor::Editor;
use super::files::Chore;
use super::input::keys::Shortcut;
use super::input::{MenuClaims, TypedMove};
use super::insight::{Ask, Insight};
use super::opponent::Hint;
use super::pace::Pace;
use super::saves::Saves;
use super::scene::{BoardArea, Stage, View};
use super::session::{Request, Session};
use super::settings::{Settings, SystemLanguage};
use super::telling::{Briefing, Dialog, Notice};
use super::tutor::{Cue, Tutor};
use crate::learn::Progress;

pub struct MenuPlugin;

impl Plugin for MenuPlugin {
    fn build(&self, app: &mut App) {
        let egui = EguiPlugin { bindless_mode_array_size: None };
        app.add_plugins((egui, events::plugin, navigation::plugin, theme::plugin, icon::plugin))
            .add_systems(EguiPrimaryContextPass, show.in_set(Layout))
            // Otherwise a letter that is shown for the first time reaches the renderer a frame late.
            .configure_sets(
                PostUpdate,
                EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems),
            );
    }
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Layout;

/// What the screens read, and what they may ask for.
#[derive(SystemParam)]
struct Menu<'w, 's> {
    screen: Res<'w, State<Screen>>,
    session: Res<'w, Session>,
    set_aside: Res<'w, navigation::SetAside>,
    saves: Res<'w, Saves>,
    collection: ResMut<'w, Collection>,
    editor: Option<ResMut<'w, Editor>>,
    tutor: Option<Res<'w, Tutor>>,
    progress: Res<'w, Document<Progress>>,
    insight: Res<'w, Insight>,
    asks: MessageWriter<'w, Ask>,
    cues: MessageWriter<'w, Cue>,
    chores: MessageWriter<'w, Chore>,
    list: Local<'s, list::Filter>,
    briefing: Res<'w, Briefing>,
    notice: Res<'w, Notice>,
    hint: Res<'w, Hint>,
    stage: Res<'w, Stage>,
    typed: Res<'w, TypedMove>,
    view: Res<'w, View>,
    system_language: Res<'w, SystemLanguage>,
    settings: ResMut<'w, Settings>,
    dialog: ResMut<'w, Dialog>,
    requests: MessageWriter<'w, Request>,
    shortcuts: MessageWriter<'w, Shortcut>,
    go: MessageWriter<'w, Go>,
    tab: Local<'s, panel::Tab>,
}

fn show(
    mut contexts: EguiContexts,
    mut menu: Menu,
    (mut board_area, mut claims, mut pace): (ResMut<BoardArea>, ResMut<MenuClaims>, ResMut<Pace>),
) {
    let Ok(context) = contexts.ctx_mut() else { return };
    if !theme::is_installed(context) {
        return pace.wake();
    }
    widgets::speak(context, menu.settings.language.unwrap_or(menu.system_language.0));
    let whole = egui::UiBuilder::new()
        .layer_id(egui::LayerId::background())
        .max_rect(context.viewport_rect());
    let ui = &mut egui::Ui::new(context.clone(), "menu".into(), whole);
    let screen = *menu.screen.get();
    let leaves = !menu.dialog.is_open()
        && !claims.typing
        && ui.input(|input| input.key_pressed(egui::Key::Escape));
    match screen {
        Screen::Title => title::show(ui, &mut menu),
        Screen::NewGame => new_game::show(ui, &mut menu),
        Screen::Play if menu.session.is_lesson() => lesson::show(ui, &mut menu),
        Screen::Lessons => lessons::show(ui, &mut menu),
        Screen::Play => panel::show(ui, &mut menu),
        Screen::List => list::show(ui, &mut menu),
        Screen::Editor => editor::show(ui, &mut menu),
    }
    if leaves && screen != Screen::Play {
        menu.go.write(Go::Back);
    }
    dialogs::show(context, &mut menu);

    let in_window = |point: egui::Pos2| Vec2::new(point.x, point.y) * context.zoom_factor();
    let left = ui.available_rect_before_wrap();
    if board_area
        .set_if_neq(BoardArea(Some(Rect::from_corners(in_window(left.min), in_window(left.max)))))
    {
        pace.wake();
    }
    // A click on the board takes the keyboard back to it.
    if ui.input(|input| input.pointer.any_pressed()) && !widgets::is_field_under_pointer(context) {
        context.memory_mut(egui::Memory::stop_text_input);
    }
    claims.keyboard = context.memory(|memory| memory.focused().is_some());
    claims.typing = context.text_edit_focused();
}
