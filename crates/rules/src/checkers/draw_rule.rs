//! The counted draws from which a variety chooses.

use crate::board::{Ending, Reason};

/// The game is drawn once the condition has held for `plies` plies in a row with no restart.
#[derive(Clone, Copy)]
pub struct DrawRule {
    pub(super) condition: Condition,
    pub(super) plies: u8,
    /// For this many plies more, play goes on while the stronger side can force its win in them.
    pub(super) grace: u8,
}

impl DrawRule {
    /// The count asks only that a winning position be reached, and gives three moves to win it.
    pub(super) const fn unless_winning(self) -> Self {
        Self { grace: 6, ..self }
    }

    pub(super) fn ending(self) -> Ending {
        Ending::counted_draw(self.condition.reason(), self.plies / 2)
    }
}

#[derive(Clone, Copy)]
pub(super) enum Condition {
    /// Three pieces, a king among them, face a lone king on the main road.
    MainRoad,
    /// The same, with no other piece on the main road.
    AloneOnMainRoad,
    ThreeKingsAgainstOne,
    /// A capture or a man's move restarts the count.
    OnlyKingsMove,
    /// Both sides have a king, among this many pieces. A capture or a crowning restarts the count.
    Balance(u32, u32),
    /// This many pieces, a king among them, face a lone king. The count goes on if some are taken.
    LoneKingAgainst(u32, u32),
    OnePieceEach,
}

impl Condition {
    pub const fn after(self, plies: u8) -> DrawRule {
        DrawRule { condition: self, plies, grace: 0 }
    }

    fn reason(self) -> Reason {
        match self {
            Self::MainRoad | Self::AloneOnMainRoad => Reason::MainRoadHeld,
            Self::ThreeKingsAgainstOne | Self::LoneKingAgainst(..) => Reason::LoneKingEscaped,
            Self::OnePieceEach => Reason::OnePieceEach,
            Self::OnlyKingsMove => Reason::OnlyKingsMoved,
            Self::Balance(..) => Reason::BalanceUnchanged,
        }
    }
}
