//! Chooses a flick at each level.

use rand::Rng;
use shashki_game::Level;
use shashki_rules::chapaev::{Flick, Position};

use super::evaluation::evaluate;
use super::levels::{STRENGTHS, Strength};
use super::{candidates, sampling, set_up};
use crate::search::{Effort, SearchResult, Stop};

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
    let Strength { forecasts, finalists, retries, aim_error, habit } =
        effort.level.pick(&STRENGTHS);
    let mut nodes = 0;
    let mut simulate = |flick| {
        nodes += 1;
        evaluate(position, flick)
    };

    let candidates = candidates::likeliest_first(position, habit, rng);
    if effort.level == Level::STRONGEST {
        let suggested = &Vec::from_iter(candidates.iter().take(forecasts).map(|shot| shot.flick));
        let task = sampling::Task { position, suggested, aim_error, effort, stop };
        return set_up::best_flick(task, rng).or_else(|| sampling::best_flick(task, rng));
    }
    let mut tried = Vec::new();
    for candidate in candidates.into_iter().take(forecasts) {
        let risk = candidate.difficulty * aim_error.spread / 100.0;
        tried.push((candidate.flick, simulate(candidate.flick) - risk));
        if stop.is_raised() {
            break;
        }
    }
    tried.sort_by(|a, b| b.1.total_cmp(&a.1));
    let mut retried = Vec::new();
    for &(flick, exact) in tried.iter().take(finalists).take_while(|_| !stop.is_raised()) {
        let total: f32 = (0..retries).map(|_| simulate(aim_error.apply(flick, rng))).sum();
        retried.push((flick, (exact + total) / (retries + 1) as f32));
    }
    let (choice, _) = *retried.iter().max_by(|a, b| a.1.total_cmp(&b.1)).or(tried.first())?;
    Some(SearchResult { choice, verdict: None, depth: 1, nodes })
}
