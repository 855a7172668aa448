//! A position with its label, as the fitting sees it.

use shashki_rules::board::Side;
use shashki_rules::corners::bitboard::{Board, SquareSet};

use crate::corners::network::{self, Network, OUTPUT_SCALE};
use crate::search::training::Objective;

/// A shut-in piece makes a label wild. Beyond this error, in outputs, the loss grows only linearly.
const MAX_ERROR: f32 = 0.75;

/// The board is turned so that White is to move.
#[derive(Clone, Copy)]
pub struct Sample<S> {
    own: S,
    enemy: S,
    /// The score to expect for the side to move.
    pub lead: f32,
    /// The part of it that the table of distances gives.
    by_distance: i16,
    stage: u8,
}

impl<S: SquareSet> Sample<S> {
    pub fn new(board: &Board<S>, network: &Network, lead: f32) -> Self {
        let mover = board.turn;
        let [own, enemy] = [mover, !mover].map(|side| match mover {
            Side::White => board.pieces[side],
            Side::Black => board.pieces[side].turned(),
        });
        let by_distance = network.lead_by_distance(board, mover);
        let stage = network::stage(Side::White, own) as u8;
        Self { own, enemy, lead, by_distance: by_distance as i16, stage }
    }

    pub fn mirrored(self) -> Self {
        Self { own: mirrored(self.own), enemy: mirrored(self.enemy), ..self }
    }
}

/// Reflected in the long diagonal.
pub fn mirrored<S: SquareSet>(set: S) -> S {
    set.indices().fold(S::EMPTY, |all, at| all | S::only(at % S::SIZE * S::SIZE + at / S::SIZE))
}

/// The error in moves, of which no more than [`MAX_ERROR`] counts.
pub struct HuberLoss;

impl<S: SquareSet> Objective<Sample<S>> for HuberLoss {
    #[inline(always)]
    fn inputs(&self, sample: &Sample<S>, mut visit: impl FnMut(usize)) {
        for (owner, pieces) in [(Side::White, sample.own), (Side::Black, sample.enemy)] {
            for index in pieces.indices() {
                visit(network::input::<S>(Side::White, owner, index));
            }
        }
    }

    fn stage(&self, sample: &Sample<S>) -> usize {
        sample.stage.into()
    }

    fn error(&mut self, sample: &Sample<S>, output: f32, _: f32) -> f32 {
        let wanted = (sample.lead - f32::from(sample.by_distance)) / OUTPUT_SCALE as f32;
        (output - wanted).clamp(-MAX_ERROR, MAX_ERROR)
    }
}
