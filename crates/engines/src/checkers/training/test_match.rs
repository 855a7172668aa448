//! A match between two sets of weights, with the same search.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use shashki_rules::board::{BySide, Outcome, Side};
use shashki_rules::checkers::Variety;
use shashki_rules::checkers::bitboard::{ConstVariety, dispatch};

use super::self_play;
use crate::checkers::Knowledge;
use crate::checkers::network::Network;
use crate::checkers::root::{MAX_DEPTH, RootMove};
use crate::checkers::search::{Context, Search};
use crate::checkers::transposition::{Key, TranspositionTable};
use crate::search::Stop;

const OPENING_PLIES: usize = 4;
const NODES_PER_MOVE: u64 = 4_000;

/// The wins, draws and losses of `weights`. Each seed gives an opening, played with both colours.
pub fn test_match(
    variety: Variety,
    weights: &[u8],
    rival: &[u8],
    seeds: impl Iterator<Item = u64>,
) -> [u32; 3] {
    let mut score = [0; 3];
    dispatch!(variety, V => {
        let [own, rival] = [weights, rival].map(Network::from_bytes::<V>);
        for (seed, side) in seeds.flat_map(|seed| Side::BOTH.map(|side| (seed, side))) {
            let networks = BySide::from_fn(|seat| if seat == side { &own } else { &rival });
            score[match game::<V>(networks, seed) {
                Outcome::Win(winner) if winner == side => 0,
                Outcome::Draw => 1,
                Outcome::Win(_) => 2,
            }] += 1;
        }
    });
    score
}

fn game<V: ConstVariety>(networks: BySide<&Network>, seed: u64) -> Outcome {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let (mut node, mut game_keys) = (self_play::start::<V>(), Vec::new());
    loop {
        let plies = node.plies();
        let Some(&(mut chosen)) = plies.choose(&mut rng) else {
            return Outcome::Win(V::RULES.goal.winner(node.board.turn));
        };
        if node.plies_left() == 0 || node.occurrences(&game_keys) >= 2 {
            return Outcome::Draw;
        } else if game_keys.len() >= OPENING_PLIES && plies.len() > 1 {
            let context = Context {
                knowledge: Knowledge::Full,
                network: networks[node.board.turn],
                endgames: None,
                tt: &TranspositionTable::for_nodes(NODES_PER_MOVE),
                game_keys: &game_keys,
                max_nodes: NODES_PER_MOVE,
                deadline: None,
                stop: &Stop::default(),
            };
            let root_moves = plies.iter().map(|&ply| RootMove { ply, bias: 0 }).collect();
            chosen = Search::new(context)
                .iterative_deepening(&node, root_moves, MAX_DEPTH, |_, _| {})
                .ply;
        }
        game_keys.push(Key::of(&node.board));
        node = node.after(&chosen);
    }
}
