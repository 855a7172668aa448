//! What each level does.

use shashki_game::Level;
use shashki_rules::corners::{House, Jumps, Rules};

use super::beginner::Beginner;
use super::distance::has_long_leaps;
use super::habit::Habit;

#[derive(Clone, Copy)]
pub enum Style {
    Beginner(Beginner),
    /// The search, with up to `noise` added to each move's score. With no nodes it looks one ply ahead.
    Searcher {
        nodes: u64,
        noise: i32,
        habit: Option<Habit>,
    },
}

const fn beginner(overlooks_jumps: u32, overlooks_chains: u32, pace: Option<u32>) -> Style {
    Style::Beginner(Beginner { overlooks_jumps, overlooks_chains, pace })
}

const fn searcher(nodes: u64, noise: i32, habit: Option<Habit>) -> Style {
    Style::Searcher { nodes, noise, habit }
}

/// The little noise of the highest levels only varies their games.
pub const STYLES: [Style; 10] = [
    beginner(30, 100, Some(52)),
    beginner(60, 95, None),
    beginner(48, 85, None),
    beginner(34, 64, None),
    Style::Beginner(Beginner::ATTENTIVE),
    searcher(0, 130, Some(Habit::BuildsLadders)),
    searcher(0, 60, None),
    searcher(150, 61, Some(Habit::Blocks)),
    searcher(5_000, 10, None),
    searcher(u64::MAX, 2, None),
];

/// What is added to a level's noise, to keep it as strong as it was where the evaluation has changed.
pub fn extra_noise(level: Level, rules: Rules) -> i32 {
    if has_long_leaps(rules) {
        level.pick(&[0, 0, 0, 0, 0, -25, 5, 60, 60, 0])
    } else if (rules.house, rules.jumps, rules.diagonals)
        == (House::ThreeByFour, Jumps::Short, false)
    {
        level.pick(&[0, 0, 0, 0, 0, 170, 65, 45, 62, 0])
    } else {
        0
    }
}
