//! The requests of lessons, puzzles and the coach.

use serde::{Deserialize, Serialize};
use shashki_learn::coach::Remark;
use shashki_learn::{Answer, Clue, Curriculum, Finding, Moment, Task, moments};

use crate::request::{Context, Lane, Request};

/// A web page has no lessons or puzzles of its own, so that its menu shows sooner.
#[derive(Serialize, Deserialize)]
pub struct FetchCurriculum;

impl Request for FetchCurriculum {
    const LANE: Lane = Lane::Other;
    type Progress = ();
    type Output = Curriculum;

    fn run(self, _: Context<()>) -> Option<Curriculum> {
        Some(Curriculum::built_in().clone())
    }
}

/// Answers the move that has just been made in a lesson or a puzzle.
#[derive(Serialize, Deserialize)]
pub struct JudgeTry(pub Box<Task>);

impl Request for JudgeTry {
    const LANE: Lane = Lane::Play;
    type Progress = ();
    type Output = Answer;

    fn run(self, Context { game, stop, .. }: Context<()>) -> Option<Answer> {
        self.0.answer(game, stop)
    }
}

#[derive(Serialize, Deserialize)]
pub struct FindClue(pub Box<Task>);

impl Request for FindClue {
    const LANE: Lane = Lane::Play;
    type Progress = ();
    type Output = Option<Clue>;

    fn run(self, Context { game, stop, .. }: Context<()>) -> Option<Option<Clue>> {
        Some(self.0.clue(game, stop))
    }
}

#[derive(Serialize, Deserialize)]
pub struct FindMoments;

impl Request for FindMoments {
    const LANE: Lane = Lane::Review;
    type Progress = ();
    type Output = Vec<Moment>;

    fn run(self, Context { game, stop, .. }: Context<()>) -> Option<Vec<Moment>> {
        moments(game, stop)
    }
}

/// The coach's words about a move that the review has marked.
#[derive(Serialize, Deserialize)]
pub struct Explain(pub Finding);

impl Request for Explain {
    const LANE: Lane = Lane::Other;
    type Progress = ();
    type Output = Remark;

    fn run(self, Context { game, .. }: Context<()>) -> Option<Remark> {
        self.0.remark(&game.tree)
    }
}
