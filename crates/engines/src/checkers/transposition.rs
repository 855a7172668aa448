//! The transposition table. An entry is one atomic word, so threads share it with no lock.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use shashki_rules::board::bits::Bits;
use shashki_rules::checkers::bitboard::{Board, ConstVariety};
use shashki_rules::cpu_features::prefetch;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Key(pub u64);

impl Key {
    #[inline(always)]
    pub fn of<V: ConstVariety>(board: &Board<V>) -> Self {
        let mix = |state: u64, bits: V::Bits| {
            let word = bits.widen() as u64
                ^ ((bits.widen() >> 64) as u64).wrapping_mul(0xd6e8_feb8_6659_fd93);
            let product = u128::from(state ^ word) * 0x9e37_79b9_7f4a_7c15;
            product as u64 ^ (product >> 64) as u64
        };
        let seed = 0x2545_f491_4f6c_dd1d_u64.rotate_left(board.turn as u32);
        Self([board.kings, board.own, board.enemy].into_iter().fold(seed, mix))
    }

    fn signature(self) -> u64 {
        self.0 >> SIGNATURE_SHIFT
    }
}

const SIGNATURE_SHIFT: u32 = 33;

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

pub struct TranspositionTable(Box<[AtomicU64]>);

impl TranspositionTable {
    /// Room for a search of about this many nodes.
    pub fn for_nodes(nodes: u64) -> Self {
        // SAFETY: zero is a valid atomic. Zeroed memory costs nothing until it is touched.
        Self(unsafe { Box::new_zeroed_slice(slots_for(nodes)).assume_init() })
    }

    pub fn is_large_enough(&self, nodes: u64) -> bool {
        self.0.len() >= slots_for(nodes)
    }

    /// Starts to fetch an entry from memory, so that a probe soon after does not wait for it.
    #[inline(always)]
    pub fn prefetch(&self, key: Key) {
        prefetch(self.slot(key));
    }

    #[inline(always)]
    pub fn probe(&self, key: Key) -> Option<Entry> {
        let word = self.slot(key).load(Relaxed);
        (word >> SIGNATURE_SHIFT == key.signature()).then_some(Entry {
            score: word as i16,
            best_index: (word >> 16) as u8,
            depth: (word >> 24) as u8 & 0x7f,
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
            | key.signature() << SIGNATURE_SHIFT;
        self.slot(key).store(word, Relaxed);
    }

    #[inline(always)]
    fn slot(&self, key: Key) -> &AtomicU64 {
        &self.0[key.0 as usize & (self.0.len() - 1)]
    }
}

/// Only about one node in eight is stored. Up to 8 MB there is room to spare, and long analysis
/// gets up to 128 MB, or a quarter of that in a browser.
fn slots_for(nodes: u64) -> usize {
    let most = if usize::BITS < 64 { 1 << 22 } else { 1 << 24 };
    (nodes / 4).clamp(1 << 8, 1 << 20).max((nodes / 16).min(most)).next_power_of_two() as usize
}
