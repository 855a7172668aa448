//! The computer's corners: it plans its own crossing, and weighs what each move does for the opponent.

mod assignment;
mod evaluation;
mod plan;

use evaluation::{Course, STEP};
use plan::{Plan, Planner};
use rand::{Rng, RngExt};

use super::{Move, Position};
use crate::board::Outcome;
use crate::search::{Effort, Level, SearchResult, Stop, Verdict};

#[derive(Clone, Copy)]
struct Strength {
    /// How many of its own moves it plans.
    horizon: u8,
    /// How many plans it keeps at each depth.
    width: usize,
    /// How many of the opponent's moves it foresees. With none, it never blocks on purpose.
    wariness: u8,
    /// How often it overlooks each move that gains more than a step, in hundredths.
    oversight: u32,
}

const fn strength(horizon: u8, width: usize, wariness: u8, oversight: u32) -> Strength {
    Strength { horizon, width, wariness, oversight }
}

const STRENGTHS: [Strength; 10] = [
    strength(1, 1, 0, 100),
    strength(1, 1, 0, 97),
    strength(1, 1, 0, 91),
    strength(1, 1, 0, 83),
    strength(1, 1, 0, 71),
    strength(1, 1, 0, 48),
    strength(1, 1, 0, 0),
    strength(2, 6, 0, 14),
    strength(2, 8, 1, 42),
    strength(5, 162, 2, 0),
];

/// With nobody in its way, the strongest level plans to the very end.
const CLEAR_RUN: Strength = strength(40, 4_860, 0, 0);

pub fn choose(
    position: &Position,
    effort: Effort,
    rng: &mut impl Rng,
    stop: &Stop,
) -> Option<SearchResult<Move>> {
    let deadline = effort.deadline();
    let (verdict, mut moves) = best_by_result(position);
    if moves.len() == 1 || verdict.is_some() {
        return Some(SearchResult {
            choice: *moves.first()?,
            verdict,
            depth: 2,
            nodes: moves.len() as u64,
        });
    }
    let course = Course::new(position, position.turn);
    let has_clear_run = effort.level == Level::STRONGEST && course.traffic(position) < 2;
    let strength = if has_clear_run { CLEAR_RUN } else { effort.level.pick(&STRENGTHS) };
    overlook(position, &course, &mut moves, strength.oversight, rng);
    let rival = Course::new(position, !position.turn);
    let begin = |(first, &candidate): (usize, &Move)| {
        let next = position.after(candidate);
        let (pieces, (rivals_cost, reply)) =
            (next.pieces[position.turn], foresee(&next, &rival, strength.wariness));
        let handicap = rng.random_range(0..STEP / 4) - rivals_cost / 2;
        (Plan { pieces, first, handicap, cost: course.cost(pieces), dawdling: 0 }, reply)
    };
    let (beam, replies): (Vec<_>, _) = moves.iter().enumerate().map(begin).unzip();

    // Against the clock the beam is widened while there is time, and only a whole search counts.
    let goes_on = || !stop.is_due(deadline);
    let mut planner = Planner::new(
        position,
        &course,
        replies,
        if deadline.is_some() { strength.width / 81 } else { strength.width },
    );
    planner.trusts_the_future = has_clear_run;
    let (mut best, mut depth) = planner.search(beam.clone(), strength.horizon, goes_on)?;
    while planner.width * 3 <= strength.width {
        planner.width *= 3;
        match planner.search(beam.clone(), strength.horizon, goes_on) {
            Some(wider) if goes_on() && wider.1 <= depth => (best, depth) = wider,
            _ => {}
        }
    }
    Some(SearchResult {
        choice: moves[best.first],
        verdict: None,
        depth,
        nodes: planner.nodes + moves.len() as u64,
    })
}

/// How many steps the side to move is ahead.
pub fn lead(position: &Position) -> f32 {
    let cost = |side| Course::new(position, side).cost(position.pieces[side]);
    (cost(!position.turn) - cost(position.turn)) as f32 / STEP as f32
}

/// The moves that do best by how the game may end within two plies, and that result if it is sure.
fn best_by_result(position: &Position) -> (Option<Verdict>, Vec<Move>) {
    let verdict = |outcome| match outcome {
        Outcome::Win(winner) if winner == position.turn => Verdict::Win,
        Outcome::Win(_) => Verdict::Loss,
        Outcome::Draw => Verdict::Draw,
    };
    // A draw at hand comes only as the game runs out, so it ranks above playing on.
    let rank = |candidate: Move| {
        let next = position.after(candidate);
        let at_once = position.ending_after(candidate);
        let ending = at_once.or_else(|| next.ending_after(next.automatic_move()?));
        let sure = ending.map(|ending| verdict(ending.outcome));
        let rank = match (sure, at_once.is_some()) {
            (Some(Verdict::Win), true) => 5,
            (Some(Verdict::Win), false) => 4,
            (Some(Verdict::Draw), _) => 3,
            (None, _) => 2,
            (Some(Verdict::Loss), false) => 1,
            (Some(Verdict::Loss), true) => 0,
        };
        (rank, sure)
    };
    let ranked: Vec<_> =
        position.moves().into_iter().map(|candidate| (rank(candidate), candidate)).collect();
    let (best, result) =
        ranked.iter().map(|(rank, _)| *rank).max_by_key(|rank| rank.0).unwrap_or_default();
    // A draw at hand is no proof that nothing better is there.
    let plays_on = ranked.iter().any(|((_, result), _)| result.is_none());
    let moves =
        ranked.into_iter().filter(|((rank, _), _)| *rank == best).map(|(_, candidate)| candidate);
    (result.filter(|&result| result == Verdict::Win || !plays_on), moves.collect())
}

/// A beginner steps where a jump was to be had. One that is late in leaving home looks harder.
fn overlook(
    position: &Position,
    course: &Course,
    moves: &mut Vec<Move>,
    hundredths: u32,
    rng: &mut impl Rng,
) {
    let at_home = position.at_home(position.turn);
    let is_late = |limit| at_home > 0 && position.move_number + 2 * at_home + 12 > limit;
    if position.rules.limit.moves().is_some_and(is_late) {
        return;
    }
    let pieces = position.pieces[position.turn];
    let (steps, cost) = (course.steps_to_fill(pieces), course.cost(pieces));
    let after = |candidate: &Move| position.after(*candidate).pieces[position.turn];
    let is_noticed = |candidate: &Move| {
        let gain = steps - course.steps_to_fill(after(candidate));
        gain <= 1
            || (gain == 2 && position.move_number.is_multiple_of(2))
            || !rng.random_ratio(hundredths, 100)
    };
    let noticed: Vec<_> = moves.iter().copied().filter(is_noticed).collect();
    if noticed.iter().any(|candidate| course.cost(after(candidate)) < cost) {
        *moves = noticed;
    }
}

/// What the opponent has left to do after its best few moves, and its pieces after the first.
fn foresee(position: &Position, course: &Course, horizon: u8) -> (i32, u64) {
    let unmoved = (0, position.pieces[position.turn]);
    if horizon == 0 {
        return unmoved;
    }
    let begin = |(first, reply)| {
        let pieces = position.after(reply).pieces[position.turn];
        Plan { pieces, first, handicap: 0, cost: course.cost(pieces), dawdling: 0 }
    };
    let replies: Vec<_> = position.moves().into_iter().enumerate().map(begin).collect();
    let mut planner =
        Planner::new(position, course, vec![position.pieces[!position.turn]; replies.len()], 4);
    planner
        .search(replies.clone(), horizon, || true)
        .map_or(unmoved, |(plan, _)| (plan.cost, replies[plan.first].pieces))
}
