//! The referee: what each act does to a series of games. It depends on the acts alone.

mod flick;
mod offers;
mod table;

use shashki_rules::board::Side;
pub use table::Table;

use super::{Act, Entry, Fault, Name, Role, Secret, Terms};

#[derive(Clone, Debug, Default)]
pub struct Series {
    pub invite: Option<Invite>,
    pub acceptance: Option<Acceptance>,
    /// It is there once the first game has begun.
    pub table: Option<Table>,
}

#[derive(Clone, Debug)]
pub struct Invite {
    pub name: Name,
    pub terms: Terms,
    pub time: u32,
    seal: Secret,
}

#[derive(Clone, Debug)]
pub struct Acceptance {
    pub name: Name,
    pub allows_hints: bool,
    salt: Secret,
}

/// An act is stale if something that crossed it has taken its moment away. That is nobody's fault.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effect {
    Done,
    Stale,
}

impl Series {
    /// An act that is stale or refused changes nothing.
    pub fn apply(&mut self, by: Role, entry: &Entry) -> Result<Effect, Fault> {
        if let Some(table) = &mut self.table {
            return table.apply(by, entry);
        }
        match (by, entry.act.clone(), &self.invite, &self.acceptance) {
            (Role::Host, Act::Invite { name, terms, seal }, None, _) => {
                self.invite = Some(Invite { name, terms: *terms, time: entry.time, seal });
            }
            (Role::Guest, Act::Accept { name, allows_hints, salt }, Some(invite), None) => {
                let allows_hints = allows_hints && invite.terms.offers_hints;
                self.acceptance = Some(Acceptance { name, allows_hints, salt });
            }
            (Role::Host, Act::Reveal { secret }, Some(invite), Some(acceptance)) => {
                if secret.seal() != invite.seal {
                    return Err(Fault::BrokenSeal);
                }
                let lot = if secret.toss(acceptance.salt) { Side::White } else { Side::Black };
                let host_side = invite.terms.host_side.unwrap_or(lot);
                self.table = Some(Table::new(invite.terms.first_game(), host_side));
            }
            _ => return Err(Fault::OutOfStep),
        }
        Ok(Effect::Done)
    }

    pub fn name_of(&self, role: Role) -> Name {
        let name = match role {
            Role::Host => self.invite.as_ref().map(|invite| &invite.name),
            Role::Guest => self.acceptance.as_ref().map(|acceptance| &acceptance.name),
        };
        name.cloned().unwrap_or_default()
    }
}
