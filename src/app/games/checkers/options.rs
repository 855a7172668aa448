//! The choice of variety, and the aids for a beginner.

use shashki_rules::board::Side;
use shashki_rules::checkers;
use shashki_rules::checkers::Variety;
use shashki_words::say;

use crate::app::base::settings::Settings;
use crate::app::games::{ChoiceLayout, Form};

pub fn varieties(form: &mut dyn Form, chosen: &mut Variety) {
    let varieties = Variety::ALL.iter().map(|&variety| (variety, variety.title()));
    form.choice(ChoiceLayout::Columns(3), chosen, varieties);
    form.note(chosen.differences());
}

pub fn aids(form: &mut dyn Form, settings: &mut Settings) {
    form.separator();
    form.tick_box(say!("warn-of-losses"), &mut settings.warn_of_losses);
    form.note(say!("odds-explained"));
    for side in Side::BOTH {
        let counts = (0..=checkers::Position::MOST_ODDS)
            .map(|count| (count, say!("number", number = count)));
        form.field(say!("side", side = side), &mut settings.new_game.odds[side], counts);
    }
}
