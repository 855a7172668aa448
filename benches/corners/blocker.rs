//! A sparring partner that plays for the limit. It sends pieces to shut its opponent in, and keeps
//! others at home, on the opponent's target, for as long as the rules allow.

use shashki_rules::board::Side;
use shashki_rules::corners::bitboard::{Board, SquareSet, neighbours};

use crate::baseline::{Costs, Racer};

/// What it is worth to it that an opposing piece is still at home, where a step is about 50.
const SHUT_IN: i32 = 1_500;
/// What it is worth to stand in front of the opponent's house, and behind a piece that does.
const AT_THE_DOOR: [i32; 2] = [500, 250];
const LINGERING: i32 = 400;

#[derive(Clone, Copy)]
pub struct Blocker;

impl Costs for Blocker {
    fn cost<S: SquareSet>(self, board: &Board<S>, side: Side, at: u8) -> i32 {
        let racing = Racer.cost(board, side, at);
        let blocker = board.turn;
        let their_home = board.home(!blocker);
        if side != blocker {
            return racing + if their_home.has(at) { SHUT_IN } else { 0 };
        }
        let door = neighbours(board.rules, their_home) & !their_home;
        let porch = neighbours(board.rules, door) & !door & !their_home;
        let limit = board.rules.limit.moves().unwrap_or(6 * u32::from(S::SIZE));
        let can_linger = board.move_number + 3 * board.at_home(blocker) + 4 < limit;
        let is_back_row = !neighbours(board.rules, !board.home(blocker)).has(at);
        let blocks = board.at_home(!blocker) > 0;
        if blocks && door.has(at) {
            racing - AT_THE_DOOR[0]
        } else if blocks && porch.has(at) {
            racing - AT_THE_DOOR[1]
        } else if can_linger && board.home(blocker).has(at) && is_back_row {
            racing - LINGERING
        } else {
            racing
        }
    }
}
