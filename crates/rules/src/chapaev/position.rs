//! Turns, rounds and the match.

use serde::{Deserialize, Serialize};

use super::table::{self, PEG_RADIUS, RADIUS, SIZE};
use super::{Disc, Equipment, Layout, Length, Opener, Rules, Vec2};
use crate::board::{BySide, Ending, Outcome, Reason, Side};

/// After this many flicks in a row with nothing falling, the round is decided by counting.
pub const QUIET_LIMIT: u8 = 20;
/// Under the fair rule, a round's first turn ends once it has knocked off this many discs.
const OPENING_QUOTA: u8 = 1;
/// Under the fair rule, any other turn ends once it has knocked off this many.
pub(super) const TURN_QUOTA: u8 = 2;

/// A match between two flicks. It displays as text like FEN.
///
/// The caller's physics says where the discs stop, and the position scores that:
///
/// ```
/// use shashki_rules::board::Side;
/// use shashki_rules::chapaev::{Position, Rules, Verdict};
///
/// let start = Position::start(Rules::default());
/// let (struck, _) = start.layout.discs_of(Side::Black).next().unwrap();
/// let mut rest = start.layout;
/// rest[struck] = None;
/// let (next, report) = start.after(&rest);
/// assert_eq!((report.verdict, next.turn), (Verdict::FlicksAgain, Side::White));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Position {
    /// The options of the match.
    pub rules: Rules,
    /// Where the discs lie.
    pub layout: Layout,
    /// The heavy discs, the pegs and the rails of this round.
    pub equipment: Equipment,
    /// The side that flicks next.
    pub turn: Side,
    /// How many more enemy discs end this turn, where the fair rule counts them.
    pub quota: Option<u8>,
    /// Where each side began this round, counted from zero.
    pub ranks: BySide<u8>,
    /// Flicks in a row with nothing falling.
    pub quiet_flicks: u8,
    /// Who flicked first in this round.
    pub opener: Side,
    /// Which formation of the parade this round has, from zero. It stays zero in any other match.
    pub parade: u8,
}

/// What a flick did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Report {
    /// How many of each side's discs left the board.
    pub fell: BySide<usize>,
    /// What that means for the turn or the round.
    pub verdict: Verdict,
}

/// Why the turn stays or passes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Only the opponent's discs fell, or there is no opponent, so the turn stays.
    FlicksAgain,
    /// Nothing fell.
    Missed,
    /// One of the flicker's own discs fell.
    LostOwnDisc,
    /// It was a clean hit, but the sides take turns when they start on neighbouring ranks.
    NeighbouringRanks,
    /// It was a clean hit, but the options give one flick each.
    Alternating,
    /// It was a clean hit, but the turn has taken all the discs that the fair rule allows.
    QuotaMet,
    /// One side, or both, has no discs left.
    Cleared(Outcome),
    /// Nothing fell for too long, so the discs were counted.
    Counted(Outcome),
}

impl Verdict {
    /// The round's result, if the flick ended it.
    pub fn round_result(self) -> Option<Outcome> {
        match self {
            Self::Cleared(outcome) | Self::Counted(outcome) => Some(outcome),
            _ => None,
        }
    }
}

impl Position {
    /// The start of a match.
    pub fn start(rules: Rules) -> Self {
        Self::new_round(rules, rules.length.first_ranks(), Side::White, 0)
    }

    /// A table that White clears alone.
    pub fn solo(layout: Layout, equipment: Equipment) -> Self {
        Self { layout, equipment, ..Self::start(Rules::solo()) }
    }

    fn new_round(rules: Rules, ranks: BySide<u8>, opener: Side, parade: u8) -> Self {
        let (layout, equipment) = rules.formation.line_up(parade, ranks);
        let mut round = Self {
            rules,
            layout,
            equipment,
            turn: opener,
            quota: None,
            ranks,
            quiet_flicks: 0,
            opener,
            parade,
        };
        round.quota = round.quota_of_a_turn().and(Some(OPENING_QUOTA));
        round
    }

    /// This round as it began, if it began in its formation.
    pub fn start_of_round(&self) -> Self {
        Self::new_round(self.rules, self.ranks, self.opener, self.parade)
    }

    /// How many enemy discs end a turn, where the fair rule counts them.
    pub fn quota_of_a_turn(&self) -> Option<u8> {
        let has_runs = !self.rules.alternate && !self.ranks_are_neighbours();
        (self.rules.fair && has_runs).then_some(TURN_QUOTA)
    }

    /// Whether it is a table that White clears alone.
    pub fn is_solo(&self) -> bool {
        self.rules.length == Length::Solo
    }

