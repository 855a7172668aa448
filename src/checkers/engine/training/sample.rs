//! A position with its label, as the fitting sees it.

use super::self_play::logistic;
use crate::board::bits::Bits;
use crate::checkers::engine::network::{self, LOGIT, MATERIAL};
use crate::checkers::generator::Board;
use crate::checkers::rules::ConstVariety;
use crate::search::training;

#[derive(Clone, Copy)]
pub struct Sample<V: ConstVariety> {
    pub board: Board<V>,
    /// The expected score for the side to move, from 0 for a loss to 1 for a win.
    pub expected: f32,
}

impl<V: ConstVariety> training::Sample for Sample<V> {
    fn inputs(&self, mut visit: impl FnMut(usize)) {
        for (kind, pieces) in network::kinds(&self.board).into_iter().enumerate() {
            pieces
                .each()
                .for_each(|piece| visit(network::input::<V>(self.board.turn, kind, piece)));
        }
    }

    fn stage(&self) -> usize {
        network::stage(&self.board)
    }

    /// The slope of the cross-entropy.
    fn error(&self, output: f32) -> f32 {
        let kinds = network::kinds(&self.board).into_iter().zip(MATERIAL);
        let material: i32 = kinds.map(|(pieces, value)| value * pieces.count() as i32).sum();
        logistic(material as f32 / LOGIT + output) - self.expected
    }
}
