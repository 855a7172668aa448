//! How far a side still has to go.

use super::assignment::{self, MOST};
use crate::board::Side;
use crate::board::bits::Bits;
use crate::corners::jumps::neighbours;
use crate::corners::{Position, SIZE, square};

/// The cost of one step.
pub const STEP: i32 = 16;

/// One side's way to its target, as it lies in one position.
pub struct Course {
    pub side: Side,
    pub home: u64,
    /// The squares that its own pieces have to fill.
    pub target: u64,
    diagonals: bool,
    /// For each square, what a piece there costs beside its steps.
    surcharges: [i32; 64],
    /// The same with the steps to the nearest target square, as a quick guess at the whole cost.
    guesses: [i32; 64],
}

impl Course {
    /// Squares on which the opponent has parked for good count as filled from the limit, so they
    /// are left out of the target from shortly before it.
    pub fn new(position: &Position, side: Side) -> Self {
        let rules = position.rules;
        let parking_ends = position.move_number + 6 > rules.limit.end_of_parking();
        let parked = if parking_ends { position.pieces[!side] } else { 0 };
        let (home, house) = (rules.house.bits(side), rules.house.bits(!side));
        let mut course = Self {
            side,
            home,
            target: house & !parked,
            diagonals: rules.diagonals,
            surcharges: [0; 64],
            guesses: [0; 64],
        };
        // It grows with the move number, so the house is empty long before it can be walled in.
        let urgency =
            (position.move_number + home.count()).saturating_sub(15).min(30).pow(2) as i32;
        let ways_out = ways_out(position, side);
        for at in u64::MAX.each() {
            let (lag, index) = (course.lag(at), at.index() as usize);
            let outside = house.each().map(|goal| course.steps(at, goal)).min().unwrap_or(0);
            let steps_out =
                ways_out.iter().take_while(|&&reached| reached & at == 0).count() as i32;
            let pressure = if at & home != 0 { 3 + 2 * steps_out } else { 0 };
            // Stragglers must hurry while there are still pieces to jump over.
            course.surcharges[index] = lag * lag / 3 + pressure * urgency / 12;
            course.guesses[index] = course.surcharges[index] + STEP * (lag + outside) / 2;
        }
        course
    }

    pub fn cost(&self, pieces: u64) -> i32 {
        let surcharges: i32 =
            pieces.each().map(|piece| self.surcharges[piece.index() as usize]).sum();
        STEP * self.steps_to_fill(pieces) + surcharges
    }

    /// Roughly how the cost changes when a piece moves.
    pub fn guess(&self, from: u64, to: u64) -> i32 {
        self.guesses[to.index() as usize] - self.guesses[from.index() as usize]
    }

    /// How many of the opponent's pieces stand near the long diagonal, ahead of the side's last.
    pub fn traffic(&self, position: &Position) -> usize {
        let last = position.pieces[self.side].each().map(|piece| self.lag(piece)).max();
        let is_in_the_way = |&piece: &u64| {
            square(piece).file().abs_diff(square(piece).rank()) <= 2 && Some(self.lag(piece)) < last
        };
        (position.pieces[!self.side] & !self.home).each().filter(is_in_the_way).count()
    }

    pub fn is_finished(&self, pieces: u64) -> bool {
        self.target & !pieces == 0
    }

    /// The fewest steps that would fill the target, if nothing stood in the way.
    pub fn steps_to_fill(&self, pieces: u64) -> i32 {
        // Pieces that have arrived can be left out: moving one on and another in is never shorter.
        let (holes, outside) = (self.target & !pieces, pieces & !self.target);
        let mut steps = [[0; MOST]; MOST];
        for (row, hole) in steps.iter_mut().zip(holes.each()) {
            for (cost, piece) in row.iter_mut().zip(outside.each()) {
                *cost = self.steps(piece, hole);
            }
        }
        assignment::cheapest(&steps, holes.count() as usize, outside.count() as usize)
    }

    /// A diagonal step counts as one and a half, which keeps the pieces together.
    fn steps(&self, from: u64, to: u64) -> i32 {
        let (files, ranks) = square(from).way_to(square(to));
        let (files, ranks) = (i32::from(files.abs()), i32::from(ranks.abs()));
        files + ranks - if self.diagonals { files.min(ranks) / 2 } else { 0 }
    }

    /// Steps from the far corner.
    fn lag(&self, at: u64) -> i32 {
        let from_a1 = i32::from(square(at).file() + square(at).rank());
        match self.side {
            Side::White => 2 * i32::from(SIZE - 1) - from_a1,
            Side::Black => from_a1,
        }
    }
}

/// The squares from which the house can be left in no steps, one, two and so on, going round the
/// opponent's pieces.
fn ways_out(position: &Position, side: Side) -> [u64; 8] {
    let open = !position.pieces[!side];
    let mut reached = open & !position.rules.house.bits(side);
    std::array::from_fn(|_| {
        let further = (reached | neighbours(position.rules, reached)) & open;
        std::mem::replace(&mut reached, further)
    })
}
