//! The lower levels: one move ahead, for their own pieces only.
//!
//! Nothing here weighs what a move does to the opponent, so these levels never block on purpose.

use rand::{Rng, RngExt};
use shashki_rules::corners::Rules;
use shashki_rules::corners::bitboard::{Board, Ply, SquareSet, neighbours};

use super::distance::{goal, lag, steps_between, way_left};

/// The length of a straight step. A diagonal one is half as long again.
const STEP: i32 = 2;

#[derive(Clone, Copy)]
pub struct Beginner {
    /// How often it overlooks each move that gains more than one plain jump, in hundredths.
    pub overlooks_chains: u32,
    /// The same for the plain jumps.
    pub overlooks_jumps: u32,
    /// With a pace, it sends its foremost pieces on first, and only steps while it is ahead of a
    /// crossing in this many moves.
    pub pace: Option<u32>,
}

impl Beginner {
    /// It misses nothing. With the opponent out of the way, its moves always finish the game.
    pub const ATTENTIVE: Self = Self { overlooks_chains: 0, overlooks_jumps: 0, pace: None };

    /// One of `plies`, which must not be empty.
    pub fn choose<S: SquareSet>(self, board: &Board<S>, plies: &[Ply], rng: &mut impl Rng) -> Ply {
        let home = board.home(board.turn);
        let target = board.target(board.turn);
        let (distances, settled) = distances(board);
        let exits = walking_distances(board.rules, !(home | board.occupied()), board.occupied());
        let step = if board.rules.diagonals { STEP * 3 / 2 } else { STEP };
        let is_hurried = is_hurried(board);
        let is_ahead = self.pace.is_some_and(|moves| is_ahead_of_pace(board, moves));
        let mut rank = |&ply: &Ply| {
            let distances =
                if is_last_call(board) && home.has(ply.from) { &exits } else { &distances };
            let gain = distances[usize::from(ply.from)] - distances[usize::from(ply.to)];
            let spoils = settled.has(ply.from)
                || (target.has(ply.from) && !target.has(ply.to))
                || (!home.has(ply.from) && home.has(ply.to));
            let overlooks = match gain {
                _ if gain <= step || is_late(board) || (home.has(ply.from) && is_hurried) => 0,
                _ if is_ahead => 100,
                _ if gain <= 2 * step => self.overlooks_jumps,
                _ => self.overlooks_chains,
            };
            let is_seen = !rng.random_ratio(overlooks, 100);
            let merit = 8 * gain + self.preference(board, ply, is_hurried) + rng.random_range(0..8);
            let advances = gain > 0 || (is_late(board) && home.has(ply.from) && !home.has(ply.to));
            (advances && !spoils, !spoils, is_seen, merit)
        };
        plies.iter().max_by_key(|ply| rank(ply)).copied().unwrap_or(Ply::PASS)
    }

    /// What a move is worth besides its gain, of which a straight step is worth 16.
    fn preference<S: SquareSet>(self, board: &Board<S>, ply: Ply, is_hurried: bool) -> i32 {
        let side = board.turn;
        let home = board.home(board.turn);
        // Stragglers go first, while there are pieces to jump over. But a slow army would then have
        // nothing in the far house until the very end.
        let lateness = 16 * lag::<S>(side, ply.from) / i32::from(S::SIZE);
        let leads = self.pace.is_some()
            && (board.at_home(side) == 0 || (!is_hurried && board.move_number % 2 == 1));
        let turn = if leads { -3 * lateness } else { lateness };
        // Pieces that keep to the long diagonal stay together.
        let astray = |at| {
            let (files, ranks) = way_left::<S>(side, at);
            (files - ranks).abs()
        };
        // Until the last moves the deepest pieces come first, or they are left with nothing to jump.
        let escapes = !home.has(ply.to) && is_last_call(board);
        let urge = match (is_hurried && home.has(ply.from), escapes) {
            (true, true) => 300,
            (true, false) => 200,
            // A piece on the doorstep blocks those behind it.
            (false, _) if is_late(board) && neighbours(board.rules, home).has(ply.from) => 100,
            (false, _) => 0,
        };
        turn + 3 * (astray(ply.from) - astray(ply.to)) + urge
    }
}

