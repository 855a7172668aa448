//! A position with its label, as the fitting sees it.

use super::self_play::logistic;
use crate::board::Side;
use crate::board::bits::Bits;
use crate::checkers::engine::network::{self, Evaluator, LOGIT, Network};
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
        let kinds = network::kinds(&self.board).into_iter().zip(network::piece_values::<V>());
        let material: i32 = kinds.map(|(pieces, value)| value * pieces.count() as i32).sum();
        logistic(material as f32 / LOGIT + output) - self.expected
    }
}

/// The network's mean squared error, as a search would meet it.
pub fn error<V: ConstVariety>(network: &Network, samples: &[Sample<V>]) -> f32 {
    let mut evaluator = Evaluator::<V>::new(network);
    let squared = samples.iter().map(|Sample { board, expected }| {
        f64::from(logistic(evaluator.evaluate(board) as f32 / LOGIT) - expected).powi(2)
    });
    (squared.sum::<f64>() / samples.len() as f64) as f32
}

/// Each sample is its three sets of squares, the side to move and the label.
pub fn to_bytes<V: ConstVariety>(samples: &[Sample<V>]) -> Vec<u8> {
    let mut bytes = Vec::new();
    for Sample { board, expected } in samples {
        for set in [board.own, board.enemy, board.kings] {
            bytes.extend(&set.widen().to_le_bytes()[..size_of::<V::Bits>()]);
        }
        bytes.push(board.turn as u8);
        bytes.extend(expected.to_le_bytes());
    }
    bytes
}

pub fn from_bytes<V: ConstVariety>(bytes: &[u8]) -> Vec<Sample<V>> {
    let width = size_of::<V::Bits>();
    let sample = |stored: &[u8]| {
        let (rest, label) = stored.split_last_chunk()?;
        let (&turn, sets) = rest.split_last()?;
        let [own, enemy, kings] = std::array::from_fn(|nth| {
            let set = sets[nth * width..][..width].iter().rev();
            V::Bits::narrow(set.fold(0, |high, &byte| high << 8 | u128::from(byte)))
        });
        let board = Board { own, enemy, kings, turn: *Side::BOTH.get(usize::from(turn))? };
        Some(Sample { board, expected: f32::from_le_bytes(*label) })
    };
    bytes.chunks_exact(3 * width + 1 + size_of::<f32>()).filter_map(sample).collect()
}
