//! The window's side of the engine service.

use std::sync::Arc;

use bevy::prelude::*;
use shashki_game::Game;
use shashki_service::{AnyRequest, Reply, Request, encode};

use super::Waker;
use super::pending::Pending;
use super::platform::{EngineHost, SentRequest};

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
    pending: Pending<R::Progress, R::Output>,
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
        let (pending, reporter) = Pending::new(&self.waker);
        let waker = self.waker.clone();
        let on_reply = move |reply: Option<Vec<u8>>| match reply.as_deref().map(Reply::decode) {
            Some(Reply::Progress(progress)) => reporter.report(progress),
            Some(Reply::Done(output)) => reporter.finish(output),
            Some(Reply::Failed(cause)) => {
                waker.report_panic(cause);
                reporter.finish(None);
            }
            None => reporter.finish(None),
        };
        let sent = self.host.send(R::LANE, encode(request, game), pending.stop.clone(), on_reply);
        EngineCall { pending, _sent: sent }
    }
}
