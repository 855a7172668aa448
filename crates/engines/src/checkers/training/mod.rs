//! Learns the evaluation by playing itself.
//!
//! Each generation plays games with the last one's network, which is then fitted to the most recent
//! of them. The result depends on the seed alone, not on the number of threads or of interruptions.

mod fit;
mod sample;
mod self_play;
mod test_match;
#[cfg(test)]
mod tests;
mod turn;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use sample::Sample;
use shashki_rules::checkers::Variety;
use shashki_rules::checkers::bitboard::{ConstVariety, dispatch};
pub use test_match::test_match;
use turn::Turn;

pub use super::network::Inputs;
use super::network::{BLOCK, Network, WeightsFile};
use super::resources;
use crate::search::Stop;
use crate::search::training::{
    Generation, WRONG_WEIGHTS, check_hidden_units, generation, play_games,
};

/// Games are kept in batches of at most this many, so an interruption loses few.
const BATCH: u64 = 2_000;
/// A generation has at least this many batches. Its first is held out of the fitting.
const MIN_BATCHES: u64 = 20;

/// A plan that starts from material alone.
pub const PLAN: [Generation; 5] = [
    generation(6_000, 520, 6, 1),
    generation(12_000, 520, 6, 1),
    generation(24_000, 520, 5, 2),
    generation(50_000, 700, 5, 2),
    generation(80_000, 800, 8, 2),
];

pub struct Training<'a> {
    pub variety: Variety,
    /// The weights that play the first games. With none, material alone does.
    pub first_weights: &'a [u8],
    pub inputs: Inputs,
    pub hidden: usize,
    pub plan: &'a [Generation],
    pub seed: u64,
}

/// Where finished work is kept, so that a run can go on where it was stopped.
pub trait Checkpoints {
    /// What is kept under `name`. If nothing is, it is made and kept.
    fn get_or_make(&mut self, name: &str, make: &mut dyn FnMut() -> Vec<u8>) -> Vec<u8>;
}

/// What a generation came to.
pub struct Progress<'a> {
    pub samples: usize,
    /// The mean squared error on games that are never fitted: of the last weights, and of these.
    pub held_out_errors: [f32; 2],
    pub earlier: &'a [u8],
    pub weights: &'a [u8],
}

impl Training<'_> {
    /// Returns the contents of the weights file. The error says what does not suit.
    pub fn run(
        &self,
        checkpoints: &mut dyn Checkpoints,
        report: &mut dyn FnMut(Progress),
    ) -> Result<Vec<u8>, String> {
        check_hidden_units(self.hidden, BLOCK)?;
        dispatch!(self.variety, V => self.run_for::<V>(checkpoints, report))
    }

    fn run_for<V: ConstVariety>(
        &self,
        checkpoints: &mut dyn Checkpoints,
        report: &mut dyn FnMut(Progress),
    ) -> Result<Vec<u8>, String> {
        if self.inputs == Inputs::Rich && V::GEOMETRY.is_orthogonal() {
            return Err("rich inputs are for games on the diagonals".to_owned());
        }
        let mut seeds = Xoshiro256PlusPlus::seed_from_u64(self.seed);
        let mut weights = self.first_weights.to_vec();
        let mut played = Vec::new();
        for (number, generation) in (1..).zip(self.plan) {
            let (games_seed, fit_seed) = seeds.random();
            let earlier = WeightsFile::read::<V>(&weights).ok_or(WRONG_WEIGHTS)?;
            let network = Network::from_bytes::<V>(&weights);
            let (held_out, samples) =
                play::<V>(&network, number, generation, games_seed, checkpoints);
            played.push(samples);
            let recent = &played[played.len().saturating_sub(generation.window)..];
            let fitted = checkpoints.get_or_make(&format!("weights-{number}"), &mut || {
                let mut rng = Xoshiro256PlusPlus::seed_from_u64(fit_seed);
                let samples = &mut recent.concat();
                fit::fit(&earlier, self.inputs, self.hidden, samples, generation.epochs, &mut rng)
            });
            WeightsFile::read::<V>(&fitted).ok_or(WRONG_WEIGHTS)?;
            report(Progress {
                samples: recent.iter().map(Vec::len).sum(),
                held_out_errors: [&weights, &fitted]
                    .map(|bytes| sample::error(&Network::from_bytes::<V>(bytes), &held_out)),
                earlier: &weights,
                weights: &fitted,
            });
            weights = fitted;
        }
        Ok(weights)
    }
}

/// A generation's samples: those that are held out, and the rest.
fn play<V: ConstVariety>(
    network: &Network,
    number: u32,
    generation: &Generation,
    seed: u64,
    checkpoints: &mut dyn Checkpoints,
) -> (Vec<Sample<V>>, Vec<Sample<V>>) {
    let size = generation.games.div_ceil(MIN_BATCHES).clamp(1, BATCH);
    let mut batches = (0..generation.games.div_ceil(size)).map(|batch| {
        let bytes = checkpoints.get_or_make(&format!("games-{number}-{batch}"), &mut || {
            let endgames = resources::endgames::<V>(&Stop::default(), None);
            Turn::to_bytes(&play_games(size, seed.wrapping_add(batch * size), |rng| {
                self_play::game::<V>(network, endgames, generation.nodes_per_move, rng)
            }))
        });
        sample::labelled(&Turn::from_bytes(&bytes))
    });
    (batches.next().unwrap_or_default(), batches.flatten().collect())
}
