//! What is drawn over the board during a game: the scoreboard, banners, the hand, the finale and
//! the cards of a friend on another machine.

mod banner;
mod confetti;
mod finale;
mod friend;
mod hand;
mod scoreboard;

use bevy::prelude::{Res, Vec2};
use bevy_egui::{EguiContexts, egui};

use super::outbox::Outbox;
use super::root;
use crate::app::base::settings::Settings;
use crate::app::games::{GameSummary, Overlay};
use crate::app::scene::render::palette;
use crate::app::scene::{Animator, BoardArea};

const LEAST_HEIGHT_FOR_SCOREBOARD: f32 = 340.0;

pub fn show(
    mut contexts: EguiContexts,
    (area, settings, animator): (Res<BoardArea>, Res<Settings>, Res<Animator>),
    (summary, overlay, finale): (Res<GameSummary>, Res<Overlay>, finale::FinaleCard),
    mut friend: friend::FriendCards,
    mut outbox: Outbox,
) {
    let (Some(context), Some(area)) = (root::ready(&mut contexts), area.0) else { return };
    let in_points = |pixel: Vec2| egui::pos2(pixel.x, pixel.y) / context.zoom_factor();
    let board = egui::Rect::from_min_max(in_points(area.min), in_points(area.max));
    let over_board = egui::UiBuilder::new().layer_id(egui::LayerId::background()).max_rect(board);
    let ui = &mut egui::Ui::new(context.clone(), "overlay".into(), over_board);
    let palette = palette(settings.set);

    // It would cover a board that has been made small.
    if let Some(scoreboard) = summary.scoreboard
        && board.height() > LEAST_HEIGHT_FOR_SCOREBOARD
    {
        scoreboard::show(ui, scoreboard, &palette);
    }
    if let Some(banner) = &overlay.banner
        && animator.is_stopped()
    {
        banner::show(ui, banner, &palette, &mut outbox);
    }
    finale.show(ui, &palette, &mut outbox);
    friend.show(ui, &mut outbox);
    if let Some((text, share)) = &overlay.cheer {
        banner::cheer(ui, text, if settings.reduced_motion { 0.5 } else { *share });
    }
    if let Some(pose) = overlay.hand {
        // It may reach over the panel.
        let painter = context.layer_painter(egui::LayerId::background());
        hand::paint(&painter, [pose.from, pose.to].map(in_points), pose);
    }
}
