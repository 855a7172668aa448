//! What the panel says about a game of corners, with the countdown to the limit.

use crate::app::games::{GameSummary, Scoreboard};
use crate::app::session::OpenGame;
use crate::board::{BySide, Side};
use crate::corners;
use crate::game::{Move, Position, Step};
use crate::words::{Phrase, say};

/// The countdown comes onto the board this many moves before the limit.
const URGENT_MOVES: u32 = 10;

/// Whether the side would lose if the limit came now.
pub fn has_to_leave(position: &corners::Position, side: Side) -> bool {
    position.at_home(side) > u32::from(!position.rules().strict)
}

/// The moves that are left before the limit, if it is near and a side still has to leave home.
pub fn moves_to_leave(position: &corners::Position) -> Option<u32> {
    let left = (position.rules().limit.moves()? + 1).checked_sub(position.move_number())?;
    let is_at_stake = Side::BOTH.into_iter().any(|side| has_to_leave(position, side));
    (is_at_stake && (1..=URGENT_MOVES).contains(&left)).then_some(left)
}

pub fn of(open: &OpenGame) -> GameSummary {
    let Position::Corners(position) = open.shown_position() else { return GameSummary::default() };
    let rules = position.rules();
    let size = rules.house.squares(Side::White).count();
    let tally = |side| say!("tally-arrived", count = position.arrived(side), size = size);
    let mut remarks = Vec::new();
    if open.shown_ending().is_none() {
        let pass = Step::Move(Move::Corners(corners::Move::Pass));
        if open.shown_past().next().is_some_and(|turn| *turn.step == pass) {
            remarks.push(say!("corners-passed", side = !position.turn()));
        }
        remarks.push(countdown(position));
        for side in Side::BOTH {
            // Once parking is over, these squares count for the side though it has no piece there.
            let held = position.filled_squares(side) - position.arrived(side);
            if held > 0 && !rules.is_halma() {
                remarks.push(say!("corners-held", side = side, count = held));
            }
        }
    }
    let scoreboard = match moves_to_leave(position) {
        Some(left) if open.shown_ending().is_none() => {
            Some(Scoreboard::Countdown { left, of: URGENT_MOVES })
        }
        _ => None,
    };
    let tallies = BySide::from_fn(|side| Some(tally(side)));
    GameSummary { tallies, remarks, rules: rules.summary(), scoreboard, button: None }
}

fn countdown(position: &corners::Position) -> Phrase {
    let number = position.move_number();
    match position.rules().limit.moves() {
        None => say!("corners-move", number = number),
        Some(limit) if number <= limit => {
            say!("corners-countdown", number = number, left = limit + 1 - number)
        }
        Some(limit) => say!("corners-overtime", number = number, last = 2 * limit),
    }
}
