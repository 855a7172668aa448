//! One game of the engine against itself.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};
use shashki_rules::board::Side;
use shashki_rules::checkers::bitboard::{Bits, Board, ConstVariety, DrawCounts, Ply};

use super::turn::Turn;
use crate::checkers::endgames::Endgames;
use crate::checkers::limits::MAX_DEPTH;
use crate::checkers::network::{MAN, Network};
use crate::checkers::node::Node;
use crate::checkers::score::stuck_score;
use crate::checkers::search::{Context, Search};
use crate::checkers::transposition::{Key, TranspositionTable};
use crate::search::Stop;

/// This many moves at the start are random, so that no two games are alike.
const OPENING_PLIES: std::ops::RangeInclusive<usize> = 4..=12;
/// A search meets many positions that good play never reaches, so some later moves are random too.
const RANDOM_MOVE_RATE: f64 = 0.05;
/// A random move that leaves a side further ahead than this has spoiled the game. It is followed
/// for a few turns and then taken back, because close games teach the most.
const SPOILED: i32 = 70;
const SPOILED_TURNS: usize = 6;
/// A game is over once a side has been this far ahead for a few turns.
const HOPELESS: i32 = 3 * MAN;
const HOPELESS_TURNS: usize = 4;
/// Shuffling kings teach little, so only this many plies of it in a row are learned from.
const KEPT_SHUFFLES: u16 = 6;

struct SelfPlay<'a, V: ConstVariety, R> {
    search: Search<'a, V>,
    nodes: u64,
    rng: &'a mut R,
    /// The lines that were taken back, each whole.
    side_lines: Vec<Turn<V>>,
}

pub fn game<V: ConstVariety>(
    network: &Network,
    endgames: Option<Endgames>,
    nodes: u64,
    rng: &mut impl Rng,
) -> Vec<Turn<V>> {
    let transpositions = TranspositionTable::for_nodes(32 * nodes);
    let stop = Stop::default();
    let search = Search::new(Context { endgames, ..Context::new(network, &transpositions, &stop) });
    SelfPlay { search, nodes, rng, side_lines: Vec::new() }.main_line()
}

impl<V: ConstVariety, R: Rng> SelfPlay<'_, V, R> {
    fn main_line(mut self) -> Vec<Turn<V>> {
        let mut node = start::<V>();
        let mut path = Vec::new();
        let mut line = Vec::new();
        let opening = self.rng.random_range(OPENING_PLIES);
        while let Some(mut chosen) = self.turn(&node, &path, &mut line) {
            let is_opening = path.len() < opening;
            path.push(Key::of(&node.board));
            let plies = node.plies();
            if (is_opening || self.rng.random_bool(RANDOM_MOVE_RATE))
                && let Some(&random) = plies.choose(self.rng).filter(|&&ply| ply != chosen)
                && !self.is_spoiled(node.after(&random), &path)
            {
                chosen = random;
                Turn::end(&mut line);
            }
            node = node.after(&chosen);
        }
        [line, self.side_lines].concat()
    }

    /// If it is, a few more turns are played and kept as a side line.
    fn is_spoiled(&mut self, mut node: Node<V>, path: &[Key]) -> bool {
        let mut path = path.to_vec();
        let mut line = Vec::new();
        while let Some(chosen) = self.turn(&node, &path, &mut line) {
            if line.first().is_some_and(|first| i32::from(first.score).abs() <= SPOILED) {
                return false;
            } else if line.len() == SPOILED_TURNS {
                break;
            }
            path.push(Key::of(&node.board));
            node = node.after(&chosen);
        }
        Turn::end(&mut line);
        self.side_lines.append(&mut line);
        true
    }

    /// Adds the turn to the line, unless its move is forced. Returns the move, unless the game is over.
    fn turn(
        &mut self,
        node: &Node<V>,
        path: &[Key],
        line: &mut Vec<Turn<V>>,
    ) -> Option<Ply<V::Bits>> {
        let board = node.board;
        let plies = node.plies();
        let is_drawn = node.plies_left() == 0 || node.occurrences(path) > 0;
        if plies.is_empty() || is_drawn {
            let score = if plies.is_empty() { stuck_score::<V>(0) as i16 } else { 0 };
            line.push(Turn { board, score, is_sample: false, is_last: true });
            return None;
        } else if let [forced] = plies[..] {
            return Some(forced);
        }
        let nodes = if node.reversible > KEPT_SHUFFLES { self.nodes / 4 } else { self.nodes };
        self.search.restart(path, nodes);
        let best = self.search.best_of(node, &plies, MAX_DEPTH);
        let is_sample = !board.capturers().any() && node.reversible <= KEPT_SHUFFLES;
        line.push(Turn { board, score: best.score as i16, is_sample, is_last: false });
        let is_hopeless = line
            .last_chunk::<HOPELESS_TURNS>()
            .is_some_and(|recent| recent.iter().all(|turn| i32::from(turn.score).abs() > HOPELESS));
        let endgames = self.search.context.endgames;
        if is_hopeless || endgames.is_some_and(|tables| tables.plain.probe(&board).is_some()) {
            Turn::end(line);
            return None;
        }
        Some(best.ply)
    }
}

pub fn start<V: ConstVariety>() -> Node<V> {
    let men = |side: Side| V::Bits::narrow(V::RULES.men_at_start(side));
    let turn = V::RULES.first;
    let board = Board { own: men(turn), enemy: men(!turn), kings: V::Bits::NONE, turn };
    Node { board, counts: DrawCounts::default(), reversible: 0 }
}
