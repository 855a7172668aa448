//! What every request has in common.

use serde::Serialize;
use serde::de::DeserializeOwned;
use shashki_engines::Computer;
use shashki_engines::search::Stop;
use shashki_game::Game;

/// Something to work out about a game. `server.rs` lists them all.
pub trait Request {
    const LANE: Lane;
    /// What it reports on the way.
    type Progress: Serialize + DeserializeOwned + Send + 'static;
    type Output: Serialize + DeserializeOwned + Send + Sync + 'static;

    /// `None` if it was stopped, or has nothing to give.
    fn run(self, context: Context<Self::Progress>) -> Option<Self::Output>;
}

/// What a request runs with.
pub struct Context<'a, Progress> {
    /// The request is about its head.
    pub(crate) game: &'a Game,
    /// It remembers the lane's earlier searches.
    pub(crate) computer: &'a mut Computer,
    pub(crate) stop: &'a Stop,
    pub(crate) report: &'a dyn Fn(Progress),
}

/// Each lane has a server of its own, which takes requests in order. That way the computer's move
/// never waits for a minute of analysis.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Lane {
    /// Moves and hints.
    Play,
    Analysis,
    Review,
    /// Answers that must come while the computer thinks.
    Other,
    /// A web page has a module of its own for this, which `engines.js` knows by the lane's number.
    Print = 4,
}
