//! What a game is for. That alone decides when it is stored, where it is offered and whether it counts.

use serde::{Deserialize, Serialize};

use super::{Position, Remote};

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
