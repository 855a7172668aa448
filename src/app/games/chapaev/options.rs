//! The options of Chapaev, on the new-game screen.

use crate::app::games::{ChoiceLayout, Form};
use crate::board::{BySide, Side};
use crate::chapaev::{Formation, Length, Opener, Rules};
use crate::words::say;

pub fn show(form: &mut dyn Form, rules: &mut Rules) {
    let lengths = [
        (Length::Full, say!("length-full")),
        (Length::Short, say!("length-short")),
        (Length::Round, say!("length-round")),
    ];
    form.field(say!("length"), &mut rules.length, lengths);
    if rules.length != Length::Round {
        let openers = [
            (Opener::Loser, say!("opener-loser")),
            (Opener::Winner, say!("opener-winner")),
            (Opener::Turns, say!("opener-turns")),
        ];
        form.field(say!("opener"), &mut rules.opener, openers);
    }
    let formations = [
        (Formation::Infantry, say!("formation-infantry")),
        (Formation::Cavalry, say!("formation-cavalry")),
        (Formation::Tanks, say!("formation-tanks")),
        (Formation::Parade, say!("formation-parade")),
    ];
    form.choice(ChoiceLayout::Row, &mut rules.formation, formations);
    form.tick_box(say!("alternate"), &mut rules.alternate);
    form.separator();
    form.note(say!("steady-explained"));
    let sides = |white, black| BySide { white, black };
    let hands = [
        (sides(false, false), say!("steady-neither")),
        (sides(true, false), say!("side", side = Side::White)),
        (sides(false, true), say!("side", side = Side::Black)),
        (sides(true, true), say!("steady-both")),
    ];
    form.choice(ChoiceLayout::Row, &mut rules.steady, hands);
}
