//! The ideas that the coach names and the lessons teach.

use std::fmt;

use serde::{Deserialize, Serialize};
use shashki_game::Kind;
use shashki_words::{Phrase, say};

macro_rules! ideas {
    ($($kind:ident { $($name:ident = $id:literal,)* })*) => {
        /// Each game's ideas come in the order in which they are taught. `docs/developers/coach.md`
        /// defines them.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub enum Idea {
            $($(#[serde(rename = $id)] $name,)*)*
        }

        impl Idea {
            pub const ALL: &[Self] = &[$($(Self::$name,)*)*];

            /// As files and commands spell it.
            pub fn id(self) -> &'static str {
                match self {
                    $($(Self::$name => $id,)*)*
                }
            }

            pub fn kind(self) -> Kind {
                match self {
                    $($(Self::$name)|* => Kind::$kind,)*
                }
            }
        }
    };
}

ideas! {
    Checkers {
        HangingMan = "hanging-man",
        Threat = "threat",
        Exchange = "exchange",
        Gaps = "gaps",
        Attack = "attack",
        Fork = "fork",
        TwoForOne = "two-for-one",
        Breakthrough = "breakthrough",
        FreeMove = "free-move",
        Deflection = "deflection",
        Decoy = "decoy",
        CrowningInCapture = "crowning-in-capture",
        KingCatch = "king-catch",
        Block = "block",
        TurkishStrike = "turkish-strike",
        Opposition = "opposition",
        CutOff = "cut-off",
        Standstill = "standstill",
        Loop = "loop",
        Crossroads = "crossroads",
        SelfBlock = "self-block",
        Petrov = "petrov",
        Centre = "centre",
        Column = "column",
        GoldenMan = "golden-man",
        BackwardMan = "backward-man",
        Stake = "stake",
        Poke = "poke",
        Bind = "bind",
        Development = "development",
        NamedOpening = "named-opening",
        OpeningTrap = "opening-trap",
    }
    Corners {
        LongJump = "long-jump",
        Ladder = "ladder",
        BorrowedLadder = "borrowed-ladder",
        Straggler = "straggler",
        Blocking = "blocking",
        LeavingHome = "leaving-home",
        FillFromBack = "fill-from-back",
    }
}

impl Idea {
    pub fn with_id(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|idea| idea.id() == id)
    }

    pub fn name(self) -> Phrase {
        say!("idea-name", idea = self.id().to_owned())
    }

    /// What to look for, without saying where.
    pub fn tip(self) -> Phrase {
        say!("idea-tip", idea = self.id().to_owned())
    }
}

impl fmt::Display for Idea {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.id())
    }
}
