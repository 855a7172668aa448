//! The countdown to the move by which a side must have left home.

use shashki_rules::board::Side;
use shashki_rules::corners;

use crate::app::ui::prelude::*;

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

/// An hourglass and a number, which redden as the limit comes nearer.
pub fn paint(ui: &Ui, badge: Rect, left: u32) {
    let urgency = 1.0 - left as f32 / URGENT_MOVES as f32;
    let colour = BRASS.lerp_to_gamma(URGENT, (1.6 * urgency).min(1.0));
    ui.painter().rect_filled(badge, badge.height() / 2.0, colour);
    let glass = square(badge.left_center() + vec2(22.0, 0.0), 22.0);
    Icon::Hourglass.paint(ui.painter(), glass, PANEL);
    widgets::describe_picture(ui, glass, || say!("corners-moves-to-leave"));
    let number = badge.with_min_x(glass.right()).with_max_x(badge.right() - 8.0);
    Label::new(left.to_string(), theme::bold(24.0), PANEL).centred(ui, number);
}
