//! One game of the engine against itself, as positions with the leads to expect from them.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};
use shashki_rules::board::{BySide, Outcome, Side};
use shashki_rules::corners::bitboard::{Board, Ply, SquareSet};

use super::sample::Sample;
use crate::corners::budget::Budget;
use crate::corners::distance::{gain, have_passed};
use crate::corners::estimate::rules_offset;
use crate::corners::finish::Finisher;
use crate::corners::network::{MOVE, Network};
use crate::corners::search::Search;
use crate::corners::transposition::TranspositionTable;
use crate::search::{DECISIVE, Stop};

/// A search meets many positions that good play never reaches, so some moves are made at random.
const RANDOM_MOVE_RATE: f64 = 0.12;
/// In some games one side makes many more, so that lopsided positions are learned too.
const LOPSIDED_GAMES: f64 = 0.12;
const RANDOM_MOVE_RATE_WHEN_WEAK: f64 = 0.6;
const RANDOM_MOVE_RATE_IN_A_RACE: f64 = 0.2;
/// How much of a position's label comes from the next one's, and not from its own search.
const TD_LAMBDA: f32 = 0.7;
/// This many plies with no progress are a deadlock.
const DEADLOCK_PLIES: usize = 6;
/// A blockade that has to be lifted is a risky way to win, so it must not outbid a clear lead.
const MAX_LEAD_FROM_DEADLOCK: f32 = 2.5 * MOVE as f32;
const RACE_BEAM: usize = 6;
/// What it costs a side to have no way to its target at all.
const SHUT_IN_MOVES: i32 = 3;

struct Turn<S> {
    board: Board<S>,
    searched: f32,
    /// The share of the label that comes from the next position's.
    lambda: f32,
}

pub fn game<S: SquareSet>(
    start: &Board<S>,
    network: &Network,
    nodes: u64,
    rng: &mut impl Rng,
) -> Vec<Sample<S>> {
    let stop = Stop::default();
    let budget = Budget::of_nodes(nodes, &stop);
    let mut random_rates = BySide::from_fn(|_| RANDOM_MOVE_RATE);
    if rng.random_bool(LOPSIDED_GAMES) {
        random_rates[if rng.random() { Side::White } else { Side::Black }] =
            RANDOM_MOVE_RATE_WHEN_WEAK;
    }
    let opening = rng.random_range(0..=6);
    let mut board = *start;
    let mut turns = Vec::<Turn<S>>::new();
    let mut least_distance = i32::MAX;
    let mut idle_plies = 0;
    let mut driven = None;
    let outcome = loop {
        if have_passed(&board) || turns.len() > 4 * Finisher::<S>::MAX_MOVES {
            break None;
        }
        let distance = Side::BOTH.map(|side| network.distance_left(&board, side)).iter().sum();
        idle_plies = if distance < least_distance { 0 } else { idle_plies + 1 };
        least_distance = least_distance.min(distance);
        // A deadlock would confirm whatever the network thinks of it. So the side that would lose
        // the count has to advance from here on, and the deadlock is worth what comes of that.
        if idle_plies == DEADLOCK_PLIES {
            let filled = |side| board.filled(side).count();
            driven = Some(if filled(board.turn) <= filled(!board.turn) {
                board.turn
            } else {
                !board.turn
            });
            turns.iter_mut().rev().take(DEADLOCK_PLIES).for_each(|turn| turn.lambda = 1.0);
            least_distance = i32::MAX;
        }

        let table = &mut TranspositionTable::for_nodes(nodes);
        let mut search = Search::new(network, &board, table, budget);
        let mut root_moves = search.root_moves(&board, |_| 0);
        let advances = |ply| gain::<S>(board.turn, ply) > 0;
        if driven == Some(board.turn) && root_moves.iter().any(|root| advances(root.scored.ply)) {
            root_moves.retain(|root| advances(root.scored.ply) || root.scored.is_final);
        }
        let best = search.deepen(&board, &mut root_moves);
        let is_random = turns.len() < opening
            || (driven.is_none() && rng.random_bool(random_rates[board.turn]));
        let ply = if is_random { random_move(&board, network, budget, rng) } else { best.ply };
        if best.score.abs() > DECISIVE {
            break Some(Outcome::Win(if best.score > 0 { board.turn } else { !board.turn }));
        } else if board.outcome_after(ply).is_some() {
            break board.outcome_after(best.ply);
        }
        // What follows a random move says nothing about the position before it.
        let lambda = match driven {
            Some(_) => 1.0,
            None if ply == best.ply => TD_LAMBDA,
            None => 0.0,
        };
        turns.push(Turn { board, searched: (best.score - rules_offset(&board)) as f32, lambda });
        board = board.after(ply);
    };

    let mut samples = race(board, network, budget, rng);
    let level = -rules_offset(&board) as f32;
    let one_move = MOVE as f32;
    let mut lead = match (outcome, samples[0].lead) {
        (None, lead) => lead,
        (Some(Outcome::Draw), _) => level,
        (Some(Outcome::Win(winner)), lead) if winner == board.turn => lead.max(level + one_move),
        (Some(Outcome::Win(_)), lead) => lead.min(level - one_move),
    };
    match driven {
        Some(side) if side == board.turn => lead = lead.min(MAX_LEAD_FROM_DEADLOCK),
        Some(_) => lead = lead.max(-MAX_LEAD_FROM_DEADLOCK),
        None => {}
    }
    if outcome.is_some() {
        samples[0].lead = lead;
    }
    for turn in turns.iter().rev() {
        lead = turn.lambda * -lead + (1.0 - turn.lambda) * turn.searched;
        samples.push(Sample::new(&turn.board, network, lead));
    }
    samples
}

