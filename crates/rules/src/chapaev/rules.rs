//! The options of a Chapaev match.

use serde::{Deserialize, Serialize};

use super::{Flick, Formation};
use crate::RuleOption;
use crate::board::BySide;

/// The options of a match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Rules {
    /// How long the match is.
    pub length: Length,
    /// One flick each, hit or miss.
    pub alternate: bool,
    /// The sides whose flicks go exactly where a person aims them.
    pub steady: BySide<bool>,
    /// Who opens each round.
    pub opener: Opener,
    /// How the discs line up.
    pub formation: Formation,
}

impl Rules {
    /// The most by which a person's flick misses its aim, in degrees.
    pub fn max_aim_error(self, flick: Flick) -> f32 {
        if self.steady[flick.disc.side] { 0.0 } else { flick.max_aim_error() }
    }
}

/// Who opens a round after one that was won. A drawn round is opened by the other side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Opener {
    /// The last round's winner
    #[default]
    Winner,
    /// The last round's loser
    Loser,
    /// The sides in turn
    Turns,
}

/// How long a match is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Length {
    /// From ranks 1 and 8
    #[default]
    Full,
    /// From ranks 3 and 6
    Short,
    /// One round decides
    Round,
}

impl RuleOption for Opener {
    const NAMES: &[(Self, &str)] =
        &[(Self::Winner, "winner"), (Self::Loser, "loser"), (Self::Turns, "turns")];
}

impl RuleOption for Length {
    const NAMES: &[(Self, &str)] =
        &[(Self::Full, "full"), (Self::Short, "short"), (Self::Round, "round")];
}

impl Length {
    /// The ranks, counted from zero, on which the sides begin the match.
    pub(super) fn first_ranks(self) -> BySide<u8> {
        match self {
            Self::Full | Self::Round => BySide { white: 0, black: 7 },
            Self::Short => BySide { white: 2, black: 5 },
        }
    }
}
