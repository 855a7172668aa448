//! The order in which a node's moves are tried.

/// Any moves beyond these are tried last, as they come.
const MAX_SORTED: usize = 64;

/// Each move's priority in the high half, and its index in the low one.
/// It is sorted lazily, as most nodes need only the first.
pub struct MovePicker(arrayvec::ArrayVec<i32, MAX_SORTED>);

impl MovePicker {
    /// Takes each move's priority, in the generator's order.
    #[inline(always)]
    pub fn new(priorities: impl Iterator<Item = i16>) -> Self {
        let entry = |(index, priority): (usize, i16)| i32::from(priority) << 16 | index as i32;
        Self(priorities.enumerate().map(entry).take(MAX_SORTED).collect())
    }

    /// The index of the `nth` move to try.
    #[inline(always)]
    pub fn take(&mut self, nth: usize) -> usize {
        let Some((best, rest)) = self.0.get_mut(nth..).and_then(<[_]>::split_first_mut) else {
            return nth;
        };
        for other in rest {
            let lower = (*best).min(*other);
            *best = (*best).max(*other);
            *other = lower;
        }
        (*best & 0xffff) as usize
    }

    /// The moves taken so far, and whether each is the `last`.
    pub fn tried(&self, last: usize) -> impl Iterator<Item = (usize, bool)> {
        self.0
            .iter()
            .take(last + 1)
            .enumerate()
            .map(move |(nth, entry)| ((entry & 0xffff) as usize, nth == last))
    }
}
