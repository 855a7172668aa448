//! The computer's Chapaev: propose shots by geometry, forecast them, and retry the best under its
//! own aiming error. The strongest level goes on to sample flicks at random.

mod candidates;
mod sampling;

use rand::{Rng, RngExt};
use shashki_game::Level;
use shashki_game::physics::forecast;
use shashki_rules::board::{Outcome, Side};
use shashki_rules::chapaev::table::{self, Vec2};
use shashki_rules::chapaev::{Flick, Layout, Position, Verdict};

use crate::search::{Effort, SearchResult, Stop};

#[derive(Clone, Copy)]
struct Strength {
    /// How many of the likeliest candidates are forecast.
    forecasts: usize,
    /// How many of the best of those are retried.
    finalists: usize,
    retries: usize,
    aim_error: AimError,
}

#[derive(Clone, Copy)]
struct AimError {
    /// The most by which a flick strays, in degrees.
    spread: f32,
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
    Strength { forecasts, finalists, retries, aim_error: AimError { spread, speed_error } }
}

const STRENGTHS: [Strength; 10] = [
    strength(1, 0, 0, 34.0, 0.95),
    strength(1, 0, 0, 27.0, 0.76),
    strength(1, 0, 0, 21.5, 0.61),
    strength(1, 0, 0, 17.0, 0.48),
    strength(1, 0, 0, 13.5, 0.36),
    strength(2, 0, 0, 11.2, 0.27),
    strength(3, 0, 0, 9.0, 0.18),
    strength(4, 2, 2, 7.4, 0.12),
    strength(7, 2, 2, 6.0, 0.08),
    strength(160, 0, 0, 0.5, 0.0),
];

/// The flick as it leaves the computer's hand, error included.
pub fn choose(
    position: &Position,
    effort: Effort,
    rng: &mut impl Rng,
    stop: &Stop,
) -> Option<SearchResult<Flick>> {
    let aim_error = effort.level.pick(&STRENGTHS).aim_error;
    Some(aim(position, effort, rng, stop)?.map(|meant| aim_error.apply(meant, rng)))
}

/// The flick that the computer means to make.
pub fn aim(
    position: &Position,
    effort: Effort,
    rng: &mut impl Rng,
    stop: &Stop,
) -> Option<SearchResult<Flick>> {
    let Strength { forecasts, finalists, retries, aim_error } = effort.level.pick(&STRENGTHS);
    let has_time = || !stop.is_raised();
    let mut nodes = 0;
    let mut simulate = |flick| {
        nodes += 1;
        evaluate(position, &forecast(&position.layout, flick).rest)
    };

    let candidates = candidates::likeliest_first(&position.layout, position.turn, rng);
    if effort.level == Level::STRONGEST {
        let suggested = candidates.into_iter().take(forecasts).map(|candidate| candidate.flick);
        return sampling::best_flick(position, suggested, aim_error, effort, stop, rng);
    }
    let mut tried = Vec::new();
    for candidate in candidates.into_iter().take(forecasts) {
        tried.push((
            candidate.flick,
            simulate(candidate.flick) - candidate.difficulty * aim_error.spread / 100.0,
        ));
        if !has_time() {
            break;
        }
    }
    tried.sort_by(|a, b| b.1.total_cmp(&a.1));
    let mut retried = Vec::new();
    for &(flick, exact) in tried.iter().take(finalists).take_while(|_| has_time()) {
        let total: f32 = (0..retries).map(|_| simulate(aim_error.apply(flick, rng))).sum();
        retried.push((flick, (exact + total) / (retries + 1) as f32));
    }
    let (choice, _) = *retried.iter().max_by(|a, b| a.1.total_cmp(&b.1)).or(tried.first())?;
    Some(SearchResult { choice, verdict: None, depth: 1, nodes })
}

/// How far ahead the side to move is, in discs. A rank gained counts as a whole side.
pub fn lead(position: &Position) -> f32 {
    let gained =
        f32::from(position.ranks.white + position.ranks.black) - f32::from(table::SIZE - 1);
    let gained = if position.turn == Side::White { gained } else { -gained };
    let left = position.layout.counts();
    left[position.turn] as f32 - left[!position.turn] as f32 + gained * f32::from(table::SIZE)
}

impl AimError {
    fn apply(self, meant: Flick, rng: &mut impl Rng) -> Flick {
        let speed = meant.speed * (1.0 - self.speed_error * rng.random::<f32>());
        Flick { speed, ..meant }.with_aim_error(self.spread, rng)
    }
}

/// What a result is worth to the side that flicked, in discs.
fn evaluate(position: &Position, rest: &Layout) -> f32 {
    const ROUND_VALUE: f32 = 6.0;
    const TURN_VALUE: f32 = 2.0;
    let (side, (_, report)) = (position.turn, position.after(rest));
    let taken = report.fell[!side] as f32 - report.fell[side] as f32;
    match report.verdict {
        Verdict::Cleared(outcome) | Verdict::Counted(outcome) => match outcome {
            Outcome::Win(winner) => {
                if winner == side {
                    ROUND_VALUE
                } else {
                    -ROUND_VALUE
                }
            }
            Outcome::Draw => 0.0,
        },
        Verdict::FlicksAgain => taken + TURN_VALUE + exposure(rest, !side),
        _ => taken - exposure(rest, side),
    }
}

/// How easily the side's discs could be knocked off, from 0 to 1.
fn exposure(layout: &Layout, side: Side) -> f32 {
    let danger = |(_, place): (_, Vec2)| {
        let nearest =
            layout.discs_of(!side).map(|(_, enemy)| enemy.distance(place)).fold(f32::MAX, f32::min);
        2.0 / (1.25 + nearest + table::room_to_edge(place) / 2.0)
    };
    layout.discs_of(side).map(danger).sum::<f32>() / layout.counts()[side].max(1) as f32
}
