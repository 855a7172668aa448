//! One game of the engine against itself, as positions with the results to expect from them.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::sample::Sample;
use crate::board::Side;
use crate::board::bits::Bits;
use crate::checkers::draws::DrawCounts;
use crate::checkers::engine::endgames::Endgames;
use crate::checkers::engine::network::{LOGIT, MAN, Network};
use crate::checkers::engine::node::Node;
use crate::checkers::engine::root::{MAX_DEPTH, RootMove};
use crate::checkers::engine::search::{Context, DECISIVE, Search};
use crate::checkers::engine::transposition::{Key, TranspositionTable};
use crate::checkers::generator::Board;
use crate::checkers::rules::ConstVariety;
use crate::search::Stop;

const OPENING_PLIES: std::ops::RangeInclusive<usize> = 2..=8;
/// A search meets many positions that good play never reaches, so some moves are random.
const RANDOM_MOVE_RATE: f64 = 0.03;
/// How much of a position's label comes from the next one's, and not from its own search.
const TD_LAMBDA: f32 = 0.85;
/// Shuffling kings teach little, so only this many plies of it in a row are kept.
const KEPT_SHUFFLES: u16 = 6;

struct Turn<V: ConstVariety> {
    node: Node<V>,
    /// What the search expected, unless the move was forced.
    searched: Option<f32>,
    was_random: bool,
}

pub fn game<V: ConstVariety>(
    network: &Network,
    endgames: Option<Endgames>,
    nodes: u64,
    rng: &mut impl Rng,
) -> Vec<Sample<V>> {
    let (tt, stop) = (TranspositionTable::for_nodes(32 * nodes), Stop::default());
    let mut node = start::<V>();
    let (mut turns, mut game_keys) = (Vec::new(), Vec::new());
    let opening = rng.random_range(OPENING_PLIES);
    let mut lopsided_turns = 0;
    let result = loop {
        let plies = node.plies();
        let Some(&(mut chosen)) = plies.choose(rng) else {
            break f32::from(u8::from(V::STUCK_WINS));
        };
        if node.plies_left() == 0 || node.occurrences(&game_keys) > 0 {
            break 0.5;
        }
        let mut turn = Turn { node, searched: None, was_random: plies.len() > 1 };
        if plies.len() > 1 && turns.len() >= opening {
            let context = Context {
                network,
                endgames,
                tt: &tt,
                game_keys: &game_keys,
                max_nodes: if node.reversible > KEPT_SHUFFLES { nodes / 4 } else { nodes },
                deadline: None,
                stop: &stop,
            };
            let noise = if turns.len() < 24 { 8 } else { 0 };
            let root_moves = plies
                .iter()
                .map(|&ply| RootMove { ply, bias: rng.random_range(-noise..=noise) })
                .collect();
            let best =
                Search::new(context).iterative_deepening(&node, root_moves, MAX_DEPTH, |_, _| {});
            let expected = logistic(best.score as f32 / LOGIT);
            lopsided_turns = if best.score.abs() > 4 * MAN { lopsided_turns + 1 } else { 0 };
            let is_solved =
                endgames.is_some_and(|tables| tables.plain.probe(&node.board).is_some());
            turn = Turn {
                node,
                searched: Some(expected),
                was_random: rng.random_bool(RANDOM_MOVE_RATE),
            };
            if is_solved
                || lopsided_turns > 4
                || (best.score.abs() > DECISIVE && lopsided_turns > 2)
            {
                turns.push(Turn { was_random: true, ..turn });
                break expected;
            } else if !turn.was_random {
                chosen = best.ply;
            }
        }
        turns.push(turn);
        game_keys.push(Key::of(&node.board));
        node = node.after(&chosen);
    };
    label(turns, result)
}

pub fn start<V: ConstVariety>() -> Node<V> {
    let men = |side: Side| V::Bits::narrow(V::RULES.men_at_start(side));
    let turn = V::RULES.first;
    let board = Board { own: men(turn), enemy: men(!turn), kings: V::Bits::NONE, turn };
    Node { board, counts: DrawCounts::default(), reversible: 0 }
}

/// Works back from the end. What follows a random move says nothing about the position before it.
fn label<V: ConstVariety>(turns: Vec<Turn<V>>, result: f32) -> Vec<Sample<V>> {
    let mut expected = result;
    let sample = |turn: Turn<V>| {
        expected = 1.0 - expected;
        let searched = turn.searched?;
        expected = if turn.was_random {
            searched
        } else {
            TD_LAMBDA * expected + (1.0 - TD_LAMBDA) * searched
        };
        let is_wanted = !turn.node.board.capturers().any() && turn.node.reversible <= KEPT_SHUFFLES;
        is_wanted.then_some(Sample { board: turn.node.board, expected })
    };
    turns.into_iter().rev().filter_map(sample).collect()
}

/// Much like 1 / (1 + e^-x), but from arithmetic alone, which is the same on every machine.
pub fn logistic(x: f32) -> f32 {
    let falling = (0..8).fold(1.0 - x.clamp(-20.0, 20.0) / 256.0, |power, _| power * power);
    1.0 / (1.0 + falling)
}
