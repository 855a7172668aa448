//! The computer as a player of any of the games.

use shashki_game::{Game, Intent, Level, Move, Position, Purpose};
use shashki_rules::checkers;

use crate::checkers::{Limits, SearchRequest};
use crate::search::{Effort, SearchResult, Stop};

/// For this many plies it picks freely among checkers moves that are nearly as good as the best.
const OPENING_PLIES: usize = 6;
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
                limits.patience = game.time_to_think().map_or(limits.patience, |most| most / 2);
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

#[cfg(test)]
mod tests;
