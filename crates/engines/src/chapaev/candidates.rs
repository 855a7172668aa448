//! Shots that geometry suggests: straight hits, cuts towards an edge, and doubles.

use rand::{Rng, RngExt};
use shashki_rules::chapaev::table::{
    RADIUS, RESTITUTION, TOP_SPEED, distance_to_edge, speed_to_slide,
};
use shashki_rules::chapaev::{Disc, Flick, Position, Vec2};

use super::levels::Habit;

/// The cosine of the thinnest cut worth trying.
const MIN_CUT_COSINE: f32 = 0.4;
/// The share of a shot's speed that a cautious player gives it.
const SOFTNESS: f32 = 0.9;
/// By how many squares a double seems easier than it is, to one who goes for them.
const DARING: f32 = 6.0;

#[derive(Clone, Copy)]
pub struct Candidate {
    pub flick: Flick,
    /// Roughly the length of a straight shot that is as hard, in squares.
    pub difficulty: f32,
    /// It is meant to take two discs.
    pub is_double: bool,
}

impl Candidate {
    /// As a player with this habit would make it, and judge it.
    fn played_with(self, habit: Option<Habit>) -> Self {
        match habit {
            Some(Habit::Cautious) => {
                Self { flick: Flick { speed: SOFTNESS * self.flick.speed, ..self.flick }, ..self }
            }
            Some(Habit::GoesForDoubles) if self.is_double => {
                Self { difficulty: self.difficulty - DARING, ..self }
            }
            _ => self,
        }
    }
}

pub fn likeliest_first(
    position: &Position,
    habit: Option<Habit>,
    rng: &mut impl Rng,
) -> Vec<Candidate> {
    let (layout, side) = (&position.layout, position.turn);
    let mut candidates = Vec::new();
    for striker in layout.discs_of(side) {
        for target @ (_, at) in layout.discs_of(!side) {
            let straight = (at - striker.1).normalize();
            let pair = StrikerAndTarget { position, striker, target };
            candidates.extend(pair.shot_along(straight, 0.0));
            for towards_edge in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
                candidates
                    .extend(pair.shot_along((towards_edge + straight).normalize_or(straight), 3.0));
            }
            for (_, second) in layout.discs_of(!side).filter(|other| *other != target) {
                // The target glances off the second disc, or the striker goes on to it.
                let onwards = (second - at).normalize();
                let glancing = (second + onwards.perp() * RADIUS - at).normalize();
                let aside = onwards.perp() * onwards.perp_dot(straight).signum();
                let penalty = 3.0 + second.distance(at);
                candidates.extend(
                    [glancing, (aside + straight).normalize()]
                        .into_iter()
                        .flat_map(|way| pair.shot_along(way, penalty))
                        .map(as_double),
                );
            }
        }
    }
    candidates.iter_mut().for_each(|candidate| *candidate = candidate.played_with(habit));
    // Equal shots come in any order, so that no two games are alike.
    candidates.iter_mut().for_each(|candidate| candidate.difficulty += rng.random::<f32>());
    candidates.sort_by(|a, b| a.difficulty.total_cmp(&b.difficulty));
    candidates
}

fn as_double(candidate: Candidate) -> Candidate {
    Candidate { flick: Flick { speed: TOP_SPEED, ..candidate.flick }, is_double: true, ..candidate }
}

struct StrikerAndTarget<'a> {
    position: &'a Position,
    striker: (Disc, Vec2),
    target: (Disc, Vec2),
}

impl StrikerAndTarget<'_> {
    /// The flick that sends the target off the board along `way`.
    fn shot_along(&self, way: Vec2, penalty: f32) -> Option<Candidate> {
        let (disc, from) = self.striker;
        let (target, at) = self.target;
        let mass_ratio = self.position.equipment.mass(target) / self.position.equipment.mass(disc);
        // The striker has to arrive where it touches the target on the line of `way`.
        let (direction, distance) = (at - way * 2.0 * RADIUS - from).normalize_and_length();
        let direction = if distance < 0.05 { (at - from).normalize() } else { direction };
        let fullness = direction.dot(way);
        let run_out = distance_to_edge(at, way);
        // Enough to send the target well over the edge, though the hit be a little off.
        let impact = speed_to_slide(1.6 * run_out + 0.8) * (1.0 + mass_ratio)
            / (1.0 + RESTITUTION)
            / fullness;
        let obstacles =
            self.obstacles(from, direction, distance) + self.obstacles(at, way, run_out) / 2.0;
        (fullness > MIN_CUT_COSINE).then(|| Candidate {
            flick: Flick::along(disc, direction, speed_to_slide(distance).hypot(impact)),
            difficulty: distance / fullness + run_out / 2.0 + 8.0 * obstacles + penalty,
            is_double: false,
        })
    }

    fn obstacles(&self, from: Vec2, direction: Vec2, length: f32) -> f32 {
        let is_in_the_way = |other: &(Disc, Vec2)| {
            let offset = other.1 - from;
            ![self.striker, self.target].contains(other)
                && (0.0..length + RADIUS).contains(&direction.dot(offset))
                && direction.perp_dot(offset).abs() < 2.0 * RADIUS
        };
        self.position.layout.discs().filter(is_in_the_way).count() as f32
    }
}
