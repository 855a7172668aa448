//! Principal-variation search below the root.

use shashki_rules::checkers::bitboard::{Bits, ConstVariety, Ply};
use web_time::Instant;

use super::endgames::{Endgames, PIECES_WITH_DISTANCES};
use super::evaluation_cache::CachedEvaluator;
use super::move_picker::MovePicker;
use super::network::{MAN, Network};
use super::node::Node;
use super::score::{adjust_win_distance, faded, stuck_score, table_score};
use super::transposition::{Entry, Key, TranspositionTable};
use crate::search::{DECISIVE, Stop, WIN};

/// What a win is worth, on top of the evaluation, if the draw counts may run out before it.
const UNSURE_WIN: i32 = 2 * MAN;
pub const MAX_HEIGHT: usize = 120;

/// With no tables, the search of an ending reaches so many counts which have run out that judging
/// them takes most of its time. Each is about as slow as this many nodes.
pub const COUNT_COST: u64 = 200;

/// The clock and the stop flags are read once in this many nodes.
const POLL_INTERVAL: u64 = 512;

/// Up to this depth the evaluation may stand in for a search, and beyond it a shallower search may.
const FUTILITY_DEPTH: i32 = 3;
/// For each ply left, by how much the evaluation has to clear beta in reverse futility pruning.
const FUTILITY_MARGIN: i32 = 25;
/// For each ply left, by how much the shallower search has to clear beta in ProbCut.
const PROBCUT_MARGIN: i32 = 8;

/// What all the threads of one search share.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub network: &'a Network,
    pub endgames: Option<Endgames<'a>>,
    pub transpositions: &'a TranspositionTable,
    /// The positions before the root.
    pub game_keys: &'a [Key],
    pub max_nodes: u64,
    /// How many nodes it counts as to judge a draw count that has run out.
    pub count_cost: u64,
    pub deadline: Option<Instant>,
    pub stop: &'a Stop,
}

impl<'a> Context<'a> {
    /// For a search with no endgame tables, earlier positions or limits.
    pub fn new(
        network: &'a Network,
        transpositions: &'a TranspositionTable,
        stop: &'a Stop,
    ) -> Self {
        Self {
            network,
            endgames: None,
            transpositions,
            game_keys: &[],
            max_nodes: u64::MAX,
            count_cost: 0,
            deadline: None,
            stop,
        }
    }
}

pub struct Search<'a, V: ConstVariety> {
    pub context: Context<'a>,
    evaluator: CachedEvaluator<'a, V>,
    /// The game's positions, and then those of the line being searched.
    pub path: Vec<Key>,
    /// A list of moves to reuse at each height.
    move_lists: Vec<Vec<Ply<V::Bits>>>,
    /// The history heuristic: how often each side's quiet moves have cut off, by from and to.
    history: Vec<i16>,
    /// If the move is in no doubt, it stops here and does not go on to the context's deadline.
    pub soft_deadline: Option<Instant>,
    pub is_in_doubt: bool,
    pub nodes: u64,
    next_poll: u64,
    /// Once set, every score is meaningless.
    pub is_stopped: bool,
}

impl<'a, V: ConstVariety> Search<'a, V> {
    pub fn new(context: Context<'a>) -> Self {
        Self {
            context,
            evaluator: CachedEvaluator::new(context.network),
            path: context.game_keys.to_vec(),
            move_lists: vec![Vec::new(); MAX_HEIGHT],
            history: vec![0; 2 * V::BITS * V::BITS],
            soft_deadline: None,
            is_in_doubt: false,
            nodes: 0,
            next_poll: POLL_INTERVAL,
            is_stopped: false,
        }
    }

    /// Makes ready for another position of the same game, and keeps what it knows of good moves.
    pub fn restart(&mut self, game_keys: &[Key], max_nodes: u64) {
        game_keys.clone_into(&mut self.path);
        self.context.max_nodes = max_nodes;
        self.nodes = 0;
        self.next_poll = max_nodes.min(POLL_INTERVAL);
        self.is_stopped = false;
    }

