//! What may be asked of a variety: its names, its board, and how its squares are written.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use shashki_words::{Detail, Phrase, say};

use super::rules::{Goal, Notation, OnFarRow, Rules};
use super::table::{ConstVariety, dispatch};
use super::{Shading, Variety};
use crate::board::{Side, Square};

impl Variety {
    pub(super) fn rules(self) -> &'static Rules {
        dispatch!(self, V => &V::RULES)
    }

    /// The variety's name, as commands spell it.
    pub fn name(self) -> &'static str {
        self.rules().names[0]
    }

    /// Any other names that commands accept for it.
    pub fn other_names(self) -> &'static [&'static str] {
        &self.rules().names[1..]
    }

    /// The variety's name, as a player is shown it.
    pub fn title(self) -> Phrase {
        say!("variety-name", variety = self.name().to_owned())
    }

    /// A few lines on how it differs from Russian checkers.
    pub fn differences(self) -> Phrase {
        say!("variety-differences", variety = self.name().to_owned())
    }

    /// How it is played, in a few sentences.
    pub fn summary(self) -> Vec<Phrase> {
        let rules = self.rules();
        let far_row = match rules.on_far_row {
            OnFarRow::GoesOnAsKing => "goes-on",
            OnFarRow::Passes => "passes",
            OnFarRow::Stops => "stops",
        };
        vec![
            match rules.geometry.is_orthogonal() {
                true => say!("checkers-rule-men-straight"),
                false => {
                    say!("checkers-rule-men", backwards = u8::from(rules.men_capture_backwards))
                }
            },
            say!("checkers-rule-captures", priorities = rules.priorities.len()),
            say!("checkers-rule-crowning", row = far_row.to_owned()),
            say!("checkers-rule-kings", fly = u8::from(rules.kings_fly)),
            match rules.goal {
                Goal::Capture => say!("checkers-rule-end"),
                Goal::GiveAway => say!("checkers-rule-end-giveaway"),
            },
        ]
    }

    /// The value of PDN's `GameType` tag.
    pub fn game_type(self) -> &'static str {
        self.rules().game_type
    }

    /// Whether the side that is left with no move wins.
    pub fn is_giveaway(self) -> bool {
        self.rules().goal == Goal::GiveAway
    }

    /// The side that moves first.
    pub fn first_side(self) -> Side {
        self.rules().first
    }

    /// Squares along one side of the board.
    pub fn board_size(self) -> u8 {
        self.rules().geometry.size
    }

    /// The colours of the board's squares.
    pub fn shading(self) -> Shading {
        self.rules().shading
    }

    /// Whether pieces may stand on the square.
    pub fn is_played(self, square: Square) -> bool {
        self.rules().geometry.is_played(square)
    }

    /// Whether a jumped piece leaves the board before the move goes on.
    pub fn victims_leave_at_once(self) -> bool {
        self.rules().victims_leave_at_once
    }

    /// As it stands in a sentence: "Russian checkers".
    pub fn name_in_full(self) -> Phrase {
        say!("variety-in-full", variety = self.name().to_owned())
    }

    /// Whether it writes squares as numbers, and not as names such as `c3`.
    pub fn writes_numbers(self) -> bool {
        matches!(self.rules().notation, Notation::NumberedFor(_))
    }

    /// The square's number, if the variety writes it as one.
    pub fn number_of(self, square: Square) -> Option<u8> {
        (self.writes_numbers() && self.is_played(square))
            .then(|| self.rules().geometry.number(self.as_numbered(square)))
    }

    /// The square as the variety writes it: `c3`, or a number.
    pub fn name_of(self, square: Square) -> impl fmt::Display {
        fmt::from_fn(move |f| match self.number_of(square) {
            Some(number) => write!(f, "{number}"),
            None => write!(f, "{square}"),
        })
    }

    pub(super) fn detail(self, square: Square) -> Detail {
        self.name_of(square).to_string().into()
    }

    pub(super) fn numbered(self, number: u8) -> Option<Square> {
        self.rules().geometry.numbered(number).map(|square| self.as_numbered(square))
    }

    pub(super) fn capture_sign(self) -> char {
        match self.rules().notation {
            Notation::Named(sign) => sign,
            Notation::NumberedFor(_) => 'x',
        }
    }

    /// Why no piece may stand on this square of the board.
    pub(super) fn unplayed(self, square: Square) -> Phrase {
        if square.is_dark() == (self.shading() == Shading::DarkCorner) {
            say!("dark-square", square = square)
        } else {
            say!("light-square", square = square)
        }
    }

    fn as_numbered(self, square: Square) -> Square {
        match self.rules().notation {
            Notation::NumberedFor(Side::Black) => self.rules().geometry.turned_round(square),
            _ => square,
        }
    }
}

impl FromStr for Variety {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_named = |variety: &&Self| {
            variety.rules().names.iter().any(|name| name.eq_ignore_ascii_case(text))
        };
        Self::ALL.iter().find(is_named).copied().ok_or("no variety of checkers has that name")
    }
}

impl Serialize for Variety {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl<'de> Deserialize<'de> for Variety {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}
