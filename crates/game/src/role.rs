//! What a game is for. That alone decides when it is stored, where it is offered and whether it counts.

use serde::{Deserialize, Serialize};
use shashki_rules::board::{Outcome, Side};

use super::{Game, PersonId, Position, Remote, Step};

/// It is set when the game begins, and stored with it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Role {
    /// A game from the usual start or with odds. It is stored from its first move, and counts.
    Contest(Style),
    /// A contest with a friend on another machine. It is stored from the invitation on.
    Friend(Remote),
    /// A game from a position of the player's choice. It is stored from the start, and never counts.
    Practice(Style),
    /// A record to annotate, in which a new move starts a variation. It is stored once anything
    /// has been entered.
    Study,
    /// A lesson or a puzzle. Only its outcome is stored, in the player's progress.
    Exercise,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Style {
    #[default]
    Usual,
    /// For a small child: a panel of pictures, and the same colours in every game.
    Easy,
}

impl Role {
    /// The role of a new game at one screen.
    pub fn starting_at(start: &Position, style: Style) -> Self {
        if start.is_fair_start() { Self::Contest(style) } else { Self::Practice(style) }
    }

    pub fn style(&self) -> Style {
        match *self {
            Self::Contest(style) | Self::Practice(style) => style,
            Self::Friend(_) | Self::Study | Self::Exercise => Style::Usual,
        }
    }

    pub fn remote(&self) -> Option<&Remote> {
        match self {
            Self::Friend(remote) => Some(remote),
            _ => None,
        }
    }

    pub fn is_stored_from_the_start(&self) -> bool {
        matches!(self, Self::Friend(_) | Self::Practice(_))
    }
}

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
}
