//! Plays level 10 at corners or Halma against the baseline, against a blocker, or against another build of the program.

mod baseline;
mod blocker;

use std::path::{Path, PathBuf};
use std::process::{Command, exit};
use std::time::Duration;

use clap::Parser;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use shashki_engines::corners::Engine;
use shashki_engines::search::{Effort, Stop};
use shashki_game::Level;
use shashki_rules::RuleOption;
use shashki_rules::board::{Ending, Outcome, Reason, Side};
use shashki_rules::corners::{House, Jumps, Limit, Move, Position, Rules};

const OPENING_PLIES: usize = 4;

#[derive(Parser)]
struct Arguments {
    #[arg(long, conflicts_with_all = ["house", "diagonals"])]
    halma: bool,
    #[arg(long, value_parser = named::<House>)]
    house: Option<House>,
    #[arg(long, value_parser = named::<Jumps>)]
    jumps: Option<Jumps>,
    #[arg(long)]
    diagonals: bool,
    #[arg(long, value_parser = named::<Limit>, conflicts_with = "halma")]
    limit: Option<Limit>,
    #[arg(long, conflicts_with = "halma")]
    strict: bool,
    /// Play a partner that blocks and lingers at home, instead of the baseline
    #[arg(long, conflicts_with = "program")]
    blocker: bool,
    /// Each random opening is played with both colours
    #[arg(long, default_value_t = 10)]
    openings: u64,
    /// Milliseconds a move, for both sides
    #[arg(long, default_value_t = 20)]
    time: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Play this program's `best` command instead of the baseline
    #[arg(long, conflicts_with_all = ["limit", "strict"])]
    program: Option<PathBuf>,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

fn named<T: RuleOption>(text: &str) -> Result<T, &'static str> {
    T::from_name(text).ok_or("no such value")
}

fn main() {
    let arguments = Arguments::parse();
    let mut rules = if arguments.halma { Rules::halma() } else { Rules::default() };
    rules.house = arguments.house.unwrap_or(rules.house);
    rules.jumps = arguments.jumps.unwrap_or(rules.jumps);
    rules.diagonals |= arguments.diagonals;
    rules.limit = arguments.limit.unwrap_or(rules.limit);
    rules.strict |= arguments.strict;
    let mut wins = 0;
    let mut draws = 0;
    let mut losses = 0;
    let mut losses_by_limit = 0;
    let mut moves = 0;
    for opening in 0..arguments.openings {
        for side in Side::BOTH {
            let (Ending { outcome, reason, .. }, length) =
                play(rules, side, arguments.seed.wrapping_add(opening), &arguments);
            match outcome {
                Outcome::Win(winner) if winner == side => wins += 1,
                Outcome::Draw => draws += 1,
                Outcome::Win(_) => losses += 1,
            }
            let is_by_limit =
                matches!(reason, Reason::StayedHome | Reason::WentHome | Reason::LastMove);
            losses_by_limit += u32::from(is_by_limit && outcome == Outcome::Win(!side));
            moves += length;
        }
        let games = wins + draws + losses;
        let percent = 50.0 * f64::from(2 * wins + draws) / f64::from(games);
        println!(
            "+{wins} ={draws} -{losses}: {percent:.1}%, {losses_by_limit} lost by a limit, {} moves a game",
            moves / games
        );
    }
}

/// The result and the number of moves, with level 10 as `side`.
fn play(rules: Rules, side: Side, seed: u64, arguments: &Arguments) -> (Ending, u32) {
    let mut position = Position::start(rules);
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    for _ in 0..OPENING_PLIES {
        position = position.after(*position.moves().choose(&mut rng).expect("a move"));
    }
    let time = Duration::from_millis(arguments.time);
    let effort = Effort { time, ..Effort::at(Level::STRONGEST) };
    let mut engine = Engine::default();
    loop {
        let chosen = position.automatic_move().unwrap_or_else(|| match &arguments.program {
            _ if position.turn() == side => {
                engine.choose(&position, effort, &mut rng, &Stop::default()).choice
            }
            Some(program) => ask(program, &position, arguments.time).unwrap_or_else(|why| {
                eprintln!("error: {}: {why}", program.display());
                exit(1)
            }),
            None if arguments.blocker => baseline::choose(&position, blocker::Blocker, time),
            None => baseline::choose(&position, baseline::Racer, time),
        });
        assert!(position.moves().contains(&chosen), "{chosen} is not legal in {position}");
        if let Some(ending) = position.ending_after(chosen) {
            return (ending, position.move_number());
        }
        position = position.after(chosen);
    }
}

fn ask(program: &Path, position: &Position, time: u64) -> Result<Move, String> {
    fn flag(name: &str, value: impl RuleOption) -> Option<String> {
        Some(format!("--{name}={}", value.name()?))
    }
    let rules = position.rules();
    let output = Command::new(program)
        .args(["best", if rules.is_halma() { "halma" } else { "corners" }])
        .args(flag("house", rules.house).into_iter().chain(flag("jumps", rules.jumps)))
        .args((rules.diagonals && !rules.is_halma()).then_some("--diagonals"))
        .args([format!("--time={time}"), format!("--position={position}")])
        .output()
        .map_err(|error| error.to_string())?;
    let answer = String::from_utf8_lossy(&output.stdout);
    let text = answer.split_whitespace().next().ok_or(String::from_utf8_lossy(&output.stderr))?;
    position.read_move(text).map_err(|error| error.to_string())
}
