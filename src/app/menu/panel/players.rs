//! Who plays each side, how it stands, and its clock.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::Res;
use shashki_game::ClockReading;
use shashki_rules::board::{Outcome, Side};

use crate::app::base::RosterFile;
use crate::app::base::settings::Settings;
use crate::app::games::{GameSummary, ui_of};
use crate::app::scene::render::palette;
use crate::app::scene::{BoardProjection, OrbitCamera};
use crate::app::session::Session;
use crate::app::ui::art::Expression;
use crate::app::ui::prelude::*;

const HEIGHT: f32 = 42.0;
/// A clock is put on a red plate with less than this left.
const SHORT_OF_TIME: Duration = Duration::from_secs(20);

#[derive(SystemParam)]
pub struct Players<'w> {
    session: Res<'w, Session>,
    summary: Res<'w, GameSummary>,
    settings: Res<'w, Settings>,
    camera: Res<'w, OrbitCamera>,
    projection: Res<'w, BoardProjection>,
    roster: Res<'w, RosterFile>,
}

impl Players<'_> {
    /// The side that is nearer to the viewer comes last.
    pub fn sides(&self) -> [Side; 2] {
        [!self.camera.seat(), self.camera.seat()]
    }

    pub fn is_to_move(&self, side: Side) -> bool {
        self.session.shown_ending().is_none() && self.session.shown_position().turn() == side
    }

    pub fn show(&self, ui: &mut Ui) {
        for side in self.sides() {
            let row = widgets::strip(ui, HEIGHT);
            if self.is_to_move(side) {
                widgets::plate(ui, row, RAISED, Stroke::new(1.5, BRASS));
            }
            let portrait = Rect::from_min_size(row.min + vec2(4.0, 3.0), Vec2::splat(HEIGHT - 6.0));
            self.portrait(ui, portrait, side);
            let mut text = Rect::from_min_max(row.min + vec2(54.0, 3.0), row.max - vec2(8.0, 3.0));
            if self.clock(side).is_some() {
                let face;
                (text, face) = text.split_left_right_at_x(text.right() - 88.0);
                self.show_clock(ui, face, Align2::RIGHT_CENTER, side);
            }
            let (above, below) = text.split_top_bottom_at_fraction(0.53);
            Label::new(&self.name(side), theme::bold(15.0), CREAM).elided(ui, above);
            if let Some(tally) = &self.summary.tallies[side] {
                Label::new(tally, theme::text(13.0), MUTED).elided(ui, below);
                let width = widgets::text_width(ui, translate(ui, tally), theme::text(13.0));
                self.taken_by(ui, below.with_min_x(below.left() + width + GAP), side);
            }
        }
    }

    /// The pieces that the side has taken, where the table has no room for them. They lie on a
    /// strip of wood, since Black's would not show on the panel.
    pub fn taken_by(&self, ui: &Ui, room: Rect, side: Side) {
        let position = self.session.shown_position();
        let count = ui_of(position.kind()).arrangement(position).lost(!side);
        let size = room.height();
        if count == 0 || self.projection.shows_piles() || room.width() < 2.0 * size {
            return;
        }
        let step = ((room.width() - size - 4.0) / count as f32).min(0.8 * size);
        let tray = room.with_min_x(room.right() - size - 4.0 - step * (count - 1) as f32);
        let palette = palette(self.settings.set);
        ui.painter().rect_filled(tray, size / 2.0, EDGE.lerp_to_gamma(BRASS, 0.3));
        for nth in 0..count {
            let centre = tray.left_center() + vec2(2.0 + size / 2.0 + step * nth as f32, 0.0);
            board::disc(ui.painter(), centre, 0.42 * size, !side, &palette);
        }
        widgets::describe_picture(ui, tray, || say!("pieces-taken", count = count));
    }

    /// The player's face, with a disc of their colour.
    pub fn portrait(&self, ui: &Ui, rect: Rect, side: Side) {
        widgets::describe_picture(ui, rect, || say!("side", side = side));
        let game = self.session.game();
        let palette = palette(self.settings.set);
        if game.is_study() {
            return board::disc_on_square(ui.painter(), rect.shrink(3.0), side, &palette);
        }
        Face::of(game, side).paint_with(ui.painter(), rect, self.expression(side));
        let centre = rect.lerp_inside(vec2(0.9, 0.78));
        let radius = 0.24 * rect.width();
        ui.painter().circle(centre, 1.12 * radius, BRASS, Stroke::new(1.0, PANEL));
        board::disc(ui.painter(), centre, 0.95 * radius, side, &palette);
    }

    fn expression(&self, side: Side) -> Expression {
        let favoured = match self.session.shown_ending().map(|ending| ending.outcome) {
            Some(Outcome::Win(winner)) => Some(winner),
            Some(Outcome::Draw) => None,
            None => self.summary.favoured,
        };
        match favoured {
            Some(favoured) if favoured == side => Expression::Pleased,
            Some(_) => Expression::Dismayed,
            None if self.is_to_move(side) => Expression::Thinking,
            None => Expression::Calm,
        }
    }

    pub fn show_clock(&self, ui: &Ui, rect: Rect, anchor: Align2, side: Side) {
        let Some(ClockReading { left, is_called }) = self.clock(side) else { return };
        let (colour, anchor) = if is_called || left < SHORT_OF_TIME {
            ui.painter().rect_filled(rect, ROUNDING, ALERT);
            (WELL, Align2::CENTER_CENTER)
        } else {
            (if self.is_to_move(side) { CREAM } else { MUTED }, anchor)
        };
        Label::new(clock_text(left), theme::bold(30.0), colour).aligned(ui, rect, anchor);
    }

    pub fn clock(&self, side: Side) -> Option<ClockReading> {
        clock_of(&self.session, side)
    }

    pub fn name(&self, side: Side) -> Phrase {
        self.roster.contents.name_of_participant(&self.session.game().participant(side))
    }
}

/// In a record it shows what the side had left at the view.
pub fn clock_of(session: &Session, side: Side) -> Option<ClockReading> {
    let game = session.game();
    let noted = || {
        Some(ClockReading { left: game.last_noted_time(session.view(), side)?, is_called: false })
    };
    if session.is_record() && session.is_looking_back() {
        noted()
    } else {
        game.clock_reading(side).or_else(noted)
    }
}

/// The time is rounded up, so that it shows zero only when it has run out.
fn clock_text(left: Duration) -> String {
    match left.as_millis().div_ceil(1000) {
        seconds @ ..3600 => format!("{}:{:02}", seconds / 60, seconds % 60),
        seconds => format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60),
    }
}
