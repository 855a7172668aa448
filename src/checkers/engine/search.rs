//! Alpha-beta, which never stops in the middle of an exchange.

use super::evaluation::Evaluation;
use crate::board::bits::Bits;
use crate::board::thought::Budget;
use crate::checkers::generator::{Board, Ply};
use crate::checkers::variety::Compiled;

pub const WIN: i32 = 30_000;

pub struct Search<'a, V: Compiled> {
    budget: Budget<'a>,
    evaluation: Evaluation,
    /// Emptied move lists, kept to save allocating them.
    spare_lists: Vec<Vec<Ply<V::Bits>>>,
    /// How often a move, by its start and end, has refuted another. The best are tried first.
    refutations: Vec<[u32; 128]>,
}

impl<'a, V: Compiled> Search<'a, V> {
    pub fn new(budget: Budget<'a>) -> Self {
        let evaluation = Evaluation::new::<V>();
        Self { budget, evaluation, spare_lists: Vec::new(), refutations: vec![[0; 128]; 128] }
    }

    /// The value for the side to move, `height` plies from the root. `None` if the budget ran out.
    pub fn value(
        &mut self,
        board: &Board<V>,
        depth: u8,
        height: i32,
        alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        self.budget.spend()?;
        let mut plies = self.spare_lists.pop().unwrap_or_default();
        plies.clear();
        board.generate(&mut plies);
        let capturing = plies.first().is_some_and(|ply| ply.captured.any());
        let mut best = height - WIN;
        if depth == 0 && !capturing && !plies.is_empty() {
            best = self.evaluation.of(board);
            plies.clear();
        }
        plies.sort_unstable_by_key(|ply| std::cmp::Reverse(*self.refutations_by(ply)));
        // A forced capture is no choice, so it costs no depth.
        let forced = capturing && plies.len() == 1;
        let remaining = if forced { depth } else { depth.saturating_sub(1) };
        for ply in &plies {
            let floor = alpha.max(best);
            best =
                best.max(-self.value(&board.after(ply), remaining, height + 1, -beta, -floor)?);
            if best >= beta {
                *self.refutations_by(ply) += u32::from(depth).pow(2);
                break;
            }
        }
        self.spare_lists.push(plies);
        Some(best)
    }

    fn refutations_by(&mut self, ply: &Ply<V::Bits>) -> &mut u32 {
        &mut self.refutations[ply.from.index() as usize][ply.to.index() as usize]
    }
}
