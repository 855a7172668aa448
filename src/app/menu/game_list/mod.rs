//! The list of a file's games.

mod collection;
pub mod filters;
mod row;

use bevy::prelude::{Local, Res};
use bevy_egui::egui::{Align2, Id, ScrollArea, Stroke, StrokeKind, Ui, vec2};
use shashki_words::say;

use super::root::{RootUi, Upright};
use crate::app::base::Action;
use crate::app::screens::files::{FileHistory, FileRequest};
use crate::app::screens::game_list::{GameList, ListRequest, Loaded};
use crate::app::screens::navigation::Navigate;
use crate::app::ui::outbox::Outbox;
use crate::app::ui::theme::{self, ALERT, BRASS, CREAM, MUTED, ROUNDING, TARGET};
use crate::app::ui::widgets::{self, Button, ROW, elided, paragraph, words};

const WIDTH: f32 = 800.0;
const ENTRY: f32 = 50.0;

pub fn show(
    mut root: RootUi,
    list: Res<GameList>,
    history: Res<FileHistory>,
    mut shows_filters: Local<bool>,
    mut outbox: Outbox,
) {
    let (outbox, mut filter) = (&mut outbox, list.filter.clone());
    root.show_panel("list", WIDTH, Upright::NoBoard, |ui| {
        let is_upright = widgets::is_upright(ui);
        let shares = if is_upright { [1.0, 2.5, 2.1] } else { [1.0, 3.4, 2.6] };
        let cells = widgets::cells(ui, TARGET, &shares);
        outbox.button(ui, cells[0], Button::new(say!("menu")), Navigate::Title);
        let name = list.name.as_ref().map(|name| words(ui, name)).unwrap_or_default();
        elided(ui, cells[1].shrink2(vec2(8.0, 0.0)), &name, theme::heading(20.0), CREAM);
        let (_, typed) =
            widgets::bound_field(ui, cells[2], Id::new("search"), &filter.search, &say!("search"));
        filter.search = typed.unwrap_or(filter.search.clone());
        if is_upright {
            let toggle = Button::new(say!("list-filters")).lit(*shows_filters);
            *shows_filters ^= widgets::buttons(ui, ROW, [(toggle, ())]).is_some();
        }
        if *shows_filters || !is_upright {
            filters::show(ui, &mut filter);
            collection::tools(ui, &list, outbox);
        }
        filters::position(ui, &mut filter.position);
        remarks(ui, &list, outbox);
        if history.can_undo(&list) {
            outbox.buttons(ui, ROW, [(Button::new(say!("file-undo")), FileRequest::UndoChange)]);
        }
        let (ui, foot) = &mut widgets::foot(ui, collection::preview_height(ui));
        rows(ui, &name, &list, outbox);
        collection::preview(foot, &list, outbox);
    });
    if filter != list.filter {
        outbox.send(ListRequest::Filter(Box::new(filter)));
    }
}

/// A game is chosen at the first click, and opens at a second.
fn rows(ui: &mut Ui, name: &str, list: &GameList, outbox: &mut Outbox) {
    let chosen = list.chosen.as_ref().map(|(place, _)| *place);
    ui.spacing_mut().item_spacing.y = 0.0;
    let area = ScrollArea::vertical().id_salt((name, format!("{:?}", list.filter)));
    area.auto_shrink(false).min_scrolled_height(0.0).show_rows(
        ui,
        ENTRY,
        list.shown.len(),
        |ui, visible| {
            widgets::scroll_by_page_keys(ui);
            for row_number in visible {
                let place = list.shown[row_number];
                let row = widgets::cells(ui, ENTRY, &[1.0])[0].shrink(2.5);
                let response = widgets::list_row(ui, row, place);
                if row_number == 0 {
                    widgets::start_keyboard_at(ui, &response);
                }
                let is_chosen = chosen == Some(place);
                if is_chosen {
                    ui.painter().rect_stroke(
                        row,
                        ROUNDING,
                        Stroke::new(1.5, BRASS),
                        StrokeKind::Inside,
                    );
                }
                row::describe(ui, row.shrink2(vec2(10.0, 1.0)), &list.entries[place]);
                if response.clicked() && is_chosen {
                    outbox.send(ListRequest::Open(place));
                } else if !is_chosen && (response.clicked() || response.has_focus()) {
                    outbox.send(ListRequest::Choose(place));
                }
            }
        },
    );
}

fn remarks(ui: &mut Ui, list: &GameList, outbox: &mut Outbox) {
    let (shown, all) = (list.shown.len(), list.entries.len());
    let mut count = match list.is_loading() {
        true => say!("list-loading", count = all),
        false if shown < all => say!("list-found", shown = shown, count = all),
        false => say!("list-count", count = all),
    };
    if let Some(variety) = list.guess.clone() {
        count =
            say!("side-by-side", first = count, second = say!("variety-guessed", name = variety));
    }
    paragraph(ui, &count, theme::text(14.0), MUTED);
    if let Some(remark) = list.encoding_remark() {
        let cells = widgets::cells(ui, 34.0, &[2.6, 1.0]);
        widgets::line(
            ui,
            cells[0],
            Align2::LEFT_CENTER,
            &words(ui, &remark),
            theme::text(13.0),
            MUTED,
        );
        let change = Button::new(say!("encoding-change")).enabled(list.overrides().is_some());
        outbox.button(ui, cells[1], change, Action::ShowReading);
    }
    if let Some(score) = &list.score {
        let (points, results) = (score.tally.points(), score.tally.phrase());
        let text =
            say!("list-score", name = score.name.clone(), points = points, results = results);
        paragraph(ui, &text, theme::text(15.0), BRASS);
    }
    if let Some(Loaded::Refused(refusal)) = &list.outcome {
        paragraph(ui, refusal, theme::text(14.0), ALERT);
    }
}
