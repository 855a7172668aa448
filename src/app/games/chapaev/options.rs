//! The options of Chapaev, to choose from or to be told of.

use shashki_rules::board::{BySide, Side};
use shashki_rules::chapaev::{Formation, Length, Opener, Rules};
use shashki_words::{Phrase, say};

use crate::app::games::{ChoiceLayout, Form};

pub fn show(form: &mut dyn Form, rules: &mut Rules) {
    form.field(say!("length"), &mut rules.length, lengths());
    if rules.length != Length::Round {
        form.field(say!("opener"), &mut rules.opener, openers());
    }
    form.field(say!("formation"), &mut rules.formation, formations());
    form.tick_box(say!("alternate"), &mut rules.alternate);
    form.separator();
    form.note(say!("steady-explained"));
    form.named_choice(say!("steady"), ChoiceLayout::Row, &mut rules.steady, hands());
}

pub fn describe(rules: Rules) -> Vec<Phrase> {
    fn line<T: PartialEq>(label: Phrase, chosen: T, options: Vec<(T, Phrase)>) -> Option<Phrase> {
        let (_, value) = options.into_iter().find(|(option, _)| *option == chosen)?;
        Some(say!("labelled", label = label, value = value))
    }
    let has_rounds = rules.length != Length::Round;
    let lines = [
        line(say!("length"), rules.length, lengths()),
        if has_rounds { line(say!("opener"), rules.opener, openers()) } else { None },
        line(say!("formation"), rules.formation, formations()),
        line(say!("steady"), rules.steady, hands()),
        rules.alternate.then(|| say!("alternate")),
    ];
    lines.into_iter().flatten().collect()
}

fn lengths() -> Vec<(Length, Phrase)> {
    vec![
        (Length::Full, say!("length-full")),
        (Length::Short, say!("length-short")),
        (Length::Round, say!("length-round")),
    ]
}

fn openers() -> Vec<(Opener, Phrase)> {
    vec![
        (Opener::Loser, say!("opener-loser")),
        (Opener::Winner, say!("opener-winner")),
        (Opener::Turns, say!("opener-turns")),
    ]
}

fn formations() -> Vec<(Formation, Phrase)> {
    vec![
        (Formation::Infantry, say!("formation-infantry")),
        (Formation::Cavalry, say!("formation-cavalry")),
        (Formation::Tanks, say!("formation-tanks")),
        (Formation::Parade, say!("formation-parade")),
    ]
}

fn hands() -> Vec<(BySide<bool>, Phrase)> {
    let sides = |white, black| BySide { white, black };
    vec![
        (sides(false, false), say!("steady-neither")),
        (sides(true, false), say!("side", side = Side::White)),
        (sides(false, true), say!("side", side = Side::Black)),
        (sides(true, true), say!("steady-both")),
    ]
}
