//! The learned evaluation: how many moves sooner than its opponent the side to move will finish.
//!
//! It is a table of distances, corrected by a network whose inputs are the pieces as the side to
//! move sees them.

use shashki_rules::board::{BySide, Side};
use shashki_rules::corners::Rules;
use shashki_rules::corners::bitboard::{Board, Ply, SquareSet};

use super::distance::{as_seen_by, lag, way_left};
use crate::search::network::{BIAS, Block, INPUTS, OUTPUTS, Rows, STAGES, SUM_ONE, add, output};
use crate::search::training::BLOCK;

/// The score of being one move ahead.
pub const MOVE: i32 = 100;
/// The score for which the network's output is 1.
pub const OUTPUT_SCALE: i32 = 2 * MOVE;

/// The share of the points to expect from a score. A longer game can make up for more.
pub fn expectation(rules: Rules, score: i32) -> f32 {
    let logit = 3 * MOVE * i32::from(rules.size()) / 16;
    1.0 / (1.0 + (-score as f32 / logit as f32).exp())
}

/// The weights, with as many hidden units as their file has.
pub struct Network {
    rows: Rows<BLOCK>,
    /// For each square as its owner sees it, roughly what a piece there has left to do.
    distances: [i32; 256],
    /// What the output is divided by to make a score.
    output_divisor: i32,
}

impl Network {
    pub const fn inputs<S: SquareSet>() -> usize {
        2 * S::SQUARES
    }

    /// With no bytes it has no hidden units, and is the table of distances alone.
    pub fn from_bytes<S: SquareSet>(rules: Rules, bytes: &[u8]) -> Self {
        let size = i32::from(S::SIZE);
        let mut distances = [0; 256];
        for (index, Place { lag, astray, is_outside }) in places::<S>(rules) {
            // The square makes stragglers hurry while there are still pieces to jump over.
            distances[index] = 112 * lag / size
                + 40 * lag * lag / (size * size)
                + 2 * astray
                + 20 * i32::from(is_outside);
        }
        let rows = Rows::from_bytes(bytes, Self::inputs::<S>());
        Self { rows, distances, output_divisor: SUM_ONE / OUTPUT_SCALE }
    }

    /// With long jumps on a large board, self-play does not teach what a straggler costs: both sides
    /// leave them, and lend each other ladders. So in play the network counts for less, and pieces
    /// that lag or stray for more. The numbers are tuned by matches against the baseline.
    pub fn wary_of_stragglers<S: SquareSet>(mut self, rules: Rules) -> Self {
        let size = i32::from(S::SIZE);
        for (index, Place { lag, astray, is_outside }) in places::<S>(rules) {
            self.distances[index] += 45 * lag.pow(3) / size.pow(3) + 20 * lag.pow(2) / size.pow(2)
                - 75 * lag / size
                + 10 * astray.pow(2) / size
                + 2 * astray
                + 50 * i32::from(is_outside);
        }
        Self { output_divisor: self.output_divisor * 16 / 11, ..self }
    }

    #[inline(always)]
    fn distance<S: SquareSet>(&self, side: Side, index: u8) -> i32 {
        self.distances[usize::from(as_seen_by::<S>(side, index))]
    }

    pub fn lead_by_distance<S: SquareSet>(&self, board: &Board<S>, side: Side) -> i32 {
        self.distance_left(board, !side) - self.distance_left(board, side)
    }

    /// What the table of distances says that the side has left to do.
    pub fn distance_left<S: SquareSet>(&self, board: &Board<S>, side: Side) -> i32 {
        let total = |set: S| set.indices().map(|at| self.distance::<S>(side, at)).sum::<i32>();
        total(board.pieces[side]) - total(board.target(side))
    }
}

/// Where a square lies on the way to the target.
struct Place {
    /// Straight steps to the far corner.
    lag: i32,
    /// Steps off the long diagonal.
    astray: i32,
    is_outside: bool,
}

/// Every square, by its number as its owner sees it.
fn places<S: SquareSet>(rules: Rules) -> impl Iterator<Item = (usize, Place)> {
    let target = rules.house.set::<S>(Side::Black);
    (!S::EMPTY).indices().map(move |index| {
        let (files, ranks) = way_left::<S>(Side::White, index);
        let is_outside = !target.has(index);
        (index.into(), Place { lag: files + ranks, astray: (files - ranks).abs(), is_outside })
    })
}

/// The input for a piece of `owner`, when `viewer` is to move.
#[inline(always)]
pub fn input<S: SquareSet>(viewer: Side, owner: Side, index: u8) -> usize {
    usize::from(owner != viewer) * S::SQUARES + usize::from(as_seen_by::<S>(viewer, index))
}

