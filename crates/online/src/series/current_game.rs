//! The game that is being played: its moves, flicks, offers, clocks and ending.

use std::time::Duration;

use shashki_game::{Game, Intent, Move, Position, Rules, Step};
use shashki_rules::board::{Outcome, Side};
use shashki_rules::checkers::Variety;

use super::flick::PendingFlick;
use super::game_start::GameStart;
use super::offers::{Offers, OpenOffer};
use crate::message::{Action, Entry, Offer, PositionId, Violation};
use crate::role::PeerRole;
use crate::secret::Secret;
use crate::terms::Terms;
use crate::timing::MAX_LAG_CHARGE;
use crate::view::Score;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effect {
    Applied,
    /// The action crossed another one on the way, and no longer fits the game. That is no violation.
    Stale,
}

#[derive(Clone, Debug)]
pub struct CurrentGame {
    pub game: Game,
    pub flick: Option<PendingFlick>,
    pub offers: Offers,
    /// Who has ended the game by a claim.
    pub claimant: Option<PeerRole>,
    /// The time that the last mover had left, before any increment.
    pub time_left_at_last_move: Option<Duration>,
    pub start: GameStart,
    /// The time and the writer of the entry that began it.
    pub began: (u32, PeerRole),
    /// Where the last move was made, and by which side.
    last_move: Option<(PositionId, Side)>,
    is_lag_charged: bool,
}

impl CurrentGame {
    pub fn new(start: GameStart, began: (u32, PeerRole)) -> Self {
        Self {
            game: start.terms.first_game(),
            flick: None,
            offers: Offers::default(),
            claimant: None,
            start,
            began,
            last_move: None,
            is_lag_charged: false,
            time_left_at_last_move: None,
        }
    }

    /// The next game on these terms, with the colours swapped.
    fn next_start(&self, terms: Terms) -> GameStart {
        GameStart {
            terms,
            number: self.start.number + 1,
            is_host_white: !self.start.is_host_white,
            allows_hints: self.start.allows_hints,
            earlier_score: self.score_of(PeerRole::Host),
        }
    }

    pub fn side_of(&self, role: PeerRole) -> Side {
        let host_side = self.start.host_side();
        if role == PeerRole::Host { host_side } else { !host_side }
    }

    pub fn is_over(&self) -> bool {
        self.game.ending().is_some()
    }

    pub fn is_turn_of(&self, role: PeerRole) -> bool {
        !self.is_over() && self.game.position().turn() == self.side_of(role)
    }

    pub fn score_of(&self, role: PeerRole) -> Score {
        let mut score = self.start.earlier_score;
        match self.game.result() {
            Some(Outcome::Win(winner)) if winner == self.start.host_side() => score.wins += 1,
            Some(Outcome::Win(_)) => score.losses += 1,
            Some(Outcome::Draw) => score.draws += 1,
            None => {}
        }
        if role == PeerRole::Host {
            score
        } else {
            Score { wins: score.losses, losses: score.wins, ..score }
        }
    }

    pub fn position_id(&self) -> PositionId {
        let hash = blake3::hash(self.game.position().to_string().as_bytes());
        // Six bytes are few enough for any JSON parser to hold the number exactly.
        let hash = hash.as_bytes()[..6].iter().fold(0, |sum, &byte| sum << 8 | u64::from(byte));
        PositionId { game: self.start.number, ply: self.game.tree.depth(self.game.head()), hash }
    }

    pub(super) fn apply(&mut self, by: PeerRole, entry: &Entry) -> Result<Effect, Violation> {
        let here = self.position_id();
        let side = self.side_of(by);
        let is_live_at = |at: PositionId| at == here && !self.is_over();
        match entry.action {
            Action::Invite { .. } | Action::Accept { .. } | Action::Reveal { .. } => {
                Err(Violation::LogMismatch)
            }
            Action::Move { at, .. } | Action::Aim { at, .. } if !is_live_at(at) => {
                Ok(Effect::Stale)
            }
            Action::Move { .. } | Action::Aim { .. } if !self.is_turn_of(by) => {
                Err(Violation::IllegalMove)
            }
            Action::Move { ref text, spent_ms, .. } => self.make_move(text, spent_ms),
            Action::Aim { ref flick, commitment, .. } => {
                self.aim(by, entry.time, flick, commitment)
            }
            Action::Salt { aim, salt } => Ok(self.salt(by, aim, salt)),
            Action::Shot { aim, secret, ref rest } => self.shoot(by, aim, secret, rest),
            Action::ChargeLag { at, lag_ms } if is_live_at(at) => self.charge_lag(!side, lag_ms),
            Action::FlagFall { at } => self.flag_fall(at),
            Action::Resign { game } if game == here.game => Ok(self.end(Step::Resign(side))),
            Action::Claim { game, wins } if game == here.game => self.claim(by, wins),
            Action::Offer { at, offer } if at == here => Ok(self.offer(by, entry.time, offer)),
            Action::Answer { offer, accepts } => Ok(self.answer(by, entry.time, offer, accepts)),
            Action::Propose { at, ref terms } if at == here && self.is_over() => {
                self.offers.propose(side, entry.time, **terms);
                Ok(Effect::Applied)
            }
            Action::AcceptProposal { offer, allows_hints } => {
                Ok(self.accept_proposal(by, entry.time, offer, allows_hints))
            }
            Action::WithdrawOffer { offer } => {
                let is_meant = |open: &mut OpenOffer| open.time == offer && open.side == side;
                Ok(self.offers.open.take_if(is_meant).map_or(Effect::Stale, |_| Effect::Applied))
            }
            Action::ChargeLag { .. }
            | Action::Resign { .. }
            | Action::Claim { .. }
            | Action::Propose { .. }
            | Action::Offer { .. } => Ok(Effect::Stale),
        }
    }

