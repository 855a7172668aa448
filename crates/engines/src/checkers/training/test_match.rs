//! A match between two sets of weights, with the same search.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use shashki_rules::board::{BySide, Outcome};
use shashki_rules::checkers::Variety;
use shashki_rules::checkers::bitboard::{ConstVariety, dispatch};

use super::self_play;
use crate::checkers::limits::MAX_DEPTH;
use crate::checkers::network::Network;
use crate::checkers::search::{Context, Search};
use crate::checkers::transposition::{Key, TranspositionTable};
use crate::search::Stop;
use crate::search::training::{MATCH_NODES, MATCH_OPENING_PLIES, MatchScore, play_match};

/// The score of `weights`. A rival with no bytes counts material alone.
pub fn test_match(variety: Variety, weights: &[u8], rival: &[u8], openings: u64) -> MatchScore {
    dispatch!(variety, V => {
        play_match([weights, rival].map(Network::from_bytes::<V>), openings, game::<V>)
    })
}

fn game<V: ConstVariety>(networks: BySide<&Network>, rng: &mut Xoshiro256PlusPlus) -> Outcome {
    let stop = &Stop::default();
    let mut node = self_play::start::<V>();
    let mut game_keys = Vec::new();
    loop {
        let plies = node.plies();
        let Some(&(mut chosen)) = plies.choose(rng) else {
            return Outcome::Win(V::RULES.goal.winner(node.board.turn));
        };
        if node.plies_left() == 0 || node.occurrences(&game_keys) >= 2 {
            return Outcome::Draw;
        } else if game_keys.len() >= MATCH_OPENING_PLIES && plies.len() > 1 {
            let transpositions = &TranspositionTable::for_nodes(MATCH_NODES);
            let context = Context::new(networks[node.board.turn], transpositions, stop);
            let context = Context { game_keys: &game_keys, max_nodes: MATCH_NODES, ..context };
            chosen = Search::new(context).best_of(&node, &plies, MAX_DEPTH).ply;
        }
        game_keys.push(Key::of(&node.board));
        node = node.after(&chosen);
    }
}
