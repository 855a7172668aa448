//! Principal-variation search over both sides' moves.
//!
//! The network scores a move for a fraction of what it costs to generate the replies. So every move
//! is scored first, and the scores order the moves, prune the hopeless and reduce the unlikely.

use shashki_rules::board::Outcome;
use shashki_rules::corners::bitboard::{Board, Ply, SquareSet};
use shashki_rules::cpu_features::with_fast_instructions;

use super::budget::Budget;
use super::distance::not_behind;
use super::estimate::{ScoredMove, estimate};
use super::network::{Evaluator, Haste, MOVE, Network};
use super::siege::Siege;
use super::transposition::{self, Bound, Entry, TranspositionTable};
use super::tuning::{Pruning, Tuning};
use crate::search::{DECISIVE, WIN};

pub const INFINITE: i32 = WIN + 1;
pub const MAX_DEPTH: u8 = 60;

/// The clock and the stop flag are read once in this many nodes.
const POLL_INTERVAL: u64 = 2_048;
/// From this depth on, moves that lose up to [`MAX_RETREAT`] steps are searched too. Blocking and
/// waiting need them.
const RETREAT_DEPTH: u8 = 3;
const MAX_RETREAT: i32 = 2;

pub struct Search<'a, S> {
    evaluator: Evaluator<'a, S>,
    pruning: Pruning,
    pub siege: Option<Siege>,
    pub table: &'a mut TranspositionTable,
    pub budget: Budget<'a>,
    /// For each ply from the root, the last move that refuted the one before it.
    killers: [Ply; MAX_DEPTH as usize + 1],
    /// Lists that are kept to spare allocations.
    plies: Vec<Ply>,
    spare_lists: Vec<Vec<ScoredMove>>,
    pub nodes: u64,
    next_clock_check: u64,
    pub is_stopped: bool,
}

impl<'a, S: SquareSet> Search<'a, S> {
    pub fn new(
        network: &'a Network,
        root: &Board<S>,
        table: &'a mut TranspositionTable,
        budget: Budget<'a>,
    ) -> Self {
        let Tuning { pruning, siege, .. } = Tuning::of(root.rules);
        Self {
            evaluator: Evaluator::new(network, Haste::at(root, network)),
            pruning,
            siege,
            table,
            budget,
            killers: [Ply::PASS; _],
            plies: Vec::new(),
            spare_lists: Vec::new(),
            nodes: 0,
            next_clock_check: 0,
            is_stopped: false,
        }
    }

    /// The value of a move that is `height` plies from the root, looking `depth` plies past it.
    #[inline(always)]
    pub fn after(
        &mut self,
        board: &Board<S>,
        scored: ScoredMove,
        depth: u8,
        height: u8,
        alpha: i32,
        beta: i32,
    ) -> i32 {
        if depth == 0 || scored.is_final {
            return scored.score;
        }
        -self.search(&board.after(scored.ply), depth, height + 1, -beta, -alpha)
    }

    fn search(&mut self, board: &Board<S>, depth: u8, height: u8, alpha: i32, beta: i32) -> i32 {
        if self.nodes >= self.next_clock_check {
            self.next_clock_check = self.nodes + POLL_INTERVAL;
            self.is_stopped = self.budget.is_due();
        }
        if self.is_stopped {
            return 0;
        }
        let key = transposition::key(board);
        let known = self.table.probe(key);
        if let Some(entry) = known
            && entry.depth >= depth
            && match entry.bound {
                Bound::Exact => true,
                Bound::Lower => entry.score >= beta,
                Bound::Upper => entry.score <= alpha,
            }
        {
            return entry.score;
        }
        let (score, best) = if depth == 1 && !board.may_end() && !board.is_out_of_copies() {
            self.best_leaf(board, height, beta)
        } else {
            let mut moves = self.spare_lists.pop().unwrap_or_default();
            let retreat = if depth >= RETREAT_DEPTH { MAX_RETREAT } else { 0 };
            self.score_moves(board, height, retreat, &mut moves);
            let first = known.map_or(Ply::PASS, |entry| entry.best);
            let place = moves.iter().position(|scored| scored.ply == first);
            let place = place.unwrap_or_else(|| place_of_best(&moves));
            moves.swap(0, place);
            let found = self.best_move(board, &mut moves, depth, height, alpha, beta);
            self.spare_lists.push(moves);
            found
        };
        if !self.is_stopped {
            let bound = match score {
                _ if score >= beta => Bound::Lower,
                _ if score <= alpha => Bound::Upper,
                _ => Bound::Exact,
            };
            if bound == Bound::Lower {
                self.killers[usize::from(height)] = best;
            }
            self.table.store(Entry { key, score, best, depth, bound });
        }
        score
    }

