//! Proves a win within the running draw counts.
//!
//! The search prunes, and the transposition table and the plain endgame tables ignore the counts,
//! so neither is a proof. Here they only suggest the winner's moves, and every defence is played
//! out until the game ends or the counted tables are sure.

use rustc_hash::FxHashMap;
use shashki_rules::checkers::bitboard::{Bits, ConstVariety, DrawCounts, Ply};

use super::endgames::TableResult;
use super::node::Node;
use super::search::{Context, MAX_HEIGHT};
use super::transposition::Key;

const MAX_NODES: u64 = 300_000;

/// The proof ran out of nodes or time, so nothing is known.
pub struct Aborted;

pub struct Prover<'a, V: ConstVariety> {
    context: Context<'a>,
    path: Vec<Key>,
    known: FxHashMap<([V::Bits; 3], bool, DrawCounts), bool>,
    /// Some position has stood twice, so the tables' way could run into a third time.
    has_repeated: bool,
    pub nodes: u64,
}

impl<'a, V: ConstVariety> Prover<'a, V> {
    pub fn new(context: Context<'a>) -> Self {
        let path = context.game_keys.to_vec();
        let has_repeated = (0..path.len()).any(|nth| path[..nth].contains(&path[nth]));
        Self { context, path, known: FxHashMap::default(), has_repeated, nodes: 0 }
    }

    /// What the counted tables say, if no draw by rule can spoil it.
    fn sure_result(&self, node: &Node<V>) -> Option<TableResult> {
        let known = self.context.endgames?.probe_counted(&node.board)?;
        self.is_sure(node, known).then_some(known)
    }

    /// Whether no draw by rule can spoil a result from the counted tables.
    pub fn is_sure(&self, node: &Node<V>, known: TableResult) -> bool {
        let may_repeat = self.has_repeated && node.reversible > 0 && known != TableResult::Draw;
        node.is_sure_of(known) && !may_repeat
    }

    /// The first of `plies` after which every defence loses.
    pub fn winning_move(
        &mut self,
        node: &Node<V>,
        plies: Vec<Ply<V::Bits>>,
    ) -> Result<Option<Ply<V::Bits>>, Aborted> {
        self.first_move_where(node, plies, |prover, child| prover.is_won(child, false))
    }

    /// A move after which no win for the other side can be proved.
    pub fn saving_move(&mut self, node: &Node<V>) -> Result<Option<Ply<V::Bits>>, Aborted> {
        self.first_move_where(node, node.plies(), |prover, child| Ok(!prover.is_won(child, true)?))
    }

    /// The moves that may win: those that the tables say do, the quickest first, or else the search's.
    pub fn suggestions(&self, node: &Node<V>) -> Vec<Ply<V::Bits>> {
        let mut plies = node.plies();
        if let Some(tables) =
            self.context.endgames.as_ref().and_then(|all| all.holding(&node.board))
        {
            let result = |ply: &Ply<V::Bits>| tables.result_of(&node.board, ply);
            plies.retain(|ply| matches!(result(ply), TableResult::Win(_)));
            plies.sort_by_cached_key(|ply| result(ply).plies());
        } else if plies.len() > 1 && !plies[0].captured.any() {
            let entry = self.context.transpositions.probe(Key::of(&node.board));
            let best = entry.and_then(|entry| plies.get(usize::from(entry.best_index)));
            plies = best.copied().into_iter().collect();
        }
        plies
    }

    fn first_move_where(
        &mut self,
        node: &Node<V>,
        plies: Vec<Ply<V::Bits>>,
        holds: impl Fn(&mut Self, &Node<V>) -> Result<bool, Aborted>,
    ) -> Result<Option<Ply<V::Bits>>, Aborted> {
        self.path.push(Key::of(&node.board));
        let found = plies.into_iter().find_map(|ply| {
            holds(self, &node.after(&ply)).map(|holds| holds.then_some(ply)).transpose()
        });
        self.path.pop();
        found.transpose()
    }

    fn is_won(&mut self, node: &Node<V>, winner_moves: bool) -> Result<bool, Aborted> {
        self.count_node(node)?;
        let board = &node.board;
        if !board.can_step() && !board.capturers().any() {
            return Ok(winner_moves == V::STUCK_WINS);
        }
        let is_too_slow = match self.context.endgames.and_then(|tables| tables.plain.probe(board)) {
            Some(TableResult::Win(plies) | TableResult::Loss(plies)) => {
                plies > node.counts.plies_left_to_convert(V::RULES.draws).1
            }
            _ => false,
        };
        if is_too_slow || node.is_drawn_by_count() || node.occurrences(&self.path) >= 2 {
            return Ok(false);
        }
        if let Some(known) = self.sure_result(node) {
            return Ok(known.merit().signum() == if winner_moves { 1 } else { -1 });
        }
        let state = ([board.own, board.enemy, board.kings], winner_moves, node.counts);
        if let Some(&known) = self.known.get(&state) {
            return Ok(known);
        }
        let is_won = if winner_moves {
            self.winning_move(node, self.suggestions(node))?.is_some()
        } else {
            self.saving_move(node)?.is_none()
        };
        self.known.insert(state, is_won);
        Ok(is_won)
    }

    fn count_node(&mut self, node: &Node<V>) -> Result<(), Aborted> {
        self.nodes += 1;
        // Judging a count that has run out can take a search of its own.
        let polls = self.nodes.is_multiple_of(256) || node.plies_left() == 0;
        let is_late = polls && self.context.stop.is_due(self.context.deadline);
        let is_too_deep = self.path.len() > self.context.game_keys.len() + 2 * MAX_HEIGHT;
        if self.nodes > MAX_NODES || is_too_deep || is_late { Err(Aborted) } else { Ok(()) }
    }
}
