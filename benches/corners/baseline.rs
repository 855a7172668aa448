//! A yardstick that shares only the rules with the engine: alpha-beta over a table of distances,
//! and a beam search for the finish once the armies have passed.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use shashki_rules::board::{Outcome, Side};
use shashki_rules::corners::bitboard::{AnyBoard, Board, Ply, SquareSet};
use shashki_rules::corners::{Move, Position};

const WIN: i32 = 1_000_000;
const TABLE_ENTRIES: usize = 1 << 18;
/// Moves that come this late in the order are first searched less deeply.
const LATE_MOVE: usize = 8;

/// What a piece of the side has left to do on a square.
pub trait Costs: Copy {
    fn cost<S: SquareSet>(self, board: &Board<S>, side: Side, at: u8) -> i32;
}

/// It runs for the target.
#[derive(Clone, Copy)]
pub struct Racer;

impl Costs for Racer {
    fn cost<S: SquareSet>(self, board: &Board<S>, side: Side, at: u8) -> i32 {
        cost(board, side, at)
    }
}

pub fn choose(position: &Position, costs: impl Costs, time: Duration) -> Move {
    match position.board() {
        AnyBoard::Corners(board) => board.named(Baseline::new(board, costs, time).choose(board)),
        AnyBoard::Halma(board) => board.named(Baseline::new(board, costs, time).choose(board)),
    }
}

#[derive(Clone, Copy, Default)]
struct Entry {
    key: u64,
    best: Ply,
    depth: u8,
    at_least: i32,
    at_most: i32,
}

struct Baseline {
    /// By side and square, what a piece there has left to do.
    costs: [[i32; 256]; 2],
    table: Vec<Entry>,
    deadline: Instant,
    nodes: u64,
    is_out_of_time: bool,
}

impl Baseline {
    fn new<S: SquareSet>(board: &Board<S>, table: impl Costs, time: Duration) -> Self {
        let deadline = Instant::now() + time;
        let mut costs = [[0; 256]; 2];
        for side in Side::BOTH {
            for at in (!S::EMPTY).indices() {
                costs[side as usize][usize::from(at)] = table.cost(board, side, at);
            }
        }
        let table = vec![
            Entry::default();
            TABLE_ENTRIES.min(time.as_micros() as usize * 2).next_power_of_two()
        ];
        Self { costs, table, deadline, nodes: 0, is_out_of_time: false }
    }

    fn choose<S: SquareSet>(&mut self, board: &Board<S>) -> Ply {
        let lags = |side: Side| {
            board.pieces[side]
                .indices()
                .map(|at| way_left::<S>(Side::White, at))
                .map(|(a, b)| a + b)
        };
        let outside = board.pieces[board.turn] & !board.target(board.turn);
        let is_alone = lags(Side::White).max() < lags(Side::Black).min()
            || (outside.count() <= 2 && board.at_home(board.turn) == 0);
        if is_alone
            && let Some(first) = self.finish(board)
            && board.plies().contains(&first)
        {
            return first;
        }
        let mut chosen = board.plies()[0];
        for depth in 1..60 {
            let (score, best) = self.search(board, 0, depth, -2 * WIN, 2 * WIN);
            chosen = best.unwrap_or(chosen);
            if self.is_out_of_time || score.abs() > WIN / 2 {
                break;
            }
        }
        chosen
    }

    fn gain(&self, side: Side, ply: Ply) -> i32 {
        let costs = &self.costs[side as usize];
        costs[usize::from(ply.from)] - costs[usize::from(ply.to)]
    }

    /// `lead` is what the side to move has gained on the other since the root.
    fn search<S: SquareSet>(
        &mut self,
        board: &Board<S>,
        lead: i32,
        depth: u8,
        mut alpha: i32,
        beta: i32,
    ) -> (i32, Option<Ply>) {
        let side = board.turn;
        let may_end = board.may_end();
        let is_root = beta - alpha == 4 * WIN && lead == 0;
        self.nodes += 1;
        self.is_out_of_time |= self.nodes.is_multiple_of(256) && Instant::now() >= self.deadline;
        if depth == 1 && !may_end && !is_root {
            let mut best = -WIN / 4;
            for from in board.pieces[side].indices() {
                for to in board.destinations(from).indices() {
                    best = best.max(lead + self.gain(side, Ply { from, to }));
                }
                if best >= beta {
                    break;
                }
            }
            return (best, None);
        }
        let counts = u64::from(2 * board.move_number + side as u32).hash_with_seed(1 << 40);
        let key = board.pieces.white.hash_with_seed(board.pieces.black.hash_with_seed(counts));
        let slot = key as usize & (self.table.len() - 1);
        let known = if self.table[slot].key == key { self.table[slot] } else { Entry::default() };
        if known.depth >= depth && known.at_least >= beta {
            return (known.at_least, None);
        } else if known.depth >= depth && known.at_most <= alpha {
            return (known.at_most, None);
        }
        let mut plies = board.plies();
        if !may_end && !is_root && plies.iter().any(|&ply| self.gain(side, ply) > 0) {
            plies.retain(|&ply| self.gain(side, ply) >= 0 || ply == known.best);
        }
        plies.sort_unstable_by_key(
            |&ply| if ply == known.best { -WIN } else { -self.gain(side, ply) },
        );

        let mut best = (-2 * WIN, None);
        let first_alpha = alpha;
        for (nth, ply) in plies.into_iter().enumerate() {
            let lead = lead + self.gain(side, ply);
            let score = match if may_end { board.outcome_after(ply) } else { None } {
                Some(Outcome::Win(winner)) if winner == side => WIN + i32::from(depth),
                Some(Outcome::Win(_)) => -WIN - i32::from(depth),
                Some(Outcome::Draw) => 0,
                None if depth == 1 => lead,
                None => {
                    let next = board.after(ply);
                    let mut look =
                        |depth, beta: i32| -self.search(&next, -lead, depth, -beta, -alpha).0;
                    // Two plies are taken off, so that the same side still moves last.
                    let glance = if nth >= LATE_MOVE && depth > 3 { depth - 3 } else { depth - 1 };
                    let score = if nth == 0 { 2 * WIN } else { look(glance, alpha + 1) };
                    if score > alpha && (nth == 0 || glance < depth - 1 || score < beta) {
                        look(depth - 1, beta)
                    } else {
                        score
                    }
                }
            };
            if self.is_out_of_time {
                return best;
            } else if score > best.0 {
                best = (score, Some(ply));
                alpha = alpha.max(score);
            }
            if alpha >= beta {
                break;
            }
        }
        self.table[slot] = Entry {
            key,
            best: best.1.unwrap_or_default(),
            depth,
            at_least: if best.0 > first_alpha { best.0 } else { -2 * WIN },
            at_most: if best.0 < beta { best.0 } else { 2 * WIN },
        };
        best
    }

