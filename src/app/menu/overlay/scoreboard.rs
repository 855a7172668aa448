//! The strip above the board: Chapaev's tug of war, or the countdown to corners' limit.

use bevy_egui::egui::{Align2, Color32, Rect, Stroke, Ui, Vec2, pos2, vec2};

use crate::app::games::Scoreboard;
use crate::app::menu::art::{Icon, board};
use crate::app::menu::theme::{self, BRASS, CREAM, EDGE, MUTED, PANEL, URGENT};
use crate::app::menu::widgets::{line, words};
use crate::app::scene::render::Palette;
use crate::board::{BySide, Side};
use crate::words::say;

const HEIGHT: f32 = 38.0;

pub fn show(ui: &Ui, scoreboard: Scoreboard, palette: &Palette) {
    let room = ui.max_rect().shrink(6.0);
    match scoreboard {
        Scoreboard::TugOfWar { round, ranks, length } => {
            let size = vec2(room.width().min(420.0), HEIGHT);
            tug_of_war(
                ui,
                Align2::CENTER_TOP.align_size_within_rect(size, room),
                round,
                ranks,
                length,
                palette,
            );
        }
        Scoreboard::Countdown { left, of } => countdown(ui, room, left, of),
    }
}

fn tug_of_war(
    ui: &Ui,
    strip: Rect,
    round: usize,
    ranks: BySide<u8>,
    length: u8,
    palette: &Palette,
) {
    let painter = ui.painter();
    painter.rect_filled(strip, HEIGHT / 2.0, PANEL);
    let (name, rope) = strip.shrink2(vec2(16.0, 0.0)).split_left_right_at_x(strip.left() + 100.0);
    line(
        ui,
        name,
        Align2::LEFT_CENTER,
        &words(ui, &say!("round-numbered", number = round)),
        theme::bold(15.0),
        CREAM,
    );
    let knot = |rank: u8| rope.lerp_inside(vec2((f32::from(rank) + 0.5) / f32::from(length), 0.5));
    painter.line_segment([rope.left_center(), rope.right_center()], Stroke::new(3.0, EDGE));
    for rank in 0..length {
        painter.circle_filled(knot(rank), 4.0, MUTED);
    }
    for (side, home) in [(Side::White, rope.left()), (Side::Black, rope.right())] {
        let ground = Rect::from_two_pos(
            pos2(home, rope.center().y - 7.0),
            knot(ranks[side]) + vec2(0.0, 7.0),
        );
        let colour = if side == Side::White { CREAM } else { Color32::BLACK };
        painter.rect(
            ground,
            7.0,
            colour,
            Stroke::new(1.5, MUTED),
            bevy_egui::egui::StrokeKind::Outside,
        );
        painter.circle_filled(knot(ranks[side]), 15.5, BRASS);
        board::disc(painter, knot(ranks[side]), 13.0, side, palette);
    }
}

/// It grows and reddens as its pips go out.
fn countdown(ui: &Ui, room: Rect, left: u32, of: u32) {
    let urgency = 1.0 - left as f32 / of as f32;
    let (height, colour) =
        (HEIGHT + 14.0 * urgency, BRASS.lerp_to_gamma(URGENT, (1.6 * urgency).min(1.0)));
    let pips = 12.0 * of as f32;
    let strip = Rect::from_min_size(room.min, vec2(1.9 * height + pips + 12.0, height));
    let painter = ui.painter();
    painter.rect_filled(strip, height / 2.0, colour);
    let glass = Rect::from_center_size(
        strip.left_center() + vec2(0.6 * height, 0.0),
        Vec2::splat(0.6 * height),
    );
    Icon::Hourglass.paint(painter, glass, PANEL);
    let number = strip.with_min_x(glass.right()).with_max_x(strip.left() + 1.8 * height);
    line(
        ui,
        number,
        Align2::CENTER_CENTER,
        &left.to_string(),
        theme::bold((0.62 * height).round()),
        PANEL,
    );
    for pip in 0..of {
        let at = pos2(number.right() + 8.0 + 12.0 * pip as f32, strip.center().y);
        painter.circle_filled(at, 4.5, if pip < left { PANEL } else { PANEL.gamma_multiply(0.18) });
    }
}