/// Mostly a plausible move, and now and then any at all.
fn random_move<S: SquareSet>(
    board: &Board<S>,
    network: &Network,
    budget: Budget,
    rng: &mut impl Rng,
) -> Ply {
    if rng.random_ratio(1, 4) {
        return board.plies().choose(rng).copied().unwrap_or(Ply::PASS);
    }
    let noise = |_| rng.random_range(0..3 * MOVE / 2);
    let table = &mut TranspositionTable::for_nodes(0);
    Search::new(network, board, table, budget).root_moves(board, noise)[0].scored.ply
}

/// The rest of the game, in which a lead is counted from each side's own way to its target. The
/// first sample is `board` itself.
fn race<S: SquareSet>(
    mut board: Board<S>,
    network: &Network,
    budget: Budget,
    rng: &mut impl Rng,
) -> Vec<Sample<S>> {
    let mut finisher = Finisher::new(network, budget);
    let mut plan = |board: &Board<S>, turn: Side| {
        finisher.way(&Board { turn, ..*board }, RACE_BEAM, Finisher::<S>::MAX_MOVES)
    };
    let mut ways = BySide::from_fn(|side| plan(&board, side));
    let mut samples = Vec::new();
    loop {
        let left = |side: Side| match &ways[side] {
            Some(way) => way.len() as i32 * MOVE,
            None => network.distance_left(&board, side) + SHUT_IN_MOVES * MOVE,
        };
        let mover = board.turn;
        let lead = left(!board.turn) - left(board.turn) + MOVE / 2;
        samples.push(Sample::new(&board, network, lead as f32));
        let is_over = !have_passed(&board) || samples.len() > 2 * Finisher::<S>::MAX_MOVES;
        let Some(way @ [next, ..]) = ways[mover].as_deref() else { return samples };
        if is_over {
            return samples;
        }
        if rng.random_bool(RANDOM_MOVE_RATE_IN_A_RACE)
            || !board.destinations(next.from).has(next.to)
        {
            board = board.after(random_move(&board, network, budget, rng));
            ways[mover] = plan(&board, mover);
        } else {
            board = board.after(*next);
            ways[mover] = Some(way[1..].to_vec());
        }
    }
}
