//! How a game of checkers ends by itself: no move, a repetition, or a count that runs out.

use super::{Move, Position};
use crate::board::{Ending, Outcome, Reason, Side};

/// The game is drawn once `holds` has been true for `plies` plies in a row with no restart.
pub(super) struct DrawRule {
    reason: Reason,
    plies: u16,
    holds: fn(&Position) -> bool,
    restart: Restart,
}

#[derive(Clone, Copy)]
enum Restart {
    OnCaptureOrManMove,
    OnCaptureOrCrowning,
    OnlyWhenItArises,
}

const MOST_RULES: usize = 6;

/// FMJD-64, articles 7.2.3 to 7.2.8.
pub(super) const RUSSIAN: &[DrawRule] = &[
    DrawRule {
        reason: Reason::MainRoadHeld,
        plies: 10,
        holds: |position| {
            facing_lone_king(position).is_some_and(|strong| {
                position.count(strong) == 3
                    && position.kings(strong) > 0
                    && position
                        .pieces()
                        .any(|(at, piece)| piece.side != strong && at.file() == at.rank())
            })
        },
        restart: Restart::OnlyWhenItArises,
    },
    DrawRule {
        reason: Reason::LoneKingEscaped,
        plies: 30,
        holds: |position| facing_lone_king(position).is_some_and(|side| position.kings(side) >= 3),
        restart: Restart::OnlyWhenItArises,
    },
    DrawRule {
        reason: Reason::OnlyKingsMoved,
        plies: 30,
        holds: |_| true,
        restart: Restart::OnCaptureOrManMove,
    },
    balance(10, |position| both_crowned_with(position, 2..=3)),
    balance(60, |position| both_crowned_with(position, 4..=5)),
    balance(120, |position| both_crowned_with(position, 6..=7)),
];

const fn balance(plies: u16, holds: fn(&Position) -> bool) -> DrawRule {
    DrawRule {
        reason: Reason::BalanceUnchanged,
        plies,
        holds,
        restart: Restart::OnCaptureOrCrowning,
    }
}

/// The side whose opponent has one king and nothing else.
fn facing_lone_king(position: &Position) -> Option<Side> {
    Side::BOTH.into_iter().find(|&side| position.count(!side) == 1 && position.kings(!side) == 1)
}

fn both_crowned_with(position: &Position, pieces: std::ops::RangeInclusive<u32>) -> bool {
    Side::BOTH.into_iter().all(|side| position.kings(side) > 0)
        && pieces.contains(&(position.count(Side::White) + position.count(Side::Black)))
}

/// A position with the draw counts that are running in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub position: Position,
    counts: [u16; MOST_RULES],
}

impl Standing {
    pub fn new(position: Position) -> Self {
        Self { position, counts: [0; MOST_RULES] }
    }

    pub fn after(&self, played: &Move) -> Self {
        let mut next = Self::new(self.position.after(played));
        let captured = !played.captures().is_empty();
        let by_man = self.position.piece_on(played.from()).is_some_and(|piece| !piece.king);
        for (index, rule) in self.rules().iter().enumerate() {
            let restarts = match rule.restart {
                Restart::OnCaptureOrManMove => captured || by_man,
                Restart::OnCaptureOrCrowning => captured || played.crowned_at().is_some(),
                Restart::OnlyWhenItArises => false,
            };
            if !restarts && (rule.holds)(&self.position) && (rule.holds)(&next.position) {
                next.counts[index] = self.counts[index].saturating_add(1);
            }
        }
        next
    }

    /// `earlier` has the positions that led here. A win outranks a draw on the same ply.
    pub fn ending(&self, earlier: &[Position]) -> Option<Ending> {
        let turn = self.position.turn();
        if self.position.perft(1) == 0 {
            let wiped_out = self.position.count(turn) == 0;
            let reason = if wiped_out { Reason::NoPieces } else { Reason::NoMoves };
            return Some(Ending::win(!turn, reason));
        }
        let reason = if earlier.iter().filter(|seen| **seen == self.position).count() >= 2 {
            Reason::Repetition
        } else {
            self.rules()
                .iter()
                .zip(self.counts)
                .find(|(rule, count)| *count >= rule.plies)?
                .0
                .reason
        };
        Some(Ending::new(Outcome::Draw, reason))
    }

    /// How many more plies the nearest count allows, if nothing restarts it.
    pub fn plies_until_draw(&self) -> Option<u16> {
        let running = self.rules().iter().zip(self.counts).filter(|(_, count)| *count > 0);
        running.map(|(rule, count)| rule.plies.saturating_sub(count)).min()
    }

    fn rules(&self) -> &'static [DrawRule] {
        self.position.variety().rules().draws
    }
}
