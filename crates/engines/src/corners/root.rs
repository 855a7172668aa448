//! Iterative deepening over the moves of the position in hand.

use shashki_rules::corners::bitboard::{Board, Ply, SquareSet};
use web_time::Instant;

use super::estimate::ScoredMove;
use super::search::{INFINITE, MAX_DEPTH, Search};
use super::transposition;
use crate::search::DECISIVE;

/// A move at the root.
#[derive(Clone, Copy)]
pub struct RootMove {
    pub scored: ScoredMove,
    /// It is added to the move's score when moves are compared, to give a level its errors and
    /// its habit.
    pub bias: i32,
}

#[derive(Clone, Copy)]
pub struct RootResult {
    pub ply: Ply,
    pub score: i32,
    pub depth: u8,
}

impl<S: SquareSet> Search<'_, S> {
    /// Every legal move, the likeliest first.
    pub fn root_moves(
        &mut self,
        root: &Board<S>,
        mut bias: impl FnMut(Ply) -> i32,
    ) -> Vec<RootMove> {
        let mut moves = Vec::new();
        self.score_moves(root, 0, 2 * i32::from(S::SIZE), &mut moves);
        let mut root_moves: Vec<_> =
            moves.into_iter().map(|scored| RootMove { scored, bias: bias(scored.ply) }).collect();
        root_moves.sort_by_key(|root_move| -root_move.scored.score - root_move.bias);
        root_moves
    }

    /// Searches deeper and deeper until a limit is reached or the game's end is seen.
    pub fn deepen(&mut self, root: &Board<S>, root_moves: &mut [RootMove]) -> RootResult {
        let ScoredMove { ply, score, .. } = root_moves[0].scored;
        let mut best = RootResult { ply, score, depth: 1 };
        let began = Instant::now();
        for depth in 2..=MAX_DEPTH {
            // With less than a third of the time left, another depth would seldom change the move.
            let is_late = self.budget.deadline.is_some_and(|deadline| {
                2 * deadline.saturating_duration_since(Instant::now()) < began.elapsed()
            });
            if self.nodes >= self.budget.nodes
                || is_late
                || self.is_stopped
                || best.score.abs() > DECISIVE
            {
                break;
            }
            best = self.best_at(root, root_moves, depth).unwrap_or(best);
        }
        best
    }

    /// Brings the best move to the front. `None` if it was stopped before the first had a score.
    pub fn best_at(
        &mut self,
        root: &Board<S>,
        root_moves: &mut [RootMove],
        depth: u8,
    ) -> Option<RootResult> {
        let mut best = None;
        let mut to_beat = -INFINITE;
        for nth in 0..root_moves.len() {
            let RootMove { scored, bias } = root_moves[nth];
            let alpha = (to_beat - bias).clamp(-INFINITE, INFINITE - 1);
            let mut beats = |depth| self.after(root, scored, depth, 0, alpha, alpha + 1) > alpha;
            // A late move has to show promise in a shallower search first.
            let reduction = ((nth as u32 + 1).ilog2() as u8).saturating_sub(1).min(depth / 2);
            let reduced = (depth - 1).saturating_sub(reduction);
            if nth > 0 && !(beats(reduced) && (reduction == 0 || beats(depth - 1))) {
                continue;
            }
            let score = self.after(root, scored, depth - 1, 0, alpha, INFINITE);
            if self.is_stopped {
                break;
            }
            if nth == 0 || score > alpha {
                best = Some(RootResult { ply: scored.ply, score, depth });
                to_beat = score + bias;
                root_moves[..=nth].rotate_right(1);
            }
        }
        best
    }

    /// The move and the best play after it, as far as the table remembers it.
    pub fn line(&self, root: &Board<S>, best: RootResult) -> Vec<Ply> {
        let mut board = *root;
        let mut line = vec![best.ply];
        while line.len() < usize::from(best.depth) {
            let last = line[line.len() - 1];
            if board.outcome_after(last).is_some() {
                break;
            }
            board = board.after(last);
            match self.table.probe(transposition::key(&board)) {
                Some(entry) if board.plies().contains(&entry.best) => line.push(entry.best),
                _ => break,
            }
        }
        line
    }
}
