//! How a game ended, and why.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};
use shashki_words::{Phrase, say};

use super::{BySide, Side};

/// Who won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    /// This side has won.
    Win(Side),
    /// Neither has.
    Draw,
}

impl Outcome {
    /// The side with the greater score wins.
    pub(crate) fn by_score<T: Ord>(score: BySide<T>) -> Self {
        match score.white.cmp(&score.black) {
            Ordering::Greater => Self::Win(Side::White),
            Ordering::Less => Self::Win(Side::Black),
            Ordering::Equal => Self::Draw,
        }
    }

    /// `white`, `black` or `draw`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Win(side) => side.name(),
            Self::Draw => "draw",
        }
    }

    /// The result, as a player is told it.
    pub fn phrase(self) -> Phrase {
        say!("outcome", winner = self.name().to_owned())
    }
}

/// The rule that ended a game. In JSON it is the name in kebab case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Reason {
    /// The loser gave up.
    Resignation,
    /// The players agreed to a draw.
    Agreement,
    /// Checkers: the side to move has no piece.
    NoPieces,
    /// Checkers: every piece of the side to move is blocked.
    NoMoves,
    /// Checkers: a position stands for the third time.
    Repetition,
    /// Checkers: for too long no man has moved and nothing has been captured.
    OnlyKingsMoved,
    /// Checkers: a lone king was not caught in time.
    LoneKingEscaped,
    /// Checkers: both sides have a king, and for too long nothing has been captured or crowned.
    BalanceUnchanged,
    /// Checkers: a lone king has held the long diagonal against three pieces.
    MainRoadHeld,
    /// Corners: a piece entered its own house after the limit.
    WentHome,
    /// Corners and Halma: a side has filled the opposite house.
    FullHouse,
    /// Corners: too many pieces were still at home at the limit.
    StayedHome,
    /// Corners: the filled squares were counted after the last move.
    LastMove,
    /// Chapaev: the loser has been pushed off the board.
    PushedOff,
    /// Chapaev: a match of one round has been won.
    RoundWon,
    /// The loser's clock ran out.
    OutOfTime,
    /// Turkish checkers: each side has one piece left.
    OnePieceEach,
    /// Halma: the men that had arrived were counted after the last move.
    MostMenArrived,
}

impl Reason {
    /// Whether it is one of the counts that a lone king can hold out for.
    pub fn is_lone_kings_draw(self) -> bool {
        matches!(self, Self::LoneKingEscaped | Self::MainRoadHeld)
    }
}

/// A result with its reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Ending {
    /// Who won.
    pub outcome: Outcome,
    /// The rule that ended the game.
    pub reason: Reason,
    /// For a counted draw, the moves that its rule allows.
    moves: u8,
    /// For a round of Chapaev, whether the loser has no disc left.
    is_cleared: bool,
    /// In checkers, whether the side that was left with no move is the winner.
    is_given_away: bool,
}

impl Ending {
    /// An ending with this result.
    #[inline]
    pub fn new(outcome: Outcome, reason: Reason) -> Self {
        Self { outcome, reason, moves: 0, is_cleared: false, is_given_away: false }
    }

    pub(crate) fn counted_draw(reason: Reason, moves: u8) -> Self {
        Self { moves, ..Self::new(Outcome::Draw, reason) }
    }

    pub(crate) fn round_won(winner: Side, is_cleared: bool) -> Self {
        Self { is_cleared, ..Self::win(winner, Reason::RoundWon) }
    }

    pub(crate) fn stuck(stuck: Side, winner: Side, reason: Reason) -> Self {
        Self { is_given_away: stuck == winner, ..Self::win(winner, reason) }
    }

    /// A win for this side.
    #[inline]
    pub fn win(winner: Side, reason: Reason) -> Self {
        Self::new(Outcome::Win(winner), reason)
    }

    /// The reason, as a sentence.
    pub fn explanation(self) -> Phrase {
        let winner = self.outcome.name().to_owned();
        match self.reason {
            Reason::Resignation => say!("ending-resignation", winner = winner),
            Reason::Agreement => say!("ending-agreement"),
            Reason::OutOfTime => say!("ending-out-of-time", winner = winner),
            Reason::NoPieces if self.is_given_away => say!("ending-gave-all", winner = winner),
            Reason::NoMoves if self.is_given_away => say!("ending-got-blocked", winner = winner),
            Reason::NoPieces => say!("ending-no-pieces", winner = winner),
            Reason::NoMoves => say!("ending-no-moves", winner = winner),
            Reason::Repetition => say!("ending-repetition"),
            Reason::OnlyKingsMoved => say!("ending-only-kings-moved", moves = self.moves),
            Reason::LoneKingEscaped => say!("ending-lone-king-escaped", moves = self.moves),
            Reason::OnePieceEach => say!("ending-one-piece-each"),
            Reason::BalanceUnchanged => say!("ending-balance-unchanged"),
            Reason::MainRoadHeld => say!("ending-main-road-held"),
            Reason::WentHome => say!("ending-went-home", winner = winner),
            Reason::FullHouse => say!("ending-full-house", winner = winner),
            Reason::StayedHome => say!("ending-stayed-home", winner = winner),
            Reason::LastMove => say!("ending-last-move", winner = winner),
            Reason::MostMenArrived => say!("ending-most-men-arrived", winner = winner),
            Reason::PushedOff => say!("ending-pushed-off", winner = winner),
            Reason::RoundWon if self.is_cleared => say!("ending-cleared", winner = winner),
            Reason::RoundWon => say!("ending-round-won", winner = winner),
        }
    }
}
