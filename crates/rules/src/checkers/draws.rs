//! How a game of checkers ends by itself: no move, a repetition, or a count that runs out.

use serde::{Deserialize, Serialize};

use super::generator::{Board, Ply};
use super::rules::ConstVariety;
use super::table::dispatch;
use super::{Move, Position};
use crate::board::bits::Bits;
use crate::board::{Ending, Outcome, Reason};

/// The game is drawn once the condition has held for `plies` plies in a row with no restart.
#[derive(Clone, Copy)]
pub struct DrawRule {
    condition: Condition,
    plies: u8,
    /// For this many plies more, play goes on while the stronger side can force its win in them.
    grace: u8,
}

impl DrawRule {
    /// The count asks only that a winning position be reached, and gives three moves to win it.
    pub const fn unless_winning(self) -> Self {
        Self { grace: 6, ..self }
    }

    fn ending(self) -> Ending {
        Ending::counted_draw(self.condition.reason(), self.plies / 2)
    }
}

#[derive(Clone, Copy)]
pub(super) enum Condition {
    /// Three pieces, a king among them, face a lone king on the main road.
    MainRoad,
    ThreeKingsAgainstOne,
    /// A capture or a man's move restarts the count.
    OnlyKingsMove,
    /// Both sides have a king, among this many pieces. A capture or a crowning restarts the count.
    Balance(u32, u32),
    /// This many pieces, a king among them, face a lone king.
    LoneKingAgainst(u32, u32),
    OnePieceEach,
}

impl Condition {
    pub const fn after(self, plies: u8) -> DrawRule {
        DrawRule { condition: self, plies, grace: 0 }
    }

    #[inline(always)]
    fn holds<V: ConstVariety>(self, board: &Board<V>) -> bool {
        let has_king = |side: V::Bits| (side & board.kings).any();
        let lone_king = || {
            let sides = [(board.own, board.enemy), (board.enemy, board.own)];
            sides.into_iter().find(|&(weak, _)| weak == weak.lowest() && has_king(weak))
        };
        match self {
            Self::MainRoad => lone_king().is_some_and(|(weak, strong)| {
                (weak & V::Bits::narrow(V::MAIN_ROAD)).any()
                    && strong.count() == 3
                    && has_king(strong)
            }),
            Self::ThreeKingsAgainstOne => {
                lone_king().is_some_and(|(_, strong)| (strong & board.kings).count() >= 3)
            }
            Self::LoneKingAgainst(least, most) => lone_king().is_some_and(|(_, strong)| {
                has_king(strong) && (least..=most).contains(&strong.count())
            }),
            Self::OnePieceEach => board.own.count() == 1 && board.enemy.count() == 1,
            Self::OnlyKingsMove => board.kings.any(),
            Self::Balance(least, most) => {
                has_king(board.own)
                    && has_king(board.enemy)
                    && (least..=most).contains(&(board.own | board.enemy).count())
            }
        }
    }

    fn reason(self) -> Reason {
        match self {
            Self::MainRoad => Reason::MainRoadHeld,
            Self::ThreeKingsAgainstOne | Self::LoneKingAgainst(..) => Reason::LoneKingEscaped,
            Self::OnePieceEach => Reason::OnePieceEach,
            Self::OnlyKingsMove => Reason::OnlyKingsMoved,
            Self::Balance(..) => Reason::BalanceUnchanged,
        }
    }
}

/// For each rule, in how many positions running its condition has held. That is one more than the
/// plies counted, and zero while it does not hold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct DrawCounts([u8; 8]);

impl DrawCounts {
    pub fn new<V: ConstVariety>(board: &Board<V>) -> Self {
        let mut counts = Self::default();
        for (count, rule) in counts.0.iter_mut().zip(V::RULES.draws) {
            *count = rule.condition.holds(board).into();
        }
        counts
    }

    #[inline(always)]
    pub fn after<V: ConstVariety>(
        self,
        before: &Board<V>,
        ply: &Ply<V::Bits>,
        after: &Board<V>,
    ) -> Self {
        let mut next = Self::default();
        if !Self::may_run(after) {
            return next;
        }
        let (captured, by_man) = (ply.captured.any(), !(ply.from & before.kings).any());
        for (index, rule) in V::RULES.draws.iter().enumerate() {
            let restarts = match rule.condition {
                Condition::OnlyKingsMove => captured || by_man,
                Condition::Balance(..) => before.converts(ply),
                _ => false,
            };
            if rule.condition.holds(after) {
                next.0[index] = if restarts { 1 } else { self.0[index].saturating_add(1) };
            }
        }
        next
    }

    /// Nearly every condition needs a king, and most of a game has none.
    #[inline(always)]
    pub fn may_run<V: ConstVariety>(board: &Board<V>) -> bool {
        board.kings.any()
            || V::RULES.draws.iter().any(|rule| matches!(rule.condition, Condition::OnePieceEach))
    }

    /// Whether a count that no capture or crowning restarts runs in both positions.
    #[inline(always)]
    pub fn outlasts_conversion<V: ConstVariety>(before: &Board<V>, after: &Board<V>) -> bool {
        V::RULES.draws.iter().any(|DrawRule { condition, .. }| {
            !matches!(condition, Condition::OnlyKingsMove | Condition::Balance(..))
                && condition.holds(before)
                && condition.holds(after)
        })
    }

