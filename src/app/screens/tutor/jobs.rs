//! The tutor's work that may take a search.

use crate::app::base::Work;
use crate::game::{Game, Stop};
use crate::learn::{Answer, Clue, Task};

/// Answers the move that has just been made in the game.
pub struct JudgeTry(pub Task, pub Game);

impl Work for JudgeTry {
    type Progress = ();
    type Output = Answer;

    fn run(self, _: &Stop, _: &dyn Fn(())) -> Option<Answer> {
        Some(self.0.answer(&self.1))
    }
}

pub struct FindClue(pub Task, pub Game);

impl Work for FindClue {
    type Progress = ();
    type Output = Option<Clue>;

    fn run(self, _: &Stop, _: &dyn Fn(())) -> Option<Option<Clue>> {
        Some(self.0.clue(&self.1))
    }
}
