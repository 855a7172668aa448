//! Chooses a move: by the endgame tables or a lazy SMP search, and then tries to prove the result.

use std::thread;
use std::time::Duration;

use rand::{Rng, RngExt};
use shashki_rules::checkers::bitboard::ConstVariety;
use web_time::Instant;

use super::endgames::{
    EndgameTables, MAX_PIECES, PIECES_WITH_DISTANCES, PLAIN_PIECES, TableResult,
};
use super::network::MAN;
use super::node::Node;
use super::proof::Prover;
use super::request::{PrincipalVariation, SearchRequest};
use super::resources::{self, PIECES_NEAR_ENDGAME};
use super::root::{RootMove, RootResult};
use super::search::{Context, Search};
use super::transposition::{Key, TranspositionTable};
use crate::search::{DECISIVE, SearchResult, Stop, Verdict};

pub fn search<V: ConstVariety>(
    request: SearchRequest,
    transpositions: &TranspositionTable,
    rng: &mut dyn Rng,
    report: &mut dyn FnMut(&SearchResult<PrincipalVariation>),
) -> Option<SearchResult<PrincipalVariation>> {
    let SearchRequest { standing, earlier, limits, stop } = request;
    let root = Node::<V>::at_root(standing, earlier);
    let plies = root.plies();
    if plies.is_empty() {
        return None;
    }
    let built =
        limits.uses_endgames.then(|| resources::prepare_endgames::<V>(limits.knowledge)).flatten();
    // A forced move does not wait for the tables, unless they hold this very position.
    let near = if plies.len() == 1 { MAX_PIECES } else { PIECES_NEAR_ENDGAME };
    let pieces = root.pieces();
    let wants_endgames = limits.uses_endgames && pieces <= near;
    let endgames = match (wants_endgames, limits.waits_for_endgames) {
        (true, true) => resources::endgames::<V>(limits.knowledge, stop),
        (true, false) => built,
        (false, _) => None,
    };
    let game_keys = Key::of_each::<V>(earlier);
    let began = Instant::now();
    let deadline_at = |share, extra| began.checked_add(limits.time?.mul_f32(share) + extra);
    let context = Context {
        count_cost: 0,
        knowledge: limits.knowledge,
        network: resources::network::<V>(limits.knowledge),
        endgames,
        transpositions,
        game_keys: &game_keys,
        max_nodes: limits.nodes,
        deadline: deadline_at(0.97, limits.extra_time),
        stop,
    };
    let mut prover =
        Prover::new(Context { deadline: deadline_at(1.0, limits.extra_time), ..context });

    let noise = limits.noise;
    let biased = |ply| RootMove { ply, bias: rng.random_range(-noise..=noise) };
    let mut root_moves: Vec<_> = plies.into_iter().map(biased).collect();
    let tables = endgames.as_ref().and_then(|endgames| endgames.holding(&root.board));
    let table_result = tables.and_then(|tables| tables.probe(&root.board));
    let mut proved =
        tables.and_then(|tables| narrow_by_tables(tables, &root, &mut root_moves, &mut prover));
    // A forced move is played at once, with just enough of a search to give it a score. So is one
    // that the tables' distances choose.
    let is_settled = table_result.is_some()
        && (pieces <= PLAIN_PIECES || (proved.is_some() && pieces <= PIECES_WITH_DISTANCES));
    let depth =
        if root_moves.len() == 1 || is_settled { limits.depth.min(4) } else { limits.depth };
    // In a drawn ending the tables would score every move alike, so the search does without them.
    let endgames = if table_result == Some(TableResult::Draw) { None } else { endgames };
    let context = Context { endgames, ..context };

    let result_of = |search: &Search<V>, best: RootResult<V::Bits>| SearchResult {
        choice: search.principal_variation(standing.position, best),
        verdict: None,
        depth: best.depth,
        nodes: search.nodes,
    };
    let mut search = Search::<V>::new(context);
    let helpers_stop = Stop::default();
    search.soft_deadline = deadline_at(0.97, Duration::ZERO);
    let (mut best, helper_nodes) = thread::scope(|scope| {
        // Helpers search the same tree, and help only by what they leave in the shared table.
        let help = || {
            let mut helper = Search::<V>::new(Context { stop: &helpers_stop, ..context });
            helper.iterative_deepening(&root, root_moves.clone(), depth, |_, _| {});
            helper.nodes
        };
        let helpers: Vec<_> = (1..limits.threads.get()).map(|_| scope.spawn(help)).collect();
        let best = search.iterative_deepening(&root, root_moves.clone(), depth, |search, best| {
            report(&result_of(search, best))
        });
        helpers_stop.raise();
        (best, helpers.into_iter().filter_map(|helper| helper.join().ok()).sum::<u64>())
    });

    if proved.is_none() && best.score > DECISIVE {
        proved = prover.winning_move(&root, vec![best.ply]).ok().flatten().map(|_| Verdict::Win);
    } else if proved.is_none()
        && (best.score < -DECISIVE || matches!(table_result, Some(TableResult::Loss(_))))
    {
        match prover.saving_move(&root) {
            Ok(None) => proved = Some(Verdict::Loss),
            // The tables call it lost, but a draw count runs out first.
            Ok(Some(saving)) if table_result.is_some() => {
                best.ply = saving;
                proved = Some(Verdict::Draw);
            }
            _ => {}
        }
    }
    if proved == Some(Verdict::Draw) {
        best.score = 0;
    }
    Some(SearchResult {
        verdict: proved,
        nodes: search.nodes + helper_nodes + prover.nodes,
        ..result_of(&search, best)
    })
}

