//! The choices for playing a friend on another machine.

use serde::{Deserialize, Serialize};
use shashki_game::Position;
use shashki_online::{Relay, Terms};
use shashki_rules::board::Side;

use super::NewGame;
use crate::app::base::Page;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct OnlineChoices {
    pub relay: Relay,
    /// The colour that the host plays.
    pub colour: Colour,
    pub hints: bool,
    /// The address of the game's site, from which a desktop makes links. With `None` it is the one
    /// that was given when the program was built.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub site: Option<String>,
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
    pub fn site(&self) -> &str {
        self.site.as_deref().or(option_env!("SHASHKI_SITE")).unwrap_or_default()
    }

    /// The invitation as a link, if the site's address is known. What follows the `#` is never sent
    /// to the site's server.
    pub fn link_to(&self, invitation: &str, page: Option<&Page>) -> Option<String> {
        let site = page.map_or(self.site(), |page| &page.address);
        let site = site.split('#').next().unwrap_or_default().trim();
        let scheme = if site.contains("://") { "" } else { "https://" };
        (!site.is_empty()).then(|| format!("{scheme}{site}#{invitation}"))
    }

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
