//! Reads requests and answers them.

use serde::{Deserialize, Serialize};
use shashki_engines::Computer;
use shashki_engines::search::Stop;
use shashki_game::Game;

use crate::printing::{DrawBitmap, Print};
use crate::protocol::{Reply, failure, to_bytes};
use crate::request::{Context, Lane, Request};
use crate::searches::{AnalysePosition, ChooseMove, ConsiderDraw, FindHint, ReviewGame};
use crate::teaching::{Explain, FetchCurriculum, FindClue, FindMoments, JudgeTry};

/// It lives as long as the program, so the engines keep their tables from one request to the next.
#[derive(Default)]
pub struct Server {
    computer: Computer,
}

/// A request and its game, as a [`Server`] takes them.
pub fn encode(request: impl Into<AnyRequest>, game: &Game) -> Vec<u8> {
    to_bytes(&(request.into(), game))
}

macro_rules! requests {
    ($($name:ident),*) => {
        #[derive(Serialize, Deserialize)]
        pub enum AnyRequest {
            $($name($name),)*
        }

        $(impl From<$name> for AnyRequest {
            fn from(request: $name) -> Self {
                Self::$name(request)
            }
        })*

        impl Server {
            /// The code for any other lane's requests is left out of the program.
            pub fn serve_only(
                &mut self,
                is_served: impl Fn(Lane) -> bool,
                request: &[u8],
                stop: &Stop,
                post: &dyn Fn(Vec<u8>),
            ) {
                match postcard::from_bytes(request) {
                    $(Ok((AnyRequest::$name(request), game)) if is_served($name::LANE) => {
                        self.run(request, &game, stop, post)
                    })*
                    Ok(_) => post(failure("the request came to the wrong lane".to_owned())),
                    Err(error) => post(failure(error.to_string())),
                }
            }
        }
    };
}
requests!(
    AnalysePosition,
    ChooseMove,
    ConsiderDraw,
    DrawBitmap,
    Explain,
    FetchCurriculum,
    FindClue,
    FindHint,
    FindMoments,
    JudgeTry,
    Print,
    ReviewGame
);

impl Server {
    /// Runs an encoded request, and posts each encoded [`Reply`].
    pub fn serve(&mut self, request: &[u8], stop: &Stop, post: &dyn Fn(Vec<u8>)) {
        self.serve_only(|_| true, request, stop, post);
    }

    fn run<R: Request>(&mut self, request: R, game: &Game, stop: &Stop, post: &dyn Fn(Vec<u8>)) {
        let send = |reply: Reply<R::Progress, R::Output>| post(to_bytes(&reply));
        let report = &|progress| send(Reply::Progress(progress));
        let context = Context { game, computer: &mut self.computer, stop, report };
        // A request may have been stopped while it waited for its turn.
        send(Reply::Done(if stop.is_raised() { None } else { request.run(context) }));
    }
}
