//! The strip above the board that counts down to the move by which a side must have left home.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Rect, pos2, vec2};
use shashki_game::{Kind, Position};
use shashki_rules::board::Side;
use shashki_rules::corners;
use shashki_words::say;

use crate::app::base::Playing;
use crate::app::session::Session;
use crate::app::ui::art::Icon;
use crate::app::ui::theme::{self, BRASS, PANEL, URGENT};
use crate::app::ui::widgets::{self, Label, square};
use crate::app::ui::{DrawOrder, OverBoard};

pub(super) fn plugin(app: &mut App) {
    let show = show.run_if(in_state(Playing(Kind::Corners))).in_set(DrawOrder::UnderCards);
    app.add_systems(EguiPrimaryContextPass, show);
}

/// The countdown comes onto the board this many moves before the limit.
const URGENT_MOVES: u32 = 10;

/// Whether the side would lose if the limit came now.
pub fn has_to_leave(position: &corners::Position, side: Side) -> bool {
    position.at_home(side) > u32::from(!position.rules().strict)
}

/// The moves that are left before the limit, if it is near and a side still has to leave home.
pub fn moves_to_leave(position: &corners::Position) -> Option<u32> {
    let left = (position.rules().limit.moves()? + 1).checked_sub(position.move_number())?;
    let is_at_stake = Side::BOTH.into_iter().any(|side| has_to_leave(position, side));
    (is_at_stake && (1..=URGENT_MOVES).contains(&left)).then_some(left)
}

/// It grows and reddens as its pips go out.
fn show(mut over_board: OverBoard, session: Res<Session>) {
    let Position::Corners(position) = session.shown_position() else { return };
    let (Some(left), None) = (moves_to_leave(position), session.shown_ending()) else { return };
    let Some((ui, room)) = &over_board.scoreboard_ui() else { return };
    let urgency = 1.0 - left as f32 / URGENT_MOVES as f32;
    let height = 38.0 + 14.0 * urgency;
    let colour = BRASS.lerp_to_gamma(URGENT, (1.6 * urgency).min(1.0));
    let pips = 12.0 * URGENT_MOVES as f32;
    let strip = Rect::from_min_size(room.min, vec2(1.9 * height + pips + 12.0, height));
    let painter = ui.painter();
    painter.rect_filled(strip, height / 2.0, colour);
    let glass = square(strip.left_center() + vec2(0.6 * height, 0.0), 0.6 * height);
    Icon::Hourglass.paint(painter, glass, PANEL);
    widgets::describe_picture(ui, glass, || say!("corners-moves-to-leave"));
    let number = strip.with_min_x(glass.right()).with_max_x(strip.left() + 1.8 * height);
    Label::new(left.to_string(), theme::bold((0.62 * height).round()), PANEL).centred(ui, number);
    for pip in 0..URGENT_MOVES {
        let at = pos2(number.right() + 8.0 + 12.0 * pip as f32, strip.center().y);
        painter.circle_filled(at, 4.5, if pip < left { PANEL } else { PANEL.gamma_multiply(0.18) });
    }
}
