//! The live analysis of the position that is shown.

use bevy::prelude::*;

use crate::app::base::{Action, Job, Phase, Screen, Waker, Work};
use crate::app::scene::Suggestions;
use crate::app::session::{Change, Session};
use crate::game::{Intent, NodeId, SearchResult, Stop, Tree};
use crate::learn::{Analyst, Line, Shortlist};

const LINES: usize = 3;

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
    job: Option<Job<AnalysePosition>>,
}

impl Analysis {
    fn stop(&mut self) {
        (self.job, self.lines) = default();
    }
}

struct AnalysePosition {
    tree: Tree,
    node: NodeId,
}

impl Work for AnalysePosition {
    type Progress = Vec<SearchResult<Line>>;
    type Output = ();

    fn run(self, stop: &Stop, report: &dyn Fn(Self::Progress)) -> Option<()> {
        // It ends after a while, to spare a battery.
        let nodes = Analyst::nodes_a_minute(self.tree.position(self.node).rules());
        let report = &mut |lines: &[_]| report(lines.to_vec());
        Analyst::new(stop.clone()).watch(
            &self.tree,
            self.node,
            Shortlist::best(LINES),
            nodes,
            report,
        );
        None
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
        let work = AnalysePosition { tree: session.game().tree.clone(), node: session.view() };
        Job::spawn(work, &waker)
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
