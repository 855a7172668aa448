//! A beam search over one side's own moves.
//!
//! Corners is mostly a race, and a ladder pays off only many moves after it is begun. So the search
//! looks far ahead for one side, keeping the most promising positions at each depth.

use std::collections::HashSet;

use super::evaluation::Course;
use crate::board::bits::Bits;
use crate::corners::jumps::Terrain;
use crate::corners::{Position, Rules};

/// A position in the beam.
#[derive(Clone, Copy)]
pub struct Plan {
    pub pieces: u64,
    /// Which of the first moves it comes from.
    pub first: usize,
    /// What that move is thought to cost besides, such as help given to the opponent.
    pub handicap: i32,
    /// The course's cost of the pieces, or a guess at it.
    pub cost: i32,
    /// The sum of the costs on the way. Of two equal plans, the one that gains sooner is safer.
    pub dawdling: i32,
}

pub struct Planner<'a> {
    rules: Rules,
    course: &'a Course,
    /// Where the opponent's pieces are expected to stand after each of the first moves.
    opponents: Vec<u64>,
    pub width: usize,
    /// Otherwise gains that come late count for less, since the opponent may spoil them.
    pub trusts_the_future: bool,
    pub nodes: u64,
}

impl<'a> Planner<'a> {
    pub fn new(position: &Position, course: &'a Course, opponents: Vec<u64>, width: usize) -> Self {
        Self { rules: position.rules, course, opponents, width, trusts_the_future: false, nodes: 0 }
    }

    fn rank(&self, plan: &Plan) -> (i32, i32) {
        let impatience = if self.trusts_the_future { 0 } else { plan.dawdling * 3 / 8 };
        (plan.cost + plan.handicap + impatience, plan.dawdling)
    }

    /// Extends plans of one move up to `horizon` moves, or until one finishes. Returns the best
    /// and its length. `goes_on` is asked between plans.
    pub fn search(
        &mut self,
        mut beam: Vec<Plan>,
        horizon: u8,
        goes_on: impl Fn() -> bool,
    ) -> Option<(Plan, u8)> {
        let mut length = 1;
        // A position met at an earlier depth was reached sooner then.
        let mut seen: Seen = beam.iter().map(|plan| plan.pieces).collect();
        loop {
            beam.sort_by_key(|plan| (!self.course.is_finished(plan.pieces), self.rank(plan)));
            let best = *beam.first()?;
            if length >= horizon || self.course.is_finished(best.pieces) {
                return Some((best, length));
            }
            beam.truncate(self.width.max(2));
            match self.extend(&beam, &mut seen, &goes_on) {
                Some(longer) if !longer.is_empty() => beam = longer,
                _ => return Some((best, length)),
            }
            length += 1;
        }
    }

    /// Guesses at every move's cost, and works it out only for the best few.
    fn extend(
        &mut self,
        beam: &[Plan],
        seen: &mut Seen,
        goes_on: impl Fn() -> bool,
    ) -> Option<Vec<Plan>> {
        let mut longer = Vec::new();
        for (nth, plan) in beam.iter().enumerate() {
            (nth % 64 != 0 || goes_on()).then_some(())?;
            let opponents = self.opponents[plan.first];
            for from in plan.pieces.each() {
                let going_home = if from & self.course.home == 0 { self.course.home } else { 0 };
                let destinations =
                    Terrain::new(self.rules, plan.pieces | opponents, from).destinations();
                for to in (destinations & !going_home).each() {
                    let (pieces, cost) =
                        (plan.pieces ^ from ^ to, plan.cost + self.course.guess(from, to));
                    longer.push(Plan {
                        pieces,
                        cost,
                        dawdling: plan.dawdling + plan.cost + plan.handicap,
                        ..*plan
                    });
                }
            }
        }
        self.nodes += longer.len() as u64;
        let kept = 3 * self.width + 8;
        if longer.len() > 3 * kept {
            longer.select_nth_unstable_by_key(3 * kept, |plan| {
                (self.rank(plan), plan.pieces, plan.first)
            });
            longer.truncate(3 * kept);
        }
        longer.sort_unstable_by_key(|plan| (self.rank(plan), plan.pieces, plan.first));
        let fresh = longer.into_iter().filter(|plan| seen.insert(plan.pieces)).take(kept);
        let costed = |(nth, plan): (usize, Plan)| {
            (nth % 256 != 0 || goes_on())
                .then(|| Plan { cost: self.course.cost(plan.pieces), ..plan })
        };
        fresh.enumerate().map(costed).collect()
    }
}

type Seen = HashSet<u64>;
