//! Chooses a move: by the endgame tables or a lazy SMP search, and then tries to prove the result.

use std::thread;
use std::time::Duration;

use rand::{Rng, RngExt};
use shashki_rules::checkers::bitboard::ConstVariety;
use web_time::Instant;

use super::endgames::{
    EndgameTables, Endgames, MAX_PIECES, PIECES_WITH_DISTANCES, PLAIN_PIECES, TableResult,
};
use super::limits::{Limits, TableUse};
use super::network::MAN;
use super::node::Node;
use super::preference::preferences;
use super::proof::Prover;
use super::request::{PrincipalVariation, SearchRequest};
use super::resources::{self, PIECES_NEAR_ENDGAME};
use super::root::{RootMove, RootResult};
use super::search::{COUNT_COST, Context, Search};
use super::sight::SightedSearch;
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
    let began = Instant::now();
    let pieces = root.pieces();
    let endgames = endgames_for::<V>(pieces, limits, stop, began);
    let game_keys = Key::of_each::<V>(earlier);
    let deadline_at = |share, extra| began.checked_add(limits.time?.mul_f32(share) + extra);
    let context = Context {
        count_cost: if endgames.is_none() { COUNT_COST } else { 0 },
        network: resources::network::<V>(),
        endgames,
        transpositions,
        game_keys: &game_keys,
        max_nodes: limits.nodes,
        deadline: deadline_at(0.97, limits.extra_time),
        stop,
    };
    let mut prover =
        Prover::new(Context { deadline: deadline_at(1.0, limits.extra_time), ..context });

    let tables = endgames.as_ref().and_then(|endgames| endgames.holding(&root.board));
    // The tables may need a sacrifice that care would rule out.
    let reluctance = if tables.is_none() { limits.reluctance } else { 0 };
    let mut root_moves = preferences(&root.board, &plies, Limits { reluctance, ..limits }, rng);
    let mut sighted_nodes = 0;
    if let Some(sight) = limits.sight {
        let mut search =
            SightedSearch::new(sight, limits, context.network, &game_keys, rng.random());
        root_moves = vec![RootMove { ply: search.best(&root, &root_moves).ply, bias: 0 }];
        sighted_nodes = search.nodes;
    }
    let table_result = tables.and_then(|tables| tables.probe(&root.board));
    let mut proved =
        tables.and_then(|tables| narrow_by_tables(tables, &root, &mut root_moves, &mut prover));
    // A forced move is played at once, with just enough of a search to give it a score. So is one
    // that the tables' distances choose.
    let is_settled = table_result.is_some() && (pieces <= PLAIN_PIECES || proved.is_some());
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
        nodes: search.nodes + sighted_nodes + helper_nodes + prover.nodes,
        ..result_of(&search, best)
    })
}

/// The tables are made ready while the game goes on. Only a position that may be in them waits, and
/// for no more than half of its time.
fn endgames_for<V: ConstVariety>(
    pieces: u32,
    limits: Limits,
    stop: &Stop,
    began: Instant,
) -> Option<Endgames<'static>> {
    if limits.tables == TableUse::None {
        return None;
    }
    resources::want_endgames::<V>();
    let patience = match limits.time {
        Some(_) if pieces > MAX_PIECES => Duration::ZERO,
        Some(time) => limits.patience.min(time / 2),
        None => limits.patience,
    };
    let tables = || resources::endgames::<V>(stop, began.checked_add(patience));
    match limits.tables {
        TableUse::Plain if pieces <= PLAIN_PIECES => Some(Endgames { counted: None, ..tables()? }),
        TableUse::All if pieces <= PIECES_NEAR_ENDGAME => tables(),
        _ => None,
    }
}

/// Keeps only the moves with the best prospects in the tables, and returns what is proved.
fn narrow_by_tables<V: ConstVariety>(
    tables: &EndgameTables,
    root: &Node<V>,
    root_moves: &mut Vec<RootMove<V::Bits>>,
    prover: &mut Prover<V>,
) -> Option<Verdict> {
    let pieces = root.pieces();
    let known = tables.exact_result(&root.board);
    let is_sure = tables.heeds_counts() && prover.is_sure(root, known);
    let mut keep_best = || {
        let mut ranked = tables.ranked(&root.board, &root.plies());
        let best = ranked[0].1;
        ranked.retain(|&(_, prospects)| prospects == best);
        root_moves.retain(|root_move| ranked.contains(&(root_move.ply, best)));
    };
    match known {
        TableResult::Win(_) if pieces > PIECES_WITH_DISTANCES && root.is_sure_of(known) => {
            keep_best();
            is_sure.then_some(Verdict::Win)
        }
        // A proof would take too long. The search looks for a sure win among the moves that keep
        // one, and leans towards the nearest.
        TableResult::Win(nearest) if pieces > PLAIN_PIECES && !root.is_sure_of(known) => {
            let result_of = |root_move: &RootMove<_>| tables.result_of(&root.board, &root_move.ply);
            root_moves.retain(|root_move| matches!(result_of(root_move), TableResult::Win(_)));
            for root_move in root_moves {
                let delay = result_of(root_move).plies().saturating_sub(nearest);
                root_move.bias = -MAN * i32::from(delay.min(4)) / 2;
            }
            None
        }
        // The search would not tell progress from delay, so the tables choose.
        TableResult::Win(_) => {
            let quickest = prover.suggestions(root);
            let proof = prover.winning_move(root, quickest.clone()).ok();
            let chosen = proof.flatten().or(quickest.first().copied());
            root_moves.retain(|root_move| Some(root_move.ply) == chosen);
            proof.map(|winner| if winner.is_some() { Verdict::Win } else { Verdict::Draw })
        }
        TableResult::Draw => {
            keep_best();
            Some(Verdict::Draw)
        }
        // A count may run out first, and the search looks for the way to that.
        TableResult::Loss(_) if pieces > PLAIN_PIECES && !is_sure => None,
        TableResult::Loss(_) => {
            keep_best();
            is_sure.then_some(Verdict::Loss)
        }
    }
}
