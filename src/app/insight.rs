//! The engine's view of a checkers game: its review, and the live analysis of the position.

use bevy::prelude::*;

use super::input::keys::Shortcut;
use super::job::Job;
use super::pace::Alarm;
use super::saves::SaveNow;
use super::scene::{Mark, Marks};
use super::session::{Change, Session};
use super::{Phase, Screen};
use crate::checkers::engine::{Limits, Line, Shortlist};
use crate::game::{Intent, Kind, Move, SearchResult, Stop};
use crate::learn::{Analyst, Review};

const LINES: usize = 3;
/// The analysis of one position ends here, after about a minute, to spare a battery.
const MOST_NODES: u64 = 400_000_000;
/// The window is told of a review's progress in this many steps.
const STEPS: f32 = 25.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Insight>().add_message::<Ask>().add_systems(
        Update,
        ((review, analyse).in_set(Phase::Show), mark_best_move.in_set(Phase::Animate)),
    );
}

#[derive(Message, Clone, Copy, PartialEq)]
pub enum Ask {
    Review,
    Cancel,
}

#[derive(Resource, Default)]
pub struct Insight {
    reviewing: Option<Job<Review, f32>>,
    pub is_analysing: bool,
    analysis: Option<Job<(), Vec<SearchResult<Line>>>>,
}

impl Insight {
    /// The share that is done of a review that is under way.
    pub fn progress(&self) -> Option<f32> {
        self.reviewing.as_ref().map(Job::news)
    }

    /// The best lines so far in the position on the board.
    pub fn lines(&self) -> Vec<SearchResult<Line>> {
        self.analysis.as_ref().map(Job::news).unwrap_or_default()
    }
}

fn review(
    (mut asks, mut changes): (MessageReader<Ask>, MessageReader<Change>),
    (mut insight, mut session): (ResMut<Insight>, ResMut<Session>),
    mut saves: MessageWriter<SaveNow>,
    alarm: Alarm,
) {
    let is_another_game =
        changes.read().filter(|change| matches!(change, Change::Started)).count() > 0;
    match asks.read().last() {
        _ if is_another_game => insight.reviewing = None,
        Some(Ask::Cancel) => insight.reviewing = None,
        Some(Ask::Review) => {
            let tree = session.tree.clone();
            insight.reviewing = Some(Job::with_news(&alarm, move |stop, tell| {
                let mut told = 0.0;
                Review::of(&tree, stop, |share| {
                    if (share - told) * STEPS >= 1.0 {
                        told = share;
                        tell(share);
                    }
                })
            }));
        }
        None => {}
    }
    if let Some(review) = insight.reviewing.as_ref().and_then(Job::answer).cloned() {
        session.take_in(review);
        insight.reviewing = None;
        saves.write(SaveNow);
    }
}

fn analyse(
    (mut shortcuts, mut changes): (MessageReader<Shortcut>, MessageReader<Change>),
    (session, screen): (Res<Session>, Res<State<Screen>>),
    mut insight: ResMut<Insight>,
    alarm: Alarm,
) {
    for _ in shortcuts.read().filter(|shortcut| **shortcut == Shortcut::Analyse) {
        insight.is_analysing ^= true;
    }
    for change in changes.read() {
        insight.analysis = None;
        insight.is_analysing &= !matches!(change, Change::Started);
    }
    let is_open = *screen.get() == Screen::Play
        && session.start().kind() == Kind::Checkers
        && session.ending().is_none();
    if !(insight.is_analysing && is_open) {
        insight.analysis = None;
    } else if insight.analysis.is_none() {
        let (tree, node) = (session.tree.clone(), session.cursor());
        let work = move |stop: &Stop, tell: &dyn Fn(_)| {
            let limits = Limits { nodes: MOST_NODES, ..Limits::NONE };
            Analyst::new(stop.clone()).watch(
                &tree,
                node,
                Shortlist::best(LINES),
                limits,
                &mut |lines| tell(lines.to_vec()),
            );
            None
        };
        insight.analysis = Some(Job::with_news(&alarm, work));
    }
}

/// The analysis points out the next move. Without it, a review points out what was better than the last.
fn mark_best_move(session: Res<Session>, insight: Res<Insight>, mut marks: ResMut<Marks>) {
    let better = || session.review.as_ref()?.finding_at(session.cursor())?.better.clone();
    let line = if insight.is_analysing {
        insight.lines().into_iter().next().map(|best| best.choice)
    } else {
        better()
    };
    if let Some(best) = line.and_then(|line| line.moves.into_iter().next()) {
        marks.push(Mark::suggesting(session.position(), &Intent::Move(Move::Checkers(best))));
    }
}
