//! The part of the window that the panels leave, for the board and for what is drawn with it.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};

use super::theme::GAP;
use super::{Layout, ready_context};
use crate::app::base::Redraw;
use crate::app::base::settings::Settings;
use crate::app::input::MenuFocus;
use crate::app::scene::BoardArea;
use crate::app::scene::render::{Palette, palette};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<FreeRoom>()
        .init_resource::<ControlOverBoard>()
        .add_systems(EguiPrimaryContextPass, give_room_to_board.after(Layout));
}

/// What the menu has not yet taken in this frame, in points.
#[derive(Resource, Default)]
pub struct FreeRoom(pub Option<egui::Rect>);

/// Where a control has been drawn over the board in this frame, in points.
#[derive(Resource, Default)]
struct ControlOverBoard(Option<egui::Rect>);

fn give_room_to_board(
    mut contexts: EguiContexts,
    mut room: ResMut<FreeRoom>,
    mut control: ResMut<ControlOverBoard>,
    mut focus: ResMut<MenuFocus>,
    mut area: ResMut<BoardArea>,
    mut redraw: ResMut<Redraw>,
) {
    let (Some(context), Some(room)) = (ready_context(&mut contexts), room.0.take()) else { return };
    let in_pixels = |points: egui::Rect| {
        let egui::Rect { min, max } = points * context.zoom_factor();
        Rect::new(min.x, min.y, max.x, max.y)
    };
    focus.control_over_board = control.0.take().map(in_pixels);
    if area.set_if_neq(BoardArea(Some(in_pixels(room)))) {
        redraw.request();
    }
}

#[derive(SystemParam)]
pub struct OverBoard<'w, 's> {
    contexts: EguiContexts<'w, 's>,
    room: ResMut<'w, FreeRoom>,
    control: ResMut<'w, ControlOverBoard>,
    settings: Res<'w, Settings>,
}

impl OverBoard<'_, '_> {
    /// An area that covers the board, once the window has been laid out.
    pub fn ui(&mut self, id: &'static str) -> Option<egui::Ui> {
        let context = ready_context(&mut self.contexts)?;
        let builder = egui::UiBuilder::new().layer_id(egui::LayerId::background());
        Some(egui::Ui::new(context.clone(), id.into(), builder.max_rect(self.room.0?)))
    }

    /// Takes a strip above the board, no wider than `size`. The board makes way for it.
    pub fn strip(&mut self, id: &'static str, size: egui::Vec2) -> Option<(egui::Ui, egui::Rect)> {
        let ui = self.ui(id)?;
        let strip = Self::at_top(&ui, size);
        self.room.0 = Some(ui.max_rect().with_min_y(strip.bottom()));
        Some((ui, strip))
    }

    /// Where such a strip goes, for a game whose board leaves room above itself in any case.
    pub fn at_top(ui: &egui::Ui, size: egui::Vec2) -> egui::Rect {
        let room = ui.max_rect().shrink(GAP);
        egui::Align2::CENTER_TOP.align_size_within_rect(size.min(room.size()), room)
    }

    /// Keeps presses on a control here from reaching the board under it.
    pub fn take_presses(&mut self, control: egui::Rect) {
        self.control.0 = Some(control);
    }

    pub fn palette(&self) -> Palette {
        palette(self.settings.set)
    }
}
