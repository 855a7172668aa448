//! When the computer takes a draw, and when it offers to end a game that has nothing left in it.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use shashki_game::{Game, Level, Position};
use shashki_rules::board::Side;
use shashki_rules::checkers::{self, Standing};

use crate::checkers::{Engine, Limits, MAN, SearchRequest, plies_to_win};
use crate::search::Stop;

/// The levels below this one play every game out, since their opponents are learning to finish.
const FIRST_LEVEL_TO_OFFER: u8 = 5;
/// Whoever has set a position up wants to play it, so no offer comes in a game's first plies.
const PLIES_BEFORE_AN_OFFER: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Offer {
    Draw,
    Resignation,
}

/// What a computer of this level would offer, if it is to move.
pub fn offer(game: &Game, level: Level) -> Option<Offer> {
    /// In a race, no skill makes up this many moves.
    const HOPELESS_MOVES: f32 = 6.0;
    if u8::from(level) < FIRST_LEVEL_TO_OFFER || game.past().count() < PLIES_BEFORE_AN_OFFER {
        return None;
    }
    match game.position() {
        Position::Checkers(standing) if is_dead(standing) => Some(Offer::Draw),
        Position::Checkers(standing) => is_hopeless(standing).then_some(Offer::Resignation),
        Position::Corners(position) => {
            let is_hopeless = crate::corners::is_race(position)
                && crate::corners::lead(position) <= -HOPELESS_MOVES;
            is_hopeless.then_some(Offer::Resignation)
        }
        // Any flick may miss.
        Position::Chapaev(_) => None,
    }
}

/// The computer takes a draw when it is clearly behind, or when a long game is level.
pub fn accepts_draw(game: &Game, side: Side) -> bool {
    const LONG_GAME_PLIES: usize = 50;
    // Each lead is scaled so that 1 is a clear one.
    let lead = match game.position() {
        Position::Checkers(standing) if is_dead(standing) => return true,
        Position::Checkers(standing) => crate::checkers::lead(standing) / 0.6,
        Position::Chapaev(position) => crate::chapaev::lead(position) / 3.0,
        Position::Corners(position) => crate::corners::lead(position) / 2.5,
    };
    let lead = if game.position().turn() == side { lead } else { -lead };
    let pieces = |standing: &Standing| standing.position.pieces().count();
    let is_late = game.past().count() >= LONG_GAME_PLIES
        || matches!(game.position(), Position::Checkers(standing) if pieces(standing) <= 6);
    lead <= -1.0 || (lead < 0.3 && is_late)
}

/// Few pieces are left, each side has a king, and neither can get anywhere.
fn is_dead(standing: &Standing) -> bool {
    const MOST_PIECES: usize = 4;
    let position = &standing.position;
    position.pieces().count() <= MOST_PIECES
        && Side::BOTH.into_iter().all(|side| has_king(position, side))
        && !position.must_capture()
        && score(standing).is_some_and(|score| score.abs() < MAN / 4)
}

/// The side to move is plainly behind and has no way out, and the end is not just at hand. A loss
/// that only the computer can see is not given away.
fn is_hopeless(standing: &Standing) -> bool {
    const PLAIN_DEFICIT: i32 = 3;
    /// A king often holds out against this many pieces, whatever the evaluation says.
    const TOO_FEW_TO_CATCH_A_KING: u32 = 3;
    let position = &standing.position;
    let side = position.turn();
    let may_hold = has_king(position, side) && position.count(!side) <= TOO_FEW_TO_CATCH_A_KING;
    let is_lost = |score| match plies_to_win(score) {
        Some(plies) => score < 0 && (plies > 4 || position.count(side) > 1),
        None => score <= -4 * MAN && !may_hold,
    };
    !position.variety().is_giveaway()
        && !position.must_capture()
        && position.material_balance(side) <= -PLAIN_DEFICIT
        && score(standing).is_some_and(is_lost)
}

fn has_king(position: &checkers::Position, side: Side) -> bool {
    position.pieces().any(|(_, piece)| piece.side == side && piece.king)
}

/// For the side to move, after a few milliseconds of search.
fn score(standing: &Standing) -> Option<i32> {
    let limits = Limits { nodes: 20_000, patience: Duration::ZERO, ..Limits::NONE };
    let request = SearchRequest { standing, earlier: &[], limits, stop: &Stop::default() };
    Some(Engine::default().best_move(request, &mut rand::rng(), &mut |_| {})?.choice.score)
}

#[cfg(test)]
mod tests;
