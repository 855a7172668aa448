//! What a move of corners shows of its player.

use shashki_rules::board::{Side, Square};
use shashki_rules::corners::{Move, Position};

use crate::{Measure, percent};

pub fn measures(position: &Position, played: Move) -> Vec<Measure> {
    let longest = |position: &Position| {
        position.moves().into_iter().map(|one| progress(position.turn(), one)).max().unwrap_or(0)
    };
    let reply = |one: Move| longest(&position.after(one));
    let forwards = position.moves().into_iter().filter(|&one| progress(position.turn(), one) > 0);
    let mut replies: Vec<_> = forwards.map(reply).collect();
    replies.sort_unstable();
    // Most moves leave the opponent's longest as it was.
    let usual = replies.get(replies.len() / 2).filter(|&&usual| replies[0] < usual);
    vec![
        ("squares gained", Some(progress(position.turn(), played) as f32)),
        ("chain of three %", Some(percent(position.route(played).len() > 3))),
        ("blocks where it can %", usual.map(|&usual| percent(reply(played) < usual))),
    ]
}

/// In files and ranks towards the side's target.
fn progress(side: Side, played: Move) -> i32 {
    let Move::Go { from, to } = played else { return 0 };
    let from_a1 = |square: Square| i32::from(square.file() + square.rank());
    (from_a1(to) - from_a1(from)) * if side == Side::White { 1 } else { -1 }
}
