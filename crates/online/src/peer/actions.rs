//! The actions that a side adds to its log, at its player's command or by itself.

use shashki_game::Intent;
use shashki_game::physics::forecast;

use super::Peer;
use crate::message::{Action, CloseReason, Message, Whereabouts};
use crate::role::PeerRole;
use crate::timing::millis;
use crate::view::Command;

impl Peer {
    pub fn command(&mut self, command: Command) {
        self.commands += 1;
        self.is_view_stale = true;
        match command {
            Command::Aiming(flick) => {
                self.outbox.push(Message::Aiming(flick.map(|flick| flick.to_string())));
            }
            Command::Say(phrase) => self.outbox.push(Message::Say(phrase)),
            Command::Sit(game) => self.sit(game),
            Command::Remove => self.close(CloseReason::Removed),
            Command::Decline if !self.has_game() => self.close(CloseReason::Declined),
            Command::Accept { name, allows_hints } if !self.has_game() => {
                self.write(Action::Accept { name, allows_hints, salt: self.next_secret() });
            }
            in_game => {
                if let Some(action) = self.action_for(in_game) {
                    self.write(action);
                }
            }
        }
    }

    pub fn tell_whereabouts(&mut self, whereabouts: Whereabouts) {
        self.outbox.push(Message::Whereabouts(whereabouts));
    }

    fn action_for(&self, command: Command) -> Option<Action> {
        let current = self.series.current.as_ref()?;
        let at = current.position_id();
        let proposal = current.offers.open.filter(|open| open.terms.is_some());
        Some(match command {
            Command::Play { intent: Intent::Move(chosen), ply } if ply == at.ply => {
                Action::Move { at, text: chosen.to_string(), spent_ms: millis(self.timer.thinking) }
            }
            Command::Play { intent: Intent::Flick(flick), ply } if ply == at.ply => Action::Aim {
                at,
                flick: flick.to_string(),
                commitment: self.next_secret().commitment(),
            },
            Command::Resign => Action::Resign { game: at.game },
            Command::Offer(offer) => Action::Offer { at, offer },
            Command::Answer { offer, accepts } => {
                let open = current.offers.open.filter(|open| open.offer == offer)?;
                Action::Answer { offer: open.time, accepts }
            }
            Command::Propose(terms) => Action::Propose { at, terms },
            Command::Accept { allows_hints, .. } => {
                Action::AcceptProposal { offer: proposal?.time, allows_hints }
            }
            Command::Decline => Action::Answer { offer: proposal?.time, accepts: false },
            Command::WithdrawOffer => Action::WithdrawOffer { offer: current.offers.open?.time },
            Command::Claim { wins } if self.can_claim() => Action::Claim { game: at.game, wins },
            _ => return None,
        })
    }

    /// Takes this side's next step in the coin toss or in finding an aim error, if one is due.
    pub(super) fn continue_commit_reveal(&mut self) {
        if let Some(action) = self.due_action() {
            self.write(action);
        }
    }

    fn due_action(&self) -> Option<Action> {
        let Some(current) = &self.series.current else {
            let secret = self.secret_at(self.series.invite.as_ref()?.time);
            let is_due = self.journal.role == PeerRole::Host && self.is_accepted();
            return is_due.then_some(Action::Reveal { secret });
        };
        let pending = current.flick?;
        if pending.by != self.journal.role {
            let salt = Action::Salt { aim: pending.time, salt: self.next_secret() };
            return pending.salt.is_none().then_some(salt);
        }
        let secret = self.secret_at(pending.time);
        let before = &pending.position;
        let shot = forecast(before, pending.with_aim_error(secret)?);
        let rest = shot.rest.changes_since(&before.layout);
        Some(Action::Shot { aim: pending.time, secret, rest })
    }

    /// A side reports its own flag fall at once, and the friend's only after the lag allowance.
    pub(super) fn check_flag_fall(&mut self) {
        let Some(current) = self.series.current.as_ref().filter(|current| !current.is_over())
        else {
            return;
        };
        let Some(mut allowed) = current.game.time_left(current.game.position().turn()) else {
            return;
        };
        if !current.is_turn_of(self.journal.role) {
            allowed += self.timer.lag_allowance;
        }
        if self.timer.thinking >= allowed {
            self.write(Action::FlagFall { at: current.position_id() });
        }
    }
}
