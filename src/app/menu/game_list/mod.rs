//! The list of a file's games, or of the saved ones with the score against the computer.

mod collection;
mod filters;
mod row;

use bevy::prelude::{Local, Res};
use bevy_egui::egui::{Align2, Id, ScrollArea, Stroke, StrokeKind, Ui, vec2};

use super::new_game::game_tabs;
use super::outbox::Outbox;
use super::root::{RootUi, Upright};
use super::theme::{self, ALERT, BRASS, CREAM, MUTED, ROUNDING, TARGET};
use super::widgets::{self, Button, ROW, elided, line, paragraph, words};
use crate::app::base::RosterFile;
use crate::app::screens::game_list::{GameList, ListRequest, Loaded, Opponent};
use crate::app::screens::navigation::Navigate;
use crate::game::Kind;
use crate::learn::Roster;
use crate::words::say;

const WIDTH: f32 = 800.0;
const ENTRY: f32 = 50.0;

pub fn show(
    mut root: RootUi,
    (list, roster): (Res<GameList>, Res<RosterFile>),
    mut shows_filters: Local<bool>,
    mut outbox: Outbox,
) {
    let (outbox, mut filter) = (&mut outbox, list.filter.clone());
    root.show_panel("list", WIDTH, Upright::NoBoard, |ui| {
        let is_upright = widgets::is_upright(ui);
        let shares = if is_upright { [1.0, 2.5, 2.1] } else { [1.0, 3.4, 2.6] };
        let cells = widgets::cells(ui, TARGET, &shares);
        outbox.button(ui, cells[0], Button::new(say!("menu")), Navigate::Title);
        let name = words(ui, &list.name.clone().unwrap_or(say!("my-games")));
        elided(ui, cells[1].shrink2(vec2(8.0, 0.0)), &name, theme::heading(20.0), CREAM);
        let (_, typed) =
            widgets::bound_field(ui, cells[2], Id::new("search"), &filter.search, &say!("search"));
        filter.search = typed.unwrap_or(filter.search.clone());
        if let Some(kind) = filter.kind {
            if let Some(other) = game_tabs(ui, ROW, kind) {
                outbox.send(ListRequest::Show(other));
            }
            total(ui, &list, &roster.contents, kind, outbox);
        } else {
            if is_upright {
                let toggle = Button::new(say!("list-filters")).lit(*shows_filters);
                *shows_filters ^= widgets::buttons(ui, ROW, [(toggle, ())]).is_some();
            }
            if *shows_filters || !is_upright {
                filters::show(ui, &mut filter);
                collection::tools(ui, &list, outbox);
            }
        }
        filters::position(ui, &mut filter);
        remarks(ui, &list);
        if list.name.is_some() {
            let (ui, foot) = &mut widgets::foot(ui, collection::preview_height(ui));
            rows(ui, &name, &list, &roster.contents, outbox);
            collection::preview(foot, &list, outbox);
        } else {
            rows(ui, &name, &list, &roster.contents, outbox);
        }
    });
    if filter != list.filter {
        outbox.send(ListRequest::Filter(Box::new(filter)));
    }
}

/// A saved game opens at a click. A file's is first chosen, and opens at a second.
fn rows(ui: &mut Ui, name: &str, list: &GameList, roster: &Roster, outbox: &mut Outbox) {
    let (is_file, chosen) = (list.name.is_some(), list.chosen.as_ref().map(|(place, _)| *place));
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
                let is_chosen = is_file && chosen == Some(place);
                if is_chosen {
                    ui.painter().rect_stroke(
                        row,
                        ROUNDING,
                        Stroke::new(1.5, BRASS),
                        StrokeKind::Inside,
                    );
                }
                row::describe(
                    ui,
                    row.shrink2(vec2(10.0, 1.0)),
                    &list.entries[place],
                    roster,
                    is_file,
                );
                if response.clicked() && (is_chosen || !is_file) {
                    outbox.send(ListRequest::Open(place));
                } else if is_file && !is_chosen && (response.clicked() || response.has_focus()) {
                    outbox.send(ListRequest::Choose(place));
                }
            }
        },
    );
}

/// The screen of people has the same against each level.
fn total(ui: &mut Ui, list: &GameList, roster: &Roster, kind: Kind, outbox: &mut Outbox) {
    let tally = list.tally(roster.current, kind, |opponent| matches!(opponent, Opponent::Level(_)));
    let text = say!("list-total", name = roster.name_of(roster.current), results = tally.phrase());
    let cells = widgets::cells(ui, ROW + 4.0, &[2.4, 1.0]);
    line(ui, cells[0], Align2::LEFT_CENTER, &words(ui, &text), theme::text(15.0), BRASS);
    outbox.button(ui, cells[1], Button::new(say!("list-by-level")), Navigate::People);
}

fn remarks(ui: &mut Ui, list: &GameList) {
    let (shown, all) = (list.shown.len(), list.entries.len());
    let mut count = match (list.is_loading(), &list.name) {
        (true, _) => say!("list-loading", count = all),
        (false, Some(_)) if shown < all => say!("list-found", shown = shown, count = all),
        (false, Some(_)) => say!("list-count", count = all),
        (false, None) if shown == 0 => say!("list-none-saved"),
        (false, None) => say!("list-count", count = shown),
    };
    if let Some(variety) = list.guess.clone() {
        count =
            say!("side-by-side", first = count, second = say!("variety-guessed", name = variety));
    }
    paragraph(ui, &count, theme::text(14.0), MUTED);
    if let Some(score) = &list.score
        && list.name.is_some()
    {
        let (points, results) = (score.tally.points(), score.tally.phrase());
        let text =
            say!("list-score", name = score.name.clone(), points = points, results = results);
        paragraph(ui, &text, theme::text(15.0), BRASS);
    }
    if let Some(Loaded::Refused(refusal)) = &list.outcome {
        paragraph(ui, refusal, theme::text(14.0), ALERT);
    }
}
