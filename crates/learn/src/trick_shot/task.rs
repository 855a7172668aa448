//! A trick shot as a task on the board.

use shashki_game::{Game, Move, Position, Step};
use shashki_rules::chapaev::{Flick, Layout};
use shashki_words::{Phrase, say};

use super::{Stars, TrickShot};
use crate::progress::Achievement;
use crate::task::{Answer, Goal, Task};

/// How far a player has got with a trick shot.
pub struct TrickShotTry<'a> {
    pub shot: &'a TrickShot,
    pub flicks: Vec<Flick>,
    layout: Layout,
}

impl TrickShot {
    /// Whatever the table has besides light discs is explained after the tip.
    pub(crate) fn task(&self, tip: Phrase, needs_every_star: bool) -> Task {
        let equipment = self.start.equipment;
        let has_heavy = self.start.layout.discs().any(|(disc, _)| equipment.is_heavy(disc));
        let notes = [
            has_heavy.then(|| say!("trick-shot-heavy")),
            equipment.pegs().next().map(|_| say!("trick-shot-pegs")),
            equipment.rails().next().map(|_| say!("trick-shot-rail")),
        ];
        let text = (notes.into_iter().flatten())
            .fold(tip, |first, second| say!("side-by-side", first = first, second = second));
        let game = Game::new(Position::Chapaev(self.start), Default::default(), 0);
        Task::new(game, text, Goal::Clear { shot: Box::new(self.clone()), needs_every_star })
    }
}

impl Task {
    /// How the task stands in the game, if it is a trick shot.
    pub fn trick_shot(&self, game: &Game) -> Option<TrickShotTry<'_>> {
        let (Goal::Clear { shot, .. }, Position::Chapaev(now)) = (&self.goal, game.position())
        else {
            return None;
        };
        let mut flicks = Vec::from_iter(self.tries(game).filter_map(|turn| match turn.step {
            Step::Move(Move::Chapaev(made)) => Some(made.flick),
            _ => None,
        }));
        flicks.reverse();
        Some(TrickShotTry { shot, flicks, layout: now.layout })
    }
}

impl TrickShotTry<'_> {
    fn is_cleared(&self) -> bool {
        self.layout.counts().black == 0
    }

    /// Those that are earned, or still to be had.
    pub fn stars(&self) -> Stars {
        self.shot.stars(&self.layout, self.flicks.len())
    }

    /// What it counts as in the player's progress, if it is cleared and is a table of the path.
    pub fn achievement(&self) -> Option<Achievement> {
        let id = self.shot.id.clone().filter(|_| self.is_cleared())?;
        Some(Achievement::TrickShotCleared { id, stars: self.stars().count() })
    }

    /// The table to send to a friend. Clearing it in fewer flicks than anyone yet sets its par.
    pub fn challenge(&self) -> TrickShot {
        let is_best = self.shot.solution.is_empty() || self.flicks.len() < self.shot.par;
        if self.is_cleared() && is_best && self.flicks.len() <= TrickShot::MOST_PAR {
            TrickShot { par: self.flicks.len(), solution: self.flicks.clone(), ..self.shot.clone() }
        } else {
            self.shot.clone()
        }
    }

    /// What a clearance has earned, and what the next star takes.
    pub fn praise(&self) -> Phrase {
        match self.stars() {
            Stars { is_within_par: false, .. } => say!("trick-shot-over-par", par = self.shot.par),
            Stars { has_lost_none: false, .. } => say!("trick-shot-lost-own"),
            _ if self.flicks.len() < self.shot.par => say!("trick-shot-under-par"),
            _ => say!("trick-shot-perfect"),
        }
    }

    pub(crate) fn answer(&self, needs_every_star: bool) -> Answer {
        let stars = self.stars();
        let is_out_of_discs = self.layout.counts().white == 0 && !self.is_cleared();
        if is_out_of_discs || (needs_every_star && !stars.has_lost_none) {
            Answer::Failed(say!("try-flew-off"))
        } else if needs_every_star && !stars.is_within_par {
            Answer::Failed(say!("try-no-flicks-left"))
        } else if self.is_cleared() {
            Answer::Solved(None)
        } else {
            Answer::GoesOn(None)
        }
    }
}
