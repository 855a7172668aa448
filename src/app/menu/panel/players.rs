//! The panel's row for a side: who plays it, how it stands, and its clock.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::Res;
use bevy_egui::egui::{Align2, Rect, Stroke, StrokeKind, Ui, vec2};

use crate::app::base::settings::Settings;
use crate::app::games::GameSummary;
use crate::app::menu::pictures;
use crate::app::menu::theme::{self, ALERT, BRASS, CREAM, MUTED, RAISED, ROUNDING};
use crate::app::menu::widgets::{self, elided, line, words};
use crate::app::scene::OrbitCamera;
use crate::app::scene::render::palette;
use crate::app::session::Session;
use crate::board::Side;
use crate::game::{ClockReading, Game, Mode, Player};
use crate::words::{Phrase, say};

/// A clock turns red with less than this left.
const SHORT_OF_TIME: Duration = Duration::from_secs(20);

#[derive(SystemParam)]
pub struct Players<'w> {
    session: Res<'w, Session>,
    summary: Res<'w, GameSummary>,
    settings: Res<'w, Settings>,
    camera: Res<'w, OrbitCamera>,
}

impl Players<'_> {
    /// The side that is nearer to the viewer comes last.
    pub fn show(&self, ui: &mut Ui) {
        for side in [!self.camera.seat(), self.camera.seat()] {
            self.row(ui, side);
        }
    }

    fn row(&self, ui: &mut Ui, side: Side) {
        let (session, row) = (&self.session, widgets::cells(ui, 44.0, &[1.0])[0]);
        let is_to_move =
            session.shown_ending().is_none() && session.shown_position().turn() == side;
        if is_to_move {
            ui.painter().rect(row, ROUNDING, RAISED, Stroke::new(1.5, BRASS), StrokeKind::Inside);
        }
        let square = Rect::from_center_size(row.left_center() + vec2(22.0, 0.0), vec2(34.0, 34.0));
        pictures::disc_on_square(ui.painter(), square, side, &palette(self.settings.set));
        let text = Rect::from_min_max(row.min + vec2(48.0, 3.0), row.max - vec2(8.0, 3.0));
        let name = name_of(session.game(), side);
        if let Some(ClockReading { left, is_called }) = self.clock(side) {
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
        if let Some(tally) = &self.summary.tallies[side] {
            line(ui, text, Align2::LEFT_BOTTOM, &words(ui, tally), theme::text(13.0), MUTED);
        }
    }

    /// In a record it shows what the side had left at the view.
    fn clock(&self, side: Side) -> Option<ClockReading> {
        let (game, view) = (self.session.game(), self.session.view());
        let noted =
            || Some(ClockReading { left: game.last_noted_time(view, side)?, is_called: false });
        if self.session.is_record() && self.session.is_looking_back() {
            noted()
        } else {
            game.clock_reading(side).or_else(noted)
        }
    }
}

fn name_of(game: &Game, side: Side) -> Phrase {
    match (game.tags.get(side.name()), game.players[side]) {
        (Some(name), _) if game.mode == Mode::Study && name.len() > 1 => {
            say!("verbatim", text = name.to_owned())
        }
        (_, Player::Person) if game.seating().own_side().is_some() => {
            say!("player-you", side = side)
        }
        (_, Player::Person) => say!("side", side = side),
        (_, Player::Computer(level)) => {
            say!("player-computer", side = side, level = u8::from(level))
        }
    }
}

/// The time is rounded up, so that it shows zero only when the time has run out.
fn face(left: Duration) -> String {
    match left.as_millis().div_ceil(1000) {
        seconds @ ..3600 => format!("{}:{:02}", seconds / 60, seconds % 60),
        seconds => format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60),
    }
}
