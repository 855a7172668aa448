//! A flick takes three actions: the aim, the opponent's salt, and the shot. So its player is
//! committed to the aim before the aim error is known.

use shashki_rules::chapaev::{Flick, Position, Shot};

use crate::message::Violation;
use crate::role::PeerRole;
use crate::secret::Secret;

#[derive(Clone, Copy, Debug)]
pub struct PendingFlick {
    pub by: PeerRole,
    /// The time of the aim's entry.
    pub time: u32,
    pub salt: Option<Secret>,
    pub position: Position,
    pub aimed: Flick,
    pub commitment: Secret,
}

impl PendingFlick {
    /// The flick as it is really made. `None` until the opponent's salt has arrived.
    pub fn with_aim_error(&self, secret: Secret) -> Option<Flick> {
        let spread = self.position.rules.max_aim_error(self.aimed);
        Some(self.aimed.turned(spread * secret.aim_error(self.salt?)))
    }

    /// Checks the secret that the player reveals, and where they say that the discs came to rest.
    pub fn shot(&self, secret: Secret, rest: &str) -> Result<Shot, Violation> {
        if secret.commitment() != self.commitment {
            return Err(Violation::CommitmentMismatch);
        }
        let before = self.position.layout;
        let rest = before.with_changes(rest).filter(|rest| rest.can_follow(&before));
        let (flick, rest) = self.with_aim_error(secret).zip(rest).ok_or(Violation::IllegalMove)?;
        Ok(Shot { flick, rest })
    }
}
