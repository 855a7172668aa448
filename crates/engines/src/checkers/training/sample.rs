//! A position with its label, as the fitting sees it.

use shashki_rules::board::Side;
use shashki_rules::checkers::bitboard::{Board, ConstVariety};

use super::turn::Turn;
use crate::checkers::network::{Evaluator, LOGIT, Network};

#[derive(Clone, Copy)]
pub struct Sample<V: ConstVariety> {
    pub board: Board<V>,
    /// The expected score for the side to move, from 0 for a loss to 1 for a win.
    pub expected: f32,
}

/// The network's mean squared error, as a search would meet it.
pub fn error<V: ConstVariety>(network: &Network, samples: &[Sample<V>]) -> f32 {
    let mut evaluator = Evaluator::<V>::new(network);
    let squared = samples.iter().map(|Sample { board, expected }| {
        f64::from(logistic(evaluator.evaluate(board) as f32 / LOGIT) - expected).powi(2)
    });
    (squared.sum::<f64>() / samples.len() as f64) as f32
}

/// Labels each position with its search's score, blended with those that followed it: TD(λ).
pub fn labelled<V: ConstVariety>(turns: &[Turn<V>]) -> Vec<Sample<V>> {
    const LAMBDA: f32 = 0.85;
    let mut for_white = 0.5;
    let label = |turn: &Turn<V>| {
        let seen =
            |expected| if turn.board.turn == Side::White { expected } else { 1.0 - expected };
        let searched = seen(logistic(f32::from(turn.score) / LOGIT));
        for_white =
            if turn.is_last { searched } else { searched + LAMBDA * (for_white - searched) };
        turn.is_sample.then(|| Sample { board: turn.board, expected: seen(for_white) })
    };
    turns.iter().rev().filter_map(label).collect()
}

/// Made of exact operations alone, so that training gives the same weights on every platform.
pub fn logistic(x: f32) -> f32 {
    let falling = (0..8).fold(1.0 - x.clamp(-20.0, 20.0) / 256.0, |power, _| power * power);
    1.0 / (1.0 + falling)
}
