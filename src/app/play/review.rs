//! Runs the review of a game, and hands it to the session.

use bevy::prelude::*;
use shashki_game::{Game, NodeId, Step};
use shashki_learn::Finding;
use shashki_learn::coach::Remark;
use shashki_service::{Explain, ReviewGame};

use crate::app::base::{EngineCall, EngineService, Phase};
use crate::app::session::{Request, SaveSlot, Session};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Reviewer>()
        .add_message::<ReviewRequest>()
        .init_resource::<Explanation>()
        .add_systems(Update, run_review.before(Phase::Listen))
        .add_systems(Update, explain.run_if(resource_changed::<Session>).in_set(Phase::Show));
}

#[derive(Message, Clone, Copy, PartialEq)]
pub enum ReviewRequest {
    /// Shows the review, and begins it unless there is one.
    Show,
    Begin,
    Cancel,
}

#[derive(Resource, Default)]
pub struct Reviewer(Option<RunningReview>);

struct RunningReview {
    job: EngineCall<ReviewGame>,
    share_done: f32,
    game: SaveSlot,
    /// An edit of the main line makes the review useless.
    main_line: Vec<(NodeId, Step)>,
}

impl Reviewer {
    /// The share that is done of a review that is under way.
    pub fn progress(&self) -> Option<f32> {
        self.0.as_ref().map(|running| running.share_done)
    }
}

/// The coach's words on the marked move that is shown.
#[derive(Resource, Default)]
pub struct Explanation(Option<((SaveSlot, NodeId), EngineCall<Explain>)>);

impl Explanation {
    /// `None` until they have been found.
    pub fn remark(&self) -> Option<&Remark> {
        self.0.as_ref()?.1.output()
    }

    pub fn is_pending(&self) -> bool {
        self.0.as_ref().is_some_and(|(_, job)| !job.has_ended())
    }
}

fn explain(
    session: Res<Session>,
    engines: Res<EngineService>,
    mut explanation: ResMut<Explanation>,
) {
    let finding = session.shown_finding();
    let wanted = finding.map(|finding| (session.slot().clone(), finding.node));
    if explanation.0.as_ref().map(|(about, _)| about) != wanted.as_ref() {
        let ask = |finding: &Finding| engines.ask(Explain(finding.clone()), session.game());
        explanation.0 = wanted.zip(finding.map(ask));
    }
}

fn run_review(
    mut asked: MessageReader<ReviewRequest>,
    session: Res<Session>,
    engines: Res<EngineService>,
    mut reviewer: ResMut<Reviewer>,
    mut requests: MessageWriter<Request>,
) {
    match asked.read().last() {
        Some(ReviewRequest::Show) if session.review().is_some() || reviewer.0.is_some() => {}
        Some(ReviewRequest::Show | ReviewRequest::Begin) => {
            let job = engines.ask(ReviewGame, session.game());
            reviewer.0 = Some(RunningReview {
                job,
                share_done: 0.0,
                game: session.slot().clone(),
                main_line: main_line(session.game()),
            });
        }
        Some(ReviewRequest::Cancel) => reviewer.0 = None,
        None => {}
    }
    let Some(running) = &mut reviewer.0 else { return };
    if running.game != *session.slot() || running.main_line != main_line(session.game()) {
        reviewer.0 = None;
    } else if let Some(review) = running.job.output() {
        requests.write(Request::AddReview(review.clone()));
        reviewer.0 = None;
    } else if let Some(share) = running.job.take_reports().pop() {
        running.share_done = share;
    }
}

pub(super) fn main_line(game: &Game) -> Vec<(NodeId, Step)> {
    game.tree.future(NodeId::START).map(|turn| (turn.node, turn.step.clone())).collect()
}
