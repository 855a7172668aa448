//! Whose a game is, whether it goes on, and whether it counts.

use shashki_rules::board::{Outcome, Side};

use super::Game;
use crate::{Participant, PersonId, Player, Remote, Role, Step};

impl Game {
    pub fn is_study(&self) -> bool {
        self.role == Role::Study
    }

    pub fn remote(&self) -> Option<&Remote> {
        self.role.remote()
    }

    /// The result, if it belongs in a tally. A resignation, a draw by agreement or a loss on time
    /// counts only once both sides have moved. An ending on the board always does, since at
    /// Chapaev one side can win before the other has had a turn.
    pub fn counted_result(&self) -> Option<Outcome> {
        let has_moved = |side| {
            self.past().any(|turn| matches!(turn.step, Step::Move(_)) && turn.before.turn() == side)
        };
        let ended_on_the_board =
            self.past().next().is_some_and(|turn| turn.step.ending().is_none());
        let was_played = ended_on_the_board || Side::BOTH.into_iter().all(has_moved);
        let can_count = matches!(self.role, Role::Contest(_) | Role::Friend(_));
        self.ending().filter(|_| can_count && was_played).map(|ending| ending.outcome)
    }

    /// Whether it was played, and has come to its end.
    pub fn is_finished(&self) -> bool {
        !self.is_study() && self.ending().is_some()
    }

    /// Whether it is being played, and has something to go on with. A friend may have yet to learn
    /// how it ended.
    pub fn is_in_progress(&self) -> bool {
        match &self.role {
            Role::Contest(_) => self.ending().is_none() && self.has_moves(),
            Role::Friend(remote) => self.ending().is_none() || !remote.is_delivered,
            Role::Practice(_) => self.ending().is_none(),
            Role::Study | Role::Exercise => false,
        }
    }

    /// The people of the roster whose game it is: those who play it, or else its owner.
    pub fn owners(&self) -> impl Iterator<Item = PersonId> + use<> {
        [self.people.white, self.people.black, self.owner].into_iter().flatten()
    }

    /// A game that was stored before there were players to tell apart is open to all of them.
    pub fn is_open_to(&self, person: PersonId) -> bool {
        self.owners().next().is_none() || self.owners().any(|owner| owner == person)
    }

    pub fn participant(&self, side: Side) -> Participant {
        let name = self.tags.get(side.name()).map(str::trim);
        let name = name.filter(|name| !["", "?", "-"].contains(name)).map(str::to_owned);
        match self.players[side] {
            _ if self.is_study() => name.map_or(Participant::Unnamed(side), Participant::Named),
            Player::Computer(level) => Participant::Computer(level),
            Player::Person => self.people[side].map_or(Participant::Guest, Participant::Person),
            Player::Remote => {
                Participant::Friend(name.filter(|name| name != Participant::NAMELESS_FRIEND))
            }
        }
    }
}
