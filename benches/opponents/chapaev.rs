//! What a flick shows of its player.

use shashki_rules::chapaev::{Position, Shot};

use crate::{Measure, percent};

pub fn measures(position: &Position, shot: &Shot) -> Vec<Measure> {
    let fell = position.after(&shot.rest).1.fell;
    let taken = fell[!position.turn];
    vec![
        ("speed", Some(shot.flick.speed)),
        ("takes a disc %", Some(percent(taken > 0))),
        ("takes two %", Some(percent(taken > 1))),
        ("loses its own %", Some(percent(fell[position.turn] > 0))),
    ]
}
