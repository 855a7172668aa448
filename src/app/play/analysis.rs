//! The live analysis of the position that is shown.

use bevy::prelude::*;
use shashki_engines::search::SearchResult;
use shashki_game::Intent;
use shashki_learn::{Finding, ScoredLine};
use shashki_service::AnalysePosition;

use crate::app::base::{Action, EngineCall, EngineService, Phase, Screen};
use crate::app::scene::Suggestions;
use crate::app::session::{Change, Session};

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
    pub lines: Vec<SearchResult<ScoredLine>>,
    job: Option<EngineCall<AnalysePosition>>,
}

impl Analysis {
    fn stop(&mut self) {
        self.job = None;
        self.lines.clear();
    }
}

fn analyse(
    mut actions: MessageReader<Action>,
    mut changes: MessageReader<Change>,
    session: Res<Session>,
    engines: Res<EngineService>,
    mut analysis: ResMut<Analysis>,
) {
    for _ in actions.read().filter(|&&action| action == Action::Analyse) {
        analysis.is_on = !analysis.is_on && session.allows_help();
    }
    for change in changes.read() {
        analysis.stop();
        analysis.is_on &= !matches!(change, Change::Opened) || session.is_study();
    }
    let can_run = session.game().kind().features().review && session.shown_ending().is_none();
    if !(analysis.is_on && can_run) {
        return analysis.stop();
    }
    let job =
        analysis.job.get_or_insert_with(|| engines.ask(AnalysePosition, &session.shown_game()));
    if let Some(lines) = job.take_reports().pop() {
        analysis.lines = lines;
    }
}

/// Just before a mistake, a review marks the bad move, its refutation and a better move. Just after
/// one, it marks only the refutation. Elsewhere the analysis marks its best move.
fn suggest_best_move(
    session: Res<Session>,
    analysis: Res<Analysis>,
    mut suggestions: ResMut<Suggestions>,
) {
    let tree = &session.game().tree;
    let view = session.view();
    let ahead = session.review().and_then(|review| review.finding_after(tree, view));
    let behind = session.review().and_then(|review| review.finding_at(view));
    let punishing = |finding: Option<&Finding>, ply: usize| {
        finding?.punishment.as_ref()?.moves.get(ply).cloned()
    };
    let better = ahead.and_then(|finding| finding.better.as_ref());
    let analysed = analysis.lines.first();
    let best = better.or(analysed.map(|best| &best.choice)).map(|line| line.moves[0].clone());
    if let Some(best) = best.or_else(|| punishing(behind, 1)) {
        suggestions.good.push((*session.shown_position(), Intent::Move(best)));
    }
    let mut position = *session.shown_position();
    for bad in [0, 1].into_iter().filter_map(|ply| punishing(ahead, ply)) {
        let after = position.after(&bad);
        suggestions.bad.push((position, Intent::Move(bad)));
        position = after;
    }
}
