//! The options of Chapaev, to choose from or to be told of.

use bevy_egui::egui::vec2;
use shashki_rules::RuleOption;
use shashki_rules::board::{BySide, Side};
use shashki_rules::chapaev::{Formation, Length, Opener, Rules};
use shashki_words::{Phrase, say};

use crate::app::games::Form;
use crate::app::ui::art::Icon;
use crate::app::ui::widgets::Button;

/// The options `fair` and `alternate` as one choice, since the second overrules the first.
#[derive(Clone, Copy, PartialEq)]
enum Turns {
    Fair,
    Classic,
    Alternate,
}

impl Turns {
    fn of(rules: Rules) -> Self {
        match (rules.alternate, rules.fair) {
            (true, _) => Self::Alternate,
            (false, true) => Self::Fair,
            (false, false) => Self::Classic,
        }
    }

    fn explanation(self) -> Phrase {
        match self {
            Self::Fair => say!("chapaev-rule-fair"),
            Self::Classic => say!("turns-classic-explained"),
            Self::Alternate => say!("chapaev-rule-alternate"),
        }
    }
}

pub fn show(form: &mut dyn Form, rules: &mut Rules) {
    form.field(say!("length"), &mut rules.length, lengths());
    if rules.length.has_rounds() {
        form.field(say!("opener"), &mut rules.opener, openers());
    }
    let mut chosen = Turns::of(*rules);
    form.field(say!("turns"), &mut chosen, turns());
    if chosen != Turns::of(*rules) {
        rules.fair = chosen == Turns::Fair;
        rules.alternate = chosen == Turns::Alternate;
    }
    form.note(chosen.explanation());
    let pictures =
        Formation::named_values().map(|(formation, _)| (formation, picture_of(formation)));
    form.picture_choice(say!("formation"), &mut rules.formation, pictures);
    form.field(say!("steady"), &mut rules.steady, hands());
}

fn picture_of(formation: Formation) -> Button {
    if formation == Formation::PARADE {
        return Button::icon(Icon::Flag, formation.title()).captioned();
    }
    let (layout, equipment) = formation.line_up(0, BySide { white: 0, black: 7 });
    let discs = layout.discs_of(Side::White);
    let discs = discs.map(|(disc, place)| (vec2(place.x, place.y), equipment.is_heavy(disc)));
    Button::discs(discs.collect(), formation.title())
}

pub fn describe(rules: Rules) -> Vec<Phrase> {
    fn line<T: PartialEq>(label: Phrase, chosen: T, options: Vec<(T, Phrase)>) -> Option<Phrase> {
        let (_, value) = options.into_iter().find(|(option, _)| *option == chosen)?;
        Some(say!("labelled", label = label, value = value))
    }
    let has_rounds = rules.length.has_rounds();
    let lines = [
        line(say!("length"), rules.length, lengths()),
        if has_rounds { line(say!("opener"), rules.opener, openers()) } else { None },
        Some(say!("labelled", label = say!("formation"), value = rules.formation.title())),
        line(say!("steady"), rules.steady, hands()),
        Some(Turns::of(rules).explanation()),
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

fn turns() -> Vec<(Turns, Phrase)> {
    vec![
        (Turns::Fair, say!("turns-fair")),
        (Turns::Classic, say!("turns-classic")),
        (Turns::Alternate, say!("turns-alternate")),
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
