//! The games that a trainer plays: to learn from, and to test what it has learned.

use std::sync::atomic::{AtomicU64, Ordering};
use std::{fmt, thread};

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use shashki_rules::board::{BySide, Outcome, Side};

/// A game of a test match begins with this many random plies, and has this many nodes a move.
pub const MATCH_OPENING_PLIES: usize = 4;
pub const MATCH_NODES: u64 = 4_000;

#[derive(Clone, Copy, Debug, Default)]
pub struct MatchScore {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

impl fmt::Display for MatchScore {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "+{} ={} -{}", self.wins, self.draws, self.losses)
    }
}

/// The score of the first network against the second. Each opening is played with both colours.
pub fn play_match<Network>(
    networks: [Network; 2],
    openings: u64,
    game: impl Fn(BySide<&Network>, &mut Xoshiro256PlusPlus) -> Outcome,
) -> MatchScore {
    let mut score = MatchScore::default();
    for (seed, side) in (0..openings).flat_map(|seed| Side::BOTH.map(|side| (seed, side))) {
        let players = BySide::from_fn(|seat| &networks[usize::from(seat != side)]);
        match game(players, &mut Xoshiro256PlusPlus::seed_from_u64(seed)) {
            Outcome::Win(winner) if winner == side => score.wins += 1,
            Outcome::Win(_) => score.losses += 1,
            Outcome::Draw => score.draws += 1,
        }
    }
    score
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
