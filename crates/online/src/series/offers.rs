//! Draws, takebacks and further games, which both sides have to agree to.

use shashki_rules::board::Side;

use crate::message::Offer;
use crate::terms::Terms;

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
    /// Those of an offer of a new game.
    pub terms: Option<Terms>,
}

impl Offers {
    /// A player may offer a draw and then move. Any other move declines the open offer.
    pub fn expire_at_move(&mut self, mover: Side, ends_game: bool) {
        self.open.take_if(|open| ends_game || open.offer != Offer::Draw || open.side != mover);
        self.declined.clear();
    }

    /// Whether the side has this offer open already, or has had it declined since the last move.
    pub fn would_repeat(&self, side: Side, offer: Offer) -> bool {
        self.open.is_some_and(|open| open.side == side && open.offer == offer)
            || self.declined.contains(&(side, offer))
    }

    /// It takes the place of any other offer, and may be made again after it has been declined.
    pub fn propose(&mut self, side: Side, time: u32, terms: Terms) {
        self.open = Some(OpenOffer { offer: Offer::NewGame, side, time, terms: Some(terms) });
    }

    /// The open offer, if it was made at this time and is this side's to answer.
    pub fn made_to(&self, side: Side, time: u32) -> Option<OpenOffer> {
        self.open.filter(|open| open.time == time && open.side != side)
    }

    pub fn decline(&mut self, open: OpenOffer) {
        self.open = None;
        self.declined.push((open.side, open.offer));
    }
}
