//! Games and players for the tests.

use std::time::Duration;

use rand::SeedableRng;
use shashki_game::{Game, Intent, Level, Player, Rules};
use shashki_rules::board::BySide;
use shashki_rules::chapaev::Length;
use shashki_rules::checkers::Variety;

use crate::Computer;
use crate::search::{Effort, SearchResult, Stop};

pub const RUSSIAN: Rules = Rules::Checkers(Variety::Russian);

pub fn usual_corners() -> Rules {
    Rules::Corners(Default::default())
}

pub fn halma() -> Rules {
    Rules::Corners(shashki_rules::corners::Rules::halma())
}

/// Two people's game from a position, after the moves given.
#[track_caller]
pub fn game(rules: Rules, position: &str, moves: &str) -> Game {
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

pub fn level(number: u8) -> Level {
    number.try_into().unwrap()
}

pub fn one_round() -> Rules {
    Rules::Chapaev(shashki_rules::chapaev::Rules { length: Length::Round, ..Default::default() })
}

/// The strongest level is bound by time, and gets little of it.
pub fn search(game: &Game, level: Level) -> SearchResult<Intent> {
    let effort = Effort { time: Duration::from_millis(30), ..Effort::at(level) };
    Computer::default().choose(game, effort, &Stop::default()).unwrap()
}

/// A person here moves at random.
pub fn play_out(rules: Rules, white: Player, black: Player, seed: u64) -> Game {
    let mut game = Game::new(rules.start(), BySide { white, black }, seed);
    let mut rng = rand::rngs::Xoshiro256PlusPlus::seed_from_u64(seed);
    while let Some(mover) = game.mover() {
        match mover {
            Player::Person | Player::Remote => {
                game.carry_out(game.position().random_intent(&mut rng).unwrap()).unwrap()
            }
            Player::Computer(level) => game.carry_out(search(&game, level).choice).unwrap(),
        }
    }
    game
}
