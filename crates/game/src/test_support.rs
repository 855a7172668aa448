//! Games for the tests.

use shashki_rules::board::{BySide, Ending, Outcome, Reason};
use shashki_rules::checkers::Variety;
use shashki_rules::corners;

use crate::{Game, Rules};

pub const RUSSIAN: Rules = Rules::Checkers(Variety::Russian);

pub fn halma() -> Rules {
    Rules::Corners(corners::Rules::halma())
}

/// Two people's game from a position, or from the start if there is none, after the moves given.
#[track_caller]
pub fn game(rules: Rules, position: &str, moves: &str) -> Game {
    let start =
        if position.is_empty() { rules.start() } else { rules.read_position(position).unwrap() };
    let mut game = Game::new(start, BySide::default(), 0);
    for text in moves.split_whitespace() {
        game.play_text(text).expect(text);
    }
    game
}

pub fn play_at_random(game: &mut Game, rng: &mut impl rand::Rng) {
    game.carry_out(game.position().random_intent(rng).unwrap()).unwrap();
}

pub fn result(ending: Option<Ending>) -> Option<(Outcome, Reason)> {
    ending.map(|ending| (ending.outcome, ending.reason))
}