    /// The score for the side to move. It is exact between `alpha` and `beta`, and else a bound.
    /// Below a depth of one, only captures are searched.
    pub fn pvs(&mut self, node: &Node<V>, depth: i32, height: usize, alpha: i32, beta: i32) -> i32 {
        self.nodes += 1;
        if self.nodes >= self.next_poll && self.must_stop() {
            return 0;
        }
        if let Some(known) = self.terminal_score(node, depth, height) {
            return known;
        }
        if depth > 0 {
            self.context.transpositions.prefetch(Key::of(&node.board));
        }
        let capturers = node.board.capturers();
        if !capturers.any() {
            let is_threatened = || node.board.passed().capturers().any();
            if depth <= 0 {
                return self.static_score(node, height);
            }
            // Far enough ahead with nothing hanging, the last few plies will not change the verdict.
            if depth <= FUTILITY_DEPTH
                && beta - alpha == 1
                && beta.abs() < DECISIVE
                && !is_threatened()
            {
                let cautious = self.static_score(node, height) - FUTILITY_MARGIN * depth;
                if cautious >= beta {
                    return cautious;
                }
            }
        }

        let mut plies = std::mem::take(&mut self.move_lists[height]);
        plies.clear();
        if capturers.any() {
            node.board.generate_captures(capturers, &mut plies);
        } else {
            node.board.generate_quiet_moves(&mut plies);
        }
        let score = match plies[..] {
            [] => stuck_score::<V>(height),
            // A forced move is no choice, so it costs no depth. A position from before a capture
            // cannot come again, so it need not join the path.
            [only] if only.captured.any() => {
                -self.pvs(&node.after(&only), depth, height + 1, -beta, -alpha)
            }
            [only] => {
                self.path.push(Key::of(&node.board));
                let score = -self.pvs(&node.after(&only), depth, height + 1, -beta, -alpha);
                self.path.pop();
                score
            }
            _ => self.search_moves(node, &plies, depth, height, alpha, beta),
        };
        self.move_lists[height] = plies;
        score
    }

    /// A draw by rule, or a result from the endgame tables.
    #[inline(always)]
    fn terminal_score(&mut self, node: &Node<V>, depth: i32, height: usize) -> Option<i32> {
        if node.depends_on_past() {
            // Whoever could repeat a position once could do so again.
            if node.reversible >= 4 && node.occurrences(&self.path) > 0 {
                return Some(0);
            }
            if node.plies_left() == 0 {
                // Judging a count that has run out can take a search of its own, so a poll follows.
                self.next_poll = 0;
                self.nodes += self.context.count_cost;
                if node.is_drawn_by_count() && !node.plies().is_empty() {
                    return Some(0);
                }
            }
        }
        if height + 1 >= MAX_HEIGHT {
            return Some(self.evaluator.evaluate(&node.board));
        }
        let endgames = self.context.endgames?;
        let board = &node.board;
        let counted = endgames.probe_counted(board);
        if let Some(known) = counted.filter(|&known| node.is_sure_of(known)) {
            return Some(table_score(node, known, height));
        }
        let (surely, at_most) = node.counts.plies_left_to_convert(V::RULES.draws);
        match (endgames.plain.probe(board), counted) {
            // The tables count to a capture, and only the end of the game outlasts a count.
            (Some(plain), _) if plain.plies() > at_most => Some(0),
            (Some(plain), None) if plain.plies() <= surely => {
                Some(table_score(node, plain, height))
            }
            (_, None) => None,
            // With no man to move, nothing restarts the count in time.
            (None, Some(_))
                if board.own | board.enemy == board.kings
                    && board.kings.count() <= PIECES_WITH_DISTANCES =>
            {
                Some(0)
            }
            (_, Some(unsure)) => (depth <= 0 && !board.capturers().any()).then(|| {
                let score =
                    UNSURE_WIN * unsure.merit().signum() + self.evaluator.evaluate(board) / 2;
                faded(node, score)
            }),
        }
    }

    /// The evaluation of a position with no capture.
    #[inline(always)]
    fn static_score(&mut self, node: &Node<V>, height: usize) -> i32 {
        if !node.board.can_step() {
            return stuck_score::<V>(height);
        }
        faded(node, self.evaluator.evaluate(&node.board))
    }

