//! Iterative deepening at the root.

use super::memory::Key;
use super::node::Node;
use super::search::{DECISIVE, Search, WIN};
use crate::checkers::generator::Ply;
use crate::checkers::rules::Compiled;

pub const MOST_DEPTH: u8 = 100;
/// The first window round the last score is this wide on each side.
const ASPIRATION: i32 = 12;
const UNBOUNDED: i32 = 2 * WIN;

/// A move at the root. Its bias is added to its score, which is how levels misjudge.
#[derive(Clone, Copy)]
pub struct Candidate<B> {
    pub ply: Ply<B>,
    pub bias: i32,
}

#[derive(Clone, Copy)]
pub struct Best<B> {
    pub ply: Ply<B>,
    pub score: i32,
    pub depth: u8,
}

impl<V: Compiled> Search<'_, V> {
    /// Searches ever deeper until it is stopped, and reports each depth. `candidates` is not empty.
    pub fn deepen(
        &mut self,
        root: &Node<V>,
        mut candidates: Vec<Candidate<V::Bits>>,
        deepest: u8,
        mut report: impl FnMut(&Self, Best<V::Bits>),
    ) -> Best<V::Bits> {
        self.path.truncate(self.context.history.len());
        self.path.push(Key::of(&root.board));
        let mut best = Best { ply: candidates[0].ply, score: 0, depth: 0 };
        let mut expected = 0;
        while best.depth < deepest.min(MOST_DEPTH) {
            let depth = best.depth + 1;
            let mut width =
                if depth > 3 && best.score.abs() < DECISIVE { ASPIRATION } else { UNBOUNDED };
            loop {
                let (alpha, beta) =
                    ((expected - width).max(-UNBOUNDED), (expected + width).min(UNBOUNDED));
                let score = self.try_candidates(root, &mut candidates, depth, alpha, beta);
                best.ply = candidates[0].ply;
                if self.is_stopped {
                    return best;
                }
                (expected, width) = (score, 3 * width);
                if alpha < score && score < beta {
                    break;
                }
            }
            best = Best { score: expected - candidates[0].bias, depth, ..best };
            report(self, best);
            // The end is well within sight, and looking further cannot change it.
            if 2 * (WIN - best.score.abs()) < i32::from(depth) {
                break;
            }
        }
        best
    }

    /// Brings any move that proves better to the front, so a search that is cut short still gains.
    fn try_candidates(
        &mut self,
        root: &Node<V>,
        candidates: &mut [Candidate<V::Bits>],
        depth: u8,
        alpha: i32,
        beta: i32,
    ) -> i32 {
        let mut best = -UNBOUNDED;
        for nth in 0..candidates.len() {
            let Candidate { ply, bias } = candidates[nth];
            let (child, floor) = (root.after(&ply), alpha.max(best));
            let mut score_below = |ceiling: i32| {
                bias - self.score(&child, i32::from(depth) - 1, 1, bias - ceiling, bias - floor)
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
                candidates[..=nth].rotate_right(1);
            }
            if score >= beta {
                break;
            }
        }
        best
    }

    /// The line that the search expects, as far as its memory holds it.
    pub fn line(&self, root: &Node<V>, best: Best<V::Bits>) -> Vec<Ply<V::Bits>> {
        let (mut line, mut node) = (vec![best.ply], root.after(&best.ply));
        while line.len() < usize::from(best.depth).max(2) {
            let plies = node.plies();
            let remembered =
                || self.context.memory.recall(Key::of(&node.board)).map(|entry| entry.best.into());
            let Some(next) = (plies.len() == 1)
                .then_some(0)
                .or_else(remembered)
                .and_then(|index| plies.get(index))
            else {
                break;
            };
            line.push(*next);
            node = node.after(next);
        }
        line
    }
}
