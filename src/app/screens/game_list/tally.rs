//! A person's results, counted from the saved games.

use super::{Entry, GameList};
use crate::board::{Outcome, Side};
use crate::game::{Kind, Level, PersonId, Player, Seating};
use crate::words::{Phrase, say};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Opponent {
    Level(Level),
    Person(PersonId),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
}

impl Tally {
    pub(super) fn count(&mut self, result: Outcome, own: Side) {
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

impl GameList {
    /// Over the person's finished games of this kind against any opponent that `counts`.
    pub fn tally(&self, person: PersonId, kind: Kind, counts: impl Fn(Opponent) -> bool) -> Tally {
        let mut tally = Tally::default();
        for entry in self.entries.iter().filter(|entry| entry.kind() == Some(kind)) {
            match (entry.seat_of(person), entry.result) {
                (Some((own, opponent)), Some(result)) if counts(opponent) => {
                    tally.count(result, own)
                }
                _ => {}
            }
        }
        tally
    }
}

impl Entry {
    /// The person's side and opponent, if they played in it.
    fn seat_of(&self, person: PersonId) -> Option<(Side, Opponent)> {
        match Seating::of(self.players?) {
            // A game that names nobody is the first person's.
            Seating::OneSide { side, opponent: Player::Computer(level) } => {
                (self.people[side].unwrap_or_default() == person)
                    .then_some((side, Opponent::Level(level)))
            }
            _ => {
                let side =
                    Side::BOTH.into_iter().find(|&side| self.people[side] == Some(person))?;
                Some((side, Opponent::Person(self.people[!side]?)))
            }
        }
    }
}
