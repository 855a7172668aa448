//! Multi-PV: the best few moves, each with its own line and score, all to one depth.

use shashki_rules::board::bits::Bits;
use shashki_rules::checkers::Move;
use shashki_rules::checkers::bitboard::ConstVariety;

use super::best_move::{PIECES_NEAR_ENDGAME, with_routes};
use super::endgames::TableResult;
use super::node::Node;
use super::request::{PrincipalVariation, SearchRequest};
use super::resources;
use super::root::RootMove;
use super::search::{Context, DECISIVE, Search};
use super::transposition::{Key, TranspositionTable};
use crate::search::{SearchResult, Verdict};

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
    SearchRequest { standing, earlier, limits, stop }: SearchRequest,
    shortlist: Shortlist,
    tt: &TranspositionTable,
    report: &mut dyn FnMut(&[SearchResult<PrincipalVariation>]),
) -> Vec<SearchResult<PrincipalVariation>> {
    let root = Node::<V>::at_root(standing, earlier);
    let mut plies = root.plies();
    if !shortlist.among.is_empty() {
        plies.retain(|ply| {
            shortlist.among.iter().any(|wanted| standing.position.ply(wanted) == *ply)
        });
    }
    let is_near = (root.board.own | root.board.enemy).count() <= PIECES_NEAR_ENDGAME;
    let endgames = (limits.uses_endgames && is_near)
        .then(|| resources::endgames::<V>(limits.knowledge, stop))
        .flatten();
    let game_keys: Vec<_> =
        earlier.iter().map(|position| Key::of(&position.board::<V>())).collect();
    let network = resources::network::<V>(limits.knowledge);
    let context = Context {
        knowledge: limits.knowledge,
        network,
        endgames,
        tt,
        game_keys: &game_keys,
        max_nodes: limits.nodes,
        deadline: None,
        stop,
    };
    let (mut search, mut ranked) = (Search::<V>::new(context), Vec::new());
    for depth in 1..=limits.depth {
        let mut lines = Vec::new();
        for place in 0..shortlist.most.min(plies.len()) {
            let root_moves = plies[place..].iter().map(|&ply| RootMove { ply, bias: 0 }).collect();
            let best = search.iterative_deepening(&root, root_moves, depth, |_, _| {});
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
            let verdict = match best.score {
                DECISIVE.. => Some(Verdict::Win),
                score if score <= -DECISIVE => Some(Verdict::Loss),
                _ => is_drawn.then_some(Verdict::Draw),
            };
            let moves = with_routes(standing.position, search.principal_variation(&root, best));
            lines.push(SearchResult {
                choice: PrincipalVariation { moves, score: best.score },
                verdict,
                depth,
                nodes: search.nodes,
            });
        }
        lines.sort_by_key(|line| -line.choice.score);
        ranked = lines;
        report(&ranked);
        if depth >= 8 && ranked.iter().all(|line| line.verdict.is_some()) || ranked.is_empty() {
            break;
        }
    }
    ranked
}
