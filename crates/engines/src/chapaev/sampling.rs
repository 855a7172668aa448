//! The strongest level's search. Geometry misses most shots that take several discs, so it also
//! forecasts thousands of random flicks, and spends more and more retries on fewer and fewer.

use rand::seq::IteratorRandom;
use rand::{Rng, RngExt};
use shashki_rules::chapaev::table::TOP_SPEED;
use shashki_rules::chapaev::{Flick, Position};

use super::evaluation::evaluate;
use super::levels::AimError;
use crate::search::{Effort, SearchResult, Stop};

const RANDOM_FLICKS: usize = 8_000;
/// The most by which a random flick is turned from an enemy disc, in degrees.
const RANDOM_SPREAD: f32 = 24.0;

/// What the strongest level is asked.
#[derive(Clone, Copy)]
pub struct Task<'a> {
    pub position: &'a Position,
    /// The flicks that geometry proposes, the likeliest first.
    pub suggested: &'a [Flick],
    pub aim_error: AimError,
    pub effort: Effort,
    pub stop: &'a Stop,
}

struct Round {
    /// How many of the best flicks stay in.
    kept: usize,
    /// How many variations of each join them.
    variations: usize,
    /// How often each is retried under the aiming error.
    retries: u32,
}

const ROUNDS: [Round; 6] = [
    Round { kept: 60, variations: 15, retries: 0 },
    Round { kept: 250, variations: 0, retries: 3 },
    Round { kept: 50, variations: 0, retries: 8 },
    Round { kept: 10, variations: 10, retries: 6 },
    Round { kept: 20, variations: 0, retries: 16 },
    Round { kept: 5, variations: 0, retries: 32 },
];

struct Trial {
    flick: Flick,
    total: f32,
    forecasts: u32,
}

impl Trial {
    fn mean(&self) -> f32 {
        self.total / self.forecasts as f32
    }
}

pub fn best_flick(task: Task, rng: &mut impl Rng) -> Option<SearchResult<Flick>> {
    let Task { position, suggested, aim_error, effort, stop } = task;
    // Half of the time is kept for the retries.
    let halfway = Effort { time: effort.time / 2, ..effort }.deadline();
    let deadline = effort.deadline();
    let mut nodes = 0;
    let mut value = |flick| {
        nodes += 1;
        evaluate(position, flick)
    };

    let mut trials = Vec::new();
    let random = (0..RANDOM_FLICKS).map_while(|_| random_flick(position, rng));
    for flick in suggested.iter().copied().chain(random) {
        trials.push(Trial { flick, total: value(flick), forecasts: 1 });
        if stop.is_due(halfway) {
            break;
        }
    }
    let best_first = |a: &Trial, b: &Trial| b.mean().total_cmp(&a.mean());
    trials.sort_by(best_first);
    let mut choice = trials.first()?.flick;
    'rounds: for Round { kept, variations, retries } in ROUNDS {
        // A round with no retries only adds flicks, and leaves the weeding to the next.
        if retries > 0 {
            trials.truncate(kept);
        }
        for nth in (0..kept.min(trials.len())).flat_map(|nth| std::iter::repeat_n(nth, variations))
        {
            if stop.is_due(deadline) {
                break 'rounds;
            }
            let flick = varied(trials[nth].flick, rng);
            trials.push(Trial { flick, total: value(flick), forecasts: 1 });
        }
        for trial in &mut trials {
            for _ in 0..retries {
                if stop.is_due(deadline) {
                    break 'rounds;
                }
                trial.total += value(aim_error.apply(trial.flick, rng));
                trial.forecasts += 1;
            }
        }
        trials.sort_by(best_first);
        choice = trials[0].flick;
    }
    Some(SearchResult { choice, verdict: None, depth: 1, nodes })
}

/// Any disc, roughly towards any enemy disc, and more often hard than soft.
pub fn random_flick(position: &Position, rng: &mut impl Rng) -> Option<Flick> {
    let (disc, from) = position.layout.discs_of(position.turn).choose(rng)?;
    let (_, to) = position.layout.discs_of(!position.turn).choose(rng)?;
    let speed = TOP_SPEED * rng.random::<f32>().sqrt();
    Some(Flick::along(disc, to - from, speed).with_aim_error(RANDOM_SPREAD, rng))
}

fn varied(flick: Flick, rng: &mut impl Rng) -> Flick {
    Flick { speed: flick.speed * rng.random_range(0.85..1.15), ..flick }.with_aim_error(1.5, rng)
}
