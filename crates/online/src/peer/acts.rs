//! What a side writes: at its player's command, and by itself.

use shashki_game::Intent;
use shashki_game::physics::forecast;

use super::Peer;
use crate::timing::millis;
use crate::{Act, Command, Farewell, Message, Role};

impl Peer {
    pub fn command(&mut self, command: Command) {
        self.commands += 1;
        self.is_view_stale = true;
        match command {
            Command::Aiming(flick) => {
                self.outbox.push(Message::Aiming(flick.map(|flick| flick.to_string())));
            }
            Command::Say(saying) => self.outbox.push(Message::Say(saying)),
            Command::Decline => self.hang_up(Farewell::Declined),
            Command::Accept { name, allows_hints } => {
                self.write(Act::Accept { name, allows_hints, salt: self.next_secret() });
            }
            in_game => {
                if let Some(act) = self.act_for(in_game) {
                    self.write(act);
                }
            }
        }
    }

    fn act_for(&self, command: Command) -> Option<Act> {
        let table = self.series.table.as_ref()?;
        let at = table.spot();
        Some(match command {
            Command::Play { intent: Intent::Move(chosen), ply } if ply == at.ply => {
                Act::Move { at, text: chosen.to_string(), spent_ms: millis(self.timer.thinking) }
            }
            Command::Play { intent: Intent::Flick(flick), ply } if ply == at.ply => {
                Act::Aim { at, flick: flick.to_string(), seal: self.next_secret().seal() }
            }
            Command::Resign => Act::Resign { game: at.game },
            Command::Offer(offer) => Act::Offer { at, offer },
            Command::Answer { offer, accepts } => {
                let open = table.offers.open.filter(|open| open.offer == offer)?;
                Act::Answer { offer: open.time, accepts }
            }
            Command::Claim { wins } if self.can_claim() => Act::Claim { game: at.game, wins },
            _ => return None,
        })
    }

    /// Plays this side's part in a lot or a stray, if one is due.
    pub(super) fn settle_chance(&mut self) {
        if let Some(act) = self.due_act() {
            self.write(act);
        }
    }

    fn due_act(&self) -> Option<Act> {
        let Some(table) = &self.series.table else {
            let secret = self.secret_at(self.series.invite.as_ref()?.time);
            let is_due = self.journal.role == Role::Host && self.is_accepted();
            return is_due.then_some(Act::Reveal { secret });
        };
        let pending = table.flick?;
        if pending.by != self.journal.role {
            let salt = Act::Salt { aim: pending.time, salt: self.next_secret() };
            return pending.salt.is_none().then_some(salt);
        }
        let (secret, before) = (self.secret_at(pending.time), pending.position.layout);
        let rest = forecast(&before, pending.with_aim_error(secret)?).rest.changes_since(&before);
        Some(Act::Shot { aim: pending.time, secret, rest })
    }

    /// A side calls its own flag at once, and the friend's only after the lag that it gets back.
    pub(super) fn call_flag(&mut self) {
        let Some(table) = self.series.table.as_ref().filter(|table| !table.is_over()) else {
            return;
        };
        let Some(mut allowed) = table.game.time_left(table.game.position().turn()) else { return };
        if !table.is_turn_of(self.journal.role) {
            allowed += self.timer.quota;
        }
        if self.timer.thinking >= allowed {
            self.write(Act::Flag { at: table.spot() });
        }
    }
}
