//! The window's side of the engine service.

use std::sync::Arc;

use bevy::prelude::*;
use shashki_game::Game;
use shashki_service::{AnyRequest, Reply, Request, encode};

use super::platform::{EngineHost, SentRequest};
use super::{Job, Waker};

/// Its clones share one service, which lives as long as the window.
#[derive(Resource, Clone)]
pub struct EngineService {
    host: Arc<EngineHost>,
    waker: Waker,
}

/// A request that has been sent. Dropping it stops the work.
#[derive(Deref)]
pub struct EngineCall<R: Request> {
    #[deref]
    job: Job<R::Progress, R::Output>,
    _sent: SentRequest,
}

impl FromWorld for EngineService {
    fn from_world(world: &mut World) -> Self {
        Self::new(world.resource::<Waker>().clone())
    }
}

impl EngineService {
    pub fn new(waker: Waker) -> Self {
        Self { host: default(), waker }
    }

    /// The request is about the game's head.
    pub fn ask<R: Request + Into<AnyRequest>>(&self, request: R, game: &Game) -> EngineCall<R> {
        let (job, reporter) = Job::new(&self.waker);
        let on_reply = move |reply: Option<Vec<u8>>| match reply.as_deref().map(Reply::decode) {
            Some(Reply::Progress(progress)) => reporter.report(progress),
            Some(Reply::Done(output)) => reporter.finish(output),
            Some(Reply::Failed(cause)) => {
                reporter.waker.report_panic(cause);
                reporter.finish(None);
            }
            None => reporter.finish(None),
        };
        let sent = self.host.send(R::LANE, encode(request, game), job.stop.clone(), on_reply);
        EngineCall { job, _sent: sent }
    }
}
