//! One decision: the tables if they know the position, else a search on some threads, and a proof.

use std::thread;
use std::time::Instant;

use rand::{Rng, RngExt};

use super::endgames::{Endgames, Exact, MOST_PIECES};
use super::memory::{Key, Memory};
use super::node::Node;
use super::proof::Prover;
use super::root::{Best, Candidate};
use super::search::{Context, DECISIVE, Search};
use super::{Line, SearchRequest, knowledge};
use crate::board::bits::Bits;
use crate::checkers::generator::Ply;
use crate::checkers::rules::Compiled;
use crate::checkers::{Move, Position};
use crate::search::{SearchResult, Stop, Verdict};

/// With more pieces than this a search seldom reaches the tables, and does not wait for them.
pub const PIECES_NEAR_ENDGAME: u32 = 16;

pub fn think<V: Compiled>(
    question: SearchRequest,
    memory: &Memory,
    rng: &mut dyn Rng,
    report: &mut dyn FnMut(&SearchResult<Line>),
) -> Option<SearchResult<Line>> {
    let SearchRequest { standing, earlier, limits, stop } = question;
    let root = Node::<V>::at_root(standing, earlier);
    let plies = Some(root.plies()).filter(|plies| !plies.is_empty())?;
    let built = limits.uses_endgames.then(knowledge::prepare_endgames::<V>).flatten();
    // A forced move does not wait for the tables, unless they hold this very position.
    let near = if plies.len() == 1 { MOST_PIECES } else { PIECES_NEAR_ENDGAME };
    let wants_endgames =
        limits.uses_endgames && (root.board.own | root.board.enemy).count() <= near;
    let endgames = match (wants_endgames, limits.waits_for_endgames) {
        (true, true) => knowledge::endgames::<V>(stop),
        (true, false) => built,
        (false, _) => None,
    };
    let history: Vec<_> = earlier.iter().map(|position| Key::of(&position.board::<V>())).collect();
    let deadline_at =
        |share| limits.time.and_then(|time| Instant::now().checked_add(time.mul_f32(share)));
    let context = Context {
        network: knowledge::network::<V>(),
        endgames,
        memory,
        history: &history,
        most_nodes: limits.nodes,
        deadline: deadline_at(0.97),
        stop,
    };
    let mut prover = Prover::new(Context { deadline: deadline_at(1.0), ..context });

    let blur = limits.blur;
    let biased = |ply| Candidate { ply, bias: rng.random_range(-blur..=blur) };
    let mut candidates: Vec<_> = plies.into_iter().map(biased).collect();
    let exact = endgames.and_then(|tables| tables.probe(&root.board));
    // A forced move is played at once, with just enough of a search to give it a score.
    let depth =
        if candidates.len() == 1 || exact.is_some() { limits.depth.min(4) } else { limits.depth };
    let mut proved =
        endgames.and_then(|tables| narrow_by_tables(tables, &root, &mut candidates, &mut prover));
    let context = Context { endgames: endgames.filter(|_| exact != Some(Exact::Draw)), ..context };

    let thought = |search: &Search<V>, best: Best<V::Bits>| SearchResult {
        choice: Line {
            moves: with_routes(standing.position, search.line(&root, best)),
            score: best.score,
        },
        verdict: None,
        depth: best.depth,
        nodes: search.nodes,
    };
    let (mut search, helpers_stop) = (Search::<V>::new(context), Stop::default());
    let (mut best, helped) = thread::scope(|scope| {
        // Helpers search the same tree, and help only by what they leave in the shared memory.
        let help = || {
            let mut helper = Search::<V>::new(Context { stop: &helpers_stop, ..context });
            helper.deepen(&root, candidates.clone(), depth, |_, _| {});
            helper.nodes
        };
        let helpers: Vec<_> = (1..limits.threads.get()).map(|_| scope.spawn(help)).collect();
        let best = search.deepen(&root, candidates.clone(), depth, |search, best| {
            report(&thought(search, best))
        });
        helpers_stop.raise();
        (best, helpers.into_iter().filter_map(|helper| helper.join().ok()).sum::<u64>())
    });

    if proved.is_none() && best.score > DECISIVE {
        proved = prover.winning_move(&root, vec![best.ply]).ok().flatten().map(|_| Verdict::Win);
    } else if proved.is_none() && (best.score < -DECISIVE || matches!(exact, Some(Exact::Loss(_))))
    {
        match prover.saving_move(&root) {
            Ok(None) => proved = Some(Verdict::Loss),
            // The tables call it lost, but a draw count runs out first.
            Ok(Some(saving)) if exact.is_some() => {
                (best.ply, proved) = (saving, Some(Verdict::Draw))
            }
            _ => {}
        }
    }
    if proved == Some(Verdict::Draw) {
        best.score = 0;
    }
    Some(SearchResult {
        verdict: proved,
        nodes: search.nodes + helped + prover.nodes,
        ..thought(&search, best)
    })
}

/// Keeps only the moves that hold a win or a draw which the tables know, and returns what is proved.
fn narrow_by_tables<V: Compiled>(
    tables: &Endgames,
    root: &Node<V>,
    candidates: &mut Vec<Candidate<V::Bits>>,
    prover: &mut Prover<V>,
) -> Option<Verdict> {
    match tables.probe(&root.board)? {
        // The search would not tell progress from delay, so the tables choose.
        Exact::Win(_) => {
            let quickest = prover.suggestions(root);
            let proof = prover.winning_move(root, quickest.clone()).ok();
            let chosen = proof.flatten().or(quickest.first().copied());
            candidates.retain(|candidate| Some(candidate.ply) == chosen);
            proof.map(|winner| if winner.is_some() { Verdict::Win } else { Verdict::Draw })
        }
        // Of the moves that hold the draw, the evaluation picks one that keeps some chances.
        Exact::Draw => {
            candidates.retain(|candidate| {
                tables.probe(&root.board.after(&candidate.ply)) == Some(Exact::Draw)
            });
            Some(Verdict::Draw)
        }
        Exact::Loss(_) => None,
    }
}

pub fn with_routes<B: Bits>(mut position: Position, line: Vec<Ply<B>>) -> Vec<Move> {
    let next = |ply| {
        let routed = position.routes().into_iter().find(|route| position.ply::<B>(route) == ply)?;
        position = position.after(&routed);
        Some(routed)
    };
    line.into_iter().map_while(next).collect()
}