    /// How far the disc can slide that way before it touches a disc, a peg or a rail, if one is in
    /// its path.
    pub fn first_contact(&self, disc: Disc, direction: Vec2) -> Option<f32> {
        let from = self.layout[disc]?;
        let with_circle = |(centre, radius): (Vec2, f32)| {
            let along = direction.dot(centre - from);
            let aside = direction.perp_dot(centre - from);
            let half_chord = (RADIUS + radius).powi(2) - aside * aside;
            (along > 0.0 && half_chord > 0.0).then(|| along - half_chord.sqrt())
        };
        let others = self.layout.discs().filter(|(other, _)| *other != disc);
        let circles = (others.map(|(_, place)| (place, RADIUS)))
            .chain(self.equipment.pegs().map(|peg| (table::centre_of(peg), PEG_RADIUS)));
        let rails = self.equipment.rails().filter_map(|rail| {
            let closing = direction.dot(rail.outward());
            (closing > 0.0).then(|| (rail.distance(from) - RADIUS) / closing)
        });
        let nearest = circles.filter_map(with_circle).chain(rails).min_by(f32::total_cmp)?;
        (nearest < table::distance_to_edge(from, direction)).then_some(nearest.max(0.0))
    }

    /// Judges a flick that left the discs at `rest`. If it ended a round and the match goes on,
    /// the position is the start of the next round.
    pub fn after(&self, rest: &Layout) -> (Self, Report) {
        let before = self.layout.counts();
        let left = rest.counts();
        let fell = BySide::from_fn(|side| before[side] - left[side]);
        let taken = fell[!self.turn] as u8;
        let quiet_flicks =
            if before == left && !self.is_solo() { self.quiet_flicks + 1 } else { 0 };
        let mut next = Self { layout: *rest, quiet_flicks, ..*self };
        for fallen in Disc::all().filter(|&disc| rest[disc].is_none()) {
            next.equipment.set_heavy(fallen, false);
        }
        let verdict = match next.round_result() {
            Some(outcome) if quiet_flicks == 0 => Verdict::Cleared(outcome),
            Some(outcome) => Verdict::Counted(outcome),
            None if self.is_solo() => Verdict::FlicksAgain,
            None if fell[self.turn] > 0 => Verdict::LostOwnDisc,
            None if taken == 0 => Verdict::Missed,
            None if self.rules.alternate => Verdict::Alternating,
            // From so close the opener cannot miss, and would win nearly every such round.
            None if self.ranks_are_neighbours() => Verdict::NeighbouringRanks,
            None if self.quota.is_some_and(|quota| taken >= quota) => Verdict::QuotaMet,
            None => Verdict::FlicksAgain,
        };
        if verdict == Verdict::FlicksAgain {
            next.quota = self.quota.map(|quota| quota - taken);
        } else {
            next.turn = !self.turn;
            next.quota = self.quota_of_a_turn();
        }
        (next.next_round().unwrap_or(next), Report { fell, verdict })
    }

    /// The result of the match, or `None` while it goes on.
    pub fn ending(&self) -> Option<Ending> {
        let Outcome::Win(winner) = self.round_result()? else { return None };
        if !self.rules.length.has_rounds() {
            return Some(Ending::round_won(winner, self.layout.counts()[!winner] == 0));
        }
        self.ranks_after_win(winner).is_none().then(|| Ending::win(winner, Reason::PushedOff))
    }

    /// The next round, if this one is over and the match is not.
    pub(super) fn next_round(&self) -> Option<Self> {
        if self.ending().is_some() {
            return None;
        }
        let Outcome::Win(winner) = self.round_result()? else {
            return Some(Self::new_round(self.rules, self.ranks, !self.opener, self.parade));
        };
        let opener = match self.rules.opener {
            Opener::Winner => winner,
            Opener::Loser => !winner,
            Opener::Turns => !self.opener,
        };
        let parade = (self.parade + 1) % self.rules.formation.cycle();
        Some(Self::new_round(self.rules, self.ranks_after_win(winner)?, opener, parade))
    }

    fn ranks_are_neighbours(&self) -> bool {
        self.ranks.white + 1 == self.ranks.black
    }

    fn round_result(&self) -> Option<Outcome> {
        let left = self.layout.counts();
        if self.is_solo() && left.black == 0 {
            return Some(Outcome::Win(Side::White));
        }
        let over = left.white == 0 || left.black == 0 || self.quiet_flicks >= QUIET_LIMIT;
        over.then(|| Outcome::by_score(left))
    }

    /// `None` if the loser is pushed off the board.
    fn ranks_after_win(&self, winner: Side) -> Option<BySide<u8>> {
        let forward = if winner == Side::White { 1 } else { -1 };
        let advance = |rank: u8| rank.checked_add_signed(forward).filter(|&rank| rank < SIZE);
        let mut ranks = self.ranks;
        ranks[winner] = advance(ranks[winner])?;
        if self.ranks_are_neighbours() {
            ranks[!winner] = advance(ranks[!winner])?;
        }
        Some(ranks)
    }
}
