//! The requests that make the computer think.

use std::num::NonZeroUsize;
use std::thread;

use serde::{Deserialize, Serialize};
use shashki_engines::search::{Effort, SearchResult};
use shashki_engines::{Offer, accepts_draw, offer};
use shashki_game::{Intent, Level};
use shashki_learn::{Advice, Analyst, Candidates, Review, ScoredLine};

use crate::request::{Context, Lane, Request};

/// Of three cores or more, one is left for the window.
fn effort(level: Level) -> Effort {
    const MAX_THREADS: usize = 4;
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let spare = cores - usize::from(cores > 2);
    Effort {
        threads: NonZeroUsize::new(spare.min(MAX_THREADS)).unwrap_or(NonZeroUsize::MIN),
        ..Effort::at(level)
    }
}

#[derive(Serialize, Deserialize)]
pub struct ChooseMove(pub Level);

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Decision {
    pub chosen: SearchResult<Intent>,
    /// What it would rather do than make that move.
    pub offer: Option<Offer>,
}

impl Request for ChooseMove {
    const LANE: Lane = Lane::Play;
    type Progress = ();
    type Output = Decision;

    fn run(self, Context { game, computer, stop, .. }: Context<()>) -> Option<Self::Output> {
        let chosen = computer.choose(game, effort(self.0), stop)?;
        Some(Decision { chosen, offer: offer(game, self.0) })
    }
}

#[derive(Serialize, Deserialize)]
pub struct FindHint;

impl Request for FindHint {
    const LANE: Lane = Lane::Play;
    type Progress = ();
    type Output = Advice;

    fn run(self, Context { game, computer, stop, .. }: Context<()>) -> Option<Advice> {
        let best = computer.hint(game, effort(Level::STRONGEST), stop)?;
        Some(Advice::explained(game.position(), best))
    }
}

/// Whether the computer takes a draw from the person whom it is playing.
#[derive(Serialize, Deserialize)]
pub struct ConsiderDraw;

impl Request for ConsiderDraw {
    const LANE: Lane = Lane::Other;
    type Progress = ();
    type Output = bool;

    fn run(self, Context { game, .. }: Context<()>) -> Option<bool> {
        Some(accepts_draw(game, !game.seating().own_side()?))
    }
}

/// Reports the best lines as the search deepens.
#[derive(Serialize, Deserialize)]
pub struct AnalysePosition;

impl Request for AnalysePosition {
    const LANE: Lane = Lane::Analysis;
    type Progress = Vec<SearchResult<ScoredLine>>;
    type Output = ();

    fn run(self, Context { game, stop, report, .. }: Context<Self::Progress>) -> Option<()> {
        const LINES: Candidates = Candidates::best(3);
        // It ends after a while, to spare a battery.
        let nodes = Analyst::nodes_a_minute(game.position().rules());
        let finisher = Analyst::new(stop.clone());
        let report = &mut |lines: &[SearchResult<ScoredLine>]| {
            let play_out = |line: ScoredLine| line.played_out(game.position(), &finisher);
            report(lines.iter().map(|result| result.clone().map(play_out)).collect());
        };
        Analyst::new(stop.clone()).watch(&game.tree, game.head(), LINES, nodes, report);
        None
    }
}

#[derive(Serialize, Deserialize)]
pub struct ReviewGame;

impl Request for ReviewGame {
    const LANE: Lane = Lane::Review;
    /// The share that is done.
    type Progress = f32;
    type Output = Review;

    fn run(self, Context { game, stop, report, .. }: Context<f32>) -> Option<Review> {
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
