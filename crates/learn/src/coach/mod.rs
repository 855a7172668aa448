//! The coach, which explains moves in words. Lessons, puzzles, hints and the review all ask it.

pub mod checkers;
mod corners;
mod remark;

use checkers::{Claim, Reach};
pub use remark::{Point, Remark};
use shashki_game::{Move, Position};
use shashki_words::Phrase;

use crate::idea::Idea;
use crate::line::ScoredLine;

/// The ideas that the move shows, with the play that it forces. The one that explains most comes
/// first.
pub fn ideas_of(before: &Position, played: &Move) -> Vec<Idea> {
    match (before, played) {
        (Position::Checkers(standing), Move::Checkers(played)) => {
            checkers::remarks::ideas_of(&standing.position, played)
        }
        (Position::Corners(position), &Move::Corners(played)) => {
            corners::ideas_of(position, played)
        }
        _ => Vec::new(),
    }
}

/// The first step of a hint: what the best move does, without saying which it is.
pub fn tip(before: &Position, best: &Move) -> Option<Phrase> {
    match (before, best) {
        (Position::Checkers(standing), Move::Checkers(best)) => {
            checkers::remarks::tip(&standing.position, best)
        }
        (Position::Corners(position), &Move::Corners(best)) => corners::tip(position, best),
        _ => None,
    }
}

pub(crate) fn praise(before: &Position, played: &Move) -> Option<Remark> {
    let remark = match (before, played) {
        (Position::Checkers(standing), Move::Checkers(played)) => {
            checkers::remarks::praise(&standing.position, played, Reach::FULL)
        }
        (Position::Corners(position), &Move::Corners(played)) => corners::praise(position, played),
        _ => return None,
    };
    Some(remark)
}

/// Both lines are the computer's: one begins with the mistake, and one with the better move.
pub(crate) fn criticism(
    before: &Position,
    punishment: &ScoredLine,
    better: &ScoredLine,
) -> Option<Remark> {
    match before {
        Position::Checkers(standing) => {
            checkers::remarks::criticism(&standing.position, punishment, better)
        }
        Position::Corners(position) => corners::criticism(position, punishment, better),
        Position::Chapaev(_) => None,
    }
}

/// At corners, how many moves of the race a mistake costs.
pub(crate) fn moves_lost(
    before: &Position,
    punishment: &ScoredLine,
    better: &ScoredLine,
) -> Option<u32> {
    matches!(before, Position::Corners(_)).then(|| corners::moves_lost(punishment, better))?
}

/// Something done well, if the move is that, with a number that grows with its merit.
pub(crate) fn feat(before: &Position, played: &Move) -> Option<(usize, Remark)> {
    match (before, played) {
        (Position::Checkers(standing), Move::Checkers(played)) => {
            checkers::remarks::feat(&standing.position, played)
        }
        (Position::Corners(position), &Move::Corners(played)) => corners::feat(position, played),
        _ => None,
    }
}

/// What a move of checkers loses by force, where the better move does not.
pub(crate) fn refutation(before: &Position, played: &Move, better: &Move) -> Option<Remark> {
    let Position::Checkers(standing) = before else { return None };
    let claim =
        Claim::loses(&standing.position, played.as_checkers()?).unlike(better.as_checkers()?);
    checkers::remarks::loss(claim, Reach::SHORT)
}

/// The capture that punishes the move at once, if one does.
pub(crate) fn capture_of(before: &Position, played: &Move, better: &Move) -> Option<Move> {
    let reply = refutation(before, played, better)?.line.into_iter().next()?;
    let victims = reply.as_checkers()?.captures();
    victims.contains(&played.ends()?.1).then_some(reply)
}
