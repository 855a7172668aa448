//! What all screens have in common: the language, the room left for the board, and the keyboard.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::{EguiContexts, egui};

use crate::app::base::settings::{Settings, SystemLanguage};
use crate::app::base::{Dialog, Redraw, Screen};
use crate::app::input::MenuFocus;
use crate::app::play::friend::Friends;
use crate::app::scene::BoardArea;
use crate::app::screens::navigation::Navigate;
use crate::app::ui::outbox::Outbox;
use crate::app::ui::{language, ready_context, theme, widgets};

/// The whole window, for a screen to draw in.
#[derive(SystemParam)]
pub struct RootUi<'w, 's> {
    contexts: EguiContexts<'w, 's>,
    board_area: ResMut<'w, BoardArea>,
    redraw: ResMut<'w, Redraw>,
}

impl RootUi<'_, '_> {
    /// Whatever the screen's panels leave is the board's.
    pub fn show(&mut self, screen: impl FnOnce(&mut egui::Ui)) {
        let Some(context) = ready_context(&mut self.contexts) else { return self.redraw.request() };
        let whole = egui::UiBuilder::new()
            .layer_id(egui::LayerId::background())
            .max_rect(context.viewport_rect());
        let ui = &mut egui::Ui::new(context.clone(), "menu".into(), whole);
        screen(ui);
        let in_window = |point: egui::Pos2| Vec2::new(point.x, point.y) * context.zoom_factor();
        let left = ui.available_rect_before_wrap();
        let area = Rect::from_corners(in_window(left.min), in_window(left.max));
        if self.board_area.set_if_neq(BoardArea(Some(area))) {
            self.redraw.request();
        }
    }

    /// A screen that is one panel: of this width beside the board, or under it.
    pub fn show_panel(
        &mut self,
        id: &'static str,
        width: f32,
        upright: Upright,
        contents: impl FnOnce(&mut egui::Ui),
    ) {
        self.show(|ui| {
            let window = ui.available_size();
            let panel = if widgets::is_upright(ui) {
                egui::Panel::bottom(egui::Id::new((id, "upright")))
                    .exact_size(window.y - upright.board_height(window))
            } else {
                egui::Panel::right(id).exact_size(width.min(window.x))
            };
            let frame = egui::Frame::new().fill(theme::PANEL).inner_margin(12.0);
            panel.resizable(false).frame(frame).show(ui, contents);
        });
    }

    /// In points.
    pub fn size(&mut self) -> Vec2 {
        let size = ready_context(&mut self.contexts).map(|context| context.viewport_rect().size());
        size.map_or(Vec2::ZERO, |size| Vec2::new(size.x, size.y))
    }
}

/// How much of an upright window a panel leaves to the board.
#[derive(Clone, Copy)]
pub enum Upright {
    NoBoard,
    SmallBoard,
    WholeBoard,
    /// The panel is one row.
    Strip,
}

impl Upright {
    fn board_height(self, window: egui::Vec2) -> f32 {
        match self {
            Self::NoBoard => 0.0,
            Self::SmallBoard => (window.y - 570.0).min(0.8 * window.x),
            Self::WholeBoard => (window.y - 340.0).min(1.3 * window.x),
            Self::Strip => window.y - 76.0,
        }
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
    mut focus: ResMut<MenuFocus>,
    mut outbox: Outbox,
) {
    let Some(context) = ready_context(&mut contexts) else { return };
    let can_leave = *screen.get() != Screen::Play && !dialog.is_open() && !focus.is_typing;
    if can_leave && context.input(|input| input.key_pressed(egui::Key::Escape)) {
        outbox.send(Navigate::Back);
    }
    if context.input(|input| input.pointer.any_pressed())
        && !widgets::is_field_under_pointer(context)
    {
        context.memory_mut(egui::Memory::stop_text_input);
    }
    focus.has_keyboard = context.memory(|memory| memory.focused().is_some());
    focus.is_typing = context.text_edit_focused();
}
