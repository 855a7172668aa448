//! Remembers recent evaluations, since moves in another order and each deeper search meet the same
//! positions again.

use shashki_rules::checkers::bitboard::{Board, ConstVariety};

use super::network::{Evaluator, Network};
use super::transposition::Key;

/// Few enough to stay in the processor's own cache.
const SLOTS: usize = 1 << 14;

pub struct CachedEvaluator<'a, V: ConstVariety> {
    evaluator: Evaluator<'a, V>,
    /// Each is a key, with the score in place of its lowest 16 bits.
    slots: Vec<u64>,
}

impl<'a, V: ConstVariety> CachedEvaluator<'a, V> {
    pub fn new(network: &'a Network) -> Self {
        Self { evaluator: Evaluator::new(network), slots: vec![0; SLOTS] }
    }

    #[inline(always)]
    pub fn evaluate(&mut self, board: &Board<V>) -> i32 {
        let Key(key) = Key::of(board);
        let slot = &mut self.slots[key as usize % SLOTS];
        let signature = key >> u16::BITS;
        if *slot >> u16::BITS != signature {
            *slot = signature << u16::BITS | u64::from(self.evaluator.evaluate(board) as u16);
        }
        i32::from(*slot as i16)
    }
}
