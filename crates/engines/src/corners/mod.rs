//! The computer's corners and Halma: a search over a learned evaluation, and a lone run at the end.

mod analysis;
mod beginner;
mod choice;
mod distance;
mod estimate;
mod finish;
mod hidden;
mod levels;
mod network;
mod root;
mod search;
pub mod training;
mod transposition;
mod weights;

pub use analysis::{AnalysisRequest, PrincipalVariation, multi_pv};
use beginner::Beginner;
use levels::{STYLES, Style};
pub use network::MOVE;
use rand::Rng;
use search::{Limits, Search};
use shashki_rules::board::Outcome;
use shashki_rules::corners::{Board, Move, Ply, Position, Rules, SquareSet, with_board};

use crate::search::{Effort, SearchResult, Stop, Verdict};

pub fn choose(
    position: &Position,
    effort: Effort,
    rng: &mut impl Rng,
    stop: &Stop,
) -> SearchResult<Move> {
    with_board!(position, board => choose_ply(board, effort, rng, stop).map(|ply| board.named(ply)))
}

fn choose_ply<S: SquareSet>(
    board: &Board<S>,
    effort: Effort,
    rng: &mut impl Rng,
    stop: &Stop,
) -> SearchResult<Ply> {
    /// More than any machine scores, so that only the clock ends a timed search.
    const NODES_PER_MILLISECOND: u64 = 100_000;
    let deadline = effort.deadline();
    let (plies, verdict) = best_by_result(board);
    let glance = |choice| SearchResult { choice, verdict, depth: 1, nodes: plies.len() as u64 };
    if verdict.is_some() || plies.len() == 1 {
        return glance(plies[0]);
    }
    match effort.level.pick(&STYLES) {
        Style::Beginner(beginner) => {
            // A draw at hand comes only as the game runs out, so it is taken.
            let draw = plies.iter().copied().find(|&ply| board.outcome_after(ply).is_some());
            glance(draw.unwrap_or_else(|| beginner.choose(board, &plies, rng)))
        }
        Style::Searcher { .. } if deadline.is_none() && beginner::lingers_at_home(board) => {
            glance(Beginner::ATTENTIVE.choose(board, &plies, rng))
        }
        Style::Searcher { nodes, noise } => {
            // Halma has more moves to look at, and less between them.
            let (nodes, noise) = if board.rules.is_halma() {
                (nodes.saturating_mul(8), noise / 2)
            } else {
                (nodes, noise)
            };
            let by_time = (effort.time.as_millis() as u64).saturating_mul(NODES_PER_MILLISECOND);
            let limits = Limits { nodes: deadline.map_or(nodes, |_| by_time), deadline, stop };
            choice::best_move(board, weights::network::<S>(board.rules), limits, noise, rng)
        }
    }
}

/// The moves that win at once, or else those that do not lose at once, or else all. The verdict is
/// given if that settles the game.
fn best_by_result<S: SquareSet>(board: &Board<S>) -> (Vec<Ply>, Option<Verdict>) {
    let (win, loss) = (Some(Outcome::Win(board.turn)), Some(Outcome::Win(!board.turn)));
    let judged: Vec<_> =
        board.plies().into_iter().map(|ply| (ply, board.outcome_after(ply))).collect();
    let those = |is_wanted: &dyn Fn(Option<Outcome>) -> bool| -> Vec<_> {
        judged.iter().filter(|(_, outcome)| is_wanted(*outcome)).map(|(ply, _)| *ply).collect()
    };
    let (wins, playable) = (those(&|outcome| outcome == win), those(&|outcome| outcome != loss));
    if !wins.is_empty() {
        (wins, Some(Verdict::Win))
    } else if playable.is_empty() {
        (those(&|_| true), Some(Verdict::Loss))
    } else {
        let goes_on = judged.iter().any(|(_, outcome)| outcome.is_none());
        (playable, (!goes_on).then_some(Verdict::Draw))
    }
}

/// The share of the points to expect from a score. A longer game can make up for more.
pub fn expectation(rules: Rules, score: i32) -> f32 {
    let logit = 3 * MOVE * i32::from(rules.size()) / 16;
    1.0 / (1.0 + (-score as f32 / logit as f32).exp())
}

/// How many moves ahead the side to move stands after a glance.
pub fn lead(position: &Position) -> f32 {
    fn score<S: SquareSet>(board: &Board<S>) -> i32 {
        let limits = Limits { nodes: 4_000, deadline: None, stop: &Stop::default() };
        let mut search = Search::new(weights::network::<S>(board.rules), board, limits);
        let mut root_moves = search.root_moves(board, || 0);
        search.deepen(board, &mut root_moves).score
    }
    with_board!(position, board => score(board)) as f32 / MOVE as f32
}
