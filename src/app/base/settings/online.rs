//! The choices for playing a friend on another machine.

use serde::{Deserialize, Serialize};
use shashki_game::Position;
use shashki_online::{Relay, Terms};
use shashki_rules::board::Side;

use super::NewGame;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct OnlineChoices {
    pub relay: Relay,
    /// The colour that the host plays.
    pub colour: Colour,
    pub hints: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Colour {
    #[default]
    Lot,
    White,
    Black,
}

impl OnlineChoices {
    pub fn terms(&self, start: Position, conditions: &NewGame) -> Terms {
        let host_side = match self.colour {
            Colour::Lot => None,
            Colour::White => Some(Side::White),
            Colour::Black => Some(Side::Black),
        };
        let NewGame { clock, touch_move, .. } = *conditions;
        Terms { start, host_side, clock, touch_move, offers_hints: self.hints }
    }
}
