//! The computer as a player of any of the games.

use super::{Game, Intent, Level, Move, Position, Purpose, Stop};
use crate::board::Side;
use crate::{chapaev, checkers, corners};

/// What the computer would do at the game's cursor. The same game and seed give the same answer.
pub fn choose(game: &Game, level: Level, stop: &Stop) -> Option<Intent> {
    game.check_not_over().ok()?;
    let rng = &mut game.rng(Purpose::Thinking);
    Some(match game.position() {
        Position::Checkers(standing) => {
            let mut seen = game.earlier_checkers_positions();
            seen.push(standing.position);
            Intent::Move(Move::Checkers(checkers::engine::choose(
                standing, &seen, level, rng, stop,
            )?))
        }
        Position::Chapaev(position) => {
            Intent::Flick(chapaev::engine::choose(position, level, rng, stop)?)
        }
        Position::Corners(position) => {
            Intent::Move(Move::Corners(corners::engine::choose(position, level, rng, stop)?))
        }
    })
}

/// The computer takes a draw when it is clearly behind, or when a long game is level.
pub fn accepts_draw(game: &Game, side: Side) -> bool {
    const LONG_GAME_PLIES: usize = 50;
    // Each lead is scaled so that 1 is a clear one.
    let lead = match game.position() {
        Position::Checkers(standing) => checkers::engine::lead(&standing.position) / 0.8,
        Position::Chapaev(position) => chapaev::engine::lead(position) / 3.0,
        Position::Corners(position) => corners::engine::lead(position) / 10.0,
    };
    let lead = if game.position().turn() == side { lead } else { -lead };
    lead <= -1.0 || (lead < 0.3 && game.past().count() >= LONG_GAME_PLIES)
}
