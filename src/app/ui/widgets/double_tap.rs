//! Keeps the second tap of a double tap from reaching a control that the first tap put there.

use std::time::Duration;

use bevy_egui::egui::{Context, Id, Pos2, Rect, Response, Ui};
use web_time::Instant;

const GUARD_TIME: Duration = Duration::from_secs(1);

#[derive(Clone, Copy)]
struct LastTap {
    control: Id,
    at: Pos2,
    time: Instant,
}

#[derive(Clone, Copy, Default)]
struct IsGuarding(bool);

/// The guard is on only where a stray tap would reach another person, since it slows a quick hand.
pub fn guard_against_double_taps(context: &Context, is_on: bool) {
    context.data_mut(|data| data.insert_temp(Id::NULL, IsGuarding(is_on)));
}

pub(super) fn note_tap(response: &Response) {
    let is_on = response.ctx.data(|data| data.get_temp(Id::NULL)).is_some_and(|IsGuarding(on)| on);
    if let Some(at) = response.interact_pointer_pos().filter(|_| is_on && response.clicked()) {
        let tap = LastTap { control: response.id, at, time: Instant::now() };
        response.ctx.data_mut(|data| data.insert_temp(Id::NULL, tap));
    }
}

/// Whether another control was tapped in this place a moment ago.
pub(super) fn is_under_last_tap(ui: &Ui, control: Id, rect: Rect) -> bool {
    let Some(tap) = ui.data(|data| data.get_temp::<LastTap>(Id::NULL)) else { return false };
    let left = GUARD_TIME.saturating_sub(tap.time.elapsed());
    let is_under = !left.is_zero() && tap.control != control && rect.contains(tap.at);
    if is_under {
        ui.ctx().request_repaint_after(left);
    }
    is_under
}