    /// Tries the first move first, and the others by their scores.
    fn best_move(
        &mut self,
        board: &Board<S>,
        moves: &mut [ScoredMove],
        depth: u8,
        height: u8,
        mut alpha: i32,
        beta: i32,
    ) -> (i32, Ply) {
        let is_principal = beta > alpha + 1;
        let margin = self.pruning.margin + self.pruning.margin_per_ply * i32::from(depth - 1);
        let max_moves = self.pruning.moves + usize::from(depth).pow(2);
        let mut best = (-INFINITE, Ply::PASS);
        let mut top = -INFINITE;
        for nth in 0..moves.len() {
            if nth > 0 {
                moves.swap(nth, nth + place_of_best(&moves[nth..]));
            }
            let scored = moves[nth];
            top = top.max(scored.score);
            let is_futile = scored.score + margin <= alpha && alpha < DECISIVE;
            if best.0 > -DECISIVE && (is_futile || nth >= max_moves) {
                break;
            }
            if !is_principal && beta.abs() < DECISIVE && scored.score - margin >= beta {
                return (scored.score - if scored.is_final { 0 } else { margin }, scored.ply);
            }
            let mut score = INFINITE;
            if nth > 0 {
                let reduction = reduction(depth, nth, top - scored.score);
                let reduced = (depth - 1).saturating_sub(reduction).max((depth - 1).min(1));
                score = self.after(board, scored, reduced, height, alpha, alpha + 1);
                if score > alpha && reduced < depth - 1 {
                    score = self.after(board, scored, depth - 1, height, alpha, alpha + 1);
                }
            }
            if nth == 0 || (score > alpha && score < beta) {
                score = self.after(board, scored, depth - 1, height, alpha, beta);
            }
            if score > best.0 {
                best = (score, scored.ply);
                alpha = alpha.max(score);
            }
            if alpha >= beta {
                break;
            }
        }
        best
    }

    /// The last ply, where no move ends the game. Moves are generated a piece at a time, since the
    /// first few often reach `beta`.
    #[inline(never)]
    fn best_leaf(&mut self, board: &Board<S>, height: u8, beta: i32) -> (i32, Ply) {
        with_fast_instructions(
            #[inline(always)]
            || {
                let scorer = self.evaluator.scorer(board);
                let own = board.pieces[board.turn];
                let likeliest = own & S::only(self.killers[usize::from(height)].from);
                let mut best = (-INFINITE, Ply::PASS);
                for pieces in [likeliest, own ^ likeliest] {
                    for from in pieces.indices() {
                        let ahead = not_behind::<S>(board.turn, from, 0);
                        for to in (board.terrain(from).destinations() & ahead).indices() {
                            let ply = Ply { from, to };
                            let score = estimate(board, &scorer, self.siege, ply).score;
                            best = if score > best.0 { (score, ply) } else { best };
                            self.nodes += 1;
                        }
                        if best.0 >= beta {
                            return best;
                        }
                    }
                }
                if best.1 == Ply::PASS {
                    best.0 = estimate(board, &scorer, self.siege, Ply::PASS).score;
                }
                best
            },
        )
    }

    /// Replaces `moves` with the legal moves. Those that lose more than `retreat` steps are left
    /// out, unless the game may be about to end.
    #[inline(never)]
    pub fn score_moves(
        &mut self,
        board: &Board<S>,
        height: u8,
        retreat: i32,
        moves: &mut Vec<ScoredMove>,
    ) {
        with_fast_instructions(
            #[inline(always)]
            || {
                let scorer = self.evaluator.scorer(board);
                moves.clear();
                let may_end = board.may_end();
                if !may_end && !board.is_out_of_copies() {
                    for from in board.pieces[board.turn].indices() {
                        let allowed = not_behind::<S>(board.turn, from, retreat);
                        for to in (board.terrain(from).destinations() & allowed).indices() {
                            moves.push(estimate(board, &scorer, self.siege, Ply { from, to }));
                        }
                    }
                }
                if moves.is_empty() {
                    board.list_plies(&mut self.plies);
                    for &ply in &self.plies {
                        let result = |score| ScoredMove { ply, score, is_final: true };
                        let win = WIN - i32::from(height);
                        moves.push(match board.outcome_after(ply) {
                            None => estimate(board, &scorer, self.siege, ply),
                            Some(Outcome::Draw) => result(0),
                            Some(Outcome::Win(side)) if side == board.turn => result(win),
                            Some(Outcome::Win(_)) => result(-win),
                        });
                    }
                }
                self.nodes += moves.len() as u64;
            },
        );
    }
}

/// The plies to take off a move that comes `nth`, and scores `shortfall` less than the best one.
#[inline(always)]
fn reduction(depth: u8, nth: usize, shortfall: i32) -> u8 {
    let lateness = 30 * ((nth + 1).ilog2() * depth.ilog2()) as i32;
    ((lateness + shortfall) / MOVE).min(MAX_DEPTH.into()) as u8
}

/// Few moves are searched before a cutoff, so this is cheaper than sorting.
#[inline(always)]
fn place_of_best(moves: &[ScoredMove]) -> usize {
    const PLACES: usize = 1 << 13;
    // With the place in its low bits, the greatest key is found without a branch.
    let key = |(place, scored): (usize, &ScoredMove)| scored.score * PLACES as i32 + place as i32;
    let best = moves.iter().enumerate().map(key).max().unwrap_or(0);
    best.rem_euclid(PLACES as i32) as usize
}
