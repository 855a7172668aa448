//! Fits a network to samples by gradient descent, with Adam.

use std::array::from_fn;

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use crate::search::network::{BIAS, HIDDEN_ONE, INPUTS, OUTPUT_ONE, OUTPUTS};
use crate::search::with_fast_instructions;

const BATCH: usize = 512;
/// Keeps the integer network's products and sums within 16 bits.
const MAX_WEIGHT: f32 = 1.98;

/// A hidden layer is a whole number of blocks. One block fits in the processor's registers.
pub const BLOCK: usize = 64;
type Block = [f32; BLOCK];

/// A position with the value that the network should give it.
pub trait Sample {
    /// Calls `visit` with the number of each input that is on.
    fn inputs(&self, visit: impl FnMut(usize));
    fn stage(&self) -> usize;
    /// The slope of the loss, if the network's output is this.
    fn error(&self, output: f32) -> f32;
}

/// The weights in the order of the weights file, and what Adam keeps for each.
pub struct Model {
    blocks_per_row: usize,
    weights: Vec<Block>,
    gradient: Vec<Block>,
    /// Running means of the gradient, and of its square.
    momentum: Vec<Block>,
    variance: Vec<Block>,
}

impl Model {
    pub fn random(inputs: usize, hidden: usize, rng: &mut impl Rng) -> Self {
        let mut model = Self::zero(inputs, hidden);
        let weights = model.weights.as_flattened_mut();
        weights.fill_with(|| rng.random_range(-0.12..0.12));
        weights[BIAS * hidden..][..hidden].fill(0.25);
        // The stages begin alike, so that they come to share their hidden units.
        for stage in OUTPUTS + 1..INPUTS {
            weights.copy_within(OUTPUTS * hidden..(OUTPUTS + 1) * hidden, stage * hidden);
        }
        model
    }

    /// Goes on from the contents of a weights file.
    pub fn from_bytes(inputs: usize, bytes: &[u8]) -> Self {
        let hidden = bytes.len() / 2 / (INPUTS + inputs);
        let mut model = Self::zero(inputs, hidden);
        let weights = model.weights.as_flattened_mut().iter_mut().enumerate();
        for ((index, weight), stored) in weights.zip(bytes.as_chunks().0) {
            *weight = f32::from(i16::from_le_bytes(*stored)) / one(index / hidden);
        }
        model
    }

    fn zero(inputs: usize, hidden: usize) -> Self {
        let blocks_per_row = hidden / BLOCK;
        let zero = || vec![[0.0; BLOCK]; (INPUTS + inputs) * blocks_per_row];
        Self {
            blocks_per_row,
            weights: zero(),
            gradient: zero(),
            momentum: zero(),
            variance: zero(),
        }
    }

    /// The contents of the weights file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let stored = |(index, block): (usize, &Block)| {
            let one = one(index / self.blocks_per_row);
            block.map(|weight| ((weight * one).round() as i16).to_le_bytes())
        };
        self.weights.iter().enumerate().flat_map(stored).flatten().collect()
    }

    /// The rate falls from `initial_rate` to nothing. Returns the last epoch's mean squared error.
    pub fn fit(
        &mut self,
        samples: &mut [impl Sample],
        epochs: u32,
        initial_rate: f32,
        rng: &mut impl Rng,
    ) -> f32 {
        let steps = epochs as usize * samples.len().div_ceil(BATCH);
        let (mut step, mut error) = (0, 0.0);
        let (mut rows, mut active) = (Vec::new(), vec![[0.0; BLOCK]; self.blocks_per_row]);
        for _ in 0..epochs {
            samples.shuffle(rng);
            error = 0.0;
            for batch in samples.chunks(BATCH) {
                with_fast_instructions(
                    #[inline(always)]
                    || {
                        for sample in batch {
                            error += f64::from(self.backpropagate(sample, &mut rows, &mut active));
                        }
                        self.adam_step(initial_rate * (1.0 - step as f32 / steps as f32));
                    },
                );
                step += 1;
            }
        }
        (error / samples.len() as f64) as f32
    }

    /// Adds one sample to the gradient, and returns its squared error. The rest is working space.
    #[inline(always)]
    fn backpropagate(
        &mut self,
        sample: &impl Sample,
        rows: &mut Vec<usize>,
        active: &mut [Block],
    ) -> f32 {
        rows.clear();
        rows.push(BIAS * self.blocks_per_row);
        sample.inputs(|input| rows.push((INPUTS + input) * self.blocks_per_row));
        let output_row = (OUTPUTS + sample.stage()) * self.blocks_per_row;

        // The output is added up in eight lanes, which the compiler can do at once.
        let mut lanes = [0.0; 8];
        for (block, active) in active.iter_mut().enumerate() {
            let mut hidden = [0.0; BLOCK];
            for row in rows.iter() {
                add(&mut hidden, &self.weights[row + block]);
            }
            *active = from_fn(|unit| hidden[unit].clamp(0.0, 1.0));
            let outputs = self.weights[output_row + block].as_chunks::<8>().0;
            for (units, weights) in active.as_chunks::<8>().0.iter().zip(outputs) {
                lanes = from_fn(|lane| lanes[lane] + units[lane] * units[lane] * weights[lane]);
            }
        }

        let error = sample.error(lanes.iter().sum());
        for (block, active) in active.iter().enumerate() {
            let (mut hidden_gradient, outputs) = ([0.0; BLOCK], &self.weights[output_row + block]);
            let output_slopes = &mut self.gradient[output_row + block];
            for unit in 0..BLOCK {
                let slope = 2.0 * error * active[unit] * outputs[unit];
                hidden_gradient[unit] = if active[unit] < 1.0 { slope } else { 0.0 };
                output_slopes[unit] += error * active[unit] * active[unit];
            }
            for row in rows.iter() {
                add(&mut self.gradient[row + block], &hidden_gradient);
            }
        }
        error * error
    }

    #[inline(always)]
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

/// What 1 is stored as in this row of the weights file.
fn one(row: usize) -> f32 {
    f32::from(if (OUTPUTS..INPUTS).contains(&row) { OUTPUT_ONE } else { HIDDEN_ONE })
}

#[inline(always)]
fn add(sum: &mut Block, terms: &Block) {
    for unit in 0..BLOCK {
        sum[unit] += terms[unit];
    }
}
