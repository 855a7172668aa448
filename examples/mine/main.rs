//! Adds to `crates/learn/data/puzzles.tsv` from games between the computer's lower levels. No puzzle
//! is ever dropped, because players' progress refers to it.

mod checkers;
mod corners;
mod stock;

use std::path::PathBuf;
use std::sync::Mutex;
use std::{fs, thread};

use clap::Parser;
use indicatif::ProgressBar;
use shashki_engines::Computer;
use shashki_engines::search::{Effort, Stop};
use shashki_game::{Game, Level, Rules};
use shashki_learn::Puzzle;
use shashki_rules::board::Side;
use stock::Stock;

/// A game that goes on for longer than this is only shuffling kings.
const MAX_PLIES: usize = 120;

#[derive(Parser)]
struct Arguments {
    /// How many games of checkers to play
    #[arg(long, default_value_t = 0)]
    games: u64,
    /// How many games of corners to play
    #[arg(long, default_value_t = 0)]
    races: u64,
    /// The seed of the first game
    #[arg(long, default_value_t = 0)]
    first: u64,
    #[arg(long, default_value_t = 1)]
    threads: usize,
    #[arg(long, default_value = "crates/learn/data/puzzles.tsv")]
    file: PathBuf,
}

fn main() {
    let Arguments { games, races, first, threads, file } = Arguments::parse();
    let text = fs::read_to_string(&file).expect("the file of puzzles");
    let known = text.lines().skip(1).map(|row| Puzzle::read(row).expect("a valid puzzle"));
    let stock = Mutex::new(Stock(known.map(checkers::with_present_ideas).collect()));
    let progress = ProgressBar::new(games + races);
    let work = |offset: u64| {
        let seeds =
            |count| (first + offset..first + count).step_by(threads).inspect(|_| progress.inc(1));
        for seed in seeds(games) {
            checkers::mine(&played(Rules::default(), seed), &stock);
        }
        for seed in seeds(races) {
            corners::mine(&played(Rules::Corners(Default::default()), seed), &stock);
        }
    };
    thread::scope(|scope| {
        (0..threads as u64).for_each(|offset| _ = scope.spawn(move || work(offset)))
    });
    let Stock(mut puzzles) = stock.into_inner().expect("finished workers");
    puzzles.sort_by_key(|puzzle| (puzzle.aim.kind() as u8, puzzle.rating));
    let rows: String = puzzles.iter().map(|puzzle| format!("{puzzle}\n")).collect();
    fs::write(file, format!("{}\n{rows}", Puzzle::HEADER)).expect("a file to write");
    println!("{} puzzles", puzzles.len());
}

/// A game between two of the levels from 3 to 7, as the seed decides.
fn played(rules: Rules, seed: u64) -> Game {
    let mut game = Game::new(rules.start(), Default::default(), seed);
    let mut computer = Computer::default();
    for _ in 0..MAX_PLIES {
        let extra = u64::from(game.position().turn() == Side::White) * (seed / 4 % 2);
        let level = Level::try_from((3 + seed % 4 + extra) as u8).expect("a level");
        let Some(result) = computer.choose(&game, Effort::at(level), &Stop::default()) else {
            break;
        };
        game.carry_out(result.choice).expect("a legal move");
    }
    game
}
