//! The shortest way for one side to fill its target while the other stands still: a beam search.

use std::collections::HashSet;
use std::hash::{BuildHasherDefault, Hasher};

use shashki_rules::corners::{Board, Ply, SquareSet};
use shashki_rules::cpu_features::with_fast_instructions;

use super::distance::{goal, not_behind, steps_between};
use super::network::{Evaluator, Haste, MOVE, Network};
use super::search::Limits;

/// With this few squares left to fill, it matters which piece heads for which.
const FEW_HOLES: u32 = 3;

/// An arrangement of the side's pieces, and how it was reached.
#[derive(Clone, Copy)]
struct Step<S> {
    pieces: S,
    /// Its place in the beam of one move earlier.
    parent: u32,
    ply: Ply,
}

#[derive(Clone, Copy)]
struct Successor {
    score: i32,
    parent: u32,
    ply: Ply,
}

pub struct Finisher<'a, S> {
    evaluator: Evaluator<'a, S>,
    limits: Limits<'a>,
    successors: Vec<Successor>,
    seen: HashSet<u64, BuildHasherDefault<AlreadyHashed>>,
    pub nodes: u64,
}

impl<'a, S: SquareSet> Finisher<'a, S> {
    pub fn new(network: &'a Network, limits: Limits<'a>) -> Self {
        let evaluator = Evaluator::new(network, Haste::default());
        Self { evaluator, limits, successors: Vec::new(), seen: HashSet::default(), nodes: 0 }
    }

    /// Widens the beam until a limit is reached, and keeps the shortest way that it finds.
    pub fn shortest(&mut self, board: &Board<S>) -> Option<Vec<Ply>> {
        const MAX_WIDTH: usize = 1 << 14;
        let (mut shortest, mut width, nodes_before) = (None::<Vec<Ply>>, 4, self.nodes);
        loop {
            let max_moves = shortest.as_ref().map_or(Self::MAX_MOVES, |way| way.len() - 1);
            shortest = self.way(board, width, max_moves).or(shortest);
            let is_short = shortest.as_ref().is_some_and(|way| way.len() <= 1);
            let is_hopeless = shortest.is_none() && width >= 64;
            let is_spent = self.nodes - nodes_before >= self.limits.nodes || self.is_due();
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
        let (own, goal) = (board.pieces[board.turn], goal(board, board.turn));
        if !(goal & !own).any() {
            return Some(Vec::new());
        }
        self.seen.clear();
        self.seen.insert(own.mixed(0));
        let mut beams = vec![vec![Step { pieces: own, parent: 0, ply: Ply::PASS }]];
        while beams.len() <= max_moves {
            let beam = beams.last()?;
            let weighs_holes = (goal & !beam.first()?.pieces).count() <= FEW_HOLES;
            let moves_left = (max_moves - beams.len()) as u32;
            self.successors.clear();
            for (parent, step) in (0..).zip(beam) {
                if parent % 64 == 0 && self.is_due() {
                    return None;
                }
                let mut board = *board;
                board.pieces[board.turn] = step.pieces;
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
        parent: u32,
        moves_left: u32,
        weighs_holes: bool,
    ) -> Option<Ply> {
        with_fast_instructions(
            #[inline(always)]
            || {
                let (own, goal) = (board.pieces[board.turn], goal(board, board.turn));
                let (scorer, home) = (self.evaluator.scorer(board), board.home(board.turn));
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
                        self.successors.push(Successor { score, parent, ply });
                        self.nodes += 1;
                    }
                }
                None
            },
        )
    }

    /// The best arrangements that have not been reached before.
    fn next_beam(&mut self, beam: &[Step<S>], width: usize) -> Vec<Step<S>> {
        let order = |successor: &Successor| {
            (-successor.score, successor.parent, successor.ply.from, successor.ply.to)
        };
        let (mut next, mut rest) = (Vec::with_capacity(width), &mut self.successors[..]);
        // Few successors are needed, so they are sorted a batch at a time.
        while next.len() < width && !rest.is_empty() {
            let batch = (3 * width).min(rest.len());
            rest.select_nth_unstable_by_key(batch - 1, order);
            let best;
            (best, rest) = rest.split_at_mut(batch);
            best.sort_unstable_by_key(order);
            for &Successor { parent, ply, .. } in &*best {
                let pieces = beam[parent as usize].pieces ^ ply.ends();
                if next.len() < width && self.seen.insert(pieces.mixed(0)) {
                    next.push(Step { pieces, parent, ply });
                }
            }
        }
        next
    }

    fn is_due(&self) -> bool {
        self.limits.stop.is_due(self.limits.deadline)
    }
}

/// The steps to each hole from the nearest of the pieces that are still outside.
#[inline(always)]
fn steps_to_holes<S: SquareSet>(board: &Board<S>, outside: S, holes: S) -> i32 {
    let steps = |hole| outside.indices().map(|at| steps_between::<S>(board.rules, at, hole)).min();
    holes.indices().filter_map(steps).sum()
}

fn trace_back<S>(beams: &[Vec<Step<S>>], mut place: u32, last: Ply) -> Vec<Ply> {
    let mut way = vec![last];
    for beam in beams[1..].iter().rev() {
        let step = &beam[place as usize];
        way.push(step.ply);
        place = step.parent;
    }
    way.reverse();
    way
}

/// Passes on a key that is a hash already.
#[derive(Default)]
struct AlreadyHashed(u64);

impl Hasher for AlreadyHashed {
    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.iter().fold(self.0, |hash, &byte| hash << 8 | u64::from(byte));
    }

    fn write_u64(&mut self, key: u64) {
        self.0 = key;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
