//! Draws, takebacks and rematches, which need both sides.

use shashki_game::Step;
use shashki_rules::board::Side;

use super::{Effect, Table};
use crate::{Offer, Role};

#[derive(Clone, Debug, Default)]
pub struct Offers {
    pub open: Option<OpenOffer>,
    /// What has been declined since the last move, and so cannot be asked again.
    declined: Vec<(Side, Offer)>,
}

#[derive(Clone, Copy, Debug)]
pub struct OpenOffer {
    pub offer: Offer,
    pub side: Side,
    /// The time of its entry.
    pub time: u32,
}

impl Offers {
    /// A player may offer a draw and then move. Any other move answers an offer with a no.
    pub(super) fn lapse_at_move(&mut self, mover: Side, ends_game: bool) {
        self.open.take_if(|open| ends_game || open.offer != Offer::Draw || open.side != mover);
        self.declined.clear();
    }
}

impl Table {
    pub fn can_offer(&self, by: Role, offer: Offer) -> bool {
        let side = self.side_of(by);
        let fits = match offer {
            Offer::Rematch => self.is_over(),
            _ if self.is_over() || self.flick.is_some() => false,
            Offer::Draw => true,
            Offer::Takeback => !self.game.touch_move && self.game.last_decision_of(side).is_some(),
        };
        let is_open = self.offers.open.is_some_and(|open| (open.side, open.offer) == (side, offer));
        fits && !is_open && !self.offers.declined.contains(&(side, offer))
    }

    pub(super) fn offer(&mut self, by: Role, time: u32, offer: Offer) -> Effect {
        match self.offers.open {
            _ if !self.can_offer(by, offer) => Effect::Stale,
            // Two takebacks would go back to different moves, so they are not the same wish.
            Some(open) if open.offer == offer && offer != Offer::Takeback => {
                self.answer(by, open.time, true)
            }
            _ => {
                self.offers.open = Some(OpenOffer { offer, side: self.side_of(by), time });
                Effect::Done
            }
        }
    }

    pub(super) fn answer(&mut self, by: Role, time: u32, accepts: bool) -> Effect {
        let asker = !self.side_of(by);
        let Some(open) = self.offers.open.take_if(|open| open.time == time && open.side == asker)
        else {
            return Effect::Stale;
        };
        match open.offer {
            offer if !accepts => self.offers.declined.push((asker, offer)),
            Offer::Draw => return self.end(Step::AgreeDraw),
            Offer::Takeback => {
                self.flick = None;
                self.take_back(asker);
            }
            Offer::Rematch => *self = self.rematch(),
        }
        Effect::Done
    }
}
