//! What the trainers of checkers and corners share: the plan, the games in parallel and the fitting.

mod fit;

use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;

pub use fit::{BLOCK, Model, Objective};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

/// One round of playing games with the latest network, and fitting it to them.
#[derive(Clone, Copy, Debug)]
pub struct Generation {
    pub games: u64,
    pub nodes_per_move: u64,
    /// Passes over the samples.
    pub epochs: u32,
    /// How many of the latest generations' games are learned from, this one included.
    pub window: usize,
}

pub const fn generation(games: u64, nodes_per_move: u64, epochs: u32, window: usize) -> Generation {
    Generation { games, nodes_per_move, epochs, window }
}

impl std::str::FromStr for Generation {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let numbers: Option<Vec<u32>> =
            text.split(',').map(|number| number.parse().ok().filter(|&n| n > 0)).collect();
        match numbers.as_deref() {
            Some(&[games, nodes, epochs, window]) => {
                Ok(generation(games.into(), nodes.into(), epochs, window as usize))
            }
            _ => Err("a generation is four numbers above zero: GAMES,NODES,EPOCHS,WINDOW"),
        }
    }
}

/// What a generation came to.
pub struct Progress<'a> {
    pub samples: usize,
    /// The mean squared error over the last epoch.
    pub error: f32,
    pub weights: &'a [u8],
}

/// The samples of `games` games, played on every core. They depend on the seed alone.
pub fn play_games<T: Send>(
    games: u64,
    seed: u64,
    game: impl Fn(&mut Xoshiro256PlusPlus) -> Vec<T> + Sync,
) -> Vec<T> {
    let next = AtomicU64::new(0);
    let work = || {
        let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        let play = |number: u64| {
            (number, game(&mut Xoshiro256PlusPlus::seed_from_u64(seed.wrapping_add(number))))
        };
        numbers.take_while(|&number| number < games).map(play).collect::<Vec<_>>()
    };
    let mut played: Vec<_> = thread::scope(|scope| {
        let threads = thread::available_parallelism().map_or(1, usize::from);
        let workers: Vec<_> = (0..threads).map(|_| scope.spawn(work)).collect();
        workers.into_iter().flat_map(|worker| worker.join().expect("a finished worker")).collect()
    });
    played.sort_by_key(|(number, _)| *number);
    played.into_iter().flat_map(|(_, samples)| samples).collect()
}