    /// The first move of the shortest way home that wider and wider beams find in the time.
    fn finish<S: SquareSet>(&self, board: &Board<S>) -> Option<Ply> {
        let mut first = None;
        let mut most_moves = 6 * u32::from(S::SIZE);
        for width in (1..8).map(|power| 4_usize.pow(power)) {
            if let Some((ply, moves)) = self.beam(board, width, most_moves) {
                first = Some(ply);
                most_moves = moves - 1;
            }
        }
        first
    }

    fn beam<S: SquareSet>(
        &self,
        board: &Board<S>,
        width: usize,
        most_moves: u32,
    ) -> Option<(Ply, u32)> {
        let side = board.turn;
        let mut board = *board;
        let goal = board.target(side) & !board.pieces[!side];
        if !(goal & !board.pieces[side]).any() {
            return None;
        }
        let mut beam = vec![(0, board.pieces[side], None)];
        let mut seen = HashSet::new();
        for moves in 1..=most_moves {
            let mut next = Vec::new();
            for &(cost, pieces, first) in &beam {
                if width > 4 && Instant::now() >= self.deadline {
                    return None;
                }
                board.pieces[side] = pieces;
                for from in pieces.indices() {
                    for ply in board.destinations(from).indices().map(|to| Ply { from, to }) {
                        let pieces = pieces ^ ply.ends();
                        let gain = self.gain(side, ply);
                        let holes = (goal & !pieces).count();
                        if holes == 0 {
                            return Some((first.unwrap_or(ply), moves));
                        } else if moves + holes <= most_moves
                            && gain > -80
                            && !board.loses_by_going_home(ply)
                        {
                            next.push((cost - gain, pieces, first.or(Some(ply))));
                        }
                    }
                }
            }
            // The table cannot tell which hole a last piece has to reach.
            let is_ending = beam.first().is_some_and(|best| (goal & !best.1).count() <= 3);
            let detour = |pieces: S| {
                if is_ending { 24 * steps_to_holes(pieces & !goal, goal & !pieces) } else { 0 }
            };
            if next.len() > 8 * width && !is_ending {
                next.select_nth_unstable_by_key(8 * width, |way| way.0);
                next.truncate(8 * width);
            }
            next.sort_by_cached_key(|way| way.0 + detour(way.1));
            beam = next.into_iter().filter(|way| seen.insert(way.1)).take(width).collect();
        }
        None
    }
}

/// The table of distances. Its weights were tuned by matches of the baseline against itself.
fn cost<S: SquareSet>(board: &Board<S>, side: Side, at: u8) -> i32 {
    let size = i32::from(S::SIZE);
    let (files, ranks) = way_left::<S>(side, at);
    let steps = files + ranks;
    let astray = (files - ranks).abs();
    let outside = if board.target(side).has(at) { 0 } else { 16 };
    let lateness = board.move_number.saturating_sub(8).min(40) as i32;
    let at_home = if board.home(side).has(at) { 10 * lateness } else { 0 };
    32 * steps
        + 15 * steps * steps / size
        + 22 * astray
        + 48 * astray * astray / size
        + outside
        + at_home
}

/// Files and ranks to the side's far corner.
fn way_left<S: SquareSet>(side: Side, at: u8) -> (i32, i32) {
    let file = i32::from(at % S::SIZE);
    let rank = i32::from(at / S::SIZE);
    let last = i32::from(S::SIZE) - 1;
    if side == Side::White { (last - file, last - rank) } else { (file, rank) }
}

fn steps_to_holes<S: SquareSet>(outside: S, holes: S) -> i32 {
    let steps =
        |a: u8, b: u8| (a % S::SIZE).abs_diff(b % S::SIZE) + (a / S::SIZE).abs_diff(b / S::SIZE);
    holes
        .indices()
        .filter_map(|hole| outside.indices().map(|at| steps(at, hole)).min())
        .map(i32::from)
        .sum()
}
