//! The ten levels. Their numbers are tuned so that each keeps its strength from release to release.

use shashki_game::Level;
use shashki_rules::checkers::Variety;

use super::limits::{Limits, MAX_DEPTH, TableUse};
use super::preference::CAREFUL;
use super::sight::Sight;
use super::style::{Habit, Style};
use crate::search::Effort;

/// A level that sees `depth` plies, and overlooks captures and hard moves so often in a hundred.
const fn sighted(depth: u8, careless: u32, overlooks: u32, noise: i32) -> Limits {
    Limits {
        depth,
        nodes: 1_000 * depth as u64,
        sight: Some(Sight { careless, overlooks, judgement: 0 }),
        reluctance: if careless == 0 { CAREFUL } else { 0 },
        ..searching(TableUse::None, noise)
    }
}

/// A level that overlooks nothing, but runs out of nodes.
const fn searching(tables: TableUse, noise: i32) -> Limits {
    Limits { depth: MAX_DEPTH, tables, noise, reluctance: CAREFUL, ..Limits::NONE }
}

const fn with_habit(habit: Habit, weight: i32, limits: Limits) -> Limits {
    Limits { style: Some(Style { habit, weight }), ..limits }
}

const LEVELS: [Limits; 10] = [
    sighted(1, 84, 100, 50),
    with_habit(Habit::HugsEdges, 30, sighted(1, 36, 80, 30)),
    with_habit(Habit::RacesForKing, 25, sighted(1, 10, 70, 30)),
    with_habit(Habit::Trades, 45, sighted(1, 0, 70, 30)),
    with_habit(Habit::GuardsBackRank, 45, sighted(2, 0, 45, 20)),
    with_habit(Habit::KeepsTogether, 14, sighted(3, 0, 15, 8)),
    with_habit(Habit::SetsTraps, 12, sighted(4, 0, 4, 3)),
    with_habit(Habit::Attacks, 10, searching(TableUse::None, 5)),
    with_habit(Habit::TakesCentre, 12, searching(TableUse::Plain, 2)),
    // It sacrifices for a gain, but not where another move is as good.
    Limits { reluctance: 15, ..Limits::NONE },
];

/// How much a variety's network is worth differs, so each has its own numbers: the
/// judgement of levels 1 to 7, and the nodes of levels 8 and 9.
fn calibration(variety: Variety) -> ([i32; 7], [u64; 2]) {
    match variety {
        Variety::English => ([0, 12, 10, 14, 25, 29, 12], [1_050, 4_600]),
        Variety::Brazilian => ([0, 34, 97, 14, 195, 230, 90], [4_200, 34_000]),
        Variety::Pool => ([0, 41, 138, 13, 190, 200, 44], [4_000, 34_000]),
        Variety::Italian => ([0, 41, 21, 23, 33, 43, 20], [2_900, 21_000]),
        Variety::Spanish | Variety::Portuguese => ([0, 18, 25, 10, 25, 80, 45], [5_100, 35_000]),
        Variety::Czech => ([0, 10, 16, 4, 23, 80, 50], [5_200, 38_000]),
        Variety::Turkish => ([0, 150, 107, 6, 57, 55, 18], [3_300, 16_000]),
        Variety::International => ([0, 24, 64, 9, 48, 40, 9], [1_500, 5_800]),
        Variety::Canadian => ([0, 170, 176, 12, 12, 36, 18], [3_400, 9_000]),
        Variety::Giveaway => ([0, 59, 66, 750, 150, 38, 40], [950, 32_000]),
        _ => ([0, 22, 65, 17, 360, 260, 90], [4_100, 36_000]),
    }
}

impl Limits {
    pub fn at(effort: Effort, variety: Variety) -> Self {
        let limits = effort.level.pick(&LEVELS);
        if effort.level == Level::STRONGEST {
            return Self { time: Some(effort.time), threads: effort.threads, ..limits };
        }
        let (judgements, nodes) = calibration(variety);
        let nth = usize::from(u8::from(effort.level) - 1);
        match limits.sight {
            Some(mut sight) => {
                // No judgement makes up for what level 2 would overlook among so many pieces.
                if variety == Variety::Turkish && effort.level != Level::EASIEST {
                    sight.careless = sight.careless.min(29);
                }
                Self { sight: Some(Sight { judgement: judgements[nth], ..sight }), ..limits }
            }
            None => Self { nodes: nodes[nth - judgements.len()], ..limits },
        }
    }
}

#[cfg(test)]
mod tests;
