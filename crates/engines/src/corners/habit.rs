//! What a level leans towards, beside what its search finds.

use rand::{Rng, RngExt};
use shashki_rules::board::Side;
use shashki_rules::corners::bitboard::{Board, Ply, SquareSet};

use super::distance::gain;
use super::network::MOVE;

/// A builder likes each jump of a ladder as much as a blocker likes to deny this many steps.
const STEPS_PER_RUNG: i32 = 4;
/// A chain that gains fewer steps is no ladder.
const LEAST_CLIMB: i32 = 4;

#[derive(Clone, Copy)]
pub enum Habit {
    /// It spaces its pieces so that its next move is a long chain of jumps.
    BuildsLadders,
    /// It stands in the way of the opponent's longest chain.
    Blocks,
}

#[derive(Clone, Copy, Default)]
pub struct Leaning {
    /// The most that is added at random to a move's score.
    pub noise: i32,
    pub habit: Option<Habit>,
    pub overlooks_siege: bool,
}

impl Leaning {
    pub fn bias<S: SquareSet>(self, board: &Board<S>, ply: Ply, rng: &mut impl Rng) -> i32 {
        let after = board.after(ply);
        // Only a move that gets on is liked, or a habit would keep its side at a standstill.
        let steps = match self.habit.filter(|_| gain::<S>(board.turn, ply) > 0) {
            None => 0,
            Some(Habit::BuildsLadders) => {
                let liking =
                    STEPS_PER_RUNG * (rungs(board, ply) + longest_ladder(&after, board.turn));
                // Diagonals offer long chains at every turn, and most of them lead astray.
                if board.rules.diagonals { liking / 2 } else { liking }
            }
            Some(Habit::Blocks) => {
                (longest_move(board, !board.turn) - longest_move(&after, !board.turn)).max(0)
            }
        };
        steps * MOVE / i32::from(S::SIZE) + rng.random_range(0..=self.noise)
    }
}

/// The most straight steps that the side could gain with one move.
fn longest_move<S: SquareSet>(board: &Board<S>, side: Side) -> i32 {
    farthest_moves(board, side).map(|ply| gain::<S>(side, ply)).max().unwrap_or(0)
}

fn longest_ladder<S: SquareSet>(board: &Board<S>, side: Side) -> i32 {
    let climbs = farthest_moves(board, side).filter(|&ply| gain::<S>(side, ply) >= LEAST_CLIMB);
    climbs.map(|ply| rungs(board, ply)).max().unwrap_or(0)
}

/// The jumps of a chain, after its first.
fn rungs<S: SquareSet>(board: &Board<S>, ply: Ply) -> i32 {
    board.route(ply).len() as i32 - 2
}

/// The move that takes each piece farthest.
fn farthest_moves<S: SquareSet>(board: &Board<S>, side: Side) -> impl Iterator<Item = Ply> {
    board.pieces[side].indices().filter_map(move |from| {
        let plies = board.destinations(from).indices().map(|to| Ply { from, to });
        plies.max_by_key(|&ply| gain::<S>(side, ply))
    })
}
