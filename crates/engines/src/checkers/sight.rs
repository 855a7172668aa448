//! The search of the lower levels, which errs as a person does: by what it fails to see.
//!
//! It plays the best move of the game that it imagines. In that game some moves do not exist, and
//! they are those that people overlook: sacrifices, captures backwards and a king's long reach. A
//! long combination needs several of them, so it is missed most often.

use shashki_rules::board::Side;
use shashki_rules::checkers::bitboard::{Bits, Board, ConstVariety, Ply};

use super::limits::Limits;
use super::network::{self, Evaluator, MAN, Network};
use super::node::Node;
use super::root::{RootMove, RootResult};
use super::score::{faded, stuck_score};
use super::search::MAX_HEIGHT;
use super::transposition::Key;
use crate::search::{DECISIVE, WIN};

/// A depth that has been begun may take this many times the level's nodes. Past that, positions are
/// judged as they stand.
const OVERRUN: u64 = 20;

#[derive(Clone, Copy, Debug)]
pub struct Sight {
    /// How often it overlooks any capture, in hundredths. With none, it sees every immediate one.
    pub careless: u32,
    /// How often it overlooks a move that is hard to see, in hundredths.
    pub overlooks: u32,
    /// The most that it makes of anything but material, where a man is 100.
    pub judgement: i32,
}

pub struct SightedSearch<'a, V: ConstVariety> {
    sight: Sight,
    limits: Limits,
    evaluator: Evaluator<'a, V>,
    /// It decides what is overlooked, so that a move which is missed once is missed in every line.
    blind_spots: u64,
    path: Vec<Key>,
    /// At each height, the last move that refuted the one before it.
    killers: [Option<Ply<V::Bits>>; MAX_HEIGHT],
    pub nodes: u64,
}

impl<'a, V: ConstVariety> SightedSearch<'a, V> {
    pub fn new(
        sight: Sight,
        limits: Limits,
        network: &'a Network,
        game_keys: &[Key],
        blind_spots: u64,
    ) -> Self {
        let evaluator = Evaluator::new(network);
        let path = game_keys.to_vec();
        Self { sight, limits, evaluator, blind_spots, path, killers: [None; _], nodes: 0 }
    }

    /// `root_moves` is not empty.
    pub fn best(
        &mut self,
        root: &Node<V>,
        root_moves: &[RootMove<V::Bits>],
    ) -> RootResult<V::Bits> {
        let mut root_moves = root_moves.to_vec();
        let mut best = RootResult { ply: root_moves[0].ply, score: 0, depth: 0 };
        self.path.push(Key::of(&root.board));
        while best.depth < self.limits.depth && self.nodes < self.limits.nodes {
            best.depth += 1;
            let mut to_beat = -2 * WIN;
            for nth in 0..root_moves.len() {
                let RootMove { ply, bias } = root_moves[nth];
                let depth = i32::from(best.depth) - 1;
                // A win is scored in plies, so only a bias of whole men may put one off.
                let bias_of_a_win = bias / MAN;
                let floor =
                    to_beat - if to_beat > DECISIVE { bias.max(bias_of_a_win) } else { bias };
                let score = -self.score(&root.after(&ply), depth, 1, -2 * WIN, -floor);
                let liked = score + if score > DECISIVE { bias_of_a_win } else { bias };
                if liked > to_beat {
                    to_beat = liked;
                    best = RootResult { ply, score, ..best };
                    root_moves[..=nth].rotate_right(1);
                }
            }
        }
        self.path.pop();
        best
    }

    /// Alpha-beta. Captures cost no depth, and a threat at the horizon gets one more ply for its answer.
    fn score(&mut self, node: &Node<V>, depth: i32, height: usize, alpha: i32, beta: i32) -> i32 {
        self.nodes += 1;
        let board = &node.board;
        if !board.can_step() && !board.capturers().any() {
            return stuck_score::<V>(height);
        } else if node.occurrences(&self.path) > 0 || node.plies_left() == 0 {
            return 0;
        } else if height >= MAX_HEIGHT || self.nodes / OVERRUN > self.limits.nodes {
            return self.judge(node);
        }
        let mut plies = Vec::new();
        let capturers = board.capturers();
        if capturers.any() {
            board.generate_captures(capturers, &mut plies);
            plies.retain(|ply| self.sees_capture(board, ply, height));
        }
        let is_quiet = plies.is_empty();
        if is_quiet && (depth > 0 || (depth == 0 && board.passed().capturers().any())) {
            board.generate_quiet_moves(&mut plies);
            let is_offer = |ply: &Ply<V::Bits>| board.after(ply).capturers().any();
            // Nobody overlooks an offer where it is the aim of the game, or where there is no other move.
            if !V::STUCK_WINS && !plies.iter().all(is_offer) {
                plies.retain(|ply| {
                    !(self.misses(board, ply, self.sight.overlooks) && is_offer(ply))
                });
            }
        }
        if plies.is_empty() {
            return self.judge(node);
        }
        let depth = depth - i32::from(is_quiet);
        if let Some(killer) = plies.iter().position(|ply| Some(*ply) == self.killers[height]) {
            plies.swap(0, killer);
        }
        let mut best = -WIN;
        self.path.push(Key::of(board));
        for ply in &plies {
            let floor = alpha.max(best);
            best = best.max(-self.score(&node.after(ply), depth, height + 1, -beta, -floor));
            if best >= beta {
                self.killers[height] = Some(*ply);
                break;
            }
        }
        self.path.pop();
        best
    }

    fn sees_capture(&self, board: &Board<V>, ply: &Ply<V::Bits>, height: usize) -> bool {
        let Sight { careless, overlooks, .. } = self.sight;
        let is_looked_for = height == 1 && careless == 0;
        let is_hard = !is_looked_for && is_hard_to_see(board, ply);
        !self.misses(board, ply, if is_hard { careless.max(overlooks) } else { careless })
    }

    fn misses(&self, board: &Board<V>, ply: &Ply<V::Bits>, percent: u32) -> bool {
        let squares = ply.from.index() << 8 | ply.to.index();
        let seed = self.blind_spots ^ u64::from(squares) << 1 ^ board.turn as u64;
        Key::mix(seed, ply.captured) % 100 < u64::from(percent)
    }

    /// Material, and as much of the network's opinion as the level can use.
    fn judge(&mut self, node: &Node<V>) -> i32 {
        let material = network::material(&node.board, network::piece_values::<V>());
        let opinion = self.evaluator.evaluate(&node.board) - material;
        let most = self.sight.judgement;
        faded(node, material + opinion * most / (opinion.abs() + most).max(1))
    }
}

/// Whether a man takes a piece behind it, or a king takes none that is next to it.
fn is_hard_to_see<V: ConstVariety>(board: &Board<V>, capture: &Ply<V::Bits>) -> bool {
    let from = V::GEOMETRY.square(capture.from);
    let mut victims = capture.captured.each().map(|bit| V::GEOMETRY.square(bit));
    if (capture.from & board.kings).any() {
        victims.all(|at| at.rank().abs_diff(from.rank()).max(at.file().abs_diff(from.file())) > 1)
    } else if board.turn == Side::White {
        victims.any(|at| at.rank() < from.rank())
    } else {
        victims.any(|at| at.rank() > from.rank())
    }
}
