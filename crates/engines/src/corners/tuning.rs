//! What the engine does differently under some rules. The numbers come from matches.

use shashki_rules::corners::{House, Jumps, Rules};

use super::siege::Siege;

#[derive(Clone, Copy)]
pub struct Tuning {
    pub pruning: Pruning,
    /// Whether the table of distances overrules the network on pieces that lag.
    pub is_wary_of_stragglers: bool,
    pub siege: Option<Siege>,
    /// What is added to each level's noise, to keep it as strong as it is in other releases.
    pub extra_noise: [i32; 10],
}

/// Which moves are left unsearched.
#[derive(Clone, Copy)]
pub struct Pruning {
    /// By how much a search may overturn a move's own score: at first, and for each further ply.
    pub margin: i32,
    pub margin_per_ply: i32,
    /// So many moves are searched, and more at a greater depth.
    pub moves: usize,
}

/// The level whose habit is to build ladders.
const LADDER_BUILDER: usize = 6;

const USUAL: Tuning = Tuning {
    pruning: Pruning { margin: 30, margin_per_ply: 12, moves: 9 },
    is_wary_of_stragglers: false,
    siege: None,
    extra_noise: [0; 10],
};

/// One jump can cross a large board, which makes the moves differ far more in worth.
const LONG_LEAPS: Tuning = Tuning {
    pruning: Pruning { margin: 130, margin_per_ply: 24, moves: 20 },
    is_wary_of_stragglers: true,
    siege: None,
    extra_noise: [0, 0, 0, 0, 0, 0, 5, 60, 60, 0],
};

impl Tuning {
    pub fn of(rules: Rules) -> Self {
        let mut tuning = match (rules.house, rules.jumps, rules.diagonals) {
            (_, Jumps::Symmetric, _) if rules.is_halma() => LONG_LEAPS,
            (House::ThreeByFour, Jumps::Short, false) => {
                Self { extra_noise: [0, 0, 0, 0, 0, 0, 65, 45, 62, 0], ..USUAL }
            }
            (House::FourByFour, ..) => Self { siege: Siege::feared_under(rules), ..USUAL },
            _ => USUAL,
        };
        tuning.extra_noise[LADDER_BUILDER - 1] = ladder_builders_noise(rules);
        tuning
    }
}

/// What building ladders is worth differs with every way of moving.
fn ladder_builders_noise(rules: Rules) -> i32 {
    let [symmetric, short] = match (rules.house, rules.diagonals) {
        (House::ThreeByThree, false) => [0, 100],
        (House::ThreeByThree, true) => [0, 35],
        (House::ThreeByFour, false) => [22, 205],
        (House::ThreeByFour, true) => [30, 58],
        (House::FourByFour, false) => [200, 195],
        (House::FourByFour, true) => [0, 50],
        (House::Triangle, false) => [70, 106],
        (House::Triangle, true) => [0, 50],
        _ => [-5, 55],
    };
    if rules.jumps == Jumps::Symmetric { symmetric } else { short }
}
