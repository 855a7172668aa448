//! The part of the window that the panels leave, for the board and for what is drawn with it.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};

use super::theme::GAP;
use super::{Layout, ready_context};
use crate::app::base::Redraw;
use crate::app::base::settings::Settings;
use crate::app::scene::BoardArea;
use crate::app::scene::render::{Palette, palette};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<FreeRoom>()
        .add_systems(EguiPrimaryContextPass, give_room_to_board.after(Layout));
}

/// What the menu has not yet taken in this frame, in points.
#[derive(Resource, Default)]
pub struct FreeRoom(pub Option<egui::Rect>);

fn give_room_to_board(
    mut contexts: EguiContexts,
    mut room: ResMut<FreeRoom>,
    mut area: ResMut<BoardArea>,
    mut redraw: ResMut<Redraw>,
) {
    let (Some(context), Some(room)) = (ready_context(&mut contexts), room.0.take()) else { return };
    let in_pixels = |point: egui::Pos2| Vec2::new(point.x, point.y) * context.zoom_factor();
    let left = Rect::from_corners(in_pixels(room.min), in_pixels(room.max));
    if area.set_if_neq(BoardArea(Some(left))) {
        redraw.request();
    }
}

#[derive(SystemParam)]
pub struct OverBoard<'w, 's> {
    contexts: EguiContexts<'w, 's>,
    room: ResMut<'w, FreeRoom>,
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

    pub fn palette(&self) -> Palette {
        palette(self.settings.set)
    }
}
