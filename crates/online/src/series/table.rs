//! The game that is being played: its moves, its clocks and its ending.

use std::time::Duration;

use shashki_game::{Game, Intent, Step};
use shashki_rules::board::{Outcome, Side};

use super::Effect;
use super::flick::PendingFlick;
use super::offers::Offers;
use crate::timing::MAX_CHARGE;
use crate::{Act, Entry, Fault, Role, Score, Spot};

#[derive(Clone, Debug)]
pub struct Table {
    pub game: Game,
    pub flick: Option<PendingFlick>,
    pub offers: Offers,
    /// Who has ended the game by a claim.
    pub claimant: Option<Role>,
    /// What the last mover had left, before any increment.
    pub left_at_last_move: Option<Duration>,
    number: u32,
    host_side: Side,
    /// The host's score before this game.
    earlier: Score,
    /// Where the last move was made, and by which side.
    last_move: Option<(Spot, Side)>,
    is_charged: bool,
}

impl Table {
    pub(super) fn new(game: Game, host_side: Side) -> Self {
        let (flick, offers, claimant, earlier, last_move) = Default::default();
        Self {
            game,
            flick,
            offers,
            claimant,
            number: 0,
            host_side,
            earlier,
            last_move,
            is_charged: false,
            left_at_last_move: None,
        }
    }

    pub(super) fn rematch(&self) -> Self {
        let earlier = self.score_of(Role::Host);
        Self { number: self.number + 1, earlier, ..Self::new(self.game.rematch(), !self.host_side) }
    }

    pub fn side_of(&self, role: Role) -> Side {
        if role == Role::Host { self.host_side } else { !self.host_side }
    }

    pub fn is_over(&self) -> bool {
        self.game.ending().is_some()
    }

    pub fn is_turn_of(&self, role: Role) -> bool {
        !self.is_over() && self.game.position().turn() == self.side_of(role)
    }

    pub fn score_of(&self, role: Role) -> Score {
        let mut score = self.earlier;
        match self.game.result() {
            Some(Outcome::Win(winner)) if winner == self.host_side => score.wins += 1,
            Some(Outcome::Win(_)) => score.losses += 1,
            Some(Outcome::Draw) => score.draws += 1,
            None => {}
        }
        if role == Role::Host {
            score
        } else {
            Score { wins: score.losses, losses: score.wins, ..score }
        }
    }

    pub fn spot(&self) -> Spot {
        let hash = blake3::hash(self.game.position().to_string().as_bytes());
        // Six bytes, which any reader of JSON holds exactly.
        let position = hash.as_bytes()[..6].iter().fold(0, |sum, &byte| sum << 8 | u64::from(byte));
        Spot { game: self.number, ply: self.game.tree.depth(self.game.head()), position }
    }

    pub(super) fn apply(&mut self, by: Role, entry: &Entry) -> Result<Effect, Fault> {
        let (here, side) = (self.spot(), self.side_of(by));
        let is_live_at = |at: Spot| at == here && !self.is_over();
        match entry.act {
            Act::Invite { .. } | Act::Accept { .. } | Act::Reveal { .. } => Err(Fault::OutOfStep),
            Act::Move { at, .. } | Act::Aim { at, .. } if !is_live_at(at) => Ok(Effect::Stale),
            Act::Move { .. } | Act::Aim { .. } if !self.is_turn_of(by) => Err(Fault::IllegalMove),
            Act::Move { ref text, spent_ms, .. } => self.make_move(text, spent_ms),
            Act::Aim { ref flick, seal, .. } => self.aim(by, entry.time, flick, seal),
            Act::Salt { aim, salt } => Ok(self.salt(by, aim, salt)),
            Act::Shot { aim, secret, ref rest } => self.shoot(by, aim, secret, rest),
            Act::Charge { at, lag_ms } if is_live_at(at) => self.charge(!side, lag_ms),
            Act::Flag { at } => self.flag(at),
            Act::Resign { game } if game == here.game => Ok(self.end(Step::Resign(side))),
            Act::Claim { game, wins } if game == here.game => self.claim(by, wins),
            Act::Offer { at, offer } if at == here => Ok(self.offer(by, entry.time, offer)),
            Act::Answer { offer, accepts } => Ok(self.answer(by, offer, accepts)),
            Act::Charge { .. } | Act::Resign { .. } | Act::Claim { .. } | Act::Offer { .. } => {
                Ok(Effect::Stale)
            }
        }
    }

