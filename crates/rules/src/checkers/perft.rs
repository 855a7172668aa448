//! Counts move sequences. The last ply's moves are counted without being played.

use super::bits::Bits;
use super::collector::{Collector, Ply};
use super::generator::Board;
use super::table::ConstVariety;
use crate::cpu_features::with_fast_instructions;

pub(super) fn leaves<V: ConstVariety>(board: &Board<V>, depth: u8) -> u64 {
    descend(board, &mut vec![Vec::new(); depth.into()])
}

/// Each ply that is left has a list to reuse.
fn descend<V: ConstVariety>(board: &Board<V>, lists: &mut [Vec<Ply<V::Bits>>]) -> u64 {
    let [plies, deeper @ ..] = lists else { return 1 };
    board.list_plies(plies);
    match deeper {
        [] => plies.len() as u64,
        [last] => count_replies(board, plies, last),
        _ => plies.iter().map(|ply| descend(&board.after(ply), deeper)).sum(),
    }
}

/// Nearly all the time goes here, so it is also compiled for processors that can count bits.
#[inline(always)]
fn count_replies<V: ConstVariety>(
    board: &Board<V>,
    plies: &[Ply<V::Bits>],
    chains: &mut Vec<Ply<V::Bits>>,
) -> u64 {
    with_fast_instructions(
        #[inline(always)]
        || {
            let mut leaves = 0;
            for ply in plies {
                leaves += count_moves(&board.after(ply), chains);
            }
            leaves
        },
    )
}

#[inline(always)]
fn count_moves<V: ConstVariety>(board: &Board<V>, chains: &mut Vec<Ply<V::Bits>>) -> u64 {
    chains.clear();
    let mut counter = MoveCounter { others: 0, chains };
    board.generate(&mut counter);
    u64::from(counter.others) + counter.chains.len() as u64
}

/// Only captures of several pieces are listed, since only they can be found twice.
struct MoveCounter<'a, B> {
    others: u32,
    chains: &'a mut Vec<Ply<B>>,
}

impl<B: Bits> Collector<B> for MoveCounter<'_, B> {
    #[inline(always)]
    fn found(&mut self, ply: Ply<B>) {
        if ply.captured == ply.captured.lowest() {
            self.others += 1;
        } else {
            self.chains.found(ply);
        }
    }

    #[inline(always)]
    fn found_steps(&mut self, destinations: B, _: i32, _: B) {
        self.others += destinations.count();
    }

    #[inline(always)]
    fn found_slides(&mut self, _: B, destinations: B) {
        self.others += destinations.count();
    }
}
