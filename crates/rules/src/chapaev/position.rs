//! Turns, rounds and the match.

use serde::{Deserialize, Serialize};

use super::table::SIZE;
use super::{Formation, Layout, Length, Opener, Rules};
use crate::board::{BySide, Ending, Outcome, Reason, Side};

/// After this many flicks in a row with nothing falling, the round is decided by counting.
pub const QUIET_LIMIT: u8 = 20;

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
    /// The side that flicks next.
    pub turn: Side,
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
    /// Only the opponent's discs fell, so the turn stays.
    FlicksAgain,
    /// Nothing fell.
    Missed,
    /// One of the flicker's own discs fell.
    LostOwnDisc,
    /// It was a clean hit, but the sides take turns when they start on neighbouring ranks.
    NeighbouringRanks,
    /// It was a clean hit, but the options give one flick each.
    Alternating,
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

    fn new_round(rules: Rules, ranks: BySide<u8>, opener: Side, parade: u8) -> Self {
        let layout = match rules.formation {
            Formation::Parade => Formation::PARADE[usize::from(parade)].layout(ranks),
            formation => formation.layout(ranks),
        };
        Self { rules, layout, turn: opener, ranks, quiet_flicks: 0, opener, parade }
    }

    /// Judges a flick that left the discs at `rest`. If it ended a round and the match goes on,
    /// the position is the start of the next round.
    pub fn after(&self, rest: &Layout) -> (Self, Report) {
        let before = self.layout.counts();
        let left = rest.counts();
        let fell = BySide::from_fn(|side| before[side] - left[side]);
        let quiet_flicks = if before == left { self.quiet_flicks + 1 } else { 0 };
        let mut next = Self { layout: *rest, quiet_flicks, ..*self };
        let verdict = match next.round_result() {
            Some(outcome) if quiet_flicks == 0 => Verdict::Cleared(outcome),
            Some(outcome) => Verdict::Counted(outcome),
            None if fell[self.turn] > 0 => Verdict::LostOwnDisc,
            None if fell[!self.turn] == 0 => Verdict::Missed,
            None if self.rules.alternate => Verdict::Alternating,
            // From so close the opener cannot miss, and would win nearly every such round.
            None if self.ranks_are_neighbours() => Verdict::NeighbouringRanks,
            None => Verdict::FlicksAgain,
        };
        if verdict != Verdict::FlicksAgain {
            next.turn = !self.turn;
        }
        (next.next_round().unwrap_or(next), Report { fell, verdict })
    }

    /// The result of the match, or `None` while it goes on.
    pub fn ending(&self) -> Option<Ending> {
        let Outcome::Win(winner) = self.round_result()? else { return None };
        if self.rules.length == Length::Round {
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
        let step = u8::from(self.rules.formation == Formation::Parade);
        let parade = (self.parade + step) % Formation::PARADE.len() as u8;
        Some(Self::new_round(self.rules, self.ranks_after_win(winner)?, opener, parade))
    }

    fn ranks_are_neighbours(&self) -> bool {
        self.ranks.white + 1 == self.ranks.black
    }

    fn round_result(&self) -> Option<Outcome> {
        let left = self.layout.counts();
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
