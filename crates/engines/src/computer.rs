//! The computer as a player of any of the games.

use shashki_game::{Game, Intent, Level, Move, Position, Purpose};
use shashki_rules::board::Side;
use shashki_rules::checkers;

use crate::checkers::{Limits, SearchRequest};
use crate::search::{Effort, SearchResult, Stop};

/// For this many plies it picks freely among checkers moves that are nearly as good as the best.
const OPENING_PLIES: usize = 4;
const OPENING_NOISE: i32 = 10;

/// One of these may serve every game that the program plays. The strongest level remembers what it
/// has searched, and the other levels neither use that nor disturb it.
#[derive(Default)]
pub struct Computer {
    checkers: crate::checkers::Engine,
    corners: crate::corners::Engine,
}

impl Computer {
    /// What it would do at the game's cursor. Below the strongest level, the same game and seed
    /// give the same answer.
    pub fn choose(
        &mut self,
        game: &Game,
        effort: Effort,
        stop: &Stop,
    ) -> Option<SearchResult<Intent>> {
        game.check_not_over().ok()?;
        let rng = &mut game.rng(Purpose::Thinking);
        let time = game.time_to_think().map_or(effort.time, |most| most.min(effort.time));
        let effort = Effort { time, ..effort };
        Some(match game.position() {
            Position::Checkers(standing) => {
                let earlier = game.tree.checkers_history(game.head());
                let mut limits = Limits::at(effort, standing.position.variety());
                limits.waits_for_endgames = game.clock.is_none();
                limits.extra_time = game.time_for_doubt(time);
                let from_the_start =
                    *game.start() == checkers::Position::start(standing.position.variety()).into();
                if from_the_start && earlier.len() < OPENING_PLIES {
                    limits.noise = limits.noise.max(OPENING_NOISE);
                }
                let thought = self.checkers.best_move(
                    SearchRequest { standing, earlier: &earlier, limits, stop },
                    rng,
                    &mut |_| {},
                )?;
                thought.map(|mut line| Intent::Move(Move::Checkers(line.moves.swap_remove(0))))
            }
            Position::Chapaev(position) => {
                crate::chapaev::choose(position, effort, rng, stop)?.map(Intent::Flick)
            }
            Position::Corners(position) => self
                .corners
                .choose(position, effort, rng, stop)
                .map(|chosen| Intent::Move(Move::Corners(chosen))),
        })
    }

    /// The best that it can suggest to a person. A flick is as it should be aimed, with no error.
    pub fn hint(&mut self, game: &Game, effort: Effort, stop: &Stop) -> Option<Intent> {
        let Position::Chapaev(position) = game.position() else {
            return Some(self.choose(game, effort, stop)?.choice);
        };
        // A person's hand is about as steady as this level's, so its shots suit them best.
        let level = if position.rules.steady[position.turn] {
            Level::STRONGEST
        } else {
            Level::try_from(9).ok()?
        };
        let aimed = crate::chapaev::aim(
            position,
            Effort { level, ..effort },
            &mut game.rng(Purpose::Hint),
            stop,
        )?;
        Some(Intent::Flick(aimed.choice))
    }
}

/// The computer takes a draw when it is clearly behind, or when a long game is level.
pub fn accepts_draw(game: &Game, side: Side) -> bool {
    const LONG_GAME_PLIES: usize = 50;
    // Each lead is scaled so that 1 is a clear one.
    let lead = match game.position() {
        Position::Checkers(standing) => crate::checkers::lead(standing) / 0.6,
        Position::Chapaev(position) => crate::chapaev::lead(position) / 3.0,
        Position::Corners(position) => crate::corners::lead(position) / 2.5,
    };
    let lead = if game.position().turn() == side { lead } else { -lead };
    let pieces = |standing: &checkers::Standing| standing.position.pieces().count();
    let is_late = game.past().count() >= LONG_GAME_PLIES
        || matches!(game.position(), Position::Checkers(standing) if pieces(standing) <= 6);
    lead <= -1.0 || (lead < 0.3 && is_late)
}

#[cfg(test)]
mod tests;
