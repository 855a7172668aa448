//! How far the squares are from a side's target, by geometry alone.

use shashki_rules::board::Side;
use shashki_rules::corners::Rules;
use shashki_rules::corners::bitboard::{Board, Ply, SquareSet};

/// The number of the square as the side sees it, with its own corner as 0.
#[inline(always)]
pub fn as_seen_by<S: SquareSet>(side: Side, index: u8) -> u8 {
    if side == Side::White { index } else { index ^ (S::SQUARES - 1) as u8 }
}

/// Files and ranks from the square to the side's far corner.
#[inline(always)]
pub fn way_left<S: SquareSet>(side: Side, index: u8) -> (i32, i32) {
    let index = as_seen_by::<S>(!side, index);
    (i32::from(index % S::SIZE), i32::from(index / S::SIZE))
}

/// Straight steps from the square to the side's far corner.
#[inline(always)]
pub fn lag<S: SquareSet>(side: Side, index: u8) -> i32 {
    let (files, ranks) = way_left::<S>(side, index);
    files + ranks
}

/// How many straight steps nearer to the far corner the move brings its piece.
#[inline(always)]
pub fn gain<S: SquareSet>(side: Side, ply: Ply) -> i32 {
    lag::<S>(side, ply.from) - lag::<S>(side, ply.to)
}

/// The squares to which a piece on `from` can go without losing more than `retreat` straight steps.
#[inline(always)]
pub fn not_behind<S: SquareSet>(side: Side, from: u8, retreat: i32) -> S {
    let by_lag = const { &squares_by_most_lag(S::SIZE as usize) };
    S::from_words(by_lag[side as usize][(lag::<S>(side, from) + retreat).min(31) as usize])
}

const fn squares_by_most_lag(size: usize) -> [[[u64; 4]; 32]; 2] {
    let mut sets = [[[0; 4]; 32]; 2];
    let mut nth = 0;
    while nth < 32 * size * size {
        let most = nth % 32;
        let index = nth / 32;
        let from_a1 = index % size + index / size;
        let word = index / 64;
        let bit = index % 64;
        sets[Side::White as usize][most][word] |= ((2 * size - 2 - from_a1 <= most) as u64) << bit;
        sets[Side::Black as usize][most][word] |= ((from_a1 <= most) as u64) << bit;
        nth += 1;
    }
    sets
}

/// Steps between two squares of an empty board.
#[inline(always)]
pub fn steps_between<S: SquareSet>(rules: Rules, from: u8, to: u8) -> i32 {
    let files = (from % S::SIZE).abs_diff(to % S::SIZE);
    let ranks = (from / S::SIZE).abs_diff(to / S::SIZE);
    i32::from(if rules.diagonals { files.max(ranks) } else { files + ranks })
}

/// The squares that the side's own pieces have to fill. One that the opponent holds will either be
/// left or come to count as filled.
#[inline(always)]
pub fn goal<S: SquareSet>(board: &Board<S>, side: Side) -> S {
    board.target(side) & !board.pieces[!side]
}

/// Whether every piece has gone by all of the opponent's, so that two separate races are left.
pub fn have_passed<S: SquareSet>(board: &Board<S>) -> bool {
    let lags = |side: Side| board.pieces[side].indices().map(|at| lag::<S>(Side::White, at));
    lags(Side::White).max() < lags(Side::Black).min()
        && Side::BOTH.into_iter().all(|side| board.at_home(side) == 0)
}
