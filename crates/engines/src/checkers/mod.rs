//! The computer's checkers: a search over a learned evaluation, with exact endgames.

mod best_move;
mod endgames;
mod evaluation_cache;
mod features;
mod limits;
mod move_picker;
mod multi_pv;
mod network;
mod node;
mod patterns;
mod proof;
mod resources;
mod root;
mod score;
mod search;
pub mod tables;
pub mod training;
mod transposition;

pub use limits::{Knowledge, Limits};
pub use multi_pv::Shortlist;
pub use network::MAN;
use rand::Rng;
pub use score::plies_to_win;
pub use search::DECISIVE;
use shashki_rules::checkers::bitboard::dispatch;
use shashki_rules::checkers::{Move, Position, Standing};
use transposition::TranspositionTable;

use crate::search::{SearchResult, Stop};

/// The position to search, its history, and what bounds the search.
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
pub struct PrincipalVariation {
    pub moves: Vec<Move>,
    /// The score for the side to move, where a man is [`MAN`].
    pub score: i32,
}

/// The share of the points to expect from a score, on the scale that the network is trained to.
pub fn expectation(score: i32) -> f32 {
    1.0 / (1.0 + (-score as f32 / network::LOGIT).exp())
}

/// Keeps what one search learns for the next, unless a count of nodes has to repeat exactly.
#[derive(Default)]
pub struct Engine {
    tt: Option<TranspositionTable>,
}

impl Engine {
    /// Reports each depth as it is finished. `None` if there is no move.
    pub fn best_move(
        &mut self,
        request: SearchRequest,
        rng: &mut dyn Rng,
        report: &mut dyn FnMut(&SearchResult<PrincipalVariation>),
    ) -> Option<SearchResult<PrincipalVariation>> {
        const NODES_PER_MILLISECOND: u64 = 10_000;
        let Limits { nodes, time, depth, .. } = request.limits;
        if nodes < u64::MAX {
            self.tt = None;
        }
        let by_time = time.map_or(u64::MAX, |time| {
            (time.as_millis() as u64).saturating_mul(NODES_PER_MILLISECOND)
        });
        let expected = nodes.min(by_time).min(3_u64.saturating_pow(u32::from(depth) + 4));
        let tt = self
            .tt
            .take()
            .filter(|tt| tt.is_large_enough(expected))
            .unwrap_or_else(|| TranspositionTable::for_nodes(expected));
        let tt = self.tt.insert(tt);
        let variety = request.standing.position.variety();
        dispatch!(variety, V => best_move::search::<V>(request, tt, rng, report))
    }

    /// The best moves, the best first, as of the last depth that was finished. Each depth is
    /// reported. A verdict is what the search and the tables say, and is not proved further. It
    /// goes by nodes and depth alone, and keeps its transposition table for the next request.
    pub fn multi_pv(
        &mut self,
        request: SearchRequest,
        shortlist: Shortlist,
        report: &mut dyn FnMut(&[SearchResult<PrincipalVariation>]),
    ) -> Vec<SearchResult<PrincipalVariation>> {
        let nodes = request.limits.nodes;
        let kept = self.tt.take().filter(|tt| tt.is_large_enough(nodes));
        let tt = self.tt.insert(kept.unwrap_or_else(|| TranspositionTable::for_nodes(nodes)));
        let variety = request.standing.position.variety();
        dispatch!(variety, V => multi_pv::search::<V>(request, shortlist, tt, report))
    }
}

/// How far ahead the side to move stands after a short search, in men.
pub fn lead(standing: &Standing) -> f32 {
    let limits =
        Limits { nodes: 4_000, uses_endgames: false, knowledge: Knowledge::Fixed, ..Limits::NONE };
    let request = SearchRequest { standing, earlier: &[], limits, stop: &Stop::default() };
    let result = Engine::default().best_move(request, &mut rand::rng(), &mut |_| {});
    let stuck = dispatch!(standing.position.variety(), V => score::stuck_score::<V>(0));
    result.map_or(stuck, |result| result.choice.score) as f32 / MAN as f32
}