/// Keeps only the moves that hold a win or a draw which the tables know, and returns what is proved.
fn narrow_by_tables<V: ConstVariety>(
    tables: &EndgameTables,
    root: &Node<V>,
    root_moves: &mut Vec<RootMove<V::Bits>>,
    prover: &mut Prover<V>,
) -> Option<Verdict> {
    let result_of = |root_move: &RootMove<_>| tables.result_of(&root.board, &root_move.ply);
    let pieces = root.pieces();
    let is_sure = prover.sure_result(root).is_some();
    let known = tables.probe(&root.board)?;
    match known {
        // A proof would take too long, or there is no distance to choose by. The search looks for
        // a sure win among the moves that keep one, and leans towards the nearest.
        TableResult::Win(nearest)
            if pieces > PIECES_WITH_DISTANCES
                || (pieces > PLAIN_PIECES && !root.is_sure_of(known)) =>
        {
            root_moves.retain(|root_move| matches!(result_of(root_move), TableResult::Win(_)));
            for root_move in root_moves {
                let delay = result_of(root_move).plies().saturating_sub(nearest);
                root_move.bias = -MAN * i32::from(delay.min(4)) / 2;
            }
            is_sure.then_some(Verdict::Win)
        }
        // The search would not tell progress from delay, so the tables choose.
        TableResult::Win(_) => {
            let quickest = prover.suggestions(root);
            let proof = prover.winning_move(root, quickest.clone()).ok();
            let chosen = proof.flatten().or(quickest.first().copied());
            root_moves.retain(|root_move| Some(root_move.ply) == chosen);
            proof.map(|winner| if winner.is_some() { Verdict::Win } else { Verdict::Draw })
        }
        // The evaluation picks among the moves that hold the draw with the best chances.
        TableResult::Draw => {
            let chances = |root_move: &RootMove<_>| tables.chances(&root.board, &root_move.ply);
            let best = root_moves.iter().filter_map(chances).max();
            root_moves.retain(|root_move| chances(root_move) == best);
            Some(Verdict::Draw)
        }
        TableResult::Loss(_) => is_sure.then_some(Verdict::Loss),
    }
}
