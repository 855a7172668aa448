//! The ten levels, and what a search is allowed.

use std::num::NonZeroUsize;
use std::time::Duration;

use shashki_game::Level;
use shashki_rules::checkers::Variety;

use crate::search::Effort;

pub const MAX_DEPTH: u8 = 100;

/// What the engine may know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Knowledge {
    /// Weights and pruning that never change, and the tables of four pieces, so that a level is
    /// the same in every release and on every machine.
    Fixed,
    /// The best weights and pruning, and whatever tables have been built.
    Full,
}

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub depth: u8,
    pub nodes: u64,
    pub time: Option<Duration>,
    /// It thinks up to this much longer while the move is in doubt.
    pub extra_time: Duration,
    pub knowledge: Knowledge,
    pub threads: NonZeroUsize,
    /// The most by which a move is misjudged, where a man is 100.
    pub noise: i32,
    pub uses_endgames: bool,
    /// Whether to wait for the endgame tables to be built, or to search without them until then.
    pub waits_for_endgames: bool,
}

impl Limits {
    pub const NONE: Self = Self {
        depth: MAX_DEPTH,
        nodes: u64::MAX,
        time: None,
        extra_time: Duration::ZERO,
        knowledge: Knowledge::Full,
        threads: NonZeroUsize::MIN,
        noise: 0,
        uses_endgames: true,
        waits_for_endgames: true,
    };

    const fn weak(depth: u8, nodes: u64, noise: i32) -> Self {
        Self {
            depth,
            nodes,
            noise,
            uses_endgames: false,
            knowledge: Knowledge::Fixed,
            ..Self::NONE
        }
    }

    pub fn at(effort: Effort, variety: Variety) -> Self {
        if effort.level == Level::STRONGEST {
            return Self { time: Some(effort.time), threads: effort.threads, ..Self::NONE };
        }
        effort.level.pick(if variety.is_giveaway() { &GIVEAWAY_LEVELS } else { &LEVELS })
    }

    /// About as many nodes as the search can reach.
    pub(super) fn expected_nodes(&self) -> u64 {
        const NODES_PER_MILLISECOND: u64 = 10_000;
        let by_time = self.time.map_or(u64::MAX, |time| {
            (time.as_millis() as u64).saturating_mul(NODES_PER_MILLISECOND)
        });
        let by_depth = 3_u64.saturating_pow(u32::from(self.depth) + 4);
        self.nodes.min(by_time).min(by_depth)
    }
}

const LEVELS: [Limits; 10] = [
    Limits::weak(1, 1_000, 12_000),
    Limits::weak(1, 1_000, 400),
    Limits::weak(1, 1_000, 190),
    Limits::weak(1, 1_000, 110),
    Limits::weak(2, 2_000, 70),
    Limits::weak(3, 2_000, 42),
    Limits::weak(4, 4_000, 24),
    Limits::weak(6, 8_000, 12),
    Limits { nodes: 12_000, noise: 4, knowledge: Knowledge::Fixed, ..Limits::NONE },
    Limits::NONE,
];

/// One ply sees less in giveaway, so the lowest levels need less noise to differ.
const GIVEAWAY_LEVELS: [Limits; 10] = {
    let mut levels = LEVELS;
    levels[1] = Limits::weak(1, 1_000, 230);
    levels[2] = Limits::weak(1, 1_000, 90);
    levels[3] = Limits::weak(2, 2_000, 120);
    levels
};
