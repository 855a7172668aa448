//! The commands, and whatever else crosses several crates but needs no window.

mod backups;
mod books;
mod commands;
mod draws;
mod edits;
mod endgames;
mod files;
mod find;
mod giveaway;
mod halma;
mod hub;
mod install;
mod layers;
mod online;
mod pdn;
mod print;
mod public_api;
mod review;
mod roles;
mod saves;
mod varieties;
mod words;

use proptest::test_runner::{Config, RngSeed};
use shashki_game::{Game, Rules};
use shashki_rules::board::{BySide, Ending, Outcome, Reason};

const RUSSIAN: Rules = Rules::Checkers(shashki_rules::checkers::Variety::Russian);

/// The same cases in every run.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// The rows of a table, without its header.
fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().skip(1).map(|line| line.split('\t').collect())
}

/// Two people's game from a position, after the moves given.
#[track_caller]
fn game(rules: Rules, position: &str, moves: &str) -> Game {
    let start =
        if position.is_empty() { rules.start() } else { rules.read_position(position).unwrap() };
    let mut game = Game::new(start, BySide::default(), 0);
    for text in moves.split_whitespace() {
        if let Err(refusal) = game.play_text(text) {
            panic!("{text} in {}: {refusal}", game.position());
        }
    }
    game
}

fn result(ending: Option<Ending>) -> Option<(Outcome, Reason)> {
    ending.map(|ending| (ending.outcome, ending.reason))
}
