//! Plays level 10 at Chapaev against a baseline that knows no geometry: it forecasts thousands of
//! random flicks, and retries the best under level 10's own aiming error.

use std::time::Duration;

use clap::Parser;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{Rng, RngExt, SeedableRng};
use shashki_engines::Computer;
use shashki_engines::search::{Effort, Stop};
use shashki_game::physics::forecast;
use shashki_game::{Game, Intent, Level, Position, Rules};
use shashki_rules::board::{BySide, Outcome, Side};
use shashki_rules::chapaev::table::TOP_SPEED;
use shashki_rules::chapaev::{self, Flick, Length, Verdict};

const FLICKS: usize = 2_000;
const FINALISTS: usize = 12;
const RETRIES: usize = 12;
/// The most by which level 10's flicks stray, in degrees.
const SPREAD: f32 = 0.5;
/// The baseline has no clock, so level 10 is given time to finish its work on any machine.
const UNHURRIED: Duration = Duration::from_secs(60);

#[derive(Parser)]
struct Arguments {
    /// One flick each, hit or miss
    #[arg(long)]
    alternate: bool,
    /// Play without the fair rule
    #[arg(long)]
    classic: bool,
    /// Each side opens one round of a pair
    #[arg(long, default_value_t = 5)]
    pairs: u64,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() {
    let Arguments { alternate, classic, pairs, .. } = Arguments::parse();
    let rules =
        chapaev::Rules { length: Length::Round, alternate, fair: !classic, ..Default::default() };
    let mut wins = BySide::from_fn(|_| 0);
    for pair in 1..=pairs {
        for side in Side::BOTH {
            wins[side] +=
                u32::from(play(rules, side, 2 * pair + side as u64) == Outcome::Win(side));
        }
        let BySide { white, black } = wins;
        let percent = 50.0 * f64::from(white + black) / pair as f64;
        println!(
            "of {pair} rounds each, it won {white} as opener and {black} as second: {percent:.1}%"
        );
    }
}

/// With level 10 as `side`. A drawn round is played again.
fn play(rules: chapaev::Rules, side: Side, seed: u64) -> Outcome {
    let mut game = Game::new(Rules::Chapaev(rules).start(), BySide::default(), seed);
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    loop {
        if let Some(ending) = game.ending() {
            return ending.outcome;
        }
        let intent = match game.position() {
            Position::Chapaev(position) if position.turn != side => {
                Intent::Flick(baseline(position, &mut rng).with_aim_error(SPREAD, &mut rng))
            }
            _ => {
                let effort = Effort { time: UNHURRIED, ..Effort::at(Level::STRONGEST) };
                Computer::default().choose(&game, effort, &Stop::default()).expect("a flick").choice
            }
        };
        game.carry_out(intent).expect("a legal flick");
    }
}

fn baseline(position: &chapaev::Position, rng: &mut impl Rng) -> Flick {
    let valued = |flick| (flick, value(position, flick));
    let mut tried: Vec<_> = (0..FLICKS).map(|_| valued(random_flick(position, rng))).collect();
    tried.sort_by(|a, b| b.1.total_cmp(&a.1));
    let retried = tried[..FINALISTS].iter().map(|&(flick, _)| {
        (
            flick,
            (0..RETRIES).map(|_| value(position, flick.with_aim_error(SPREAD, rng))).sum::<f32>(),
        )
    });
    retried.max_by(|a, b| a.1.total_cmp(&b.1)).expect("a finalist").0
}

/// Any disc, at any speed, within 20 degrees of any enemy disc.
fn random_flick(position: &chapaev::Position, rng: &mut impl Rng) -> Flick {
    let mut any = |side| position.layout.discs_of(side).choose(rng).expect("a disc on each side");
    let (disc, from) = any(position.turn);
    let (_, to) = any(!position.turn);
    let angle = (to - from).to_angle().to_degrees() + rng.random_range(-20.0..20.0);
    Flick::new(disc, angle, TOP_SPEED * rng.random_range(0.15..1.0))
}

/// In discs, for the side that flicks.
fn value(position: &chapaev::Position, flick: Flick) -> f32 {
    let side = position.turn;
    let (_, report) = position.after(&forecast(position, flick).rest);
    let taken = report.fell[!side] as f32 - report.fell[side] as f32;
    match report.verdict {
        Verdict::Cleared(outcome) | Verdict::Counted(outcome) => match outcome {
            Outcome::Win(winner) if winner == side => 20.0,
            Outcome::Win(_) => -20.0,
            Outcome::Draw => 0.0,
        },
        Verdict::FlicksAgain => taken + 3.0,
        _ => taken,
    }
}
