//! The shortest way for one side to fill its target while the other stands still: a beam search.

use rustc_hash::FxHashSet;
use shashki_rules::corners::bitboard::{Board, Ply, SquareSet};
use shashki_rules::cpu_features::with_fast_instructions;

use super::budget::Budget;
use super::distance::{goal, not_behind, steps_between};
use super::network::{Evaluator, Haste, MOVE, Network};

/// With this few squares left to fill, it matters which piece heads for which.
const FEW_HOLES: u32 = 3;

/// An arrangement of the side's pieces, and how it was reached.
#[derive(Clone, Copy)]
struct Arrangement<S> {
    pieces: S,
    /// Its place in the beam of one move earlier.
    parent: u16,
    ply: Ply,
}

/// A move from an arrangement, with its score. The best sorts first. There may be millions, so each
/// is one number, which is sorted quickly enough not to delay a stop.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Successor(i64);

impl Successor {
    #[inline(always)]
    fn new(score: i32, parent: u16, ply: Ply) -> Self {
        let squares = u16::from_be_bytes([ply.from, ply.to]);
        Self(i64::from(-score) << 32 | i64::from(parent) << 16 | i64::from(squares))
    }

    fn parent_and_ply(self) -> (u16, Ply) {
        let [.., from, to] = self.0.to_be_bytes();
        ((self.0 >> 16) as u16, Ply { from, to })
    }
}

pub struct Finisher<'a, S> {
    evaluator: Evaluator<'a, S>,
    budget: Budget<'a>,
    successors: Vec<Successor>,
    seen: FxHashSet<u64>,
    pub nodes: u64,
}

impl<'a, S: SquareSet> Finisher<'a, S> {
    pub fn new(network: &'a Network, budget: Budget<'a>) -> Self {
        let evaluator = Evaluator::new(network, Haste::default());
        Self { evaluator, budget, successors: Vec::new(), seen: FxHashSet::default(), nodes: 0 }
    }

    /// Widens the beam until a limit is reached, and keeps the shortest way that it finds.
    pub fn shortest(&mut self, board: &Board<S>) -> Option<Vec<Ply>> {
        const MAX_WIDTH: usize = 1 << 14;
        let mut shortest = None::<Vec<Ply>>;
        let mut width = 4;
        let nodes_before = self.nodes;
        loop {
            let max_moves = shortest.as_ref().map_or(Self::MAX_MOVES, |way| way.len() - 1);
            shortest = self.way(board, width, max_moves).or(shortest);
            let is_short = shortest.as_ref().is_some_and(|way| way.len() <= 1);
            let is_hopeless = shortest.is_none() && width >= 64;
            let is_spent = self.nodes - nodes_before >= self.budget.nodes || self.budget.is_due();
            if is_short || is_hopeless || is_spent || width >= MAX_WIDTH {
                return shortest;
            }
            width *= 4;
        }
    }

    /// No crossing of the whole board takes this many moves.
    pub const MAX_MOVES: usize = 6 * S::SIZE as usize;

    /// The moves of the side to move, keeping the best `width` arrangements after each.
    pub fn way(&mut self, board: &Board<S>, width: usize, max_moves: usize) -> Option<Vec<Ply>> {
        let own = board.pieces[board.turn];
        let goal = goal(board, board.turn);
        if !(goal & !own).any() {
            return Some(Vec::new());
        }
        self.seen.clear();
        self.seen.insert(own.hash_with_seed(0));
        let mut beams = vec![vec![Arrangement { pieces: own, parent: 0, ply: Ply::PASS }]];
        while beams.len() <= max_moves {
            let beam = beams.last()?;
            let weighs_holes = (goal & !beam.first()?.pieces).count() <= FEW_HOLES;
            let moves_left = (max_moves - beams.len()) as u32;
            self.successors.clear();
            for (parent, arrangement) in (0..).zip(beam) {
                if parent % 64 == 0 && self.budget.is_due() {
                    return None;
                }
                let mut board = *board;
                board.pieces[board.turn] = arrangement.pieces;
                if let Some(last) = self.expand(&board, parent, moves_left, weighs_holes) {
                    return Some(trace_back(&beams, parent, last));
                }
            }
            let next = self.next_beam(beam, width);
            beams.push(next);
        }
        None
    }

    /// Scores the moves that leave no more holes than `moves_left`, or returns one that finishes.
    #[inline(never)]
    fn expand(
        &mut self,
        board: &Board<S>,
        parent: u16,
        moves_left: u32,
        weighs_holes: bool,
    ) -> Option<Ply> {
        with_fast_instructions(
            #[inline(always)]
            || {
                let own = board.pieces[board.turn];
                let goal = goal(board, board.turn);
                let scorer = self.evaluator.scorer(board);
                let home = board.home(board.turn);
                for from in own.indices() {
                    let forbidden = if home.has(from) { S::EMPTY } else { home };
                    let allowed = not_behind::<S>(board.turn, from, 2) & !forbidden;
                    for to in (board.terrain(from).destinations() & allowed).indices() {
                        let ply = Ply { from, to };
                        let pieces = own ^ ply.ends();
                        let holes = goal & !pieces;
                        if !holes.any() {
                            return Some(ply);
                        } else if holes.count() > moves_left {
                            continue;
                        }
                        let mut score = scorer.score::<S>(ply);
                        if weighs_holes {
                            score -= MOVE / 4 * steps_to_holes(board, pieces & !goal, holes);
                        }
                        self.successors.push(Successor::new(score, parent, ply));
                        self.nodes += 1;
                    }
                }
                None
            },
        )
    }

    /// The best arrangements that have not been reached before.
    fn next_beam(&mut self, beam: &[Arrangement<S>], width: usize) -> Vec<Arrangement<S>> {
        let mut next = Vec::with_capacity(width);
        let mut rest = &mut self.successors[..];
        // Few successors are needed, so they are sorted a batch at a time.
        while next.len() < width && !rest.is_empty() && !self.budget.is_due() {
            let batch = (3 * width).min(rest.len());
            rest.select_nth_unstable(batch - 1);
            let (best, others) = rest.split_at_mut(batch);
            rest = others;
            best.sort_unstable();
            for (parent, ply) in best.iter().map(|successor| successor.parent_and_ply()) {
                let pieces = beam[usize::from(parent)].pieces ^ ply.ends();
                if next.len() < width && self.seen.insert(pieces.hash_with_seed(0)) {
                    next.push(Arrangement { pieces, parent, ply });
                }
            }
        }
        next
    }
}

/// The steps to each hole from the nearest of the pieces that are still outside.
#[inline(always)]
fn steps_to_holes<S: SquareSet>(board: &Board<S>, outside: S, holes: S) -> i32 {
    let steps = |hole| outside.indices().map(|at| steps_between::<S>(board.rules, at, hole)).min();
    holes.indices().filter_map(steps).sum()
}

fn trace_back<S>(beams: &[Vec<Arrangement<S>>], mut place: u16, last: Ply) -> Vec<Ply> {
    let mut way = vec![last];
    for beam in beams[1..].iter().rev() {
        let arrangement = &beam[usize::from(place)];
        way.push(arrangement.ply);
        place = arrangement.parent;
    }
    way.reverse();
    way
}