/// Whether enough pieces to lose by the limit are at home so late that they may be shut in. Only a
/// deep search can judge that risk.
pub fn lingers_at_home<S: SquareSet>(board: &Board<S>) -> bool {
    let pieces = board.home(board.turn).count();
    // One piece is much easier to shut in than two.
    let last_safe_move = if board.rules.strict { pieces * 3 / 4 } else { pieces * 3 / 2 };
    board.rules.limit.moves().is_some()
        && board.at_home(board.turn) > board.rules.may_stay_home()
        && board.move_number > last_safe_move
        && is_hurried(board)
}

/// Whether the house has to be emptied now, as the limit or the opponent draws near.
fn is_hurried<S: SquareSet>(board: &Board<S>) -> bool {
    let is_near = |&at: &u8| lag::<S>(!board.turn, at) < i32::from(S::SIZE);
    is_late(board) || board.pieces[!board.turn].indices().filter(is_near).count() >= 2
}

/// Whether the pieces at home are short of time for the limit. The others must then clear the way.
fn is_late<S: SquareSet>(board: &Board<S>) -> bool {
    let at_home = board.at_home(board.turn);
    let is_short = |limit| at_home > 0 && board.move_number + 2 * at_home + 14 > limit;
    board.rules.limit.moves().is_some_and(is_short)
}

/// Whether pieces at home have to take the nearest way out, wherever it leads.
fn is_last_call<S: SquareSet>(board: &Board<S>) -> bool {
    let is_short = |limit| board.move_number + 2 * board.at_home(board.turn) + 6 > limit;
    board.rules.limit.moves().is_some_and(is_short)
}

fn is_ahead_of_pace<S: SquareSet>(board: &Board<S>, crossing_moves: u32) -> bool {
    let side = board.turn;
    let total = |set: S| set.indices().map(|at| lag::<S>(side, at)).sum::<i32>();
    let start = total(board.home(side));
    let end = total(board.target(side));
    let done = i64::from(start - total(board.pieces[side]));
    done * i64::from(crossing_moves) >= i64::from(start - end) * i64::from(board.move_number)
}

/// The length of the way from each square to the deepest holes of the target, and the pieces that
/// are at least that deep and need not move again. Ways go round those and the opponent's pieces.
fn distances<S: SquareSet>(board: &Board<S>) -> ([i32; 256], S) {
    let side = board.turn;
    let those = |set: S, keeps: &dyn Fn(i32) -> bool| {
        let kept = set.indices().filter(|&at| keeps(lag::<S>(side, at)));
        kept.fold(S::EMPTY, |all, at| all | S::only(at))
    };
    let vacant = goal(board, side) & !board.pieces[side];
    let holes = if vacant.any() { vacant } else { board.target(side) & !board.pieces[side] };
    let deepest = holes.indices().map(|at| lag::<S>(side, at)).min().unwrap_or(i32::MAX);
    let settled = those(board.arrived(side), &|lag| lag <= deepest);
    let goals = those(holes, &|lag| lag == deepest);
    (walking_distances(board.rules, goals, settled | board.pieces[!side]), settled)
}

/// From each square to the nearest of `goals`. Passing an obstacle costs as much as a long detour.
fn walking_distances<S: SquareSet>(rules: Rules, goals: S, obstacles: S) -> [i32; 256] {
    let mut distances = [i32::from(i16::MAX); 256];
    let mut changed = goals;
    changed.indices().for_each(|at| distances[usize::from(at)] = 0);
    let mut straight = rules;
    straight.diagonals = false;
    while changed.any() {
        for from in std::mem::replace(&mut changed, S::EMPTY).indices() {
            let toll = if obstacles.has(from) { 4 * STEP } else { 0 };
            for to in neighbours(rules, S::only(from)).indices() {
                let length = STEP + (steps_between::<S>(straight, from, to) - 1) * STEP / 2;
                let through = distances[usize::from(from)] + length + toll;
                if through < distances[usize::from(to)] {
                    distances[usize::from(to)] = through;
                    changed = changed | S::only(to);
                }
            }
        }
    }
    distances
}
