//! What each action does to a series, which is all the games of two friends. The outcome depends on the
//! actions alone, so it is the same on both sides.

mod current_game;
mod flick;
mod game_start;
mod offers;

pub use current_game::{CurrentGame, Effect};
pub use game_start::GameStart;
use shashki_rules::board::Side;

use crate::message::{Action, Entry, Violation};
use crate::role::PeerRole;
use crate::secret::Secret;
use crate::terms::{Name, Terms};

#[derive(Clone, Debug, Default)]
pub struct Series {
    /// The host's and the guest's.
    pub names: [Name; 2],
    pub invite: Option<Invite>,
    pub acceptance: Option<Acceptance>,
    /// `None` until the first game has begun.
    pub current: Option<CurrentGame>,
    /// The number of the last game that may go on past a lone king's count.
    pub longer_count_until: Option<u32>,
}

#[derive(Clone, Debug)]
pub struct Invite {
    pub terms: Terms,
    pub time: u32,
    commitment: Secret,
}

#[derive(Clone, Debug)]
pub struct Acceptance {
    allows_hints: bool,
    salt: Secret,
}

impl Series {
    /// An action that is stale or refused changes nothing.
    pub fn apply(&mut self, by: PeerRole, entry: &Entry) -> Result<Effect, Violation> {
        if let Some(current) = &mut self.current {
            return if Some(current.start.number) <= self.longer_count_until {
                current.apply_with_longer_count(by, entry)
            } else {
                current.apply(by, entry)
            };
        }
        match (by, entry.action.clone(), &self.invite, &self.acceptance) {
            (PeerRole::Host, Action::Invite { name, terms, commitment }, None, _) => {
                self.names[by as usize] = name;
                self.invite = Some(Invite { terms: *terms, time: entry.time, commitment });
            }
            (PeerRole::Guest, Action::Accept { name, allows_hints, salt }, Some(invite), None) => {
                let allows_hints = allows_hints && invite.terms.offers_hints;
                self.names[by as usize] = name;
                self.acceptance = Some(Acceptance { allows_hints, salt });
            }
            (PeerRole::Host, Action::Reveal { secret }, Some(invite), Some(acceptance)) => {
                if secret.commitment() != invite.commitment {
                    return Err(Violation::CommitmentMismatch);
                }
                let tossed =
                    if secret.coin_toss(acceptance.salt) { Side::White } else { Side::Black };
                let host_side = invite.terms.host_side.unwrap_or(tossed);
                let start = GameStart::first(invite.terms, host_side, acceptance.allows_hints);
                self.current = Some(CurrentGame::new(start, (entry.time, by)));
            }
            _ => return Err(Violation::LogMismatch),
        }
        Ok(Effect::Applied)
    }

    pub fn name_of(&self, role: PeerRole) -> Name {
        self.names[role as usize].clone()
    }

    pub fn is_accepted(&self) -> bool {
        self.acceptance.is_some() || self.current.is_some()
    }
}
