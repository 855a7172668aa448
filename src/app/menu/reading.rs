//! The choice of variety and encoding for a file that was read wrongly.

use encoding_rs::{
    Encoding, IBM866, KOI8_R, UTF_8, UTF_16LE, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252,
    WINDOWS_1254, WINDOWS_1257,
};
use shashki_game::Kind;

use super::form;
use crate::app::games::{ChoiceLayout, ui_of};
use crate::app::screens::files::FileRequest;
use crate::app::screens::game_list::GameList;
use crate::app::ui::prelude::*;

/// Each with the languages that it is for, as `encoding-name` selects them.
const ENCODINGS: [(&Encoding, &str); 9] = [
    (UTF_8, "any"),
    (UTF_16LE, "any"),
    (WINDOWS_1251, "cyrillic"),
    (IBM866, "dos"),
    (KOI8_R, "cyrillic"),
    (WINDOWS_1252, "western"),
    (WINDOWS_1250, "central"),
    (WINDOWS_1254, "turkish"),
    (WINDOWS_1257, "baltic"),
];

pub fn show(ui: &mut Ui, list: &GameList, outbox: &mut Outbox) {
    let Some(overrides) = list.overrides() else { return };
    let mut chosen = overrides;
    form::show(ui, |form| {
        let varieties = Kind::ALL.into_iter().flat_map(|kind| ui_of(kind).varieties());
        let varieties = varieties.map(|(rules, name)| (Some(rules), name));
        form.note(match list.guess.clone() {
            Some(name) => say!("variety-guessed", name = name),
            None => say!("reading-variety"),
        });
        let varieties = [(None, say!("reading-automatic"))].into_iter().chain(varieties);
        let name = say!("reading-varieties");
        form.named_choice(name, ChoiceLayout::Columns(3), &mut chosen.rules, varieties);
        if list.is_file() {
            form.separator();
            let used = list.encoding.map_or("ASCII", Encoding::name).to_owned();
            form.note(say!("reading-encoding", name = used));
            let encodings = ENCODINGS.map(|(encoding, languages)| {
                let name = encoding.name().to_owned();
                let label = say!("encoding-name", name = name, languages = languages.to_owned());
                (Some(encoding), label)
            });
            let encodings = [(None, say!("reading-automatic"))].into_iter().chain(encodings);
            let name = say!("reading-encodings");
            form.named_choice(name, ChoiceLayout::Columns(2), &mut chosen.encoding, encodings);
        }
    });
    if chosen != overrides {
        outbox.send(FileRequest::ReadAgain(chosen));
    }
}