    /// Release 0.2.0 gave a lone king's opponent more moves on the large boards. In a game that it
    /// began, an entry that follows such a draw was legal when it was made, so the game goes on to it.
    pub(super) fn apply_with_longer_count(
        &mut self,
        by: PeerRole,
        entry: &Entry,
    ) -> Result<Effect, Violation> {
        let plays_on = matches!(
            entry.action,
            Action::Move { .. }
                | Action::FlagFall { .. }
                | Action::Resign { .. }
                | Action::Claim { .. }
                | Action::Offer { offer: Offer::Draw | Offer::Takeback, .. }
        );
        if !plays_on || !self.is_drawn_by_shortened_count() {
            return self.apply(by, entry);
        }
        let mut undrawn = self.clone();
        undrawn.game.tree.waive_draw(self.game.head());
        let effect = undrawn.apply(by, entry)?;
        if effect == Effect::Applied {
            *self = undrawn;
        }
        Ok(effect)
    }

    fn is_drawn_by_shortened_count(&self) -> bool {
        let rules = self.game.position().rules();
        matches!(rules, Rules::Checkers(Variety::International | Variety::Canadian))
            && self.game.ending().is_some_and(|ending| ending.reason.is_lone_kings_draw())
    }

    fn make_move(&mut self, text: &str, spent_ms: u32) -> Result<Effect, Violation> {
        let Ok(Intent::Move(played)) = self.game.position().read_intent(text) else {
            return Err(Violation::IllegalMove);
        };
        let side = self.game.position().turn();
        self.game.spend(Duration::from_millis(spent_ms.into()));
        self.time_left_at_last_move = self.game.time_left(side);
        if self.time_left_at_last_move == Some(Duration::ZERO) {
            return Ok(self.end(Step::OutOfTime(side)));
        }
        self.play(played)
    }

    fn play(&mut self, played: Move) -> Result<Effect, Violation> {
        let at = self.position_id();
        let side = self.game.position().turn();
        self.game.play(Step::Move(played)).map_err(|_| Violation::IllegalMove)?;
        self.last_move = Some((at, side));
        self.is_lag_charged = false;
        self.flick = None;
        self.offers.expire_at_move(side, self.is_over());
        Ok(Effect::Applied)
    }

    fn end(&mut self, step: Step) -> Effect {
        if self.game.play(step).is_err() {
            return Effect::Stale;
        }
        self.flick = None;
        self.offers = Offers::default();
        Effect::Applied
    }

    fn aim(
        &mut self,
        by: PeerRole,
        time: u32,
        text: &str,
        commitment: Secret,
    ) -> Result<Effect, Violation> {
        let Position::Chapaev(position) = *self.game.position() else {
            return Err(Violation::IllegalMove);
        };
        let aimed = position.read_flick(text).map_err(|_| Violation::IllegalMove)?;
        if self.flick.is_some() {
            return Ok(Effect::Stale);
        }
        self.flick = Some(PendingFlick { by, time, salt: None, position, aimed, commitment });
        // Otherwise a player who had seen a bad aim error could escape it by accepting an offer.
        self.offers.expire_at_move(position.turn, false);
        Ok(Effect::Applied)
    }

    fn salt(&mut self, by: PeerRole, aim: u32, salt: Secret) -> Effect {
        match &mut self.flick {
            Some(flick) if flick.time == aim && flick.by != by && flick.salt.is_none() => {
                flick.salt = Some(salt);
                Effect::Applied
            }
            _ => Effect::Stale,
        }
    }

    fn shoot(
        &mut self,
        by: PeerRole,
        aim: u32,
        secret: Secret,
        rest: &str,
    ) -> Result<Effect, Violation> {
        match self.flick.filter(|flick| flick.time == aim && flick.by == by) {
            Some(flick) => self.play(Move::Chapaev(Box::new(flick.shot(secret, rest)?))),
            None => Ok(Effect::Stale),
        }
    }

