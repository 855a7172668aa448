//! Fits the network to samples by gradient descent, with Adam.

use arrayvec::ArrayVec;
use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use super::self_play::{Sample, logistic};
use crate::board::bits::Bits;
use crate::checkers::engine::network::{
    self, HIDDEN, HIDDEN_ONE, KINDS, LOGIT, MATERIAL, Network, OUTPUT_ONE, STAGES,
};
use crate::checkers::rules::ConstVariety;

const BATCH: usize = 512;
const INITIAL_LEARNING_RATE: f32 = 0.004;
/// Keeps the integer network's products and sums within 16 bits.
const MAX_WEIGHT: f32 = 1.98;

/// The rows lie in the order of the weights file.
const BIAS: usize = 0;
const OUTPUTS: usize = 1;
const INPUTS: usize = OUTPUTS + STAGES;

type Row = [f32; HIDDEN];

pub struct Model {
    weights: Vec<Row>,
    gradient: Vec<Row>,
    /// Running means of the gradient, and of its square.
    momentum: Vec<Row>,
    variance: Vec<Row>,
}

impl Model {
    pub fn new<V: ConstVariety>(rng: &mut impl Rng) -> Self {
        let zero = vec![[0.0; HIDDEN]; INPUTS + KINDS * V::BITS];
        let mut weights = zero.clone();
        weights.as_flattened_mut().fill_with(|| rng.random_range(-0.12..0.12));
        weights[BIAS] = [0.25; HIDDEN];
        // The stages begin alike, so that they come to share their hidden units.
        let output = weights[OUTPUTS];
        weights[OUTPUTS..INPUTS].fill(output);
        Self { weights, gradient: zero.clone(), momentum: zero.clone(), variance: zero }
    }

    /// Returns the mean squared error over the last epoch.
    pub fn fit<V: ConstVariety>(
        &mut self,
        samples: &mut [Sample<V>],
        epochs: u32,
        rng: &mut impl Rng,
    ) -> f32 {
        let steps = epochs as usize * samples.len().div_ceil(BATCH);
        let (mut step, mut error) = (0, 0.0);
        for _ in 0..epochs {
            samples.shuffle(rng);
            error = 0.0;
            for batch in samples.chunks(BATCH) {
                error +=
                    f64::from(batch.iter().map(|sample| self.backpropagate(sample)).sum::<f32>());
                self.adam_step(INITIAL_LEARNING_RATE * (1.0 - step as f32 / steps as f32));
                step += 1;
            }
        }
        (error / samples.len() as f64) as f32
    }

    pub fn quantised<V: ConstVariety>(&self) -> Network {
        let stored = |(index, row): (usize, &Row)| {
            let one = if (OUTPUTS..INPUTS).contains(&index) { OUTPUT_ONE } else { HIDDEN_ONE };
            row.map(|weight| ((weight * f32::from(one)).round() as i16).to_le_bytes())
        };
        let bytes: Vec<_> = self.weights.iter().enumerate().flat_map(stored).flatten().collect();
        Network::from_bytes::<V>(&bytes)
    }

    /// Adds one sample to the gradient, and returns its squared error.
    fn backpropagate<V: ConstVariety>(&mut self, sample: &Sample<V>) -> f32 {
        let (mut rows, mut material) = (ArrayVec::<usize, 130>::from_iter([BIAS]), 0);
        for (kind, pieces) in network::kinds(&sample.board).into_iter().enumerate() {
            rows.extend(
                pieces
                    .each()
                    .map(|piece| INPUTS + network::input::<V>(sample.board.turn, kind, piece)),
            );
            material += MATERIAL[kind] * pieces.count() as i32;
        }
        let mut hidden = [0.0; HIDDEN];
        rows.iter().for_each(|&row| add(&mut hidden, &self.weights[row]));
        let active = hidden.map(|unit| unit.clamp(0.0, 1.0));
        let output = OUTPUTS + network::stage(&sample.board);
        let outputs = &self.weights[output];
        let correction =
            total(std::array::from_fn(|unit| active[unit] * active[unit] * outputs[unit]));

        // This is the slope of the cross-entropy.
        let error = logistic(material as f32 / LOGIT + correction) - sample.expected;
        let hidden_gradient = std::array::from_fn(|unit| {
            if active[unit] < 1.0 { 2.0 * error * active[unit] * outputs[unit] } else { 0.0 }
        });
        add(&mut self.gradient[output], &active.map(|unit| error * unit * unit));
        rows.iter().for_each(|&row| add(&mut self.gradient[row], &hidden_gradient));
        error * error
    }

    fn adam_step(&mut self, rate: f32) {
        let means =
            self.momentum.as_flattened_mut().iter_mut().zip(self.variance.as_flattened_mut());
        let slopes =
            self.weights.as_flattened_mut().iter_mut().zip(self.gradient.as_flattened_mut());
        for ((weight, slope), (momentum, variance)) in slopes.zip(means) {
            // The tiny term keeps an idle weight's means from decaying into slow subnormal numbers.
            let slope = std::mem::take(slope) + 1e-12;
            *momentum = 0.9 * *momentum + 0.1 * slope;
            *variance = 0.999 * *variance + 0.001 * slope * slope;
            *weight = (*weight - rate * *momentum / (variance.sqrt() + 1e-3))
                .clamp(-MAX_WEIGHT, MAX_WEIGHT);
        }
    }
}

fn add(sum: &mut Row, row: &Row) {
    sum.iter_mut().zip(row).for_each(|(sum, term)| *sum += term);
}

/// Adds up in eight lanes, which the compiler can do at once.
fn total(row: Row) -> f32 {
    let lanes = row
        .as_chunks::<8>()
        .0
        .iter()
        .fold([0.0; 8], |sum, chunk| std::array::from_fn(|lane| sum[lane] + chunk[lane]));
    lanes.iter().sum()
}
