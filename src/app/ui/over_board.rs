//! The part of the window that the panels leave, for what is drawn over the board.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::{EguiContexts, egui};

use super::ready_context;
use crate::app::base::settings::Settings;
use crate::app::scene::BoardArea;
use crate::app::scene::render::{Palette, palette};

/// A scoreboard would cover a board that is less high than this, in points.
const MIN_HEIGHT_FOR_SCOREBOARD: f32 = 340.0;

#[derive(SystemParam)]
pub struct OverBoard<'w, 's> {
    contexts: EguiContexts<'w, 's>,
    area: Res<'w, BoardArea>,
    settings: Res<'w, Settings>,
}

impl OverBoard<'_, '_> {
    /// An area that covers the board, once the window has been laid out.
    pub fn ui(&mut self, id: &'static str) -> Option<egui::Ui> {
        let context = ready_context(&mut self.contexts)?;
        let area = self.area.0?;
        let in_points = |pixel: Vec2| egui::pos2(pixel.x, pixel.y) / context.zoom_factor();
        let board = egui::Rect::from_min_max(in_points(area.min), in_points(area.max));
        let builder = egui::UiBuilder::new().layer_id(egui::LayerId::background()).max_rect(board);
        Some(egui::Ui::new(context.clone(), id.into(), builder))
    }

    /// The same with the room that a scoreboard may take, unless the board is too small for one.
    pub fn scoreboard_ui(&mut self) -> Option<(egui::Ui, egui::Rect)> {
        let ui = self.ui("scoreboard")?;
        let board = ui.max_rect();
        (board.height() > MIN_HEIGHT_FOR_SCOREBOARD).then(|| (ui, board.shrink(6.0)))
    }

    pub fn palette(&self) -> Palette {
        palette(self.settings.set)
    }
}
