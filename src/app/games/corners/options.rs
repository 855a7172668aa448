//! The options of corners, on the new-game screen.

use shashki_rules::corners::{House, Jumps, Limit, Rules};
use shashki_words::say;

use crate::app::games::{ChoiceLayout, Form};

pub fn show(form: &mut dyn Form, rules: &mut Rules) {
    let mut is_halma = rules.is_halma();
    let boards = [(false, say!("board-corners")), (true, say!("board-halma"))];
    form.choice(ChoiceLayout::Row, &mut is_halma, boards);
    if is_halma != rules.is_halma() {
        *rules = if is_halma { Rules::halma() } else { Rules::default() };
    }
    let jumps = [(Jumps::Symmetric, say!("jumps-symmetric")), (Jumps::Short, say!("jumps-short"))];
    form.field(say!("jumps"), &mut rules.jumps, jumps);
    form.note(match rules.jumps {
        Jumps::Short => say!("jumps-short-explained"),
        _ => say!("jumps-symmetric-explained"),
    });
    if is_halma {
        return form.note(say!("halma-explained"));
    }
    let size = |ranks: u8, files: u8| say!("house-size", ranks = ranks, files = files);
    let houses = [
        (House::ThreeByThree, size(3, 3)),
        (House::ThreeByFour, size(3, 4)),
        (House::FourByFour, size(4, 4)),
        (House::Triangle, say!("house-triangle")),
    ];
    form.field(say!("house"), &mut rules.house, houses);
    let named = |limit: Limit| {
        limit.moves().map_or(say!("limit-off"), |moves| say!("limit-moves", moves = moves))
    };
    let limits = [Limit::Forty, Limit::Sixty, Limit::Off].map(|limit| (limit, named(limit)));
    form.field(say!("limit"), &mut rules.limit, limits);
    form.tick_box(say!("diagonals"), &mut rules.diagonals);
    if rules.limit != Limit::Off {
        form.tick_box(say!("strict"), &mut rules.strict);
    }
}
