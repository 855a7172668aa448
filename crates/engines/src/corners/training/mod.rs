//! Learns the evaluation from nothing but a table of distances, by playing itself.
//!
//! Each generation plays games with the last one's network, which is then fitted to the most recent
//! of them. The result depends on the seed alone, not on the number of threads.

mod sample;
mod self_play;
mod test_match;
#[cfg(test)]
mod tests;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use sample::HuberLoss;
use shashki_rules::board::Side;
use shashki_rules::corners::bitboard::{Board, SquareSet, with_board};
use shashki_rules::corners::{Position, Rules};
pub use test_match::test_match;

use super::network::Network;
pub use super::weights::file_name;
use crate::search::network::INPUTS;
use crate::search::training::{
    BLOCK, Generation, Model, WRONG_WEIGHTS, check_hidden_units, generation, play_games,
};

const LEARNING_RATE: f32 = 0.003;

/// A network that goes on from another game's weights needs only a small share of these games.
pub const PLAN: [Generation; 8] = [
    generation(4_000, 100, 3, 1),
    generation(6_000, 100, 3, 2),
    generation(8_000, 150, 2, 2),
    generation(12_000, 200, 2, 3),
    generation(16_000, 200, 2, 3),
    generation(20_000, 300, 2, 3),
    generation(24_000, 300, 2, 4),
    generation(30_000, 400, 3, 4),
];

/// Where training begins.
#[derive(Clone, Copy)]
pub enum FirstWeights<'a> {
    /// The table of distances, and a random network with this many hidden units.
    Random { hidden: usize },
    /// The contents of a weights file for a board of the same size.
    File(&'a [u8]),
}

/// How well a generation's samples were fitted.
pub struct Fitted<'a> {
    pub samples: usize,
    /// The mean squared error over the last epoch.
    pub error: f32,
    pub weights: &'a [u8],
}

/// Returns the contents of the weights file. The error says why `first` does not suit.
pub fn train(
    rules: Rules,
    first: FirstWeights,
    plan: &[Generation],
    seed: u64,
    report: &mut dyn FnMut(Fitted),
) -> Result<Vec<u8>, String> {
    with_board!(Position::start(rules), start => train_from(start, first, plan, seed, report))
}

fn train_from<S: SquareSet>(
    start: &Board<S>,
    first: FirstWeights,
    plan: &[Generation],
    seed: u64,
    report: &mut dyn FnMut(Fitted),
) -> Result<Vec<u8>, String> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let inputs = Network::inputs::<S>();
    let (mut model, mut weights) = match first {
        FirstWeights::Random { hidden } => {
            check_hidden_units(hidden, BLOCK)?;
            (Model::random(inputs, hidden, &mut rng), Vec::new())
        }
        FirstWeights::File(bytes)
            if !bytes.is_empty() && bytes.len().is_multiple_of(2 * BLOCK * (INPUTS + inputs)) =>
        {
            (Model::from_bytes(inputs, bytes), bytes.to_vec())
        }
        FirstWeights::File(_) => return Err(WRONG_WEIGHTS.to_owned()),
    };
    let home = start.home(Side::White);
    let mut played = Vec::new();
    for generation in plan {
        let network = Network::from_bytes::<S>(start.rules, &weights);
        played.push(play_games(generation.games, rng.random(), |rng| {
            self_play::game(start, &network, generation.nodes_per_move, rng)
        }));
        let mut samples = played[played.len().saturating_sub(generation.window)..].concat();
        if sample::mirrored(home) == home {
            let reflections: Vec<_> = samples.iter().map(|sample| sample.mirrored()).collect();
            samples.extend(reflections);
        }
        let epochs = generation.epochs;
        let error = model.fit(&mut HuberLoss, &mut samples, epochs, LEARNING_RATE, &mut rng);
        weights = model.to_bytes(0);
        report(Fitted { samples: samples.len(), error, weights: &weights });
    }
    Ok(weights)
}
