//! Keeps only the captures that a variety's priorities allow.

use super::bits::Bits;
use super::collector::{Collector, Ply};
use super::rules::Priority;
use super::table::ConstVariety;

/// What the priorities weigh in a capture.
#[derive(Clone, Copy, Default)]
pub(super) struct CaptureStats {
    by_king: bool,
    pieces: u32,
    /// A bit for each victim that is a king, the first victim highest.
    kings: u32,
}

impl CaptureStats {
    pub fn new(by_king: bool, victims_are_kings: impl Iterator<Item = bool>) -> Self {
        victims_are_kings.fold(Self { by_king, ..Self::default() }, Self::and)
    }

    #[inline(always)]
    fn and(self, is_king: bool) -> Self {
        Self { pieces: self.pieces + 1, kings: self.kings << 1 | u32::from(is_king), ..self }
    }

    #[inline(always)]
    pub fn worth(self, priority: Priority) -> u32 {
        match priority {
            Priority::MostPieces => self.pieces,
            Priority::ByKing => self.by_king.into(),
            Priority::MostKings => self.kings.count_ones(),
            Priority::KingEarliest => self.kings,
        }
    }
}

/// Passes on only the captures that are at least as good as the best that it has seen. A first
/// run with nothing behind it finds that best, for the second.
pub(super) struct PriorityFilter<'a, V: ConstVariety, C> {
    pub best: u128,
    kings: V::Bits,
    stats: CaptureStats,
    out: &'a mut C,
}

impl<'a, V: ConstVariety, C> PriorityFilter<'a, V, C> {
    #[inline(always)]
    pub fn new(kings: V::Bits, best: u128, out: &'a mut C) -> Self {
        Self { best, kings, stats: CaptureStats::default(), out }
    }
}

impl<V: ConstVariety, C: Collector<V::Bits>> Collector<V::Bits> for PriorityFilter<'_, V, C> {
    #[inline(always)]
    fn jump(&mut self, victim: V::Bits, landing: V::Bits) {
        self.stats = self.stats.and((victim & self.kings).any());
        self.out.jump(victim, landing);
    }

    #[inline(always)]
    fn take_back_jump(&mut self) {
        self.stats.pieces -= 1;
        self.stats.kings >>= 1;
        self.out.take_back_jump();
    }

    #[inline(always)]
    fn found(&mut self, ply: Ply<V::Bits>) {
        let stats = CaptureStats { by_king: (ply.from & self.kings).any(), ..self.stats };
        let add = |rank: u128, &priority: &Priority| {
            rank << u32::BITS | u128::from(stats.worth(priority))
        };
        let rank = V::RULES.priorities.iter().fold(0, add);
        if rank >= self.best {
            self.best = rank;
            self.out.found(ply);
        }
    }
}
