//! The flick that takes the last disc, which is shown slowly and from close by.

use bevy::prelude::*;
use shashki_game::physics::{Fall, forecast_falls};
use shashki_rules::chapaev::{Flick, Position};

use crate::app::scene::CloseUp;

const SLOWEST_TEMPO: f32 = 0.18;
/// In the seconds of the physics before the fall: when time begins to slow, and when it is slowest.
const SLOWING_FROM: f32 = 0.4;
const SLOWEST_FROM: f32 = 0.2;
/// How long after the fall it takes time to pick up again.
const RECOVERY: f32 = 0.25;
const MAGNIFICATION: f32 = 2.1;

/// The fall of the last enemy disc.
#[derive(Clone, Copy)]
pub struct Climax(pub Fall);

impl Climax {
    pub fn of(position: &Position, flick: Flick) -> Option<Self> {
        let enemy = !flick.disc.side;
        let last = position.layout.counts()[enemy].checked_sub(1)?;
        let falls = forecast_falls(position, flick).into_iter();
        falls.filter(|fall| fall.disc.side == enemy).nth(last).map(Self)
    }

    /// How fast time runs, this many seconds into the flick.
    pub fn tempo(self, elapsed: f32) -> f32 {
        let ahead = self.0.seconds - elapsed;
        let before = f32::inverse_lerp(SLOWEST_FROM, SLOWING_FROM, ahead);
        let after = (-ahead / RECOVERY).max(0.0).powi(2);
        SLOWEST_TEMPO.lerp(1.0, before.max(after).min(1.0))
    }

    /// The camera follows the disc, and looks ahead to where it will go over.
    pub fn close_up(self, elapsed: f32, disc_at: Option<Vec2>) -> Option<CloseUp> {
        let place = disc_at.map_or(self.0.place, |now| now.lerp(self.0.place, 0.3));
        let close_up = CloseUp { place, magnification: MAGNIFICATION, looking_along: None };
        (self.0.seconds - elapsed <= SLOWING_FROM).then_some(close_up)
    }
}
