//! The tab for who played, where and when, and how it ended.

use shashki_game::{Edit, Game};
use shashki_records::result_text;
use shashki_rules::board::Outcome;

use crate::app::menu::panel::file_tab;
use crate::app::session::Request;
use crate::app::ui::prelude::*;

/// The tags that can be edited, row by row, each with its share of the row.
const ROWS: [&[(&str, f32)]; 5] = [
    &[("White", 1.0)],
    &[("Black", 1.0)],
    &[("Event", 1.0)],
    &[("Site", 1.0)],
    &[("Date", 2.0), ("Round", 1.0)],
];

pub fn show(ui: &mut Ui, game: &Game, mut wants_focus: bool, outbox: &mut Outbox) {
    widgets::scrolling(ui, "details", |ui| {
        for row in ROWS {
            let cells =
                widgets::cells(ui, TARGET, &Vec::from_iter(row.iter().map(|(_, share)| *share)));
            for (&(name, _), cell) in row.iter().zip(cells) {
                let mut field = TextField::new(say!("tag-name", name = name.to_owned()));
                if name == "Date" {
                    field = field.hint(say!("study-date"));
                }
                // PDN has question marks where a value is not known.
                let is_unknown =
                    |text: &&str| text.starts_with('?') && game.tags.known(name).is_none();
                let kept = game.tags.get(name).filter(|text| !is_unknown(text)).unwrap_or_default();
                let field = field.takes_focus(std::mem::take(&mut wants_focus));
                if let Some(text) = field.edit_copy(ui, cell, kept) {
                    outbox.send(Request::Annotate(Edit::Tag(name, text)));
                }
            }
        }
        let first = game.start().first_side();
        let results =
            [Some(Outcome::Win(first)), Some(Outcome::Draw), Some(Outcome::Win(!first)), None];
        let label = |result| {
            let text = result_text(result, game.start(), None).replace("1/2", "½");
            (result, say!("verbatim", text = text))
        };
        let name = say!("tag-name", name = "Result".to_owned());
        let row = widgets::strip(ui, TARGET);
        let clicked = RadioGroup::new(Some(name), &game.result(), results.map(label)).at(ui, row);
        if let Some(result) = clicked.filter(|&result| result != game.result()) {
            outbox.send(Request::Annotate(Edit::Result(result)));
        }
        let edited = Vec::from_iter(ROWS.into_iter().flatten().map(|(name, _)| *name));
        file_tab::tags(ui, &game.tags, &edited);
    });
}
