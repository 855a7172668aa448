//! The checkers engine, asked about any point of a game.

use crate::board::Side;
use crate::checkers::engine::{DECISIVE, Engine, Limits, Line, MAN, SearchRequest, Shortlist};
use crate::game::{NodeId, Position, SearchResult, Stop, Tree};

/// An engine that keeps its transposition table from one position to the next.
#[derive(Default)]
pub struct Analyst {
    engine: Engine,
    pub stop: Stop,
}

impl Analyst {
    pub fn new(stop: Stop) -> Self {
        Self { engine: Engine::default(), stop }
    }

    /// The best lines, scored for the side to move. There are none in any game but checkers.
    pub fn lines(
        &mut self,
        tree: &Tree,
        node: NodeId,
        shortlist: Shortlist,
        nodes: u64,
    ) -> Vec<SearchResult<Line>> {
        self.watch(tree, node, shortlist, Limits { nodes, ..Limits::NONE }, &mut |_| {})
    }

    pub fn best(&mut self, tree: &Tree, node: NodeId, nodes: u64) -> Option<Line> {
        self.lines(tree, node, Shortlist::best(1), nodes).pop().map(|result| result.choice)
    }

    /// The best lines within `limits`, reported as each depth is finished.
    pub fn watch(
        &mut self,
        tree: &Tree,
        node: NodeId,
        shortlist: Shortlist,
        limits: Limits,
        report: &mut dyn FnMut(&[SearchResult<Line>]),
    ) -> Vec<SearchResult<Line>> {
        let Position::Checkers(standing) = tree.position(node) else { return Vec::new() };
        let earlier = tree.checkers_history(node);
        self.engine.multi_pv(
            SearchRequest { standing, earlier: &earlier, limits, stop: &self.stop },
            shortlist,
            report,
        )
    }
}

/// A side's score as White's lead in men, such as `+0.35`, or as the sign for a won game.
pub fn score_text(score: i32, side: Side) -> String {
    match if side == Side::White { score } else { -score } {
        DECISIVE.. => "+−".to_owned(),
        lost if lost <= -DECISIVE => "−+".to_owned(),
        0 => "0.00".to_owned(),
        lead => format!("{:+.2}", lead as f32 / MAN as f32).replace('-', "−"),
    }
}
