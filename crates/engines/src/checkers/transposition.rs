//! The transposition table. An entry is one atomic word, so threads share it with no lock.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use shashki_rules::checkers::Position;
use shashki_rules::checkers::bitboard::{Bits, Board, ConstVariety};
use shashki_rules::cpu_features::prefetch;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Key(pub u64);

impl Key {
    #[inline(always)]
    pub fn of<V: ConstVariety>(board: &Board<V>) -> Self {
        let seed = 0x2545_f491_4f6c_dd1d_u64.rotate_left(board.turn as u32);
        Self([board.kings, board.own, board.enemy].into_iter().fold(seed, Self::mix))
    }

    /// Hashes a set of squares into `state`.
    #[inline(always)]
    pub fn mix(state: u64, bits: impl Bits) -> u64 {
        let word =
            bits.widen() as u64 ^ ((bits.widen() >> 64) as u64).wrapping_mul(0xd6e8_feb8_6659_fd93);
        let product = u128::from(state ^ word) * 0x9e37_79b9_7f4a_7c15;
        product as u64 ^ (product >> 64) as u64
    }

    pub fn of_each<V: ConstVariety>(positions: &[Position]) -> Vec<Self> {
        positions.iter().map(|position| Self::of(&position.board::<V>())).collect()
    }

    fn signature(self) -> u64 {
        self.0 >> SIGNATURE_SHIFT
    }
}

const SIGNATURE_SHIFT: u32 = 33;
/// Each generation makes it likelier that another position's move is taken for a position's own.
const MAX_GENERATION: u64 = 255;

#[derive(Clone, Copy)]
pub struct Entry {
    pub score: i16,
    /// The depth searched, which has to fit in seven bits.
    pub depth: u8,
    /// The best move's place in the generator's order.
    pub best_index: u8,
    pub is_lower_bound: bool,
    pub is_upper_bound: bool,
}

pub struct TranspositionTable {
    slots: Box<[AtomicU64]>,
    /// It is mixed into each signature that is stored, so a probe can tell when that was.
    generation: u64,
}

impl TranspositionTable {
    /// Room for a search of about this many nodes.
    pub fn for_nodes(nodes: u64) -> Self {
        Self::with_slots(slots_for(nodes))
    }

    fn with_slots(count: usize) -> Self {
        // SAFETY: zero is a valid atomic. Zeroed memory costs nothing until it is touched.
        Self { slots: unsafe { Box::new_zeroed_slice(count).assume_init() }, generation: 0 }
    }

    pub fn is_large_enough(&self, nodes: u64) -> bool {
        self.slots.len() >= slots_for(nodes)
    }

    /// What is stored so far will read as having no depth, so only its best moves are used.
    pub fn expire_scores(&mut self) {
        if self.generation == MAX_GENERATION {
            *self = Self::with_slots(self.slots.len());
        } else {
            self.generation += 1;
        }
    }

    /// Starts to fetch an entry from memory, so that a probe soon after does not wait for it.
    #[inline(always)]
    pub fn prefetch(&self, key: Key) {
        prefetch(self.slot(key));
    }

    #[inline(always)]
    pub fn probe(&self, key: Key) -> Option<Entry> {
        let word = self.slot(key).load(Relaxed);
        let generation = (word >> SIGNATURE_SHIFT) ^ key.signature();
        (generation <= self.generation).then_some(Entry {
            score: word as i16,
            best_index: (word >> 16) as u8,
            depth: if generation == self.generation { (word >> 24) as u8 & 0x7f } else { 0 },
            is_lower_bound: word & 1 << 31 != 0,
            is_upper_bound: word & 1 << 32 != 0,
        })
    }

    #[inline(always)]
    pub fn store(&self, key: Key, entry: Entry) {
        let word = u64::from(entry.score as u16)
            | u64::from(entry.best_index) << 16
            | u64::from(entry.depth) << 24
            | u64::from(entry.is_lower_bound) << 31
            | u64::from(entry.is_upper_bound) << 32
            | (key.signature() ^ self.generation) << SIGNATURE_SHIFT;
        self.slot(key).store(word, Relaxed);
    }

    #[inline(always)]
    fn slot(&self, key: Key) -> &AtomicU64 {
        &self.slots[key.0 as usize & (self.slots.len() - 1)]
    }
}

/// Only about one node in eight is stored. Up to 8 MB there is room to spare, and long analysis
/// gets up to 128 MB, or a quarter of that in a browser.
fn slots_for(nodes: u64) -> usize {
    let most = if usize::BITS < 64 { 1 << 22 } else { 1 << 24 };
    (nodes / 4).clamp(1 << 8, 1 << 20).max((nodes / 16).min(most)).next_power_of_two() as usize
}

#[cfg(test)]
mod tests;
