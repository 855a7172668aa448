//! Each search that the window asks of the computer, as a value. With its game it can be sent as
//! text, so that a Web Worker can stand in for a thread.

mod printing;
mod sent_game;
pub mod tables;
mod wire;

use std::num::NonZeroUsize;
use std::thread;

pub use printing::{DrawBitmap, Print};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use shashki_engines::search::{Effort, SearchResult, Stop};
use shashki_engines::{Computer, accepts_draw};
use shashki_game::{Game, Intent, Level};
use shashki_learn::{Analyst, Answer, Clue, Review, ScoredLine, Shortlist, TaskId};
pub use wire::{Reply, Wire, request, serve};

pub trait Search: Serialize + DeserializeOwned + Send + 'static {
    /// What a request calls it. [`serve`] has to list it.
    const NAME: &str;
    /// What it reports on the way.
    type Progress: Wire + Send + 'static;
    type Output: Wire + Send + Sync + 'static;

    /// It is about the game's head. `None` if it was stopped, or has nothing to give.
    fn run(self, game: &Game, stop: &Stop, report: &dyn Fn(Self::Progress))
    -> Option<Self::Output>;

    /// The lesson or puzzle that its game goes on from, if any.
    fn task(&self) -> Option<&TaskId> {
        None
    }
}

/// Of three cores or more, one is left for the window.
fn effort(level: Level) -> Effort {
    const MOST_THREADS: usize = 4;
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let spare = cores - usize::from(cores > 2);
    Effort {
        threads: NonZeroUsize::new(spare.min(MOST_THREADS)).unwrap_or(NonZeroUsize::MIN),
        ..Effort::at(level)
    }
}

#[derive(Serialize, Deserialize)]
pub struct ChooseMove(pub Level);

impl Search for ChooseMove {
    const NAME: &str = "move";
    type Progress = ();
    type Output = SearchResult<Intent>;

    fn run(self, game: &Game, stop: &Stop, _: &dyn Fn(())) -> Option<Self::Output> {
        Computer::default().choose(game, effort(self.0), stop)
    }
}

#[derive(Serialize, Deserialize)]
pub struct FindHint;

impl Search for FindHint {
    const NAME: &str = "hint";
    type Progress = ();
    type Output = Intent;

    fn run(self, game: &Game, stop: &Stop, _: &dyn Fn(())) -> Option<Intent> {
        Computer::default().hint(game, effort(Level::STRONGEST), stop)
    }
}

/// Whether the computer takes a draw from the person whom it is playing.
#[derive(Serialize, Deserialize)]
pub struct ConsiderDraw;

impl Search for ConsiderDraw {
    const NAME: &str = "draw";
    type Progress = ();
    type Output = bool;

    fn run(self, game: &Game, _: &Stop, _: &dyn Fn(())) -> Option<bool> {
        Some(accepts_draw(game, !game.seating().own_side()?))
    }
}

#[derive(Serialize, Deserialize)]
pub struct AnalysePosition;

impl Search for AnalysePosition {
    const NAME: &str = "analysis";
    type Progress = Vec<SearchResult<ScoredLine>>;
    type Output = ();

    fn run(self, game: &Game, stop: &Stop, report: &dyn Fn(Self::Progress)) -> Option<()> {
        const LINES: Shortlist = Shortlist::best(3);
        // It ends after a while, to spare a battery.
        let nodes = Analyst::nodes_a_minute(game.position().rules());
        let report = &mut |lines: &[SearchResult<ScoredLine>]| {
            let play_out = |line: ScoredLine| line.played_out(game.position(), stop);
            report(lines.iter().map(|result| result.clone().map(play_out)).collect());
        };
        Analyst::new(stop.clone()).watch(&game.tree, game.head(), LINES, nodes, report);
        None
    }
}

#[derive(Serialize, Deserialize)]
pub struct ReviewGame;

impl Search for ReviewGame {
    const NAME: &str = "review";
    /// The share that is done.
    type Progress = f32;
    type Output = Review;

    fn run(self, game: &Game, stop: &Stop, report: &dyn Fn(f32)) -> Option<Review> {
        const REPORTS: f32 = 25.0;
        let mut reported = 0.0;
        Review::of(&game.tree, stop, |share| {
            if (share - reported) * REPORTS >= 1.0 {
                reported = share;
                report(share);
            }
        })
    }
}

/// Answers the move that has just been made in a lesson or a puzzle.
#[derive(Serialize, Deserialize)]
pub struct JudgeTry(pub TaskId);

impl Search for JudgeTry {
    const NAME: &str = "try";
    type Progress = ();
    type Output = Answer;

    fn run(self, game: &Game, stop: &Stop, _: &dyn Fn(())) -> Option<Answer> {
        self.0.task().answer(game, stop)
    }

    fn task(&self) -> Option<&TaskId> {
        Some(&self.0)
    }
}

#[derive(Serialize, Deserialize)]
pub struct FindClue(pub TaskId);

impl Search for FindClue {
    const NAME: &str = "clue";
    type Progress = ();
    type Output = Option<Clue>;

    fn run(self, game: &Game, stop: &Stop, _: &dyn Fn(())) -> Option<Option<Clue>> {
        let clue = self.0.task().clue(game, stop);
        (!stop.is_raised()).then_some(clue)
    }

    fn task(&self) -> Option<&TaskId> {
        Some(&self.0)
    }
}
