//! The list of a file's games, or of the saved ones with the score against each level.

use bevy_egui::egui::{Align2, Rect, ScrollArea, Ui, vec2};

use super::theme::{self, ALERT, BRASS, CREAM, MUTED, TARGET, WELL};
use super::title::{name_of, title_of};
use super::widgets::{self, Button, ROW, elided, line, paragraph, words};
use super::{Go, Menu};
use crate::app::collection::{Collection, Entry};
use crate::app::telling::Notice;
use crate::board::{Outcome, Side};
use crate::game::{Kind, Level, Player};
use crate::words::{Phrase, say};

const WIDTH: f32 = 800.0;
const ENTRY: f32 = 46.0;

#[derive(Default)]
pub struct Filter {
    search: String,
    /// Which game's saves are listed.
    kind: Option<Kind>,
    /// The list that these were chosen for.
    name: Option<Phrase>,
}

pub fn show(ui: &mut Ui, menu: &mut Menu) {
    let (collection, filter) = (&mut *menu.collection, &mut *menu.list);
    if filter.name != collection.name {
        *filter = Filter { name: collection.name.clone(), ..Filter::default() };
    }
    let mut chosen = None;
    widgets::side_panel("list", WIDTH.min(ui.available_width())).show(ui, |ui| {
        let cells = widgets::cells(ui, TARGET, &[1.0, 3.4, 2.6]);
        menu.go.write_batch(Button::new(say!("menu")).clicked(ui, cells[0]).then_some(Go::Title));
        let name = words(ui, &collection.name.clone().unwrap_or(say!("my-games")));
        elided(ui, cells[1].shrink2(vec2(8.0, 0.0)), &name, theme::heading(20.0), CREAM);
        widgets::text_field(ui, cells[2], &mut filter.search, &say!("search"));
        if collection.name.is_none() {
            let kind = filter.kind.get_or_insert(menu.session.start().kind());
            let tabs = widgets::cells(ui, ROW, &[1.0])[0];
            widgets::choice(ui, tabs, kind, Kind::ALL.map(|kind| (kind, name_of(kind))).into());
            scores(ui, collection, *kind);
        }
        collection.sift(&filter.search, filter.kind);
        remarks(ui, collection);
        ui.spacing_mut().item_spacing.y = 0.0;
        let area =
            ScrollArea::vertical().id_salt((&name, &filter.search, filter.kind)).auto_shrink(false);
        area.show_rows(ui, ENTRY, collection.shown.len(), |ui, visible| {
            widgets::scroll_by_page_keys(ui);
            for place in visible {
                let entry = &collection.entries[collection.shown[place]];
                let row = widgets::cells(ui, ENTRY, &[1.0])[0].shrink(2.5);
                let response = widgets::list_row(ui, row, entry.number);
                if place == 0 {
                    widgets::start_keyboard_at(ui, &response);
                }
                describe(ui, row.shrink2(vec2(10.0, 1.0)), entry, collection.name.is_some());
                chosen = chosen.or(response.clicked().then_some(entry));
            }
        });
        match chosen.map(|entry| (entry.open(), entry.fault.clone())) {
            Some((Ok(session), fault)) => {
                menu.go.write(Go::To(Box::new(session), fault.map(Notice::from)));
            }
            Some((Err(Some(why)), _)) => menu.dialog.tell(why),
            _ => {}
        }
    });
}

fn scores(ui: &mut Ui, collection: &Collection, kind: Kind) {
    for (level, cell) in Level::all().zip(widgets::cells(ui, 46.0, &[1.0; 10])) {
        let score @ [wins, draws, losses] = collection.score(kind, level);
        let (text, colour) = if score == [0; 3] {
            ("–".to_owned(), MUTED)
        } else {
            (format!("+{wins} ={draws} −{losses}"), BRASS)
        };
        ui.painter().rect_filled(cell, theme::ROUNDING, WELL);
        let (room, name) =
            (cell.shrink2(vec2(1.0, 4.0)), say!("level-short", level = u8::from(level)));
        line(ui, room, Align2::CENTER_TOP, &words(ui, &name), theme::text(13.0), MUTED);
        line(ui, room, Align2::CENTER_BOTTOM, &text, theme::bold(14.0), colour);
    }
}

fn remarks(ui: &mut Ui, collection: &Collection) {
    let (shown, all) = (collection.shown.len(), collection.entries.len());
    let mut count = match (collection.is_loading(), &collection.name) {
        (true, _) => say!("list-loading", count = all),
        (false, Some(_)) if shown < all => say!("list-found", shown = shown, count = all),
        (false, Some(_)) => say!("list-count", count = all),
        (false, None) => say!("list-saved", count = shown),
    };
    if let Some(variety) = collection.guess {
        count = say!(
            "side-by-side",
            first = count,
            second = say!("variety-guessed", name = variety.title())
        );
    }
    paragraph(ui, &count, theme::text(14.0), MUTED);
    if let Some(refusal) = &collection.refusal {
        paragraph(ui, refusal, theme::text(14.0), ALERT);
    }
}

fn describe(ui: &Ui, row: Rect, entry: &Entry, is_numbered: bool) {
    let (top, bottom) = row.split_top_bottom_at_fraction(0.54);
    let name = |side: Side| match entry.players.map(|players| players[side]) {
        Some(Player::Computer(level)) => {
            words(ui, &say!("computer-at-level", level = u8::from(level)))
        }
        Some(Player::Person) => words(ui, &say!("person")),
        None if entry.names[side].is_empty() => "?".to_owned(),
        None => entry.names[side].clone(),
    };
    let number = if is_numbered { format!("{}.  ", entry.number) } else { String::new() };
    let names = format!("{number}{} – {}", name(Side::White), name(Side::Black));
    elided(ui, top.with_max_x(top.right() - 170.0), &names, theme::bold(15.0), CREAM);
    if let Some(fault) = &entry.fault {
        return elided(ui, bottom, &words(ui, fault), theme::text(13.0), ALERT);
    }
    let result = entry.result.map_or(say!("no-result"), Outcome::phrase);
    line(
        ui,
        top,
        Align2::RIGHT_CENTER,
        &words(ui, &result),
        theme::text(15.0),
        if entry.result.is_some() { BRASS } else { MUTED },
    );
    let moves = words(ui, &say!("list-moves", count = entry.plies.div_ceil(2)));
    line(ui, bottom, Align2::RIGHT_CENTER, &moves, theme::text(13.0), MUTED);
    let is_study = !is_numbered && entry.players.is_none();
    let study = if is_study { words(ui, &say!("list-study")) } else { String::new() };
    let unusual =
        entry.rules.map(title_of).filter(|title| Some(title) != entry.kind().map(name_of).as_ref());
    let variety = unusual.map(|title| words(ui, &title)).unwrap_or_default();
    let details: Vec<_> = [&entry.date, &entry.event, &variety, &study]
        .into_iter()
        .map(String::as_str)
        .filter(|text| !text.is_empty())
        .collect();
    elided(
        ui,
        bottom.with_max_x(bottom.right() - 110.0),
        &details.join("  ·  "),
        theme::text(13.0),
        MUTED,
    );
}
