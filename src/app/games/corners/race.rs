//! The strip above the board that shows who is ahead: a lane for each side, and a flag at the end.

use bevy::prelude::{App, IntoScheduleConfigs, Res, in_state};
use bevy_egui::EguiPrimaryContextPass;
use shashki_game::{Kind, Position};
use shashki_rules::board::{BySide, Side, Square};
use shashki_rules::corners;

use super::countdown;
use crate::app::base::Playing;
use crate::app::scene::render::Palette;
use crate::app::session::Session;
use crate::app::ui::prelude::*;
use crate::app::ui::{DrawOrder, OverBoard};

const SIZE: Vec2 = vec2(460.0, 38.0);
const COUNTDOWN_WIDTH: f32 = 76.0;

pub(super) fn plugin(app: &mut App) {
    let show = show.run_if(in_state(Playing(Kind::Corners))).in_set(DrawOrder::UnderCards);
    app.add_systems(EguiPrimaryContextPass, show);
}

/// How much of the way from its own house to the other a side has come, from 0 to 1. The way is
/// counted in files and ranks, over all of the side's pieces.
pub fn progress(position: &corners::Position, side: Side) -> f32 {
    fn mean_diagonal(squares: impl Iterator<Item = Square>) -> f32 {
        let all = Vec::from_iter(squares.map(|at| f32::from(at.file() + at.rank())));
        all.iter().sum::<f32>() / all.len().max(1) as f32
    }
    let house = position.rules().house;
    let [start, finish] = [side, !side].map(|owner| mean_diagonal(house.squares(owner)));
    ((mean_diagonal(position.squares_of(side)) - start) / (finish - start)).clamp(0.0, 1.0)
}

fn show(mut over_board: OverBoard, session: Res<Session>) {
    let Position::Corners(position) = session.shown_position() else { return };
    // A lesson with a few pieces is no race.
    if !super::board::has_full_sets(position) {
        return;
    }
    let Some((ref ui, mut strip)) = over_board.strip("race", SIZE) else { return };
    if let (Some(left), None) = (countdown::moves_to_leave(position), session.shown_ending()) {
        let badge;
        (badge, strip) = strip.split_left_right_at_x(strip.left() + COUNTDOWN_WIDTH);
        countdown::paint(ui, badge.with_max_x(badge.right() - GAP), left);
    }
    paint(ui, strip, BySide::from_fn(|side| progress(position, side)), &over_board.palette());
}

fn paint(ui: &Ui, strip: Rect, progress: BySide<f32>, palette: &Palette) {
    let percent = |side| (100.0 * progress[side]).round() as u8;
    let in_words =
        || say!("corners-race", white = percent(Side::White), black = percent(Side::Black));
    widgets::describe_picture(ui, strip, in_words);
    let painter = ui.painter();
    painter.rect_filled(strip, strip.height() / 2.0, PANEL);
    let track = Rect::from_min_max(strip.min + vec2(22.0, 2.0), strip.max - vec2(44.0, 2.0));
    for (side, height, trail) in [(Side::Black, 0.27, Color32::BLACK), (Side::White, 0.73, CREAM)] {
        let at = |share| track.lerp_inside(vec2(share, height));
        let runner = at(progress[side]);
        painter.line_segment([at(0.0), at(1.0)], Stroke::new(2.0, EDGE));
        painter.line_segment([at(0.0), runner], Stroke::new(7.0, MUTED));
        painter.line_segment([at(0.0), runner], Stroke::new(4.5, trail));
        painter.circle_filled(runner, 9.0, BRASS);
        board::disc(painter, runner, 7.5, side, palette);
        if progress[side] > progress[!side] {
            Icon::Star.paint(painter, square(runner + vec2(17.0, 0.0), 14.0), GOLD);
        }
    }
    let flag = pos2(strip.right() - 32.0, strip.center().y - 12.0);
    for (column, row) in (0..3_u8).flat_map(|column| (0..4_u8).map(move |row| (column, row))) {
        let corner = flag + 6.0 * vec2(column.into(), row.into());
        let colour = if (column + row) % 2 == 0 { CREAM } else { Color32::BLACK };
        painter.rect_filled(Rect::from_min_size(corner, Vec2::splat(6.0)), 0.0, colour);
    }
}
