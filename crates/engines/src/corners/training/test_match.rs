//! A match between two sets of weights, with the same search.

use rand::Rng;
use rand::seq::IndexedRandom;
use shashki_rules::board::{BySide, Outcome};
use shashki_rules::corners::bitboard::{Board, Ply, SquareSet, with_board};
use shashki_rules::corners::{Position, Rules};

use crate::corners::budget::Budget;
use crate::corners::choice::best_move;
use crate::corners::habit::Leaning;
use crate::corners::network::Network;
use crate::corners::transposition::TranspositionTable;
use crate::search::Stop;
use crate::search::training::{MATCH_NODES, MATCH_OPENING_PLIES, MatchScore, play_match};

/// The score of `weights`. A rival with no bytes is the table of distances alone.
pub fn test_match(rules: Rules, weights: &[u8], rival: &[u8], openings: u64) -> MatchScore {
    fn play<S: SquareSet>(start: &Board<S>, weights: [&[u8]; 2], openings: u64) -> MatchScore {
        let networks = weights.map(|bytes| Network::from_bytes::<S>(start.rules, bytes));
        play_match(networks, openings, |players, rng| game(*start, players, rng))
    }
    with_board!(Position::start(rules), start => play(start, [weights, rival], openings))
}

fn game<S: SquareSet>(
    mut board: Board<S>,
    networks: BySide<&Network>,
    rng: &mut impl Rng,
) -> Outcome {
    let stop = Stop::default();
    let budget = Budget::of_nodes(MATCH_NODES, &stop);
    for _ in 0..MATCH_OPENING_PLIES {
        board = board.after(board.plies().choose(rng).copied().unwrap_or(Ply::PASS));
    }
    loop {
        let table = &mut TranspositionTable::for_nodes(MATCH_NODES);
        let ply =
            best_move(&board, networks[board.turn], table, budget, Leaning::default(), rng).choice;
        if let Some(outcome) = board.outcome_after(ply) {
            return outcome;
        }
        board = board.after(ply);
    }
}
