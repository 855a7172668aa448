//! Learns the evaluation from nothing but a table of distances, by playing itself.
//!
//! Each generation plays games with the last one's network, which is then fitted to the most recent
//! of them. The result depends on the seed alone, not on the number of threads.

mod sample;
mod self_play;
mod test_match;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use shashki_rules::board::Side;
use shashki_rules::corners::{Board, Position, Rules, SquareSet, with_board};
pub use test_match::test_match;

use super::network::Network;
pub use super::weights::file_name;
use crate::search::network::INPUTS;
use crate::search::training::{BLOCK, Model, generation, play_games};
pub use crate::search::training::{Generation, Progress};

const INITIAL_LEARNING_RATE: f32 = 0.003;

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
pub enum Origin<'a> {
    /// The table of distances, and a random network with this many hidden units.
    Scratch { hidden: usize },
    /// The contents of a weights file for a board of the same size.
    Weights(&'a [u8]),
}

/// Returns the contents of the weights file. The error says why `origin` does not suit.
pub fn train(
    rules: Rules,
    origin: Origin,
    plan: &[Generation],
    seed: u64,
    report: impl FnMut(Progress),
) -> Result<Vec<u8>, String> {
    with_board!(Position::start(rules), start => train_from(start, origin, plan, seed, report))
}

fn train_from<S: SquareSet>(
    start: &Board<S>,
    origin: Origin,
    plan: &[Generation],
    seed: u64,
    mut report: impl FnMut(Progress),
) -> Result<Vec<u8>, String> {
    let (mut rng, inputs) = (Xoshiro256PlusPlus::seed_from_u64(seed), Network::inputs::<S>());
    let (mut model, mut weights) = match origin {
        Origin::Scratch { hidden } if hidden > 0 && hidden.is_multiple_of(BLOCK) => {
            (Model::random(inputs, hidden, &mut rng), Vec::new())
        }
        Origin::Scratch { .. } => {
            return Err(format!("the hidden units must be a multiple of {BLOCK}"));
        }
        Origin::Weights(bytes)
            if !bytes.is_empty() && bytes.len().is_multiple_of(2 * BLOCK * (INPUTS + inputs)) =>
        {
            (Model::from_bytes(inputs, bytes), bytes.to_vec())
        }
        Origin::Weights(_) => return Err("these are not weights for this board".to_owned()),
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
        let error = model.fit(
            &mut sample::HuberLoss,
            &mut samples,
            generation.epochs,
            INITIAL_LEARNING_RATE,
            &mut rng,
        );
        weights = model.to_bytes(0);
        report(Progress { samples: samples.len(), error, weights: &weights });
    }
    Ok(weights)
}
