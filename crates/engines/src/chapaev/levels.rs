//! How much each level forecasts, and how steady its hand is.

use rand::{Rng, RngExt};
use shashki_rules::chapaev::Flick;

#[derive(Clone, Copy)]
pub struct Strength {
    /// How many of the likeliest candidates are forecast.
    pub forecasts: usize,
    /// How many of the best of those are retried.
    pub finalists: usize,
    pub retries: usize,
    pub aim_error: AimError,
    pub habit: Option<Habit>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Habit {
    /// It flicks no harder than it has to, so that its own discs stay on the board.
    Cautious,
    /// It tries for two discs at once wherever it sees a way.
    GoesForDoubles,
}

#[derive(Clone, Copy)]
pub struct AimError {
    /// The most by which a flick strays, in degrees.
    pub spread: f32,
    /// The most by which it falls short of the speed meant, as a share of it.
    speed_error: f32,
}

const fn strength(
    forecasts: usize,
    finalists: usize,
    retries: usize,
    spread: f32,
    speed_error: f32,
) -> Strength {
    let aim_error = AimError { spread, speed_error };
    Strength { forecasts, finalists, retries, aim_error, habit: None }
}

pub const STRENGTHS: [Strength; 10] = [
    strength(1, 0, 0, 34.0, 0.95),
    strength(1, 0, 0, 27.0, 0.76),
    strength(1, 0, 0, 21.5, 0.61),
    strength(1, 0, 0, 17.0, 0.48),
    strength(1, 0, 0, 13.5, 0.36),
    Strength { habit: Some(Habit::Cautious), ..strength(2, 0, 0, 9.3, 0.04) },
    Strength { habit: Some(Habit::GoesForDoubles), ..strength(3, 0, 0, 11.1, 0.3) },
    strength(4, 2, 2, 7.4, 0.12),
    strength(7, 2, 2, 6.0, 0.08),
    strength(160, 0, 0, 0.5, 0.0),
];

impl AimError {
    pub fn apply(self, meant: Flick, rng: &mut impl Rng) -> Flick {
        let speed = meant.speed * (1.0 - self.speed_error * rng.random::<f32>());
        Flick { speed, ..meant }.with_aim_error(self.spread, rng)
    }
}
