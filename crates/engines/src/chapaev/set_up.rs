//! The strongest level's first flick of a fair turn. One disc keeps the turn and two end it, so it
//! takes one, in the way that leaves the best chance of several with the next flick.

use rand::Rng;
use shashki_game::physics::forecast;
use shashki_rules::chapaev::{Flick, Position, Verdict};

use super::evaluation::evaluate;
use super::sampling::{Task, random_flick};
use crate::search::SearchResult;

/// For each round, how many set-ups stay in, and how many more second flicks are tried after each.
/// A wider search helps the side that goes second most, and tips a round between equals its way.
const ROUNDS: [(usize, usize); 2] = [(9, 120), (3, 350)];
/// A set-up is valued by the mean of this share of its second flicks, the best ones. The very best
/// alone may be a fluke that no hand could repeat.
const BEST_PERCENT: usize = 2;
/// A set-up has to keep the turn this many times under the aiming error.
const RETRIES: usize = 4;

struct SetUp {
    flick: Flick,
    next: Position,
    /// Of the second flicks that have been tried, the best first.
    values: Vec<f32>,
}

impl SetUp {
    fn promise(&self) -> f32 {
        let best = &self.values[..(self.values.len() * BEST_PERCENT).div_ceil(100)];
        best.iter().sum::<f32>() / best.len() as f32
    }
}

/// `None` if the turn cannot be kept, or if two single hits win the round anyway.
pub fn best_flick(task: Task, rng: &mut impl Rng) -> Option<SearchResult<Flick>> {
    let Task { position, suggested, aim_error, effort, stop } = task;
    let quota = position.quota.filter(|&quota| quota > 1)?;
    if position.layout.counts()[!position.turn] <= quota.into() {
        return None;
    }
    let deadline = effort.deadline();
    let mut nodes = 0;
    let mut keeps_turn = |flick| {
        nodes += 1;
        let (next, report) = position.after(&forecast(position, flick).rest);
        (report.verdict == Verdict::FlicksAgain).then_some(next)
    };
    let is_safe = |flick: Flick| {
        let next = keeps_turn(flick)?;
        let is_sure = (0..RETRIES).all(|_| keeps_turn(aim_error.apply(flick, rng)).is_some());
        is_sure.then(|| SetUp { flick, next, values: Vec::new() })
    };
    let mut set_ups =
        Vec::from_iter(suggested.iter().copied().filter_map(is_safe).take(ROUNDS[0].0));
    let mut choice = set_ups.first()?.flick;
    'rounds: for (kept, tries) in ROUNDS {
        set_ups.truncate(kept);
        for SetUp { next, values, .. } in &mut set_ups {
            if stop.is_due(deadline) {
                break 'rounds;
            }
            let seconds = (0..tries).map_while(|_| random_flick(next, rng));
            values.extend(seconds.map(|second| evaluate(next, second)));
            values.sort_by(|a, b| b.total_cmp(a));
            nodes += tries as u64;
        }
        set_ups.sort_by(|a, b| b.promise().total_cmp(&a.promise()));
        choice = set_ups[0].flick;
    }
    Some(SearchResult { choice, verdict: None, depth: 2, nodes })
}
