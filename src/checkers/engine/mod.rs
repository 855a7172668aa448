//! The computer's checkers: an alpha-beta search over a hand-set evaluation.

mod evaluation;
mod search;

use rand::{Rng, RngExt};

use super::variety::dispatch;
use super::{Move, Position, Standing};
use crate::board::Outcome;
use crate::board::thought::{Budget, Level, Stop, deepen};
use evaluation::MAN;
use search::{Search, WIN};

#[derive(Clone, Copy)]
struct Strength {
    plies: u8,
    nodes: u64,
    /// The most by which a move is misjudged, where a man is 100.
    blur: i32,
}

const STRENGTHS: [Strength; 10] = [
    Strength { plies: 1, nodes: 1_000, blur: 600 },
    Strength { plies: 1, nodes: 1_000, blur: 130 },
    Strength { plies: 2, nodes: 2_000, blur: 60 },
    Strength { plies: 3, nodes: 4_000, blur: 30 },
    Strength { plies: 4, nodes: 10_000, blur: 16 },
    Strength { plies: 6, nodes: 30_000, blur: 10 },
    Strength { plies: 8, nodes: 100_000, blur: 6 },
    Strength { plies: 10, nodes: 400_000, blur: 4 },
    Strength { plies: 14, nodes: 1_500_000, blur: 2 },
    Strength { plies: 30, nodes: 6_000_000, blur: 1 },
];

/// `earlier` has the positions that led here, so that a move which draws is known for one.
pub fn choose(
    standing: &Standing,
    earlier: &[Position],
    level: Level,
    rng: &mut impl Rng,
    stop: &Stop,
) -> Option<Move> {
    let Strength { plies, nodes, blur } = level.pick(&STRENGTHS);
    let candidates = standing.position.moves().into_iter().map(|candidate| {
        let next = standing.after(&candidate);
        ((candidate, next.position, next.ending(earlier)), rng.random_range(-blur..=blur))
    });
    let best = dispatch!(standing.position.variety(), V => {
        let mut search = Search::<V>::new(Budget::new(nodes, stop));
        deepen(candidates.collect(), plies, |(_, next, ending), depth, floor| {
            match ending.map(|ending| ending.outcome) {
                Some(Outcome::Draw) => Some(0),
                Some(Outcome::Win(_)) => Some(WIN),
                None => Some(-search.value(&next.board(), depth - 1, 1, -WIN, -floor)?),
            }
        })
    });
    best.map(|(chosen, ..)| chosen)
}

/// How far ahead the side to move stands after a glance, in men.
pub fn lead(position: &Position) -> f32 {
    const GLANCE: u8 = 4;
    let stop = Stop::default();
    let value = dispatch!(position.variety(), V => {
        Search::<V>::new(Budget::new(u64::MAX, &stop)).value(&position.board(), GLANCE, 0, -WIN, WIN)
    });
    value.unwrap_or(0) as f32 / MAN as f32
}
