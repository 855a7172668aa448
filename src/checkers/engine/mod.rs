//! The computer's checkers: a search over a learned evaluation, with exact endgames.

mod analysis;
mod endgames;
mod knowledge;
mod levels;
mod memory;
mod network;
mod node;
mod order;
mod proof;
mod root;
mod search;
mod thinking;
pub mod training;

pub use analysis::Shortlist;
pub use endgames::Exact;
pub use levels::Limits;
use memory::Memory;
pub use network::MAN;
use rand::Rng;
pub use search::DECISIVE;

use super::table::dispatch;
use super::{Move, Position, Standing, Variety};
use crate::search::{SearchResult, Stop};

/// What to think about.
#[derive(Clone, Copy)]
pub struct SearchRequest<'a> {
    pub standing: &'a Standing,
    /// The positions that led here, the oldest first.
    pub earlier: &'a [Position],
    pub limits: Limits,
    pub stop: &'a Stop,
}

/// The best line found so far. It is never empty.
#[derive(Clone, Debug)]
pub struct Line {
    pub moves: Vec<Move>,
    /// For the side to move, where a man is [`MAN`].
    pub score: i32,
}

/// The share of the points to expect from a score, on the scale that the network is trained to.
pub fn expectation(score: i32) -> f32 {
    1.0 / (1.0 + (-score as f32 / network::LOGIT).exp())
}

/// Keeps what one search learns for the next, unless a count of nodes has to repeat exactly.
#[derive(Default)]
pub struct Engine {
    memory: Option<Memory>,
}

impl Engine {
    /// Reports each depth as it is finished. `None` if there is no move.
    pub fn think(
        &mut self,
        question: SearchRequest,
        rng: &mut dyn Rng,
        report: &mut dyn FnMut(&SearchResult<Line>),
    ) -> Option<SearchResult<Line>> {
        const NODES_A_MILLISECOND: u64 = 10_000;
        let Limits { nodes, time, depth, .. } = question.limits;
        if nodes < u64::MAX {
            self.memory = None;
        }
        let by_time = time
            .map_or(u64::MAX, |time| (time.as_millis() as u64).saturating_mul(NODES_A_MILLISECOND));
        let expected = nodes.min(by_time).min(3_u64.saturating_pow(u32::from(depth) + 4));
        let memory = self
            .memory
            .take()
            .filter(|memory| memory.suits(expected))
            .unwrap_or_else(|| Memory::for_nodes(expected));
        let memory = self.memory.insert(memory);
        dispatch!(question.standing.position.variety(), V => thinking::think::<V>(question, memory, rng, report))
    }

    /// The best moves, the best first, as of the last depth that was finished. Each depth is
    /// reported. A verdict is what the search and the tables say, and is not proved further. It
    /// goes by nodes and depth alone, and keeps its memory for the next question.
    pub fn rank(
        &mut self,
        question: SearchRequest,
        shortlist: Shortlist,
        report: &mut dyn FnMut(&[SearchResult<Line>]),
    ) -> Vec<SearchResult<Line>> {
        let nodes = question.limits.nodes;
        let kept = self.memory.take().filter(|memory| memory.suits(nodes));
        let memory = self.memory.insert(kept.unwrap_or_else(|| Memory::for_nodes(nodes)));
        dispatch!(question.standing.position.variety(), V => analysis::rank::<V>(question, shortlist, memory, report))
    }
}

/// Returns once the variety's endgame tables are built.
pub fn wait_for_endgames(variety: Variety) {
    dispatch!(variety, V => knowledge::endgames::<V>(&Stop::default()));
}

/// What the endgame tables say of a position, if it has few enough pieces.
pub fn exact(position: &Position) -> Option<Exact> {
    dispatch!(position.variety(), V => knowledge::endgames::<V>(&Stop::default())?.probe(&position.board::<V>()))
}

/// How far ahead the side to move stands after a glance, in men.
pub fn lead(standing: &Standing) -> f32 {
    let limits = Limits { nodes: 4_000, uses_endgames: false, ..Limits::NONE };
    let question = SearchRequest { standing, earlier: &[], limits, stop: &Stop::default() };
    let thought = Engine::default().think(question, &mut rand::rng(), &mut |_| {});
    thought.map_or(-search::WIN, |thought| thought.choice.score) as f32 / MAN as f32
}