    fn make_move(&mut self, text: &str, spent_ms: u32) -> Result<Effect, Fault> {
        let Ok(Intent::Move(played)) = self.game.position().read_intent(text) else {
            return Err(Fault::IllegalMove);
        };
        let side = self.game.position().turn();
        self.game.spend(Duration::from_millis(spent_ms.into()));
        self.left_at_last_move = self.game.time_left(side);
        if self.left_at_last_move == Some(Duration::ZERO) {
            return Ok(self.end(Step::OutOfTime(side)));
        }
        self.play(Step::Move(played))
    }

    pub(super) fn play(&mut self, step: Step) -> Result<Effect, Fault> {
        let (at, side) = (self.spot(), self.game.position().turn());
        self.game.play(step).map_err(|_| Fault::IllegalMove)?;
        self.last_move = Some((at, side));
        self.is_charged = false;
        self.flick = None;
        self.offers.lapse_at_move(side, self.is_over());
        Ok(Effect::Done)
    }

    pub(super) fn end(&mut self, step: Step) -> Effect {
        if self.game.play(step).is_err() {
            return Effect::Stale;
        }
        (self.flick, self.offers) = Default::default();
        Effect::Done
    }

    /// Goes back to the side's last decision, if it has made one.
    pub(super) fn take_back(&mut self, side: Side) {
        if let Some(node) = self.game.last_decision_of(side) {
            self.game.go_to(node);
            self.last_move = None;
        }
    }

    fn charge(&mut self, side: Side, lag_ms: u32) -> Result<Effect, Fault> {
        let lag = Duration::from_millis(lag_ms.into());
        if lag > MAX_CHARGE {
            return Err(Fault::FalseClock);
        }
        let turn = self.game.past().find(|turn| turn.before.turn() == side);
        match (turn.map(|turn| turn.node), self.last_move) {
            (Some(node), Some((_, mover))) if mover == side && !self.is_charged => {
                let left = &mut self.game.tree.notes_mut(node).clock;
                *left = left.map(|left| left.saturating_sub(lag));
                self.is_charged = true;
                Ok(Effect::Done)
            }
            _ => Ok(Effect::Stale),
        }
    }

    /// The side whose flag falls if it is called at the spot. A move that crossed the call came too
    /// late, whichever of the two is replayed first.
    pub fn late_side(&self, at: Spot) -> Option<Side> {
        match self.last_move {
            _ if at == self.spot() => Some(self.game.position().turn()),
            Some((moved_at, mover)) if moved_at == at => Some(mover),
            _ => None,
        }
    }

    fn flag(&mut self, at: Spot) -> Result<Effect, Fault> {
        self.game.clock.ok_or(Fault::FalseClock)?;
        Ok(self.late_side(at).map_or(Effect::Stale, |late| self.end(Step::OutOfTime(late))))
    }

    /// When the network parts two players, each seems to have left. Two claims make a draw.
    fn claim(&mut self, by: Role, wins: bool) -> Result<Effect, Fault> {
        self.game.clock.ok_or(Fault::FalseClock)?;
        let is_second = self.claimant == Some(!by);
        if is_second {
            self.game.undo();
        }
        let absent = !self.side_of(by);
        let effect =
            self.end(if wins && !is_second { Step::OutOfTime(absent) } else { Step::AgreeDraw });
        if effect == Effect::Done {
            self.claimant = Some(by);
        }
        Ok(effect)
    }
}