    /// For how many plies only kings may move. Every variety has such a count.
    pub const fn plies_of_kings_alone(rules: &[DrawRule]) -> u8 {
        match rules {
            [DrawRule { condition: Condition::OnlyKingsMove, plies, .. }, ..] => *plies,
            [_, others @ ..] => Self::plies_of_kings_alone(others),
            [] => panic!("no count of kings alone"),
        }
    }

    /// How many more plies the nearest count allows, if nothing restarts it.
    #[inline(always)]
    pub fn plies_left(self, rules: &[DrawRule]) -> u8 {
        self.nearest(rules, |rule| Some(rule.plies))
    }

    /// How many more plies are allowed by the counts that a man's step does not restart: surely,
    /// and at most.
    #[inline(always)]
    pub fn plies_left_to_convert(self, rules: &[DrawRule]) -> (u8, u8) {
        let counts = |rule: &DrawRule| !matches!(rule.condition, Condition::OnlyKingsMove);
        (
            self.nearest(rules, |rule| counts(rule).then_some(rule.plies)),
            self.nearest(rules, |rule| counts(rule).then_some(rule.plies + rule.grace)),
        )
    }

    #[inline(always)]
    fn nearest(self, rules: &[DrawRule], limit: impl Fn(&DrawRule) -> Option<u8>) -> u8 {
        let left = |(rule, count): (&DrawRule, u8)| match limit(rule) {
            Some(limit) if count > 0 => (limit + 1).saturating_sub(count),
            _ => u8::MAX,
        };
        rules.iter().zip(self.0).map(left).fold(u8::MAX, u8::min)
    }

    /// The rules whose counts have run out, each with the plies of grace that it has left.
    fn run_out(self, rules: &[DrawRule]) -> impl Iterator<Item = (&DrawRule, u8)> {
        let over = rules.iter().zip(self.0).filter(|(rule, count)| *count > rule.plies);
        over.map(|(rule, count)| (rule, (rule.plies + 1 + rule.grace).saturating_sub(count)))
    }

    /// The rule by which the game is drawn here, if the side to move has a move.
    pub fn drawing_rule<V: ConstVariety>(self, board: &Board<V>) -> Option<DrawRule> {
        let (own, enemy) = (board.own.count(), board.enemy.count());
        let is_winning = |grace| {
            (own >= enemy && self.is_won_within(board, grace, true))
                || (own <= enemy && self.is_won_within(board, grace, false))
        };
        self.run_out(V::RULES.draws).find(|&(_, grace)| !is_winning(grace)).map(|(rule, _)| *rule)
    }

    /// Whether one side leaves the other with no move within so many plies, whatever that does.
    fn is_won_within<V: ConstVariety>(
        self,
        board: &Board<V>,
        plies: u8,
        winner_moves: bool,
    ) -> bool {
        if !board.can_step() && !board.capturers().any() {
            return winner_moves == V::STUCK_WINS;
        }
        let least = if winner_moves { 1 } else { 2 };
        if plies < least || self.run_out(V::RULES.draws).any(|(_, grace)| grace == 0) {
            return false;
        }
        let mut moves = Vec::new();
        board.generate(&mut moves);
        let wins = |ply: &Ply<V::Bits>| {
            let next = board.after(ply);
            self.after(board, ply, &next).is_won_within(&next, plies - 1, !winner_moves)
        };
        if winner_moves { moves.iter().any(wins) } else { moves.iter().all(wins) }
    }
}

/// A position with the draw counts that are running in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    pub position: Position,
    pub counts: DrawCounts,
}

impl Standing {
    pub fn new(position: Position) -> Self {
        Self {
            position,
            counts: dispatch!(position.variety(), V => DrawCounts::new(&position.board::<V>())),
        }
    }

    pub fn after(&self, played: &Move) -> Self {
        let (before, position) = (&self.position, self.position.after(played));
        let counts = dispatch!(position.variety(), V => {
            self.counts.after::<V>(&before.board(), &before.ply(played), &position.board())
        });
        Self { position, counts }
    }

    /// `earlier` has the positions that led here, the latest first. A win outranks a draw on the
    /// same ply.
    pub fn ending(&self, earlier: impl Iterator<Item = Position>) -> Option<Ending> {
        let turn = self.position.turn();
        if !self.position.has_a_move() {
            let wiped_out = self.position.count(turn) == 0;
            let reason = if wiped_out { Reason::NoPieces } else { Reason::NoMoves };
            return Some(Ending::stuck(turn, self.position.variety().goal().winner(turn), reason));
        }
        let recent = earlier.take_while(|seen| seen.could_recur_after(&self.position));
        if recent.filter(|seen| *seen == self.position).nth(1).is_some() {
            return Some(Ending::new(Outcome::Draw, Reason::Repetition));
        }
        self.claimable_draw()?;
        dispatch!(self.position.variety(), V => self.counts.drawing_rule(&self.position.board::<V>()))
            .map(DrawRule::ending)
    }

    /// The draw by a count that has run out, even if the stronger side is about to win.
    #[doc(hidden)]
    pub fn claimable_draw(&self) -> Option<Ending> {
        self.counts.run_out(self.rules()).next().map(|(rule, _)| rule.ending())
    }

    /// How many more plies the nearest count allows, if nothing restarts it.
    pub fn plies_until_draw(&self) -> u8 {
        self.counts.plies_left(self.rules())
    }

    fn rules(&self) -> &'static [DrawRule] {
        self.position.variety().rules().draws
    }
}
