//! Multi-PV: the best few moves, each with its own line and score, all to one depth.

use shashki_rules::checkers::Move;
use shashki_rules::checkers::bitboard::ConstVariety;

use super::endgames::TableResult;
use super::limits::TableUse;
use super::node::Node;
use super::request::{PrincipalVariation, SearchRequest};
use super::resources::{self, PIECES_NEAR_ENDGAME};
use super::search::{COUNT_COST, Context, Search};
use super::transposition::{Key, TranspositionTable};
use crate::search::{DECISIVE, SearchResult, Verdict, WIN};

/// Which moves to rank, and how many of the best are wanted.
#[derive(Clone, Copy)]
pub struct Shortlist<'a> {
    /// The moves to rank. If it is empty, every legal move is ranked.
    pub among: &'a [Move],
    pub most: usize,
}

impl Shortlist<'_> {
    pub const fn best(most: usize) -> Self {
        Self { among: &[], most }
    }
}

pub fn search<V: ConstVariety>(
    request: SearchRequest,
    shortlist: Shortlist,
    transpositions: &TranspositionTable,
    report: &mut dyn FnMut(&[SearchResult<PrincipalVariation>]),
) -> Vec<SearchResult<PrincipalVariation>> {
    let SearchRequest { standing, earlier, limits, stop } = request;
    let root = Node::<V>::at_root(standing, earlier);
    let mut plies = root.plies();
    if !shortlist.among.is_empty() {
        plies.retain(|ply| {
            shortlist.among.iter().any(|wanted| standing.position.ply(wanted) == *ply)
        });
    }
    let endgames = (limits.tables == TableUse::All && root.pieces() <= PIECES_NEAR_ENDGAME)
        .then(|| resources::endgames::<V>(stop, None))
        .flatten();
    let tables = endgames.as_ref().and_then(|endgames| endgames.holding(&root.board));
    // Moves with equal scores stay in this order.
    if let Some(tables) = tables {
        plies = tables.ranked(&root.board, &plies).into_iter().map(|(ply, _)| ply).collect();
    }
    // A score tells how far off the next capture is, and the tables' order how long the game lasts.
    // So in a lost ending each move is searched alone, and only a draw by rule changes the order.
    let is_lost = tables
        .is_some_and(|tables| matches!(tables.probe(&root.board), Some(TableResult::Loss(_))));
    let (places, least) = if is_lost { (plies.len(), -DECISIVE) } else { (shortlist.most, -WIN) };
    let context = Context {
        endgames,
        game_keys: &Key::of_each::<V>(earlier),
        max_nodes: limits.nodes,
        count_cost: if endgames.is_none() { COUNT_COST } else { 0 },
        ..Context::new(resources::network::<V>(), transpositions, stop)
    };
    let mut search = Search::<V>::new(context);
    let mut ranked = Vec::new();
    for depth in 1..=limits.depth {
        let mut lines = Vec::new();
        for place in 0..places.min(plies.len()) {
            let rivals = if is_lost { &plies[place..=place] } else { &plies[place..] };
            let best = search.best_of(&root, rivals, depth);
            if search.is_stopped {
                return ranked;
            }
            let found = plies.iter().position(|&ply| ply == best.ply).unwrap_or(place);
            plies[place..=found].rotate_right(1);
            let after = root.board.after(&best.ply);
            let is_drawn = endgames.is_some_and(|tables| {
                tables.probe_counted(&after) == Some(TableResult::Draw)
                    || (best.score == 0 && tables.plain.probe(&after).is_some())
            });
            let verdict = Verdict::of_score(best.score).or(is_drawn.then_some(Verdict::Draw));
            let choice = search.principal_variation(standing.position, best);
            lines.push(SearchResult { choice, verdict, depth, nodes: search.nodes });
        }
        lines.sort_by_key(|line| -line.choice.score.max(least));
        lines.truncate(shortlist.most);
        ranked = lines;
        report(&ranked);
        if depth >= 8 && ranked.iter().all(|line| line.verdict.is_some()) || ranked.is_empty() {
            break;
        }
    }
    ranked
}
