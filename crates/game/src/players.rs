//! Who decides for each side.

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use shashki_rules::board::{BySide, Side};

use super::Level;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Player {
    #[default]
    Person,
    Computer(Level),
    /// A friend on another machine.
    Remote,
}

/// What a game with a remote player knows of the series that it is part of.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Remote {
    /// The name under which this side keeps the series.
    pub series: String,
    /// Counted from zero through the rematches.
    pub number: u32,
    pub allows_hints: bool,
    /// The friend has saved all that this side has done.
    pub is_delivered: bool,
}

/// A person's place in the roster of those who play on this machine. It is never given to another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PersonId(pub usize);

/// Who has one side of a game. Every screen takes the side's name and face from this.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Participant {
    Computer(Level),
    Person(PersonId),
    /// Someone at this screen who is not in the roster.
    Guest,
    /// Someone on another machine, with the name that they gave.
    Friend(Option<String>),
    /// A player of a game that is studied, as its tags name them.
    Named(String),
    /// A side of a study that names nobody.
    Unnamed(Side),
}

impl Participant {
    /// The name in the tags of a friend who gave none.
    pub const NAMELESS_FRIEND: &str = "Friend";
}

impl Remote {
    pub fn is_same_game(&self, other: &Self) -> bool {
        self.series == other.series && self.number == other.number
    }
}

impl Player {
    /// Whether this side's moves are entered at this screen.
    pub fn is_local(self) -> bool {
        self == Self::Person
    }
}

/// How the people at this screen take part in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seating {
    BothSides,
    OneSide { side: Side, opponent: Player },
    Watching,
}

impl Seating {
    pub fn of(players: BySide<Player>) -> Self {
        match (players.white.is_local(), players.black.is_local()) {
            (true, true) => Self::BothSides,
            (true, false) => Self::OneSide { side: Side::White, opponent: players.black },
            (false, true) => Self::OneSide { side: Side::Black, opponent: players.white },
            (false, false) => Self::Watching,
        }
    }

    /// The side that is played at this screen, if just one is.
    pub fn own_side(self) -> Option<Side> {
        match self {
            Self::OneSide { side, .. } => Some(side),
            Self::BothSides | Self::Watching => None,
        }
    }
}

impl FromStr for Player {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.eq_ignore_ascii_case("human") {
            return Ok(Self::Person);
        }
        text.parse().map(Self::Computer).map_err(|_| "a player is 'human' or a level from 1 to 10")
    }
}
