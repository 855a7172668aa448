//! The computer's Chapaev: propose straight hits, forecast the likeliest, flick the best.

use rand::{Rng, RngExt};

use super::table::{self, DECELERATION, RADIUS, RESTITUTION};
use super::{Flick, Layout, Position, Vec2, forecast};
use crate::board::Side;
use crate::board::thought::{Level, Stop};

#[derive(Clone, Copy)]
struct Strength {
    forecasts: usize,
    /// The most by which its flick strays, in degrees.
    spread: f32,
}

const STRENGTHS: [Strength; 10] = [
    Strength { forecasts: 1, spread: 24.0 },
    Strength { forecasts: 2, spread: 17.0 },
    Strength { forecasts: 2, spread: 12.0 },
    Strength { forecasts: 3, spread: 9.0 },
    Strength { forecasts: 4, spread: 7.0 },
    Strength { forecasts: 6, spread: 5.0 },
    Strength { forecasts: 8, spread: 3.6 },
    Strength { forecasts: 12, spread: 2.5 },
    Strength { forecasts: 16, spread: 1.6 },
    Strength { forecasts: 24, spread: 0.8 },
];

/// The flick as it leaves the computer's hand, error included.
pub fn choose(position: &Position, level: Level, rng: &mut impl Rng, stop: &Stop) -> Option<Flick> {
    let Strength { forecasts, spread } = level.pick(&STRENGTHS);
    let mut proposals = propose(&position.layout, position.turn, rng);
    proposals.sort_by(|a, b| a.difficulty.total_cmp(&b.difficulty));
    let tried = proposals.into_iter().take(forecasts).take_while(|_| !stop.is_raised());
    let judged = tried.map(|Proposal { flick, difficulty }| {
        let rest = forecast(&position.layout, flick).rest;
        (flick, worth(position, &rest) - difficulty / 50.0)
    });
    let (best, _) = judged.max_by(|a, b| a.1.total_cmp(&b.1))?;
    Some(best.strayed(spread, rng))
}

/// How far ahead the side to move is, in discs. A rank gained counts as a whole side.
pub fn lead(position: &Position) -> f32 {
    let gained =
        f32::from(position.ranks.white + position.ranks.black) - f32::from(table::SIZE - 1);
    let gained = if position.turn == Side::White { gained } else { -gained };
    let left = position.layout.counts();
    left[position.turn] as f32 - left[!position.turn] as f32 + gained * f32::from(table::SIZE)
}

struct Proposal {
    flick: Flick,
    /// Roughly the length of the shot, in squares.
    difficulty: f32,
}

/// A straight hit by every disc on every enemy.
fn propose(layout: &Layout, side: Side, rng: &mut impl Rng) -> Vec<Proposal> {
    let mut proposals = Vec::new();
    for (disc, from) in layout.discs_of(side) {
        for (target, at) in layout.discs_of(!side) {
            let (direction, distance) = (at - from).normalize_and_length();
            let run_out = way_to_edge(at, direction);
            let in_the_way = layout.discs().filter(|&(other, place)| {
                let (along, across) =
                    (direction.dot(place - from), direction.perp_dot(place - from));
                let on_the_line = across.abs() < 2.0 * RADIUS && along > 0.0;
                on_the_line && other != disc && other != target
            });
            let obstacles = in_the_way.count() as f32;
            // Enough to send the target well over the edge, though the hit be a little off centre.
            let impact = speed_to_slide(2.0 * run_out + 1.0) * 2.0 / (1.0 + RESTITUTION);
            let speed = speed_to_slide(distance).hypot(impact);
            proposals.push(Proposal {
                flick: Flick::along(disc, direction, speed),
                difficulty: distance + run_out / 2.0 + 6.0 * obstacles + rng.random::<f32>(),
            });
        }
    }
    proposals
}

fn speed_to_slide(distance: f32) -> f32 {
    (2.0 * DECELERATION * distance).sqrt()
}

fn way_to_edge(from: Vec2, direction: Vec2) -> f32 {
    let half = f32::from(table::SIZE) / 2.0;
    let edges = half + direction.signum() * (half + table::FRAME);
    ((edges - from) / direction).abs().min_element()
}

fn worth(position: &Position, rest: &Layout) -> f32 {
    let (next, report) = position.after(rest);
    let side = position.turn;
    let keeps_turn = if next.turn == side { 1.0 } else { 0.0 };
    report.fell[!side] as f32 - 1.2 * report.fell[side] as f32 + keeps_turn
}
