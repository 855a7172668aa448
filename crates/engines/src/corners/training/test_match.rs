//! A match between two sets of weights, with the same search.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use shashki_rules::board::{BySide, Outcome, Side};
use shashki_rules::corners::{Board, Ply, Position, Rules, SquareSet, with_board};

use crate::corners::choice::best_move;
use crate::corners::network::Network;
use crate::corners::search::Limits;
use crate::corners::transposition::TranspositionTable;
use crate::search::Stop;

const OPENING_PLIES: usize = 4;
const NODES_PER_MOVE: u64 = 4_000;

/// The wins, draws and losses of `weights`. Each seed gives an opening, played with both colours.
/// A rival with no bytes is the table of distances alone.
pub fn test_match(
    rules: Rules,
    weights: &[u8],
    rival: &[u8],
    seeds: impl Iterator<Item = u64>,
) -> [u32; 3] {
    with_board!(Position::start(rules), start => play_pairs(start, [weights, rival], seeds))
}

fn play_pairs<S: SquareSet>(
    start: &Board<S>,
    weights: [&[u8]; 2],
    seeds: impl Iterator<Item = u64>,
) -> [u32; 3] {
    let [learned, rival] = weights.map(|bytes| Network::from_bytes::<S>(start.rules, bytes));
    let mut score = [0; 3];
    for (seed, side) in seeds.flat_map(|seed| Side::BOTH.map(|side| (seed, side))) {
        let networks = BySide::from_fn(|seat| if seat == side { &learned } else { &rival });
        score[match game(*start, networks, seed) {
            Outcome::Win(winner) if winner == side => 0,
            Outcome::Draw => 1,
            Outcome::Win(_) => 2,
        }] += 1;
    }
    score
}

fn game<S: SquareSet>(mut board: Board<S>, networks: BySide<&Network>, seed: u64) -> Outcome {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let limits = Limits { nodes: NODES_PER_MOVE, deadline: None, stop: &Stop::default() };
    for _ in 0..OPENING_PLIES {
        board = board.after(board.plies().choose(&mut rng).copied().unwrap_or(Ply::PASS));
    }
    loop {
        let table = &mut TranspositionTable::for_nodes(NODES_PER_MOVE);
        let ply = best_move(&board, networks[board.turn], table, limits, 0, &mut rng).choice;
        if let Some(outcome) = board.outcome_after(ply) {
            return outcome;
        }
        board = board.after(ply);
    }
}
