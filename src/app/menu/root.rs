//! What all screens have in common: the language, the room left for the board, and the keyboard.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::{EguiContexts, egui};
use shashki_words::Phrase;

use super::layout::{BoardUse, Panel};
use crate::app::base::settings::{Settings, SystemLanguage};
use crate::app::base::{Dialog, Redraw, Screen};
use crate::app::input::MenuFocus;
use crate::app::play::friend::Friends;
use crate::app::scene::Grid;
use crate::app::screens::back::{GoBack, Subscreen};
use crate::app::ui::outbox::Outbox;
use crate::app::ui::{FreeRoom, accessibility, language, ready_context, theme, widgets};

/// Between a panel's edge and its contents.
pub const MARGIN: f32 = 8.0;
/// The size of a panel that is a column of choices.
pub const CHOICES: Panel = Panel { size: egui::vec2(440.0, 480.0), board: BoardUse::Preview };

/// The whole window, for a screen to draw in.
#[derive(SystemParam)]
pub struct RootUi<'w, 's> {
    contexts: EguiContexts<'w, 's>,
    free_room: ResMut<'w, FreeRoom>,
    grid: Res<'w, Grid>,
    redraw: ResMut<'w, Redraw>,
}

impl RootUi<'_, '_> {
    /// `screen` returns the part of the window that it leaves to the board.
    pub fn show(&mut self, name: &Phrase, screen: impl FnOnce(&mut egui::Ui) -> egui::Rect) {
        let Some(context) = ready_context(&mut self.contexts) else { return self.redraw.request() };
        let whole = egui::UiBuilder::new()
            .layer_id(egui::LayerId::background())
            .max_rect(context.viewport_rect());
        let ui = &mut egui::Ui::new(context.clone(), egui::Id::new(("screen", name)), whole);
        accessibility::name_region(ui, egui::accesskit::Role::Region, name);
        self.free_room.0 = Some(screen(ui));
    }

    /// A screen that is one panel.
    pub fn show_panel(
        &mut self,
        name: &Phrase,
        panel: Panel,
        contents: impl FnOnce(&mut egui::Ui),
    ) {
        self.show(name, |ui| {
            let (own, board) = panel.divide(ui.max_rect());
            ui.painter().rect_filled(own, 0.0, theme::PANEL);
            contents(&mut widgets::child(ui, "panel", own.shrink(MARGIN)));
            board
        });
    }

    /// A panel of this size with a board that is played on.
    pub fn for_play(&self, size: egui::Vec2) -> Panel {
        // The usual board has room for a strip above it, and Chapaev's for the pull of a flick too.
        Panel { size, board: BoardUse::Played(if self.grid.has_margins { 1.3 } else { 1.12 }) }
    }

    /// In points.
    pub fn size(&mut self) -> egui::Vec2 {
        let context = ready_context(&mut self.contexts);
        context.map_or(egui::Vec2::ZERO, |context| context.viewport_rect().size())
    }
}

pub fn set_language(
    mut contexts: EguiContexts,
    settings: Res<Settings>,
    system: Res<SystemLanguage>,
) {
    if let Some(context) = ready_context(&mut contexts) {
        language::set(context, settings.language.unwrap_or(system.0));
    }
}

pub fn guard_against_double_taps(
    mut contexts: EguiContexts,
    screen: Res<State<Screen>>,
    friends: Res<Friends>,
) {
    let is_with_friend = match screen.get() {
        Screen::Lobby => true,
        Screen::Play => friends.at_table().is_some(),
        _ => false,
    };
    if let Some(context) = ready_context(&mut contexts) {
        widgets::guard_against_double_taps(context, is_with_friend);
    }
}

/// Escape leaves a screen, and a click on the board takes the keyboard back from the menu.
pub fn share_keyboard(
    mut contexts: EguiContexts,
    screen: Res<State<Screen>>,
    dialog: Res<Dialog>,
    subscreen: Res<Subscreen>,
    mut focus: ResMut<MenuFocus>,
    mut outbox: Outbox,
) {
    let Some(context) = ready_context(&mut contexts) else { return };
    let is_at_board = *screen.get() == Screen::Play && *subscreen == Subscreen::Main;
    let can_leave = !is_at_board && !dialog.is_open() && !focus.is_typing;
    if can_leave && context.input(|input| input.key_pressed(egui::Key::Escape)) {
        outbox.send(GoBack);
    }
    if context.input(|input| input.pointer.any_pressed())
        && !widgets::is_field_under_pointer(context)
    {
        context.memory_mut(egui::Memory::stop_text_input);
    }
    focus.has_keyboard = context.memory(|memory| memory.focused().is_some());
    focus.is_typing = context.text_edit_focused();
}
