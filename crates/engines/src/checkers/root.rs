//! Iterative deepening at the root.

use shashki_rules::checkers::Position;
use shashki_rules::checkers::bitboard::{Board, ConstVariety, Ply};

use super::limits::MAX_DEPTH;
use super::network::MAN;
use super::node::Node;
use super::request::PrincipalVariation;
use super::search::Search;
use super::transposition::Key;
use crate::search::{DECISIVE, WIN};

/// The first window round the last score is this wide on each side.
const ASPIRATION_WINDOW: i32 = 12;
const INFINITY: i32 = 2 * WIN;

/// A move at the root. Its bias is added to its score, which is how levels misjudge.
#[derive(Clone, Copy)]
pub struct RootMove<B> {
    pub ply: Ply<B>,
    pub bias: i32,
}

#[derive(Clone, Copy)]
pub struct RootResult<B> {
    pub ply: Ply<B>,
    pub score: i32,
    pub depth: u8,
}

impl<V: ConstVariety> Search<'_, V> {
    /// The best of `plies`, none of them misjudged. There must be one.
    pub fn best_of(
        &mut self,
        root: &Node<V>,
        plies: &[Ply<V::Bits>],
        max_depth: u8,
    ) -> RootResult<V::Bits> {
        let root_moves = plies.iter().map(|&ply| RootMove { ply, bias: 0 }).collect();
        self.iterative_deepening(root, root_moves, max_depth, |_, _| {})
    }

    /// Searches ever deeper until it is stopped, and reports each depth. `root_moves` is not empty.
    pub fn iterative_deepening(
        &mut self,
        root: &Node<V>,
        mut root_moves: Vec<RootMove<V::Bits>>,
        max_depth: u8,
        mut report: impl FnMut(&Self, RootResult<V::Bits>),
    ) -> RootResult<V::Bits> {
        self.path.push(Key::of(&root.board));
        let mut best = RootResult { ply: root_moves[0].ply, score: 0, depth: 0 };
        let mut expected = 0;
        'depths: while best.depth < max_depth.min(MAX_DEPTH) {
            let depth = best.depth + 1;
            let mut has_changed = false;
            let mut width =
                if depth > 3 && best.score.abs() < DECISIVE { ASPIRATION_WINDOW } else { INFINITY };
            loop {
                let alpha = (expected - width).max(-INFINITY);
                let beta = (expected + width).min(INFINITY);
                let score = self.search_root(root, &mut root_moves, depth, alpha, beta);
                has_changed |=
                    best.ply != root_moves[0].ply || score < best.score - ASPIRATION_WINDOW;
                self.is_in_doubt |= has_changed;
                best.ply = root_moves[0].ply;
                if self.is_stopped {
                    break 'depths;
                }
                expected = score;
                width *= 3;
                if alpha < score && score < beta {
                    break;
                }
            }
            best = RootResult { score: expected - root_moves[0].bias, depth, ..best };
            // A win is scored in plies, so a slight bias would put it off again and again.
            if best.score > DECISIVE {
                let slight =
                    root_moves.iter_mut().filter(|root_move| root_move.bias.abs() < MAN / 2);
                slight.for_each(|root_move| root_move.bias = 0);
            }
            // A new best move, or a score that has fallen, wants one more depth to confirm it.
            self.is_in_doubt = has_changed;
            report(self, best);
            // The end is well within sight, and looking further cannot change it.
            if 2 * (WIN - best.score.abs()) < i32::from(depth) {
                break;
            }
        }
        self.path.pop();
        best
    }

    /// Brings any move that proves better to the front, so a search that is cut short still gains.
    fn search_root(
        &mut self,
        root: &Node<V>,
        root_moves: &mut [RootMove<V::Bits>],
        depth: u8,
        alpha: i32,
        beta: i32,
    ) -> i32 {
        let mut best = -INFINITY;
        for nth in 0..root_moves.len() {
            let RootMove { ply, bias } = root_moves[nth];
            let child = root.after(&ply);
            let floor = alpha.max(best);
            let mut score_below = |ceiling: i32| {
                bias - self.pvs(&child, i32::from(depth) - 1, 1, bias - ceiling, bias - floor)
            };
            let mut score = score_below(if nth == 0 { beta } else { floor + 1 });
            if nth > 0 && floor < score && score < beta {
                score = score_below(beta);
            }
            if self.is_stopped {
                break;
            }
            best = best.max(score);
            if score > floor {
                root_moves[..=nth].rotate_right(1);
            }
            if score >= beta {
                break;
            }
        }
        best
    }

    /// The line that the search expects, as far as the transposition table holds it.
    pub fn principal_variation(
        &self,
        mut position: Position,
        best: RootResult<V::Bits>,
    ) -> PrincipalVariation {
        let mut moves = Vec::new();
        let mut next = Some(best.ply);
        while moves.len() < usize::from(best.depth).max(2)
            && let Some(ply) = next
            && let Some(played) =
                position.routes().into_iter().find(|route| position.ply(route) == ply)
        {
            position = position.after(&played);
            moves.push(played);
            next = self.expected_ply(&position.board());
        }
        PrincipalVariation { moves, score: best.score }
    }

    fn expected_ply(&self, board: &Board<V>) -> Option<Ply<V::Bits>> {
        let mut plies = Vec::new();
        board.generate(&mut plies);
        match plies[..] {
            [only] => Some(only),
            _ => plies
                .get(usize::from(self.context.transpositions.probe(Key::of(board))?.best_index))
                .copied(),
        }
    }
}
