//! Fits a network to samples by gradient descent, with Adam.

use std::array::from_fn;

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};
use shashki_rules::cpu_features::with_fast_instructions;

use crate::search::network::{BIAS, HIDDEN_ONE, INPUTS, OUTPUT_ONE, OUTPUTS};

const BATCH: usize = 1024;
const WARM_UP_STEPS: f32 = 300.0;
/// Keeps the integer network's products and sums within 16 bits.
const MAX_WEIGHT: f32 = 1.98;

/// A hidden layer is a whole number of blocks. One block fits in the processor's registers.
pub const BLOCK: usize = 64;
type FloatBlock = [f32; BLOCK];

/// What the network is told of each sample, and what it should make of it.
pub trait Objective<S> {
    /// Calls `visit` with the number of each input that is on.
    fn inputs(&self, sample: &S, visit: impl FnMut(usize));
    fn stage(&self, sample: &S) -> usize;
    /// The slope of the loss, if the network's output is this. `rate_left` falls from 1 to 0, for
    /// whatever else learns beside the network.
    fn error(&mut self, sample: &S, output: f32, rate_left: f32) -> f32;
}

/// The weights in the order of the weights file, and what Adam keeps for each.
pub struct Model {
    blocks_per_row: usize,
    weights: Vec<FloatBlock>,
    gradient: Vec<FloatBlock>,
    /// Running means of the gradient, and of its square.
    momentum: Vec<FloatBlock>,
    variance: Vec<FloatBlock>,
}

/// What a sample's way through the network leaves for the way back. Rows are in blocks.
struct Trace {
    rows: Vec<usize>,
    output_row: usize,
    active: Vec<FloatBlock>,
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
        model.go_on_from(bytes, hidden, 0);
        model
    }

    /// Takes on the rows of a weights file, which may have fewer inputs and hidden units. The
    /// others begin with no effect on the output.
    pub fn go_on_from(&mut self, bytes: &[u8], hidden: usize, extra_bits: u32) {
        if hidden == 0 {
            return;
        }
        let mut stored = bytes.as_chunks().0.chunks(hidden);
        let rows = self.weights.as_flattened_mut().chunks_mut(self.blocks_per_row * BLOCK);
        for (row, weights) in rows.enumerate() {
            let cleared = if (OUTPUTS..INPUTS).contains(&row) { usize::MAX } else { hidden };
            weights.iter_mut().take(cleared).for_each(|weight| *weight = 0.0);
            for (weight, stored) in weights.iter_mut().zip(stored.next().unwrap_or_default()) {
                *weight = f32::from(i16::from_le_bytes(*stored)) / one(row, extra_bits);
            }
        }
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

    /// The rows of the weights file, with this many more bits in the hidden layer.
    pub fn to_bytes(&self, extra_bits: u32) -> Vec<u8> {
        let stored = |(index, block): (usize, &FloatBlock)| {
            let one = one(index / self.blocks_per_row, extra_bits);
            block.map(|weight| ((weight * one).round() as i16).to_le_bytes())
        };
        self.weights.iter().enumerate().flat_map(stored).flatten().collect()
    }

    /// The rate falls from `initial_rate` to nothing. Returns the last epoch's mean squared error.
    pub fn fit<S>(
        &mut self,
        objective: &mut impl Objective<S>,
        samples: &mut [S],
        epochs: u32,
        initial_rate: f32,
        rng: &mut impl Rng,
    ) -> f32 {
        let steps = epochs as usize * samples.len().div_ceil(BATCH);
        let mut step = 0;
        let mut error = 0.0;
        let active = vec![[0.0; BLOCK]; self.blocks_per_row];
        let mut trace = Trace { rows: Vec::new(), output_row: 0, active };
        for _ in 0..epochs {
            samples.shuffle(rng);
            error = 0.0;
            for batch in samples.chunks(BATCH) {
                let rate_left = 1.0 - step as f32 / steps as f32;
                // Adam's first steps are too long, until it has seen how the slopes vary.
                let warmth = ((step + 1) as f32 / WARM_UP_STEPS).min(1.0);
                with_fast_instructions(
                    #[inline(always)]
                    || {
                        for sample in batch {
                            let output = self.forward(objective, sample, &mut trace);
                            let slope = objective.error(sample, output, rate_left);
                            self.backpropagate(slope, &trace);
                            error += f64::from(slope * slope);
                        }
                        self.adam_step(initial_rate * warmth * rate_left);
                    },
                );
                step += 1;
            }
        }
        (error / samples.len() as f64) as f32
    }

    #[inline(always)]
    fn forward<S>(&self, objective: &impl Objective<S>, sample: &S, trace: &mut Trace) -> f32 {
        let Trace { rows, output_row, active } = trace;
        rows.clear();
        rows.push(BIAS * self.blocks_per_row);
        objective.inputs(sample, |input| rows.push((INPUTS + input) * self.blocks_per_row));
        *output_row = (OUTPUTS + objective.stage(sample)) * self.blocks_per_row;

        // The output is added up in eight lanes, which the compiler can do at once.
        let mut lanes = [0.0; 8];
        for (block, active) in active.iter_mut().enumerate() {
            let mut hidden = [0.0; BLOCK];
            for row in rows.iter() {
                add(&mut hidden, &self.weights[row + block]);
            }
            *active = from_fn(|unit| hidden[unit].clamp(0.0, 1.0));
            let outputs = self.weights[*output_row + block].as_chunks::<8>().0;
            for (units, weights) in active.as_chunks::<8>().0.iter().zip(outputs) {
                lanes = from_fn(|lane| lanes[lane] + units[lane] * units[lane] * weights[lane]);
            }
        }
        lanes.iter().sum()
    }

    /// Adds one sample to the gradient.
    #[inline(always)]
    fn backpropagate(&mut self, error: f32, trace: &Trace) {
        let Trace { rows, output_row, active } = trace;
        for (block, active) in active.iter().enumerate() {
            let mut hidden_gradient = [0.0; BLOCK];
            let outputs = &self.weights[output_row + block];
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
fn one(row: usize, extra_bits: u32) -> f32 {
    f32::from(if (OUTPUTS..INPUTS).contains(&row) { OUTPUT_ONE } else { HIDDEN_ONE << extra_bits })
}

#[inline(always)]
fn add(sum: &mut FloatBlock, terms: &FloatBlock) {
    for unit in 0..BLOCK {
        sum[unit] += terms[unit];
    }
}
