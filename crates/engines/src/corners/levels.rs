//! What each level does.

use super::beginner::Beginner;
use super::habit::Habit;

#[derive(Clone, Copy)]
pub enum Method {
    Beginner(Beginner),
    /// The search, with up to `noise` added to each move's score. With no nodes it looks one ply ahead.
    Searcher {
        nodes: u64,
        noise: i32,
        habit: Option<Habit>,
    },
}

const fn beginner(overlooks_jumps: u32, overlooks_chains: u32, pace: Option<u32>) -> Method {
    Method::Beginner(Beginner { overlooks_jumps, overlooks_chains, pace })
}

const fn searcher(nodes: u64, noise: i32, habit: Option<Habit>) -> Method {
    Method::Searcher { nodes, noise, habit }
}

/// The little noise of the highest levels only varies their games.
pub const METHODS: [Method; 10] = [
    beginner(30, 100, Some(52)),
    beginner(60, 95, None),
    beginner(48, 85, None),
    beginner(34, 64, None),
    Method::Beginner(Beginner::ATTENTIVE),
    searcher(0, 130, Some(Habit::BuildsLadders)),
    searcher(0, 60, None),
    searcher(150, 61, Some(Habit::Blocks)),
    searcher(5_000, 10, None),
    searcher(u64::MAX, 2, None),
];