    fn search_moves(
        &mut self,
        node: &Node<V>,
        plies: &[Ply<V::Bits>],
        depth: i32,
        height: usize,
        alpha: i32,
        beta: i32,
    ) -> i32 {
        let key = Key::of(&node.board);
        let is_pv = beta - alpha > 1;
        let is_quiet = !plies[0].captured.any();
        let mut known_best = None;
        if depth > 0
            && let Some(entry) = self.context.transpositions.probe(key)
        {
            let score = adjust_win_distance(entry.score.into(), height as i32);
            let is_cutoff =
                (entry.is_lower_bound && score >= beta) || (entry.is_upper_bound && score <= alpha);
            // The entry may have been made with more room on the draw counts.
            if is_cutoff
                && !is_pv
                && i32::from(entry.depth) >= depth
                && i32::from(node.plies_left()) > depth
            {
                return score;
            }
            known_best = Some(usize::from(entry.best_index));
        }
        // A shallow search that clears beta by a wide margin stands in for the deep one.
        if depth > FUTILITY_DEPTH
            && !is_pv
            && beta.abs() < DECISIVE
            && self.is_promising(node, is_quiet, beta)
        {
            let margin = PROBCUT_MARGIN * depth;
            let bar = beta + margin;
            let shallow = self.search_moves(node, plies, depth * 2 / 5, height, bar - 1, bar);
            if shallow >= bar {
                return if shallow < DECISIVE { shallow - margin } else { shallow };
            }
        }

        let mut picker = self.move_picker(node, plies, known_best);
        let mut best = -WIN;
        let mut best_index = known_best.unwrap_or(0);
        self.path.push(key);
        for nth in 0..plies.len() {
            let index = picker.take(nth);
            let child = node.after(&plies[index]);
            let floor = alpha.max(best);
            let mut score = floor + 1;
            if nth > 0 {
                let reduction = if is_quiet { reduction(depth, nth, is_pv) } else { 0 };
                score = -self.pvs(&child, depth - 1 - reduction, height + 1, -floor - 1, -floor);
                if score > floor && reduction > 0 {
                    score = -self.pvs(&child, depth - 1, height + 1, -floor - 1, -floor);
                }
            }
            if nth == 0 || (floor < score && score < beta) {
                score = -self.pvs(&child, depth - 1, height + 1, -beta, -floor);
            }
            best = best.max(score);
            if score > floor {
                best_index = index;
            }
            if score >= beta || self.is_stopped {
                if is_quiet && depth > 0 {
                    self.update_history(node, plies, picker.tried(nth), depth);
                }
                break;
            }
        }
        self.path.pop();
        if depth > 0 && !self.is_stopped {
            let entry = Entry {
                score: adjust_win_distance(best, -(height as i32)) as i16,
                depth: depth as u8,
                best_index: best_index as u8,
                is_lower_bound: best > alpha,
                is_upper_bound: best < beta,
            };
            self.context.transpositions.store(key, entry);
        }
        best
    }

    /// Whether a shallow search has a fair chance to clear beta.
    #[inline(always)]
    fn is_promising(&mut self, node: &Node<V>, is_quiet: bool, beta: i32) -> bool {
        !is_quiet || faded(node, self.evaluator.evaluate(&node.board)) >= beta
    }

    #[inline(always)]
    fn move_picker(
        &mut self,
        node: &Node<V>,
        plies: &[Ply<V::Bits>],
        first: Option<usize>,
    ) -> MovePicker {
        let priority = |(index, ply): (usize, &Ply<V::Bits>)| {
            if Some(index) == first {
                i16::MAX
            } else if ply.captured.any() {
                ply.captured.count() as i16
            } else {
                self.history[history_index(node, ply)]
            }
        };
        MovePicker::new(plies.iter().enumerate().map(priority))
    }

    /// The last of `tried` refuted the position, and the others failed to.
    fn update_history(
        &mut self,
        node: &Node<V>,
        plies: &[Ply<V::Bits>],
        tried: impl Iterator<Item = (usize, bool)>,
        depth: i32,
    ) {
        const CEILING: i32 = 16_384;
        let step = (32 * depth * depth).min(2_000) + 100;
        for (index, refuted) in tried {
            let entry = &mut self.history[history_index(node, &plies[index])];
            let change = if refuted { step } else { -step };
            *entry += (change - i32::from(*entry) * step / CEILING) as i16;
        }
    }

    #[cold]
    fn must_stop(&mut self) -> bool {
        let Context { max_nodes, deadline, stop, .. } = self.context;
        let deadline = if self.is_in_doubt { deadline } else { self.soft_deadline.or(deadline) };
        self.is_stopped = self.nodes >= max_nodes || stop.is_due(deadline);
        if !self.is_stopped {
            self.next_poll = max_nodes.min(self.nodes + POLL_INTERVAL);
        }
        self.is_stopped
    }
}

/// Late moves are seldom best, so they are first searched this much less deeply.
#[inline(always)]
fn reduction(depth: i32, nth: usize, is_pv: bool) -> i32 {
    let lateness = nth as i32 - if is_pv { 2 } else { 0 };
    if depth < 2 || lateness < 1 {
        return 0;
    }
    (1 + i32::from(lateness >= 4) + depth * lateness.min(6) / 32).min(depth - 1)
}

#[inline(always)]
fn history_index<V: ConstVariety>(node: &Node<V>, ply: &Ply<V::Bits>) -> usize {
    (node.board.turn as usize * V::BITS + ply.from.index() as usize) * V::BITS
        + ply.to.index() as usize
}
