//! How often each level blunders, and how its style shows in its moves.
//!
//! It judges the moves by the rules alone, and shares no code with the styles themselves.

mod chapaev;
mod checkers;
mod corners;

use std::collections::HashSet;
use std::time::Duration;

use clap::Parser;
use shashki::cli::RulesArguments;
use shashki_engines::Computer;
use shashki_engines::search::{Effort, Stop};
use shashki_game::{Game, Intent, Level, Move, Position, Rules, Step};
use shashki_rules::board::{BySide, Side};

/// A game is left once it has this many plies.
const LONGEST_GAME: usize = 300;

#[derive(Parser)]
#[command(mut_arg("game", |game| game.required(false).default_value("russian")))]
struct Arguments {
    #[command(flatten)]
    rules: RulesArguments,
    /// Games for each level, against the same level
    #[arg(long, default_value_t = 100)]
    games: u64,
    #[arg(long, default_value = "9")]
    up_to: Level,
    /// Milliseconds a move for level 10
    #[arg(long, default_value_t = 20)]
    time: u64,
    /// Count level 10's openings instead
    #[arg(long)]
    openings: bool,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

/// What a move counts for in a column, if it counts in that column at all.
type Measure = (&'static str, Option<f32>);

fn main() {
    let arguments = Arguments::parse();
    let rules = arguments.rules.rules().unwrap_or_else(|why| panic!("{why}"));
    let effort =
        |level| Effort { time: Duration::from_millis(arguments.time), ..Effort::at(level) };
    if arguments.openings {
        return openings(rules, effort(Level::STRONGEST), arguments.games);
    }
    for level in Level::all().take_while(|&level| level <= arguments.up_to) {
        let games = (0..arguments.games).map(|seed| play(rules, effort(level), seed));
        let moves: Vec<_> = games.flat_map(|game| measures(&game)).collect();
        let column = |(nth, (name, _)): (usize, &Measure)| {
            let values: Vec<_> = moves.iter().filter_map(|measures| measures[nth].1).collect();
            format!("{name} {:.2}", values.iter().sum::<f32>() / values.len() as f32)
        };
        let columns: Vec<_> = moves[0].iter().enumerate().map(column).collect();
        println!("level {level}, {} moves: {}", moves.len(), columns.join(", "));
    }
}

fn percent(holds: bool) -> f32 {
    if holds { 100.0 } else { 0.0 }
}

fn choose(computer: &mut Computer, game: &Game, effort: Effort) -> Intent {
    computer.choose(game, effort, &Stop::default()).expect("a move").choice
}

fn play(rules: Rules, effort: Effort, seed: u64) -> Game {
    let mut game = Game::new(rules.start(), BySide::default(), seed);
    let mut computer = Computer::default();
    while game.ending().is_none() && game.past().count() < LONGEST_GAME {
        game.carry_out(choose(&mut computer, &game, effort)).expect("a legal move");
    }
    game
}

fn measures(game: &Game) -> Vec<Vec<Measure>> {
    let of_turn = |turn: shashki_game::Turn| match (turn.before, turn.step) {
        (Position::Checkers(before), Step::Move(Move::Checkers(played))) => {
            Some(checkers::measures(&before.position, played))
        }
        (Position::Corners(before), Step::Move(Move::Corners(played))) => {
            Some(corners::measures(before, *played))
        }
        (Position::Chapaev(before), Step::Move(Move::Chapaev(shot))) => {
            Some(chapaev::measures(before, shot))
        }
        _ => None,
    };
    game.past().filter_map(of_turn).collect()
}

/// Level 10 plays five moves against replies that depend on the position alone.
fn openings(rules: Rules, effort: Effort, games: u64) {
    const PLIES: usize = 10;
    let replier = Effort::at(8.try_into().expect("a level"));
    for side in Side::BOTH {
        let mut positions = HashSet::new();
        let mut worst = f32::MAX;
        for seed in 0..games {
            let mut game = Game::new(rules.start(), BySide::default(), seed);
            let mut computer = Computer::default();
            for _ in 0..PLIES {
                let intent = if game.position().turn() == side {
                    choose(&mut computer, &game, effort)
                } else {
                    choose(&mut computer, &game.reseeded(0), replier)
                };
                game.carry_out(intent).expect("a legal move");
            }
            if let Position::Checkers(standing) = game.position()
                && positions.insert(game.position().to_string())
            {
                worst = worst.min(checkers::lead_after_a_long_search(standing, side));
            }
        }
        println!("as {side:?}: {} positions, the worst of them {worst:+.2} men", positions.len());
    }
}
