//! Plays at each level, and keeps the strongest level's transposition table from move to move.

use rand::Rng;
use shashki_game::Level;
use shashki_rules::board::Outcome;
use shashki_rules::corners::bitboard::{Board, Ply, SquareSet, with_board};
use shashki_rules::corners::{Move, Position, Rules};

use super::beginner::{self, Beginner};
use super::budget::Budget;
use super::habit::Leaning;
use super::levels::{METHODS, Method};
use super::network::{Haste, MOVE};
use super::search::Search;
use super::transposition::TranspositionTable;
use super::tuning::Tuning;
use super::{choice, weights};
use crate::search::{DECISIVE, Effort, SearchResult, Stop, Verdict};

/// More than any machine scores, so that only the clock ends a timed search.
const NODES_PER_MILLISECOND: u64 = 100_000;

/// Keeps what the strongest level learns for its next search. It may serve any games, by any rules.
#[derive(Default)]
pub struct Engine {
    kept: Option<KeptTable>,
}

/// A table, and what its scores depend on besides their keys.
struct KeptTable {
    table: TranspositionTable,
    rules: Rules,
    haste: Haste,
}

impl Engine {
    pub fn choose(
        &mut self,
        position: &Position,
        effort: Effort,
        rng: &mut impl Rng,
        stop: &Stop,
    ) -> SearchResult<Move> {
        with_board!(position, board => {
            self.choose_ply(board, effort, rng, stop).map(|ply| board.named(ply))
        })
    }

    fn choose_ply<S: SquareSet>(
        &mut self,
        board: &Board<S>,
        effort: Effort,
        rng: &mut impl Rng,
        stop: &Stop,
    ) -> SearchResult<Ply> {
        let deadline = effort.deadline();
        let (plies, verdict) = best_by_result(board);
        let glance = |choice| SearchResult { choice, verdict, depth: 1, nodes: plies.len() as u64 };
        if verdict.is_some() || plies.len() == 1 {
            return glance(plies[0]);
        }
        match effort.level.pick(&METHODS) {
            Method::Beginner(beginner) => {
                // A draw at hand comes only as the game runs out, so it is taken.
                let draw = plies.iter().copied().find(|&ply| board.outcome_after(ply).is_some());
                glance(draw.unwrap_or_else(|| beginner.choose(board, &plies, rng)))
            }
            Method::Searcher { .. } if deadline.is_none() && beginner::lingers_at_home(board) => {
                glance(Beginner::ATTENTIVE.choose(board, &plies, rng))
            }
            Method::Searcher { mut nodes, mut noise, habit } => {
                // Halma has more moves to look at, and less between them.
                if board.rules.is_halma() {
                    nodes = nodes.saturating_mul(8);
                    noise /= 2;
                }
                noise += effort.level.pick(&Tuning::of(board.rules).extra_noise);
                if deadline.is_some() {
                    nodes = (effort.time.as_millis() as u64).saturating_mul(NODES_PER_MILLISECOND);
                }
                // The lower levels have to repeat exactly, so they have a table of their own.
                let table = if effort.level == Level::STRONGEST {
                    self.kept_table(board, nodes)
                } else {
                    &mut TranspositionTable::for_nodes(nodes)
                };
                let budget = Budget { nodes, deadline, stop };
                let network = weights::network::<S>(board.rules);
                let leaning =
                    Leaning { noise, habit, overlooks_siege: effort.level != Level::STRONGEST };
                choice::best_move(board, network, table, budget, leaning, rng)
            }
        }
    }

    /// A key holds the move number, so the limits cannot make an entry stale.
    fn kept_table<S: SquareSet>(&mut self, root: &Board<S>, nodes: u64) -> &mut TranspositionTable {
        let rules = root.rules;
        let haste = Haste::at(root, weights::network::<S>(rules));
        self.kept.take_if(|kept| kept.rules != rules || !kept.table.is_large_enough(nodes));
        if let Some(kept) = &mut self.kept {
            // A win's score counts plies from the root of the search that found it.
            kept.table.expire_scores(|score| kept.haste != haste || score.abs() > DECISIVE);
            kept.haste = haste;
        }
        let new = || KeptTable { table: TranspositionTable::for_nodes(nodes), rules, haste };
        &mut self.kept.get_or_insert_with(new).table
    }
}

/// The moves that win at once, or else those that do not lose at once, or else all. The verdict is
/// given if that settles the game.
fn best_by_result<S: SquareSet>(board: &Board<S>) -> (Vec<Ply>, Option<Verdict>) {
    let win = Some(Outcome::Win(board.turn));
    let loss = Some(Outcome::Win(!board.turn));
    let judged: Vec<_> =
        board.plies().into_iter().map(|ply| (ply, board.outcome_after(ply))).collect();
    let those = |is_wanted: &dyn Fn(Option<Outcome>) -> bool| -> Vec<_> {
        judged.iter().filter(|(_, outcome)| is_wanted(*outcome)).map(|(ply, _)| *ply).collect()
    };
    let wins = those(&|outcome| outcome == win);
    let playable = those(&|outcome| outcome != loss);
    if !wins.is_empty() {
        (wins, Some(Verdict::Win))
    } else if playable.is_empty() {
        (those(&|_| true), Some(Verdict::Loss))
    } else {
        let goes_on = judged.iter().any(|(_, outcome)| outcome.is_none());
        (playable, (!goes_on).then_some(Verdict::Draw))
    }
}

/// Whether the armies have passed each other, and all that is left to each is to finish.
pub fn is_race(position: &Position) -> bool {
    with_board!(position, board => choice::is_race(board))
}

/// How many moves ahead the side to move stands after a glance.
pub fn lead(position: &Position) -> f32 {
    fn score<S: SquareSet>(board: &Board<S>) -> i32 {
        let stop = Stop::default();
        let budget = Budget::of_nodes(4_000, &stop);
        let table = &mut TranspositionTable::for_nodes(budget.nodes);
        let mut search = Search::new(weights::network::<S>(board.rules), board, table, budget);
        let mut root_moves = search.root_moves(board, |_| 0);
        search.deepen(board, &mut root_moves).score
    }
    with_board!(position, board => score(board)) as f32 / MOVE as f32
}

#[cfg(test)]
mod tests;
