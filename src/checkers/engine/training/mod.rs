//! Learns the evaluation from nothing but material, by playing itself.
//!
//! Each generation plays games with the last one's network, and a new network is fitted to the
//! most recent of them. The result depends on the seed alone, not on the number of threads.

mod fit;
mod self_play;
mod test_match;

use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

pub use test_match::match_against_material;

use super::network::Network;
use super::resources;
use crate::checkers::Variety;
use crate::checkers::rules::ConstVariety;
use crate::checkers::table::dispatch;
use crate::search::Stop;

#[derive(Clone, Copy, Debug)]
pub struct Generation {
    pub games: u64,
    pub nodes_per_move: u64,
    /// Passes over the samples.
    pub epochs: u32,
    /// How many of the latest generations' games are learned from, this one included.
    pub window: usize,
}

const fn generation(games: u64, nodes_per_move: u64, epochs: u32, window: usize) -> Generation {
    Generation { games, nodes_per_move, epochs, window }
}

/// The plan that made the Russian weights. The other varieties played a share of its games.
pub const PLAN: [Generation; 5] = [
    generation(6_000, 520, 6, 1),
    generation(12_000, 520, 6, 1),
    generation(24_000, 520, 5, 2),
    generation(50_000, 700, 5, 2),
    generation(80_000, 800, 8, 2),
];

/// What the trainer reports after each generation.
pub struct Progress<'a> {
    pub samples: usize,
    /// The mean squared error of the expected score, over the last epoch.
    pub error: f32,
    pub weights: &'a [u8],
}

/// Returns the contents of the weights file.
pub fn train(
    variety: Variety,
    plan: &[Generation],
    seed: u64,
    mut report: impl FnMut(Progress),
) -> Vec<u8> {
    dispatch!(variety, V => {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let (mut model, mut network) = (fit::Model::new::<V>(&mut rng), Network::untrained::<V>());
        let mut played = Vec::new();
        for generation in plan {
            played.push(play::<V>(&network, generation, rand::RngExt::random(&mut rng)));
            let mut samples = played[played.len().saturating_sub(generation.window)..].concat();
            let error = model.fit(&mut samples, generation.epochs, &mut rng);
            network = model.quantised::<V>();
            report(Progress { samples: samples.len(), error, weights: &network.to_bytes() });
        }
        network.to_bytes()
    })
}

fn play<V: ConstVariety>(
    network: &Network,
    generation: &Generation,
    seed: u64,
) -> Vec<self_play::Sample<V>> {
    let endgames = resources::endgames::<V>(&Stop::default());
    let next = AtomicU64::new(0);
    let work = || {
        let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        let play = |number: u64| {
            let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed.wrapping_add(number));
            (number, self_play::game::<V>(network, endgames, generation.nodes_per_move, &mut rng))
        };
        numbers.take_while(|&number| number < generation.games).map(play).collect::<Vec<_>>()
    };
    let mut games: Vec<_> = thread::scope(|scope| {
        let threads = thread::available_parallelism().map_or(1, usize::from);
        let workers: Vec<_> = (0..threads).map(|_| scope.spawn(work)).collect();
        workers.into_iter().flat_map(|worker| worker.join().expect("a finished worker")).collect()
    });
    games.sort_by_key(|(number, _)| *number);
    games.into_iter().flat_map(|(_, samples)| samples).collect()
}
