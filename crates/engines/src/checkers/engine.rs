//! Runs searches, and keeps the transposition table from one to the next.

use rand::Rng;
use shashki_rules::checkers::bitboard::dispatch;
use shashki_rules::checkers::{Position, Standing, Variety};

use super::limits::{Limits, TableUse};
use super::multi_pv::{self, Shortlist};
use super::network::MAN;
use super::node::Node;
use super::request::{PrincipalVariation, SearchRequest};
use super::transposition::TranspositionTable;
use super::{best_move, score};
use crate::search::{SearchResult, Stop};

/// Keeps what one search learns for the next. It may serve any games, of any varieties.
#[derive(Default)]
pub struct Engine {
    table: Option<(Variety, TranspositionTable)>,
    /// The game in which the table's scores were found, if they depend on its past.
    scored_in: Option<(Standing, Vec<Position>)>,
}

impl Engine {
    /// Reports each depth as it is finished. `None` if there is no move.
    ///
    /// A search that is limited by nodes has to repeat exactly, so it has a table of its own.
    pub fn best_move(
        &mut self,
        request: SearchRequest,
        rng: &mut dyn Rng,
        report: &mut dyn FnMut(&SearchResult<PrincipalVariation>),
    ) -> Option<SearchResult<PrincipalVariation>> {
        let nodes = request.limits.expected_nodes();
        let table = if request.limits.nodes < u64::MAX {
            &TranspositionTable::for_nodes(nodes)
        } else {
            self.expire_scores_of_another_past(request);
            self.kept_table(request, nodes)
        };
        let variety = request.standing.position.variety();
        dispatch!(variety, V => best_move::search::<V>(request, table, rng, report))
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
        let table = self.kept_table(request, request.limits.nodes);
        let variety = request.standing.position.variety();
        dispatch!(variety, V => multi_pv::search::<V>(request, shortlist, table, report))
    }

    fn kept_table(&mut self, request: SearchRequest, nodes: u64) -> &TranspositionTable {
        let variety = request.standing.position.variety();
        self.table.take_if(|(kept, table)| *kept != variety || !table.is_large_enough(nodes));
        &self.table.get_or_insert_with(|| (variety, TranspositionTable::for_nodes(nodes))).1
    }

    /// A key leaves out the draw counts and the positions that could repeat, but a score does not.
    fn expire_scores_of_another_past(&mut self, request: SearchRequest) {
        let SearchRequest { standing, earlier, .. } = request;
        let past_matters = dispatch!(standing.position.variety(), V => {
            Node::<V>::at_root(standing, earlier).depends_on_past()
        });
        let game = past_matters.then(|| (*standing, earlier.to_vec()));
        if game != self.scored_in
            && let Some((_, table)) = &mut self.table
        {
            table.expire_scores();
        }
        self.scored_in = game;
    }
}

/// How far ahead the side to move stands after a short search, in men.
pub fn lead(standing: &Standing) -> f32 {
    let limits = Limits { nodes: 4_000, tables: TableUse::None, ..Limits::NONE };
    let request = SearchRequest { standing, earlier: &[], limits, stop: &Stop::default() };
    let result = Engine::default().best_move(request, &mut rand::rng(), &mut |_| {});
    let stuck = dispatch!(standing.position.variety(), V => score::stuck_score::<V>(0));
    result.map_or(stuck, |result| result.choice.score) as f32 / MAN as f32
}

#[cfg(test)]
mod tests;
