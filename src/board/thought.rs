//! What every computer opponent is given: a level, and a way to be stopped.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use serde::{Deserialize, Serialize};

/// The computer's strength, from 1 to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Level(u8);

impl Level {
    pub const EASIEST: Self = Self(1);
    pub const STRONGEST: Self = Self(10);

    pub fn all() -> impl Iterator<Item = Self> {
        (Self::EASIEST.0..=Self::STRONGEST.0).map(Self)
    }

    /// This level's row in a table of all ten.
    pub(crate) fn pick<T: Copy>(self, table: &[T; 10]) -> T {
        table[usize::from(self.0 - 1)]
    }
}

impl Default for Level {
    fn default() -> Self {
        Self(3)
    }
}

impl TryFrom<u8> for Level {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        Self::all().find(|level| level.0 == number).ok_or("a level is from 1 to 10")
    }
}

impl From<Level> for u8 {
    fn from(level: Level) -> Self {
        level.0
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A flag, shared by its clones, that tells a search to give up.
#[derive(Clone, Debug, Default)]
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    pub fn raise(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn is_raised(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// The work that a search may still do. Counting work, not time, lets a seed repeat a game.
pub struct Budget<'a> {
    nodes: u64,
    stop: &'a Stop,
}

impl<'a> Budget<'a> {
    pub fn new(nodes: u64, stop: &'a Stop) -> Self {
        Self { nodes, stop }
    }

    /// Pays for one node, or gives `None` once the search has to end.
    pub fn spend(&mut self) -> Option<()> {
        self.nodes = self.nodes.checked_sub(1)?;
        (!self.stop.is_raised()).then_some(())
    }
}

/// Deepens a search one ply at a time, and returns the best move of the last depth that finished.
///
/// Each move comes with a bias that is added to its score, which is how levels misjudge.
/// `score(move, depth, floor)` need only be exact above `floor`, and gives `None` to end the search.
pub fn deepen<Move>(
    mut moves: Vec<(Move, i32)>,
    deepest: u8,
    mut score: impl FnMut(&Move, u8, i32) -> Option<i32>,
) -> Option<Move> {
    const HOPELESS: i32 = -1_000_000;
    let deepest = if moves.len() > 1 { deepest } else { 0 };
    'deepening: for depth in 1..=deepest {
        let (mut best, mut floor) = (0, HOPELESS);
        for (index, (candidate, bias)) in moves.iter().enumerate() {
            let Some(value) = score(candidate, depth, floor - bias) else { break 'deepening };
            if value + bias > floor {
                (best, floor) = (index, value + bias);
            }
        }
        moves[..=best].rotate_right(1);
    }
    moves.into_iter().next().map(|(best, _)| best)
}
