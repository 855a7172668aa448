//! The transposition table.

use shashki_rules::board::Side;
use shashki_rules::corners::bitboard::{Board, Ply, SquareSet};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Bound {
    #[default]
    Upper,
    Lower,
    Exact,
}

#[derive(Clone, Copy, Default)]
pub struct Entry {
    pub key: u64,
    pub score: i32,
    pub best: Ply,
    pub depth: u8,
    pub bound: Bound,
}

pub struct TranspositionTable {
    entries: Vec<Entry>,
}

/// The counts are part of the key, so that the limits are kept exactly and no line repeats.
#[inline(always)]
pub fn key<S: SquareSet>(board: &Board<S>) -> u64 {
    let plies = 2 * u64::from(board.move_number) + u64::from(board.turn == Side::Black);
    let counts = plies.hash_with_seed(u64::from(board.copies) << 32);
    board.pieces.black.hash_with_seed(board.pieces.white.hash_with_seed(counts))
}

impl TranspositionTable {
    pub fn for_nodes(nodes: u64) -> Self {
        Self { entries: vec![Entry::default(); slots_for(nodes)] }
    }

    pub fn is_large_enough(&self, nodes: u64) -> bool {
        self.entries.len() >= slots_for(nodes)
    }

    /// Those entries will read as having no depth, so only their best moves are used.
    pub fn expire_scores(&mut self, is_stale: impl Fn(i32) -> bool) {
        for entry in self.entries.iter_mut().filter(|entry| is_stale(entry.score)) {
            entry.depth = 0;
        }
    }

    #[inline(always)]
    pub fn probe(&self, key: u64) -> Option<Entry> {
        let entry = self.entries[self.slot(key)];
        (entry.key == key).then_some(entry)
    }

    #[inline(always)]
    pub fn store(&mut self, entry: Entry) {
        let slot = self.slot(entry.key);
        self.entries[slot] = entry;
    }

    #[inline(always)]
    fn slot(&self, key: u64) -> usize {
        key as usize & (self.entries.len() - 1)
    }
}

/// Most nodes are leaves, which are not stored.
fn slots_for(nodes: u64) -> usize {
    (nodes / 16).clamp(64, 1 << 20).next_power_of_two() as usize
}
