//! What a search is allowed.

use std::num::NonZeroUsize;
use std::time::Duration;

use super::sight::Sight;
use super::style::Style;

pub const MAX_DEPTH: u8 = 100;

/// Which endgame tables a search uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableUse {
    None,
    /// Those of four pieces, which are the same on every machine, once so few are left.
    Plain,
    /// Whatever has been built.
    All,
}

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub depth: u8,
    pub nodes: u64,
    pub time: Option<Duration>,
    /// It thinks up to this much longer while the move is in doubt.
    pub extra_time: Duration,
    pub threads: NonZeroUsize,
    pub tables: TableUse,
    /// The longest that it waits for the tables. A search with a time has a shorter limit of its own.
    pub patience: Duration,
    /// With one, it chooses as a person would who sees only so much.
    pub sight: Option<Sight>,
    pub style: Option<Style>,
    /// It leaves a piece to be taken only if that looks this much better than any other move, where
    /// a man is 100.
    pub reluctance: i32,
    /// The most by which a move is misjudged, where a man is 100.
    pub noise: i32,
}

impl Limits {
    pub const NONE: Self = Self {
        depth: MAX_DEPTH,
        nodes: u64::MAX,
        time: None,
        extra_time: Duration::ZERO,
        threads: NonZeroUsize::MIN,
        tables: TableUse::All,
        patience: Duration::MAX,
        sight: None,
        style: None,
        reluctance: 0,
        noise: 0,
    };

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
