//! What each action does to a series, which is a game and its rematches. The outcome depends on the
//! actions alone, so it is the same on both sides.

mod current_game;
mod flick;
mod offers;

pub use current_game::{CurrentGame, Effect};
use shashki_rules::board::Side;

use crate::message::{Action, Entry, Violation};
use crate::role::PeerRole;
use crate::secret::Secret;
use crate::terms::{Name, Terms};

#[derive(Clone, Debug, Default)]
pub struct Series {
    pub invite: Option<Invite>,
    pub acceptance: Option<Acceptance>,
    /// `None` until the first game has begun.
    pub current: Option<CurrentGame>,
}

#[derive(Clone, Debug)]
pub struct Invite {
    pub name: Name,
    pub terms: Terms,
    pub time: u32,
    commitment: Secret,
}

#[derive(Clone, Debug)]
pub struct Acceptance {
    pub name: Name,
    pub allows_hints: bool,
    salt: Secret,
}

impl Series {
    /// An action that is stale or refused changes nothing.
    pub fn apply(&mut self, by: PeerRole, entry: &Entry) -> Result<Effect, Violation> {
        if let Some(current) = &mut self.current {
            return current.apply(by, entry);
        }
        match (by, entry.action.clone(), &self.invite, &self.acceptance) {
            (PeerRole::Host, Action::Invite { name, terms, commitment }, None, _) => {
                self.invite = Some(Invite { name, terms: *terms, time: entry.time, commitment });
            }
            (PeerRole::Guest, Action::Accept { name, allows_hints, salt }, Some(invite), None) => {
                let allows_hints = allows_hints && invite.terms.offers_hints;
                self.acceptance = Some(Acceptance { name, allows_hints, salt });
            }
            (PeerRole::Host, Action::Reveal { secret }, Some(invite), Some(acceptance)) => {
                if secret.commitment() != invite.commitment {
                    return Err(Violation::CommitmentMismatch);
                }
                let tossed =
                    if secret.coin_toss(acceptance.salt) { Side::White } else { Side::Black };
                let host_side = invite.terms.host_side.unwrap_or(tossed);
                self.current = Some(CurrentGame::new(invite.terms.first_game(), host_side));
            }
            _ => return Err(Violation::LogMismatch),
        }
        Ok(Effect::Applied)
    }

    pub fn name_of(&self, role: PeerRole) -> Name {
        let name = match role {
            PeerRole::Host => self.invite.as_ref().map(|invite| &invite.name),
            PeerRole::Guest => self.acceptance.as_ref().map(|acceptance| &acceptance.name),
        };
        name.cloned().unwrap_or_default()
    }
}
