//! Chooses between the two-sided search and a lone run for the target.

use rand::Rng;
use shashki_rules::corners::bitboard::{Board, Ply, SquareSet};

use super::beginner::Beginner;
use super::budget::Budget;
use super::distance::have_passed;
use super::finish::Finisher;
use super::habit::Leaning;
use super::network::{MOVE, Network};
use super::search::Search;
use super::transposition::TranspositionTable;
use crate::search::{DECISIVE, SearchResult};

pub fn best_move<S: SquareSet>(
    board: &Board<S>,
    network: &Network,
    table: &mut TranspositionTable,
    budget: Budget,
    leaning: Leaning,
    rng: &mut impl Rng,
) -> SearchResult<Ply> {
    let found = |choice, depth, nodes| SearchResult { choice, verdict: None, depth, nodes };
    let mut finisher = Finisher::new(network, budget);
    let mut run_alone = || {
        let way = finisher.shortest(board)?;
        let first = *way.first()?;
        let is_playable = board.plies().contains(&first) && board.outcome_after(first).is_none();
        is_playable.then(|| found(first, way.len() as u8, finisher.nodes))
    };
    if is_race(board)
        && let Some(run) = run_alone()
    {
        return run;
    }

    let mut search = Search::new(network, board, table, budget);
    search.siege.take_if(|_| leaning.overlooks_siege);
    let mut root_moves = search.root_moves(board, |ply| leaning.bias(board, ply, rng));
    // The network has seen few games as one-sided as this, and may lose its way in them.
    let rout = i32::from(S::SIZE) * MOVE;
    let glance = root_moves[0].scored.score;
    if (rout..DECISIVE).contains(&glance.abs())
        && glance.signum() * network.lead_by_distance(board, board.turn) > rout / 2
        && !is_count_near(board)
        && let Some(run) = run_alone()
    {
        return run;
    }
    let best = search.deepen(board, &mut root_moves);
    // A game that is lost is played to its end, and not dragged out.
    if best.score < -DECISIVE && best.depth > 2 {
        let playable = root_moves.iter().filter(|root_move| !root_move.scored.is_final);
        let plies: Vec<_> = playable.map(|root_move| root_move.scored.ply).collect();
        if !plies.is_empty() {
            let alone = run_alone().map(|run| run.choice);
            let ply = alone.unwrap_or_else(|| Beginner::ATTENTIVE.choose(board, &plies, rng));
            return found(ply, best.depth, search.nodes);
        }
    }
    found(best.ply, best.depth, search.nodes)
}

/// Whether all that is left to each side is to finish as soon as it can.
pub fn is_race<S: SquareSet>(board: &Board<S>) -> bool {
    have_passed(board) && !is_count_near(board)
}

/// Whether the count after the last move, or the limit with pieces still at home, is near enough
/// for the search to play for it.
fn is_count_near<S: SquareSet>(board: &Board<S>) -> bool {
    let is_near = |last: u32| board.move_number + 6 > last;
    board.rules.last_move().is_some_and(is_near)
        || (board.at_home(board.turn) > 0 && board.rules.limit.moves().is_some_and(is_near))
}
