//! Counts the plies towards each of a variety's counted draws.

use serde::{Deserialize, Serialize};

use super::bits::Bits;
use super::collector::Ply;
use super::draw_rule::{Condition, DrawRule};
use super::generator::Board;
use super::table::ConstVariety;

impl Condition {
    #[inline(always)]
    fn holds<V: ConstVariety>(self, board: &Board<V>) -> bool {
        let has_king = |side: V::Bits| (side & board.kings).any();
        let lone_king = || {
            let sides = [(board.own, board.enemy), (board.enemy, board.own)];
            sides.into_iter().find(|&(weak, _)| weak == weak.lowest() && has_king(weak))
        };
        match self {
            Self::MainRoad | Self::AloneOnMainRoad => lone_king().is_some_and(|(weak, strong)| {
                let is_on_road = |side: V::Bits| (side & V::Bits::narrow(V::MAIN_ROAD)).any();
                is_on_road(weak)
                    && !(matches!(self, Self::AloneOnMainRoad) && is_on_road(strong))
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
}

/// For each rule, in how many positions running its condition has held. That is one more than the
/// plies counted, and zero while it does not hold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct DrawCounts([u8; 8]);

impl DrawCounts {
    /// The counts of a position with no past.
    pub fn new<V: ConstVariety>(board: &Board<V>) -> Self {
        let mut counts = Self::default();
        for (count, rule) in counts.0.iter_mut().zip(V::RULES.draws) {
            *count = rule.condition.holds(board).into();
        }
        counts
    }

    /// The counts once `ply` has led from one board to the other.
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
        let by_man = !(ply.from & before.kings).any();
        for (index, rule) in V::RULES.draws.iter().enumerate() {
            let restarts = match rule.condition {
                Condition::OnlyKingsMove => ply.captured.any() || by_man,
                Condition::Balance(..) => before.converts(ply),
                _ => false,
            };
            let condition = match rule.condition {
                Condition::LoneKingAgainst(_, most) if self.0[index] > 0 => {
                    Condition::LoneKingAgainst(1, most)
                }
                condition => condition,
            };
            if condition.holds(after) {
                next.0[index] = if restarts { 1 } else { self.0[index].saturating_add(1) };
            }
        }
        next
    }

    /// Whether any count could be running. Nearly all need a king, and most of a game has none.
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
    #[inline]
    pub(super) fn run_out(self, rules: &[DrawRule]) -> impl Iterator<Item = (&DrawRule, u8)> {
        let over = rules.iter().zip(self.0).filter(|(rule, count)| *count > rule.plies);
        over.map(|(rule, count)| (rule, (rule.plies + 1 + rule.grace).saturating_sub(count)))
    }

    /// The rule by which the game is drawn here, if the side to move has a move.
    pub fn drawing_rule<V: ConstVariety>(self, board: &Board<V>) -> Option<DrawRule> {
        let balance = board.own.count().cmp(&board.enemy.count());
        let is_winning = |grace| {
            (balance.is_ge() && self.is_won_within(board, grace, true))
                || (balance.is_le() && self.is_won_within(board, grace, false))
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
        board.list_plies(&mut moves);
        let wins = |ply: &Ply<V::Bits>| {
            let next = board.after(ply);
            self.after(board, ply, &next).is_won_within(&next, plies - 1, !winner_moves)
        };
        if winner_moves { moves.iter().any(wins) } else { moves.iter().all(wins) }
    }
}
