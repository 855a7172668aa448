mod draws;
mod moves;
mod varieties;

use super::{Game, Position, Variety};

/// A game from a position, or from the start if there is none, after the moves given.
#[track_caller]
fn game(variety: Variety, fen: &str, moves: &str) -> Game {
    let start = match fen {
        "" => Position::start(variety),
        _ => Position::from_fen(variety, fen).unwrap(),
    };
    let mut game = Game::new(start);
    for text in moves.split_whitespace() {
        if let Err(refusal) = game.position().read_move(text).and_then(|read| game.play(&read)) {
            panic!("{text} in {}: {refusal}", game.position());
        }
    }
    game
}

/// Why the move is refused.
#[track_caller]
fn refusal(game: &Game, text: &str) -> String {
    game.position().read_move(text).expect_err(text).to_string()
}
