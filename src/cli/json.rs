//! Moves as JSON.

use serde_json::{Value, json};
use shashki_game::Move;
use shashki_rules::board::Square;
use shashki_rules::chapaev::Flick;

pub fn of_move(legal: &Move) -> Value {
    let captures = match legal {
        Move::Checkers(legal) => legal.captures(),
        Move::Corners(_) => &[],
        Move::Chapaev(shot) => return of_flick(shot.flick),
    };
    let name = |square: Square| match legal {
        Move::Checkers(legal) => legal.variety().name_of(square).to_string(),
        _ => square.to_string(),
    };
    json!({
        "from": legal.ends().map(|(from, _)| name(from)),
        "to": legal.ends().map(|(_, to)| name(to)),
        "captures": captures.iter().copied().map(name).collect::<Vec<_>>(),
        "text": legal.to_string(),
    })
}

pub fn of_flick(flick: Flick) -> Value {
    let hundredths = |value: f32| (f64::from(value) * 100.0).round() / 100.0;
    json!({
        "piece": flick.disc.letter(),
        "angle": hundredths(flick.angle),
        "speed": hundredths(flick.speed),
        "text": flick.to_string(),
    })
}
