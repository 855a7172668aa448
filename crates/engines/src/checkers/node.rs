//! A position in a search, with all that the draw rules need to know of its past.

use shashki_rules::checkers::bitboard::{Bits, Board, ConstVariety, DrawCounts, Ply};
use shashki_rules::checkers::{Position, Standing};

use super::endgames::{TableResult, sure_plies};
use super::transposition::Key;

#[derive(Clone, Copy)]
pub struct Node<V: ConstVariety> {
    pub board: Board<V>,
    pub counts: DrawCounts,
    /// How many of the last plies could be taken back. A repetition lies among those.
    pub reversible: u16,
}

impl<V: ConstVariety> Node<V> {
    pub fn at_root(standing: &Standing, earlier: &[Position]) -> Self {
        Self {
            board: standing.position.board(),
            counts: standing.counts,
            // No position from before a capture or a step forward can come again, so looking is harmless.
            reversible: earlier.len().min(u8::MAX.into()) as u16,
        }
    }

    #[inline(always)]
    pub fn after(&self, ply: &Ply<V::Bits>) -> Self {
        let board = self.board.after(ply);
        let is_reversible = self.board.is_reversible(ply);
        let reversible = if is_reversible { self.reversible.saturating_add(1) } else { 0 };
        Self { board, counts: self.counts.after(&self.board, ply, &board), reversible }
    }

    /// Whether a draw count or a repetition is possible here. If not, the past does not matter.
    #[inline(always)]
    pub fn depends_on_past(&self) -> bool {
        // On the ranks and files, men can step sideways and back.
        DrawCounts::may_run(&self.board) || V::GEOMETRY.is_orthogonal()
    }

    #[inline(always)]
    pub fn plies_left(&self) -> u8 {
        self.counts.plies_left(V::RULES.draws)
    }

    /// Whether a count ends the game here, if the side to move has a move.
    #[inline(always)]
    pub fn is_drawn_by_count(&self) -> bool {
        self.plies_left() == 0 && self.counts.drawing_rule(&self.board).is_some()
    }

    /// How often this position stands in `path`, which ends with its parent.
    #[inline(always)]
    pub fn occurrences(&self, path: &[Key]) -> usize {
        let key = Key::of(&self.board);
        path.iter().rev().take(self.reversible.into()).filter(|earlier| **earlier == key).count()
    }

    /// Whether a result from the counted tables holds under the counts as they stand here.
    #[inline(always)]
    pub fn is_sure_of(&self, result: TableResult) -> bool {
        result.plies() <= self.plies_left().min(sure_plies::<V>())
    }

    pub fn pieces(&self) -> u32 {
        (self.board.own | self.board.enemy).count()
    }

    pub fn plies(&self) -> Vec<Ply<V::Bits>> {
        let mut plies = Vec::new();
        self.board.generate(&mut plies);
        plies
    }
}
