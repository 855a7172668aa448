//! What the panel says about a game of corners, with the countdown to the limit.

use shashki_game::{Move, Position, Step};
use shashki_rules::board::{BySide, Side};
use shashki_rules::corners;
use shashki_words::{Phrase, say};

use super::countdown::moves_to_leave;
use crate::app::games::GameSummary;
use crate::app::session::OpenGame;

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
    let tallies = BySide::from_fn(|side| Some(tally(side)));
    let warnings = Vec::from_iter(moves_to_leave(position).map(|_| countdown(position)));
    let favoured = favoured(open);
    GameSummary { tallies, remarks, warnings, rules: rules.summary(), button: None, favoured }
}

/// The side that has just made a long chain of jumps.
fn favoured(open: &OpenGame) -> Option<Side> {
    const LONG_CHAIN: usize = 3;
    let last = open.shown_past().next()?;
    let (Position::Corners(before), Step::Move(Move::Corners(played))) = (last.before, last.step)
    else {
        return None;
    };
    (before.route(*played).len() > LONG_CHAIN).then_some(before.turn())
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
