//! Fits the network and the patterns together.

use rand::Rng;
use shashki_rules::checkers::bitboard::{Bits, ConstVariety};

use super::sample::{Sample, logistic};
use crate::checkers::features::{self, KINDS};
use crate::checkers::network::{self, Inputs, LOGIT, WeightsFile};
use crate::checkers::patterns::{self, FINENESS, Patterns};
use crate::search::network::add;
use crate::search::training::{Model, Objective};

const NETWORK_RATE: f32 = 0.001;
const PATTERN_RATE: f32 = 0.05;
/// Draws a pattern's score towards nothing, so that one seen in few games does not learn their luck.
const PATTERN_DECAY: f32 = 0.02;
/// What a logit is stored as.
const PATTERN_ONE: f32 = LOGIT * FINENESS as f32;

/// The contents of a weights file of the wanted shape. It goes on from as much of `earlier` as fits.
pub fn fit<V: ConstVariety>(
    earlier: &WeightsFile,
    inputs: Inputs,
    hidden: usize,
    samples: &mut [Sample<V>],
    epochs: u32,
    rng: &mut impl Rng,
) -> Vec<u8> {
    let mut model = Model::random(inputs.planes() * V::BITS, hidden, rng);
    model.go_on_from(earlier.rows, earlier.hidden, earlier.inputs.extra_bits());
    let mut loss = CrossEntropy::new::<V>(inputs, &earlier.pattern_scores);
    model.fit(&mut loss, samples, epochs, NETWORK_RATE, rng);
    let scores = loss.patterns.iter().flat_map(|entry| entry.scores);
    let stored = scores.flat_map(|score| ((score * PATTERN_ONE).round() as i16).to_le_bytes());
    model.to_bytes(inputs.extra_bits()).into_iter().chain(stored).collect()
}

/// The loss of the whole evaluation. The patterns learn from each sample as it passes, by AdaGrad.
struct CrossEntropy {
    inputs: Inputs,
    digits: Vec<Patterns>,
    patterns: Vec<PatternWeights>,
}

struct PatternWeights {
    scores: [f32; 2],
    squared_errors: f32,
    /// The entry for the other side. It is kept the negative of this, so each game teaches both.
    turned_round: u32,
}

impl CrossEntropy {
    fn new<V: ConstVariety>(inputs: Inputs, earlier: &[[i16; 2]]) -> Self {
        let entry = |index| PatternWeights {
            scores: earlier.get(index).unwrap_or(&[0; 2]).map(|one| f32::from(one) / PATTERN_ONE),
            squared_errors: 1.0,
            turned_round: patterns::turned_round::<V>(index) as u32,
        };
        let patterns = (0..inputs.pattern_entries::<V>()).map(entry).collect();
        let digits = if inputs == Inputs::Rich { patterns::digits::<V>(KINDS) } else { Vec::new() };
        Self { inputs, digits, patterns }
    }
}

impl<V: ConstVariety> Objective<Sample<V>> for CrossEntropy {
    #[inline(always)]
    fn inputs(&self, sample: &Sample<V>, visit: impl FnMut(usize)) {
        let planes = features::planes(&features::as_white(&sample.board));
        each_input::<V>(&planes[..self.inputs.planes()], visit);
    }

    fn stage(&self, sample: &Sample<V>) -> usize {
        features::stage(&sample.board)
    }

    #[inline(always)]
    fn error(&mut self, sample: &Sample<V>, output: f32, rate_left: f32) -> f32 {
        let Sample { board, expected } = sample;
        let logit = network::material(board, network::piece_values::<V>()) as f32 / LOGIT + output;
        if self.inputs == Inputs::Pieces {
            return logistic(logit) - expected;
        }
        let mut present = Patterns::default();
        each_input::<V>(&features::kinds(&features::as_white(board)), |input| {
            add(&mut present, &self.digits[input], 1);
        });
        let phase = patterns::phase(board) as f32 / V::PIECES_AT_START as f32;
        let scores = patterns::entries::<V>(&present).map(|index| self.patterns[index].scores);
        let by_patterns: f32 = scores.map(|[always, by_phase]| always + by_phase * phase).sum();
        let error = logistic(logit + by_patterns) - expected;
        for index in patterns::entries::<V>(&present) {
            let entry = &mut self.patterns[index];
            entry.squared_errors += error * error;
            let rate = PATTERN_RATE * rate_left / entry.squared_errors.sqrt();
            for (score, share) in entry.scores.iter_mut().zip([1.0, phase]) {
                *score -= rate * (share * error + PATTERN_DECAY * *score);
            }
            let PatternWeights { scores, squared_errors, turned_round } = *entry;
            let other = &mut self.patterns[turned_round as usize];
            other.scores = scores.map(|score| -score);
            other.squared_errors = squared_errors;
        }
        error
    }
}

#[inline(always)]
fn each_input<V: ConstVariety>(planes: &[V::Bits], mut visit: impl FnMut(usize)) {
    for (plane, bits) in planes.iter().enumerate() {
        bits.each().for_each(|bit| visit(plane * V::BITS + bit.index() as usize));
    }
}
