//! A player's results, and the level that they lead the easy game to.

use shashki_game::Level;
use shashki_rules::board::{Outcome, Side};
use shashki_words::{Phrase, say};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
}

impl Tally {
    pub fn count(&mut self, result: Outcome, own: Side) {
        match result {
            Outcome::Win(winner) if winner == own => self.wins += 1,
            Outcome::Win(_) => self.losses += 1,
            Outcome::Draw => self.draws += 1,
        }
    }

    /// Such as `6½ of 10`.
    pub fn points(self) -> Phrase {
        let points = match (self.wins + self.draws / 2, self.draws % 2) {
            (whole, 0) => whole.to_string(),
            (0, _) => "½".to_owned(),
            (whole, _) => format!("{whole}½"),
        };
        say!("tally-points", points = points, games = self.wins + self.draws + self.losses)
    }

    pub fn phrase(self) -> Phrase {
        say!("tally-results", wins = self.wins, draws = self.draws, losses = self.losses)
    }
}

/// The level that suits a player after these games, the earliest first. Each has the opponent's
/// level, the result and the player's side.
///
/// A win leads to the level above the one that was beaten, and two losses in a row lead one down.
/// A win over a weaker level, or a loss to a stronger one, is no surprise and changes nothing.
pub fn suitable_level(games: impl IntoIterator<Item = (Level, Outcome, Side)>) -> Level {
    let mut level = Level::EASIEST;
    let mut has_just_lost = false;
    for (opponent, result, own) in games {
        if result == Outcome::Win(own) && opponent >= level {
            level = opponent.next().unwrap_or(opponent);
            has_just_lost = false;
        } else if result == Outcome::Win(!own) && opponent <= level {
            if has_just_lost {
                level = Level::try_from(u8::from(level) - 1).unwrap_or(level);
            }
            has_just_lost = !has_just_lost;
        }
    }
    level
}
