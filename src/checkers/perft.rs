//! Counts move sequences. The last ply's moves are counted without being played.

use super::generator::{Board, Collector, Ply};
use super::variety::Compiled;
use crate::board::bits::Bits;

pub fn leaves<V: Compiled>(board: &Board<V>, depth: u8) -> u64 {
    let mut lists = vec![Vec::new(); depth.into()];
    match lists.as_mut_slice() {
        [] => 1,
        [last] => count_moves(board, last),
        lists => descend(board, lists),
    }
}

/// Each ply that is left, two or more, has a list to reuse.
fn descend<V: Compiled>(board: &Board<V>, lists: &mut [Vec<Ply<V::Bits>>]) -> u64 {
    let [plies, deeper @ ..] = lists else { return 1 };
    plies.clear();
    board.generate(plies);
    match deeper {
        [last] => plies.iter().map(|ply| count_moves(&board.after(ply), last)).sum(),
        _ => plies.iter().map(|ply| descend(&board.after(ply), deeper)).sum(),
    }
}

#[inline(always)]
fn count_moves<V: Compiled>(board: &Board<V>, captures: &mut Vec<Ply<V::Bits>>) -> u64 {
    let capturers = board.capturers();
    if capturers.any() {
        captures.clear();
        board.generate_captures(capturers, captures);
        return captures.len() as u64;
    }
    let mut tally = Tally(0);
    board.generate_quiet_moves(&mut tally);
    tally.0.into()
}

struct Tally(u32);

impl<B: Bits> Collector<B> for Tally {
    fn found(&mut self, _: Ply<B>) {
        self.0 += 1;
    }

    #[inline(always)]
    fn found_steps(&mut self, destinations: B, _: i32, _: B) {
        self.0 += destinations.count();
    }

    #[inline(always)]
    fn found_slides(&mut self, _: B, destinations: B) {
        self.0 += destinations.count();
    }
}
