//! The live analysis of the position that is shown.

use bevy::prelude::*;

use crate::app::base::{Action, Job, Phase, RunSearch, Screen, SearchJob, Waker};
use crate::app::scene::Suggestions;
use crate::app::session::{Change, Session};
use crate::game::{Intent, SearchResult};
use crate::learn::Line;
use crate::searches::AnalysePosition;

pub(super) fn plugin(app: &mut App) {
    let systems = (analyse.in_set(Phase::Show), suggest_best_move.in_set(Phase::Animate));
    app.init_resource::<Analysis>()
        .add_systems(Update, systems.distributive_run_if(in_state(Screen::Play)))
        .add_systems(OnExit(Screen::Play), |mut analysis: ResMut<Analysis>| analysis.stop());
}

#[derive(Resource, Default)]
pub struct Analysis {
    pub is_on: bool,
    /// The best lines so far.
    pub lines: Vec<SearchResult<Line>>,
    job: Option<SearchJob<AnalysePosition>>,
}

impl Analysis {
    fn stop(&mut self) {
        (self.job, self.lines) = default();
    }
}

fn analyse(
    (mut actions, mut changes): (MessageReader<Action>, MessageReader<Change>),
    (session, waker): (Res<Session>, Res<Waker>),
    mut analysis: ResMut<Analysis>,
) {
    for _ in actions.read().filter(|&&action| action == Action::Analyse) {
        analysis.is_on = !analysis.is_on && session.allows_help();
    }
    for change in changes.read() {
        analysis.stop();
        analysis.is_on &= !matches!(change, Change::Opened);
    }
    let can_run = session.game().kind().features().review && session.shown_ending().is_none();
    if !(analysis.is_on && can_run) {
        return analysis.stop();
    }
    let job = analysis.job.get_or_insert_with(|| {
        Job::spawn(RunSearch(AnalysePosition, session.shown_game()), &waker)
    });
    if let Some(lines) = job.take_reports().pop() {
        analysis.lines = lines;
    }
}

/// The analysis points out the next move. Without it, a review points out what was better than the last.
fn suggest_best_move(
    (session, analysis): (Res<Session>, Res<Analysis>),
    mut suggestions: ResMut<Suggestions>,
) {
    let tree = &session.game().tree;
    let (node, line) = if analysis.is_on {
        (Some(session.view()), analysis.lines.first().map(|best| &best.choice))
    } else {
        let finding = session.review().and_then(|review| review.finding_at(session.view()));
        (tree.parent(session.view()), finding.and_then(|finding| finding.better.as_ref()))
    };
    if let (Some(node), Some(best)) = (node, line.and_then(|line| line.moves.first())) {
        suggestions.0.push((*tree.position(node), Intent::Move(best.clone())));
    }
}
