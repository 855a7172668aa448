//! The computer's corners: alpha-beta over the most promising moves.

mod assignment;
mod evaluation;

use rand::{Rng, RngExt};

use super::{Move, Position};
use crate::board::thought::{Budget, Level, Stop, deepen};
use crate::board::{Outcome, Side};
use evaluation::{STEP, distance_left, lag};

const WIN: i32 = 100_000;
/// Below the root, only this many moves are searched.
const WIDTH: usize = 8;

#[derive(Clone, Copy)]
struct Strength {
    plies: u8,
    nodes: u64,
    /// The most by which a move is misjudged.
    blur: i32,
}

const STRENGTHS: [Strength; 10] = [
    Strength { plies: 1, nodes: 500, blur: 3 * STEP },
    Strength { plies: 1, nodes: 500, blur: 2 * STEP },
    Strength { plies: 1, nodes: 500, blur: STEP / 2 },
    Strength { plies: 2, nodes: 1_000, blur: STEP / 2 },
    Strength { plies: 3, nodes: 2_000, blur: STEP / 2 },
    Strength { plies: 3, nodes: 3_000, blur: 4 },
    Strength { plies: 4, nodes: 4_000, blur: 3 },
    Strength { plies: 5, nodes: 6_000, blur: 2 },
    Strength { plies: 5, nodes: 10_000, blur: 1 },
    Strength { plies: 7, nodes: 20_000, blur: 1 },
];

pub fn choose(position: &Position, level: Level, rng: &mut impl Rng, stop: &Stop) -> Option<Move> {
    let Strength { plies, nodes, blur } = level.pick(&STRENGTHS);
    // Only a move that gains ground can be overrated, so a weak level is slow but never wanders.
    let to_go = distance_left(position, position.turn);
    let candidates = ranked_moves(position).into_iter().map(|candidate| {
        let gains = distance_left(&position.after(candidate), position.turn) < to_go;
        (candidate, if gains { rng.random_range(0..=2 * blur) } else { 0 })
    });
    let mut budget = Budget::new(nodes, stop);
    deepen(candidates.collect(), plies, |&candidate, depth, floor| {
        value_of(position, candidate, depth, floor, 2 * WIN, &mut budget)
    })
}

/// How many steps the side to move is ahead.
pub fn lead(position: &Position) -> f32 {
    balance(position, position.turn) as f32 / STEP as f32
}

fn balance(position: &Position, side: Side) -> i32 {
    distance_left(position, !side) - distance_left(position, side)
}

/// The value of a move for the side that makes it. `None` if the budget ran out.
fn value_of(
    position: &Position,
    played: Move,
    depth: u8,
    alpha: i32,
    beta: i32,
    budget: &mut Budget,
) -> Option<i32> {
    budget.spend()?;
    let sooner_is_better = WIN + i32::from(depth);
    match position.ending_after(played).map(|ending| ending.outcome) {
        Some(Outcome::Draw) => return Some(0),
        Some(Outcome::Win(winner)) if winner == position.turn => return Some(sooner_is_better),
        Some(Outcome::Win(_)) => return Some(-sooner_is_better),
        None => {}
    }
    let next = position.after(played);
    if depth == 1 {
        return Some(balance(&next, position.turn));
    }
    let mut worst = 2 * WIN;
    for reply in ranked_moves(&next).into_iter().take(WIDTH) {
        worst = worst.min(-value_of(&next, reply, depth - 1, -beta.min(worst), -alpha, budget)?);
        if worst <= alpha {
            break;
        }
    }
    Some(worst)
}

/// The legal moves, those that gain most ground first.
fn ranked_moves(position: &Position) -> Vec<Move> {
    let mut moves = position.moves();
    moves.sort_by_cached_key(|candidate| match *candidate {
        Move::Go { from, to } => lag(position.turn, to).pow(2) - lag(position.turn, from).pow(2),
        Move::Pass => 0,
    });
    moves
}
