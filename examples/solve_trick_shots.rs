//! Finds the most forgiving way to make each par in `crates/learn/data/trick-shots.tsv`, for the rows
//! that have no solution, and writes it there.

use std::collections::BTreeMap;
use std::fs;

use shashki_game::physics::forecast;
use shashki_learn::TrickShot;
use shashki_rules::board::Side;
use shashki_rules::chapaev::{Disc, Flick, Position};

const FILE: &str = "crates/learn/data/trick-shots.tsv";
const ANGLE_STEP: f32 = 0.5;
const ANGLES: usize = (360.0 / ANGLE_STEP) as usize;
/// Each speed that is tried is 6% below the last, from just under the top speed.
const SPEEDS: usize = 32;
/// A flick that may be this many degrees off is as easy as any.
const AMPLE_MARGIN: f32 = 20.0;

/// A flick, or a whole solution.
#[derive(Clone)]
struct Plan {
    flicks: Vec<Flick>,
    /// By how many degrees its hardest flick may be off, at 6% more or less than its speed.
    margin: f32,
}

fn main() {
    let text = fs::read_to_string(FILE).expect("the file of trick shots");
    let mut shots =
        Vec::from_iter(text.lines().skip(1).map(|row| TrickShot::from_row(row).expect(row)));
    for shot in shots.iter_mut().filter(|shot| shot.solution.is_empty()) {
        let mut plans = plans(&shot.start, shot.par);
        plans.sort_by(|a, b| b.margin.total_cmp(&a.margin));
        let solved = |plan: &Plan| TrickShot { solution: plan.flicks.clone(), ..shot.clone() };
        let (at_par, shorter): (Vec<_>, Vec<_>) =
            plans.iter().partition(|plan| plan.flicks.len() == shot.par);
        let best = at_par.into_iter().find(|plan| solved(plan).tolerates(0.5, 0.03));
        let margin =
            |plan: Option<&Plan>| plan.map_or("none".into(), |plan| format!("{}°", plan.margin));
        let id = shot.id.as_deref().unwrap_or_default();
        println!("{id}: at par {}, under par {}", margin(best), margin(shorter.first().copied()));
        shot.solution = best.map(|plan| plan.flicks.clone()).unwrap_or_default();
    }
    let rows: String = shots.iter().map(|shot| shot.row() + "\n").collect();
    fs::write(FILE, format!("{}\n{rows}", TrickShot::HEADER)).expect("a file to write");
}

/// Ways to clear the table in up to so many flicks, each of which takes a disc and loses none.
fn plans(position: &Position, most_flicks: usize) -> Vec<Plan> {
    if position.layout.counts().black == 0 {
        return vec![Plan { flicks: Vec::new(), margin: AMPLE_MARGIN }];
    } else if most_flicks == 0 {
        return Vec::new();
    }
    let own = position.layout.discs_of(Side::White);
    let continued = |first: Plan| {
        let next = position.after(&forecast(position, first.flicks[0]).rest).0;
        plans(&next, most_flicks - 1).into_iter().map(move |rest| Plan {
            flicks: [&first.flicks[..], &rest.flicks].concat(),
            margin: first.margin.min(rest.margin),
        })
    };
    own.flat_map(|(disc, _)| surest_flicks(position, disc)).flat_map(continued).collect()
}

/// For each set of discs that this one can knock off, the flick that has the most room for error.
fn surest_flicks(position: &Position, disc: Disc) -> Vec<Plan> {
    let flick = |angle: usize, speed: usize| {
        Flick::new(disc, angle as f32 * ANGLE_STEP, 29.0 / 1.06_f32.powi(speed as i32))
    };
    let outcomes: Vec<[_; SPEEDS]> = (0..ANGLES)
        .map(|angle| std::array::from_fn(|speed| knocked_off(position, flick(angle, speed))))
        .collect();
    let mut best = BTreeMap::new();
    for (angle, speed) in (0..ANGLES).flat_map(|angle| (0..SPEEDS).map(move |speed| (angle, speed)))
    {
        let Some(outcome) = outcomes[angle][speed] else { continue };
        let holds = |turn: usize, change: usize| {
            let speeds = speed.saturating_sub(change)..=(speed + change).min(SPEEDS - 1);
            [angle + turn, angle + ANGLES - turn].into_iter().all(|angle| {
                outcomes[angle % ANGLES][speeds.clone()].iter().all(|&other| other == Some(outcome))
            })
        };
        let turns =
            (0..=(AMPLE_MARGIN / ANGLE_STEP) as usize).take_while(|&turn| holds(turn, 1)).count();
        let changes = (1..=4).take_while(|&change| holds(turns / 2, change)).count();
        // Of flicks that are alike in both, the softest is kept.
        let entry = best.entry(outcome).or_insert(((0, 0, 0), flick(angle, speed)));
        if (turns, changes, speed) > entry.0 {
            *entry = ((turns, changes, speed), flick(angle, speed));
        }
    }
    let usable = best.into_values().filter(|&((turns, ..), _)| turns > 1);
    let plan = |((turns, ..), flick): ((usize, _, _), _)| Plan {
        flicks: vec![flick],
        margin: (turns - 1) as f32 * ANGLE_STEP,
    };
    usable.map(plan).collect()
}

/// A bit for each target that falls. `None` if none does, or one of the player's own.
fn knocked_off(position: &Position, flick: Flick) -> Option<u16> {
    position.first_contact(flick.disc, flick.direction())?;
    let rest = forecast(position, flick).rest;
    let (before, after) = (position.layout.counts(), rest.counts());
    let fallen = Disc::all().fold(0, |bits, disc| bits << 1 | u16::from(rest[disc].is_none()));
    (after.white == before.white && after.black < before.black).then_some(fallen)
}