/// By how far the side to move has come. The moves that lead to it thus share one stage.
#[inline(always)]
pub fn stage<S: SquareSet>(viewer: Side, pieces: S) -> usize {
    let total: i32 = pieces.indices().map(|at| lag::<S>(viewer, at)).sum();
    stage_of::<S>(total, pieces.count())
}

#[inline(always)]
fn stage_of<S: SquareSet>(total_lag: i32, pieces: u32) -> usize {
    let longest = (2 * u32::from(S::SIZE) - 4) * pieces.max(1);
    ((STAGES as u32 * total_lag as u32 / longest) as usize).min(STAGES - 1)
}

/// The network does not know the move number, and would hold a blockade until the count lost it the
/// game. So the longer a game drags on, the more a search is paid for the distance that it gains.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Haste {
    sixteenths: i32,
    /// Each side's lead by the table of distances, where the search begins.
    leads: BySide<i32>,
}

impl Haste {
    pub fn at<S: SquareSet>(root: &Board<S>, network: &Network) -> Self {
        let usual_length = if root.rules.is_halma() { 100 } else { 40 };
        let overtime = root.move_number.saturating_sub(usual_length).min(usual_length);
        if overtime == 0 {
            return Self::default();
        }
        let leads = BySide::from_fn(|side| network.lead_by_distance(root, side));
        Self { sixteenths: (64 * overtime / usual_length) as i32, leads }
    }
}

/// Scores the moves of a position. Positions that a search meets in turn differ in few pieces, so
/// the hidden layer is kept from one to the next and only the difference is applied.
pub struct Evaluator<'a, S> {
    network: &'a Network,
    /// By the side that is to move in the positions that are scored.
    views: BySide<View<S>>,
    haste: Haste,
}

struct View<S> {
    hidden: Vec<Block<BLOCK>>,
    pieces: BySide<S>,
    /// The viewer's lead by the table of distances.
    lead: i32,
    total_lag: i32,
}

/// The hidden layer of one position, ready to score any move from it.
pub struct MoveScorer<'a> {
    network: &'a Network,
    hidden: &'a [Block<BLOCK>],
    outputs: &'a [Block<BLOCK>],
    mover: Side,
    lead: i32,
    haste: Haste,
}

impl<'a, S: SquareSet> Evaluator<'a, S> {
    pub fn new(network: &'a Network, haste: Haste) -> Self {
        let view = |_| View {
            hidden: network.rows.row(BIAS).to_vec(),
            pieces: BySide::from_fn(|_| S::EMPTY),
            lead: 0,
            total_lag: 0,
        };
        Self { network, views: BySide::from_fn(view), haste }
    }

    #[inline(always)]
    pub fn scorer(&mut self, board: &Board<S>) -> MoveScorer<'_> {
        let network = self.network;
        let viewer = !board.turn;
        let view = &mut self.views[viewer];
        for owner in Side::BOTH {
            let now = board.pieces[owner];
            for index in (now ^ std::mem::replace(&mut view.pieces[owner], now)).indices() {
                let sign: i16 = if now.has(index) { 1 } else { -1 };
                let weights = network.rows.row(INPUTS + input::<S>(viewer, owner, index));
                for (units, weights) in view.hidden.iter_mut().zip(weights) {
                    add(&mut units.0, &weights.0, sign);
                }
                let distance = i32::from(sign) * network.distance::<S>(owner, index);
                if owner == viewer {
                    view.lead -= distance;
                    view.total_lag += i32::from(sign) * lag::<S>(viewer, index);
                } else {
                    view.lead += distance;
                }
            }
        }
        let stage = stage_of::<S>(view.total_lag, board.pieces[viewer].count());
        let outputs = network.rows.row(OUTPUTS + stage);
        MoveScorer {
            network,
            hidden: &view.hidden,
            outputs,
            mover: board.turn,
            lead: -view.lead,
            haste: self.haste,
        }
    }
}

impl MoveScorer<'_> {
    /// The mover's lead after the move.
    #[inline(always)]
    pub fn score<S: SquareSet>(&self, ply: Ply) -> i32 {
        let network = self.network;
        let mover = self.mover;
        let left = network.rows.row(INPUTS + input::<S>(!mover, mover, ply.from));
        let entered = network.rows.row(INPUTS + input::<S>(!mover, mover, ply.to));
        let sum = output(
            self.outputs,
            self.hidden.iter().zip(left.iter().zip(entered)),
            #[inline(always)]
            |(&Block(mut units), (left, entered))| {
                add(&mut units, &left.0, -1);
                add(&mut units, &entered.0, 1);
                units
            },
        );
        let lead = self.lead + network.distance::<S>(mover, ply.from)
            - network.distance::<S>(mover, ply.to);
        lead + (lead - self.haste.leads[mover]) * self.haste.sixteenths / 16
            - sum / network.output_divisor
    }
}
