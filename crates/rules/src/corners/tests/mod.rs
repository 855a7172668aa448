mod corners;
mod halma;

use super::{Move, Position, Rules};
use crate::board::Ending;

/// Where a line of play has led.
struct Played {
    position: Position,
    ending: Option<Ending>,
}

impl Played {
    fn play(&mut self, legal: Move) {
        self.ending = self.position.ending_after(legal);
        self.position = self.position.after(legal);
        self.make_automatic_move();
    }

    fn make_automatic_move(&mut self) {
        if let Some(automatic) = self.position.automatic_move().filter(|_| self.ending.is_none()) {
            self.play(automatic);
        }
    }

    /// Why the move is refused.
    #[track_caller]
    fn refusal(&self, text: &str) -> String {
        self.position.read_move(text).expect_err(text).to_string()
    }
}

/// Plays the moves from a position, or from the start if there is none.
#[track_caller]
fn played(rules: Rules, fen: &str, moves: &str) -> Played {
    let position = match fen {
        "" => Position::start(rules),
        _ => Position::from_fen(rules, fen).unwrap(),
    };
    let mut played = Played { position, ending: position.ending() };
    played.make_automatic_move();
    for text in moves.split_whitespace() {
        assert_eq!(played.ending, None, "before {text}");
        played.play(played.position.read_move(text).expect(text));
    }
    played
}