    fn offer(&mut self, by: PeerRole, time: u32, offer: Offer) -> Effect {
        let side = self.side_of(by);
        let fits = match offer {
            Offer::NewGame => false,
            Offer::Rematch => self.is_over(),
            _ if self.is_over() || self.flick.is_some() => false,
            Offer::Draw => true,
            Offer::Takeback => !self.game.touch_move && self.game.last_decision_of(side).is_some(),
        };
        match self.offers.open {
            _ if !fits || self.offers.would_repeat(side, offer) => Effect::Stale,
            // Both sides want the same. Two takebacks differ, as they go back to different moves.
            Some(open) if open.offer == offer && offer != Offer::Takeback => {
                self.answer(by, time, open.time, true)
            }
            _ => {
                self.offers.open = Some(OpenOffer { offer, side, time, terms: None });
                Effect::Applied
            }
        }
    }

    fn answer(&mut self, by: PeerRole, time: u32, offer_time: u32, accepts: bool) -> Effect {
        let Some(open) = self.offers.made_to(self.side_of(by), offer_time) else {
            return Effect::Stale;
        };
        match open.offer {
            _ if !accepts => self.offers.decline(open),
            Offer::Draw => return self.end(Step::AgreeDraw),
            Offer::Takeback => {
                self.offers.open = None;
                self.take_back(open.side);
            }
            Offer::Rematch => {
                let terms = Terms { start: *self.game.rematch().start(), ..self.start.terms };
                *self = Self::new(self.next_start(terms), (time, by));
            }
            Offer::NewGame => return Effect::Stale,
        }
        Effect::Applied
    }

    fn accept_proposal(
        &mut self,
        by: PeerRole,
        time: u32,
        offer_time: u32,
        allows_hints: bool,
    ) -> Effect {
        let open = self.offers.made_to(self.side_of(by), offer_time);
        let Some(terms) = open.and_then(|open| open.terms) else { return Effect::Stale };
        let mut start = self.next_start(terms);
        start.allows_hints = allows_hints && terms.offers_hints;
        if let Some(proposers_side) = terms.host_side {
            start.is_host_white = (proposers_side == Side::White) == (by == PeerRole::Guest);
        }
        *self = Self::new(start, (time, by));
        Effect::Applied
    }

    /// Goes back to the side's last decision, if it has made one.
    fn take_back(&mut self, side: Side) {
        self.flick = None;
        if let Some(node) = self.game.last_decision_of(side) {
            self.game.go_to(node);
            self.last_move = None;
        }
    }

    fn charge_lag(&mut self, side: Side, lag_ms: u32) -> Result<Effect, Violation> {
        let lag = Duration::from_millis(lag_ms.into());
        if lag > MAX_LAG_CHARGE {
            return Err(Violation::ClockMismatch);
        }
        let turn = self.game.past().find(|turn| turn.before.turn() == side);
        match (turn.map(|turn| turn.node), self.last_move) {
            (Some(node), Some((_, mover))) if mover == side && !self.is_lag_charged => {
                let left = &mut self.game.tree.notes_mut(node).clock;
                *left = left.map(|left| left.saturating_sub(lag));
                self.is_lag_charged = true;
                Ok(Effect::Applied)
            }
            _ => Ok(Effect::Stale),
        }
    }

    /// The side that loses if a flag fall is claimed at this position. A move that crossed the claim
    /// came too late, whichever of the two is replayed first.
    pub fn late_side(&self, at: PositionId) -> Option<Side> {
        match self.last_move {
            _ if at == self.position_id() => Some(self.game.position().turn()),
            Some((moved_at, mover)) if moved_at == at => Some(mover),
            _ => None,
        }
    }

    fn flag_fall(&mut self, at: PositionId) -> Result<Effect, Violation> {
        self.game.clock.ok_or(Violation::ClockMismatch)?;
        Ok(self.late_side(at).map_or(Effect::Stale, |late| self.end(Step::OutOfTime(late))))
    }

    /// When the network fails, each player seems to the other to have left. So two claims make a draw.
    fn claim(&mut self, by: PeerRole, wins: bool) -> Result<Effect, Violation> {
        self.game.clock.ok_or(Violation::ClockMismatch)?;
        let is_second = self.claimant == Some(!by);
        if is_second {
            self.game.undo();
        }
        let absent = !self.side_of(by);
        let effect =
            self.end(if wins && !is_second { Step::OutOfTime(absent) } else { Step::AgreeDraw });
        if effect == Effect::Applied {
            self.claimant = Some(by);
        }
        Ok(effect)
    }
}
