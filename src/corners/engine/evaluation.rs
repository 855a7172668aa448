//! How far a side still has to go.

use super::assignment::{self, MOST};
use crate::board::bits::Bits;
use crate::board::{Side, Square};
use crate::corners::{Position, SIZE, square};

/// The cost of one step.
pub const STEP: i32 = 16;

pub fn distance_left(position: &Position, side: Side) -> i32 {
    let stragglers: i32 = position.squares_of(side).map(|at| lag(side, at).pow(2) / 2).sum();
    STEP * steps_to_fill(position, side) + stragglers + pressure_to_leave(position, side)
}

/// Steps from the far corner. Squared, it makes the last pieces hurry while they can still jump.
pub fn lag(side: Side, at: Square) -> i32 {
    let from_a1 = i32::from(at.file() + at.rank());
    match side {
        Side::White => 2 * i32::from(SIZE - 1) - from_a1,
        Side::Black => from_a1,
    }
}

/// The fewest steps that would fill the target, if nothing stood in the way.
fn steps_to_fill(position: &Position, side: Side) -> i32 {
    let target = position.rules.house.bits(!side);
    // Pieces that have arrived can be left out: moving one on and another in is never shorter.
    let (holes, outside) = (target & !position.filled(side), position.pieces[side] & !target);
    let mut steps = [[0; MOST]; MOST];
    for (row, hole) in steps.iter_mut().zip(holes.each()) {
        for (cost, piece) in row.iter_mut().zip(outside.each()) {
            let (files, ranks) = square(piece).way_to(square(hole));
            let (files, ranks) = (i32::from(files.abs()), i32::from(ranks.abs()));
            *cost = if position.rules.diagonals { files.max(ranks) } else { files + ranks };
        }
    }
    assignment::cheapest(&steps, holes.count() as usize, outside.count() as usize)
}

/// Grows with the move number, so that the house is empty long before the opponent can wall it in.
fn pressure_to_leave(position: &Position, side: Side) -> i32 {
    let at_home = position.pieces[side] & position.rules.house.bits(side);
    let depth: i32 = at_home.each().map(|piece| lag(side, square(piece)) - 6).sum();
    depth * position.move_number.min(40).pow(2) as i32 / 16
}
