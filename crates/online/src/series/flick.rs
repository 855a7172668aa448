//! A flick takes three acts, so that its player is bound to the aim before the stray is known.

use shashki_game::{Move, Position, Step};
use shashki_rules::chapaev::{self, Flick, Shot};

use super::{Effect, Table};
use crate::{Fault, Role, Secret};

#[derive(Clone, Copy, Debug)]
pub struct PendingFlick {
    pub by: Role,
    /// The time of the aim's entry.
    pub time: u32,
    pub salt: Option<Secret>,
    pub position: chapaev::Position,
    aimed: Flick,
    seal: Secret,
}

impl PendingFlick {
    /// The flick as it leaves the hand, once it has been salted.
    pub fn with_aim_error(&self, secret: Secret) -> Option<Flick> {
        let spread = self.position.rules.spread(self.aimed);
        Some(self.aimed.turned(spread * secret.stray(self.salt?)))
    }
}

impl Table {
    pub(super) fn aim(
        &mut self,
        by: Role,
        time: u32,
        text: &str,
        seal: Secret,
    ) -> Result<Effect, Fault> {
        let Position::Chapaev(position) = *self.game.position() else {
            return Err(Fault::IllegalMove);
        };
        let aimed = position.read_flick(text).map_err(|_| Fault::IllegalMove)?;
        if self.flick.is_some() {
            return Ok(Effect::Stale);
        }
        self.flick = Some(PendingFlick { by, time, salt: None, position, aimed, seal });
        // Otherwise a player who had seen a bad stray could escape it by accepting one.
        self.offers.lapse_at_move(position.turn, false);
        Ok(Effect::Done)
    }

    pub(super) fn salt(&mut self, by: Role, aim: u32, salt: Secret) -> Effect {
        match &mut self.flick {
            Some(flick) if flick.time == aim && flick.by != by && flick.salt.is_none() => {
                flick.salt = Some(salt);
                Effect::Done
            }
            _ => Effect::Stale,
        }
    }

    pub(super) fn shoot(
        &mut self,
        by: Role,
        aim: u32,
        secret: Secret,
        rest: &str,
    ) -> Result<Effect, Fault> {
        let Some(pending) = self.flick.filter(|flick| flick.time == aim && flick.by == by) else {
            return Ok(Effect::Stale);
        };
        if secret.seal() != pending.seal {
            return Err(Fault::BrokenSeal);
        }
        let before = pending.position.layout;
        let rest = before.with_changes(rest).filter(|rest| rest.can_follow(&before));
        let (flick, rest) = pending.with_aim_error(secret).zip(rest).ok_or(Fault::IllegalMove)?;
        self.play(Step::Move(Move::Chapaev(Box::new(Shot { flick, rest }))))
    }
}
