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
    /// A turn ends once it has knocked off two discs, and a round's first turn at one. Without
    /// this, the opener of a round between strong players nearly always wins it.
    #[serde(default = "is_fair_unless_stated")]
    pub fair: bool,
    /// The sides whose flicks go exactly where a person aims them.
    pub steady: BySide<bool>,
    /// Who opens each round.
    pub opener: Opener,
    /// How the discs line up.
    pub formation: Formation,
}

/// Settings that were stored before there was such an option get the fair rule too.
fn is_fair_unless_stated() -> bool {
    true
}

impl Rules {
    /// A table that White clears alone, with a steady hand.
    pub fn solo() -> Self {
        Self { length: Length::Solo, steady: BySide::from_fn(|_| true), ..Self::default() }
    }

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
    /// White makes every flick, until one side has no discs. A match cannot be played so.
    Solo,
}

impl RuleOption for Opener {
    fn named_values() -> impl Iterator<Item = (Self, &'static str)> {
        [(Self::Winner, "winner"), (Self::Loser, "loser"), (Self::Turns, "turns")].into_iter()
    }
}

impl RuleOption for Length {
    fn named_values() -> impl Iterator<Item = (Self, &'static str)> {
        [(Self::Full, "full"), (Self::Short, "short"), (Self::Round, "round")].into_iter()
    }
}

impl Length {
    /// Whether the sides move forward and back between rounds.
    pub fn has_rounds(self) -> bool {
        matches!(self, Self::Full | Self::Short)
    }

    /// The ranks, counted from zero, on which the sides begin the match.
    pub(super) fn first_ranks(self) -> BySide<u8> {
        match self {
            Self::Full | Self::Round | Self::Solo => BySide { white: 0, black: 7 },
            Self::Short => BySide { white: 2, black: 5 },
        }
    }
}
