//! The panel's row for a side: who plays it, how it stands, and its clock.

use std::time::Duration;

use bevy_egui::egui::{Align2, Rect, Stroke, StrokeKind, Ui, vec2};

use super::theme::{self, ALERT, BRASS, CREAM, MUTED, RAISED, ROUNDING};
use super::widgets::{self, elided, line, words};
use super::{Menu, pictures};
use crate::app::scene::look::palette;
use crate::board::Side;
use crate::game::{Dial, Mode, Player};
use crate::words::say;

/// A clock turns red with less than this left.
const SHORT_OF_TIME: Duration = Duration::from_secs(20);

pub fn show(ui: &mut Ui, menu: &Menu, side: Side) {
    let (session, row) = (&menu.session, widgets::cells(ui, 44.0, &[1.0])[0]);
    let is_to_move = session.ending().is_none() && session.position().turn() == side;
    if is_to_move {
        ui.painter().rect(row, ROUNDING, RAISED, Stroke::new(1.5, BRASS), StrokeKind::Inside);
    }
    let square = Rect::from_center_size(row.left_center() + vec2(22.0, 0.0), vec2(34.0, 34.0));
    pictures::disc_on_square(ui.painter(), square, side, &palette(menu.settings.set));
    let text = Rect::from_min_max(row.min + vec2(48.0, 3.0), row.max - vec2(8.0, 3.0));
    let recorded = session.tags.get(side.name());
    let name = match session.players[side] {
        _ if let Some(name) =
            recorded.filter(|name| session.mode == Mode::Study && name.len() > 1) =>
        {
            say!("verbatim", text = name.to_owned())
        }
        Player::Person if session.only_person().is_some() => say!("player-you", side = side),
        Player::Person => say!("side", side = side),
        Player::Computer(level) => say!("player-computer", side = side, level = u8::from(level)),
    };
    let noted = || Some(Dial { left: session.last_noted_time(side)?, is_called: false });
    let dial = session.dial(side).or_else(noted);
    if let Some(Dial { left, is_called }) = dial {
        let colour = if is_called || left < SHORT_OF_TIME {
            ALERT
        } else if is_to_move {
            BRASS
        } else {
            MUTED
        };
        line(
            ui,
            text.expand2(vec2(0.0, 2.0)),
            Align2::RIGHT_BOTTOM,
            &face(left),
            theme::bold(19.0),
            colour,
        );
    }
    elided(ui, text.with_max_y(text.top() + 20.0), &words(ui, &name), theme::bold(15.0), CREAM);
    if let Some(tally) = &menu.briefing.tallies[side] {
        line(ui, text, Align2::LEFT_BOTTOM, &words(ui, tally), theme::text(13.0), MUTED);
    }
}

/// It is rounded up, so that it shows zero only when the time has run out.
fn face(left: Duration) -> String {
    match left.as_millis().div_ceil(1000) {
        seconds @ ..3600 => format!("{}:{:02}", seconds / 60, seconds % 60),
        seconds => format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60),
    }
}
