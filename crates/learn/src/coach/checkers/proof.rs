//! Lines that win something against every defence.

use std::cmp::Reverse;

use shashki_engines::checkers::tactics::Horizon;
use shashki_rules::board::Side;
use shashki_rules::checkers::{Move, Position};

use super::sequence::{AS_A_KING, AS_A_PIECE, Sequence};

/// A gain counts only if it is still there this many quiet plies later.
const HOLDS_FOR: [u8; 2] = [2, 3];

/// How many quiet plies after the first move a proof may take.
#[derive(Clone, Copy)]
pub struct Reach(pub u8);

impl Reach {
    /// About as far as a learner can follow.
    pub const SHORT: Self = Self(4);
    pub const FULL: Self = Self(8);

    /// The plainest come first: pieces before a king, and short lines before long ones.
    fn horizons(self) -> impl Iterator<Item = Horizon> {
        let spans = [0..=self.0.min(Self::SHORT.0), Self::SHORT.0 + 1..=self.0];
        spans.into_iter().flat_map(|span| {
            [AS_A_PIECE, AS_A_KING].into_iter().flat_map(move |king| {
                span.clone().map(move |quiet_plies| Horizon { quiet_plies, king })
            })
        })
    }
}

/// That a side gains by force after a move, be the move its own or the enemy's.
#[derive(Clone, Copy)]
pub struct Claim<'a> {
    pub before: &'a Position,
    pub played: &'a Move,
    pub gainer: Side,
    /// The gain must be more than it would have been after this move, or the choice did not matter.
    pub rival: Option<&'a Move>,
}

impl<'a> Claim<'a> {
    /// That the move wins something for the side that makes it.
    pub fn gains(before: &'a Position, played: &'a Move) -> Self {
        Self { before, played, gainer: before.turn(), rival: None }
    }

    pub fn loses(before: &'a Position, played: &'a Move) -> Self {
        Self { gainer: !before.turn(), ..Self::gains(before, played) }
    }

    pub fn unlike(self, rival: &'a Move) -> Self {
        Self { rival: Some(rival), ..self }
    }

    pub fn is_proved(self, reach: Reach) -> bool {
        self.horizon(reach).is_some()
    }

    /// The move, and then the best play of both sides until the gain is on the board.
    pub fn prove(self, reach: Reach) -> Option<Sequence> {
        let mut horizon = self.horizon(reach)?;
        let mut line = Sequence::new(*self.before, [self.played.clone()]);
        let lead = horizon.forced_lead(line.end(), self.gainer)?;
        loop {
            let now = *line.end();
            let is_quiet = !now.must_capture();
            if now.moves().is_empty() || (is_quiet && horizon.lead(&now, self.gainer) >= lead) {
                return Some(line);
            }
            horizon.quiet_plies = horizon.quiet_plies.checked_sub(u8::from(is_quiet))?;
            line.push(best_move(&now, self.gainer, horizon, lead)?);
        }
    }

    fn horizon(self, reach: Reach) -> Option<Horizon> {
        if self.before.variety().is_giveaway() {
            return None;
        }
        // Once a search has been given up, any that is as deep would only waste time.
        let mut too_deep = u8::MAX;
        reach.horizons().find(|&horizon| {
            let depths = [0, HOLDS_FOR[0], HOLDS_FOR[1]].map(|more| horizon.quiet_plies + more);
            depths.iter().all(|&depth| depth < too_deep)
                && depths.into_iter().all(|quiet_plies| {
                    let verdict = self.holds_at(Horizon { quiet_plies, ..horizon });
                    if verdict.is_none() {
                        too_deep = quiet_plies;
                    }
                    verdict == Some(true)
                })
        })
    }

    fn holds_at(self, horizon: Horizon) -> Option<bool> {
        let lead_after = |played| horizon.forced_lead(&self.before.after(played), self.gainer);
        let lead = lead_after(self.played)?;
        if lead <= horizon.lead(self.before, self.gainer) {
            return Some(false);
        }
        self.rival.map_or(Some(true), |rival| Some(lead > lead_after(rival)?))
    }
}

/// Of the moves after which the gainer's lead is just `lead`, the gainer takes the quickest and
/// the other side the slowest. Ties go to the one that looks best a little further on.
fn best_move(now: &Position, gainer: Side, horizon: Horizon, lead: i32) -> Option<Move> {
    let is_gainers_turn = now.turn() == gainer;
    let rank = |played: Move| {
        let after = now.after(&played);
        let lead_within =
            |quiet_plies| Horizon { quiet_plies, ..horizon }.forced_lead(&after, gainer);
        let at_horizon = lead_within(horizon.quiet_plies)?;
        if if is_gainers_turn { at_horizon < lead } else { at_horizon > lead } {
            return None;
        }
        let is_enough = |&plies: &u8| lead_within(plies).is_some_and(|found| found >= lead);
        let plies_needed = i32::from((0..=horizon.quiet_plies).find(is_enough)?);
        let later = Horizon { quiet_plies: horizon.quiet_plies + HOLDS_FOR[1], ..horizon };
        let keeps_gain = later.forced_lead(&after, gainer).is_none_or(|found| found >= lead);
        let prospects = Horizon { quiet_plies: 3, king: AS_A_KING }.forced_lead(&after, now.turn());
        let key = match is_gainers_turn {
            true => (keeps_gain, -plies_needed),
            false => (true, plies_needed),
        };
        Some(((key, prospects), played))
    };
    now.moves()
        .into_iter()
        .filter_map(rank)
        .min_by_key(|(key, _)| Reverse(*key))
        .map(|(_, best)| best)
}

/// The shortest line by which the side to move gains something.
pub fn quickest_gain(position: &Position, reach: Reach) -> Option<Sequence> {
    let moves = position.moves();
    let lines = moves.iter().filter_map(|played| Claim::gains(position, played).prove(reach));
    lines.min_by_key(|line| (line.moves().len(), -line.gain()))
}

/// What the side that has just moved would win at once, by captures or by a shot, if it could move
/// again.
pub fn threat(position: &Position) -> Option<Sequence> {
    quickest_gain(&position.passed(), Reach(0)).filter(|line| line.gain() > 0)
}

/// The move, and then each side's best captures until there are no more.
pub fn with_captures(before: &Position, played: &Move) -> Sequence {
    let horizon = Horizon { quiet_plies: 0, king: AS_A_PIECE };
    let mut line = Sequence::new(*before, [played.clone()]);
    while let now = *line.end()
        && now.must_capture()
        && let Some(best) = (now.moves().into_iter())
            .max_by_key(|capture| horizon.forced_lead(&now.after(capture), now.turn()))
    {
        line.push(best);
    }
    line
}
