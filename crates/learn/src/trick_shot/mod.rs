//! Trick shots: small Chapaev tables that one player clears alone.

mod sketch;
mod task;
mod text;

use serde::{Deserialize, Serialize};
use shashki_game::physics::forecast;
use shashki_rules::board::Side;
use shashki_rules::chapaev::{Flick, Layout, Position};
use shashki_words::{Phrase, say};
pub use sketch::{Brush, TableSketch};
pub use task::TrickShotTry;

/// A flick that is aimed again is tried in steps of a quarter of a degree, this many either way.
const AIM_STEPS: i8 = 24;
/// Discs that are no further than this from where the solution has them need no new aim.
const AS_PLANNED: f32 = 0.01;

/// It displays as the text in which it is sent to a friend.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TrickShot {
    /// What a player's progress knows it by. A table that a player has made has none.
    pub id: Option<String>,
    pub start: Position,
    /// The flicks in which it can be cleared.
    pub par: usize,
    /// It is empty if none is known.
    pub solution: Vec<Flick>,
}

/// What the second and the third star are given for. Clearing the table earns the first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stars {
    pub is_within_par: bool,
    pub has_lost_none: bool,
}

impl Stars {
    pub const MOST: u8 = 3;

    pub fn count(self) -> u8 {
        1 + u8::from(self.is_within_par) + u8::from(self.has_lost_none)
    }
}

impl TrickShot {
    const MOST_PAR: usize = 99;

    /// A table that nobody has cleared yet, whose par is a flick for each target.
    fn new(start: Position) -> Result<Self, Phrase> {
        let counts = start.layout.counts();
        match Side::BOTH.into_iter().find(|&side| counts[side] == 0) {
            Some(side) => Err(say!("trick-shot-no-discs", side = side)),
            None => Ok(Self { id: None, start, par: counts.black, solution: Vec::new() }),
        }
    }

    /// The stars that are earned or still to be had, with the discs so after that many flicks.
    fn stars(&self, now: &Layout, flicks: usize) -> Stars {
        let left = now.counts();
        Stars {
            is_within_par: flicks + usize::from(left.black > 0) <= self.par,
            has_lost_none: left.white == self.start.layout.counts().white,
        }
    }

    /// The solution's flick for the discs that are left, aimed again if they lie elsewhere.
    pub fn next_flick(&self, now: &Position) -> Option<Flick> {
        let mut steps =
            self.steps().filter(|step| have_same_discs(&step.before.layout, &now.layout));
        steps.find_map(|step| match () {
            _ if step.before.layout.is_within(AS_PLANNED, &now.layout) => Some(step.flick),
            // A flick that only moves a disc into place has no target to aim at again.
            _ if have_same_discs(&step.before.layout, &step.rest) => None,
            _ => step.aimed_again(now),
        })
    }

    /// Whether the solution makes par and loses no disc, though any one of its flicks be off by so
    /// many degrees and by this share of its speed.
    pub fn tolerates(&self, degrees: f32, share: f32) -> bool {
        let errors = [-1.0, 0.0, 1.0].map(|turn| [-1.0, 0.0, 1.0].map(|power| (turn, power)));
        let still_works = |(made, step): (usize, SolutionStep)| {
            errors.as_flattened().iter().all(|&(turn, power)| {
                let Flick { disc, angle, speed } = step.flick;
                let off = Flick::new(disc, angle + turn * degrees, speed * (1.0 + power * share));
                self.is_finished_from(after(&step.before, off), made + 1)
            })
        };
        !self.solution.is_empty() && self.steps().enumerate().all(still_works)
    }

    fn is_finished_from(&self, now: Position, flicks: usize) -> bool {
        self.stars(&now.layout, flicks).count() == Stars::MOST
            && (now.layout.counts().black == 0
                || (self.next_flick(&now))
                    .is_some_and(|flick| self.is_finished_from(after(&now, flick), flicks + 1)))
    }

    fn steps(&self) -> impl Iterator<Item = SolutionStep> {
        self.solution.iter().scan(self.start, |position, &flick| {
            let before = std::mem::replace(position, after(position, flick));
            Some(SolutionStep { before, flick, rest: position.layout })
        })
    }
}

struct SolutionStep {
    before: Position,
    flick: Flick,
    rest: Layout,
}

impl SolutionStep {
    /// The middle one of the flicks near this one's aim that knock the same discs off.
    fn aimed_again(&self, now: &Position) -> Option<Flick> {
        let Flick { disc, speed, .. } = self.flick;
        let direction = self.flick.direction();
        let target =
            self.before.layout[disc]? + direction * self.before.first_contact(disc, direction)?;
        let aimed = Flick::along(disc, target - now.layout[disc]?, speed);
        let near = (-AIM_STEPS..=AIM_STEPS).map(|step| aimed.turned(f32::from(step) / 4.0));
        let works = |&flick: &Flick| have_same_discs(&forecast(now, flick).rest, &self.rest);
        let working = Vec::from_iter(near.filter(works));
        working.get(working.len() / 2).copied()
    }
}

fn after(position: &Position, flick: Flick) -> Position {
    position.after(&forecast(position, flick).rest).0
}

fn have_same_discs(one: &Layout, other: &Layout) -> bool {
    one.is_within(f32::INFINITY, other)
}
