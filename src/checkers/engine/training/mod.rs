//! Learns the evaluation from nothing but material, by playing itself.
//!
//! Each generation plays games with the last one's network, and a new network is fitted to the
//! most recent of them. The result depends on the seed alone, not on the number of threads.

mod sample;
mod self_play;
mod test_match;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

pub use test_match::match_against_material;

use super::network::{HIDDEN, KINDS, Network};
use super::resources;
use crate::checkers::Variety;
use crate::checkers::rules::ConstVariety;
use crate::checkers::table::dispatch;
use crate::search::Stop;
use crate::search::training::{Generation, Model, Progress, generation, play_games};

const INITIAL_LEARNING_RATE: f32 = 0.004;

/// The plan that made the Russian weights. The other varieties played a share of its games.
pub const PLAN: [Generation; 5] = [
    generation(6_000, 520, 6, 1),
    generation(12_000, 520, 6, 1),
    generation(24_000, 520, 5, 2),
    generation(50_000, 700, 5, 2),
    generation(80_000, 800, 8, 2),
];

/// Returns the contents of the weights file.
pub fn train(
    variety: Variety,
    plan: &[Generation],
    seed: u64,
    mut report: impl FnMut(Progress),
) -> Vec<u8> {
    dispatch!(variety, V => {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let (mut model, mut network) = (Model::random(KINDS * V::BITS, HIDDEN, &mut rng), Network::untrained::<V>());
        let mut played = Vec::new();
        for generation in plan {
            played.push(play::<V>(&network, generation, rand::RngExt::random(&mut rng)));
            let mut samples = played[played.len().saturating_sub(generation.window)..].concat();
            let error = model.fit(&mut samples, generation.epochs, INITIAL_LEARNING_RATE, &mut rng);
            network = Network::from_bytes::<V>(&model.to_bytes());
            report(Progress { samples: samples.len(), error, weights: &network.to_bytes() });
        }
        network.to_bytes()
    })
}

fn play<V: ConstVariety>(
    network: &Network,
    generation: &Generation,
    seed: u64,
) -> Vec<sample::Sample<V>> {
    let endgames = resources::endgames::<V>(&Stop::default());
    play_games(generation.games, seed, |rng| {
        self_play::game::<V>(network, endgames, generation.nodes_per_move, rng)
    })
}
