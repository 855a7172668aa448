//! The list of a file's games, or of the saved ones with the score against the computer.

use bevy::prelude::Res;
use bevy_egui::egui::{Align2, Rect, ScrollArea, Ui, vec2};

use super::art::level_name;
use super::new_game::game_tabs;
use super::outbox::Outbox;
use super::root::{RootUi, Upright};
use super::theme::{self, ALERT, BRASS, CREAM, MUTED, TARGET};
use super::widgets::{self, Button, ROW, elided, line, paragraph, words};
use crate::app::base::{Action, RosterFile};
use crate::app::games::ui_of;
use crate::app::screens::game_list::{Entry, GameList, ListRequest, Loaded, Opponent};
use crate::app::screens::navigation::Navigate;
use crate::board::{Outcome, Side};
use crate::game::{Kind, Player};
use crate::learn::Roster;
use crate::words::say;

const WIDTH: f32 = 800.0;
const ENTRY: f32 = 50.0;

pub fn show(mut root: RootUi, list: Res<GameList>, roster: Res<RosterFile>, mut outbox: Outbox) {
    root.show_panel("list", WIDTH, Upright::NoBoard, |ui| {
        let cells = widgets::cells(
            ui,
            TARGET,
            if widgets::is_upright(ui) { &[1.0, 2.5, 2.1] } else { &[1.0, 3.4, 2.6] },
        );
        outbox.button(ui, cells[0], Button::new(say!("menu")), Navigate::Title);
        let name = words(ui, &list.name.clone().unwrap_or(say!("my-games")));
        elided(ui, cells[1].shrink2(vec2(8.0, 0.0)), &name, theme::heading(20.0), CREAM);
        let mut search = list.search.clone();
        if widgets::text_field(ui, cells[2], &mut search, &say!("search")).changed() {
            outbox.send(ListRequest::Search(search));
        }
        if let Some(kind) = list.kind {
            if let Some(other) = game_tabs(ui, ROW, kind) {
                outbox.send(ListRequest::Show(other));
            }
            total(ui, &list, &roster.contents, kind, &mut outbox);
        }
        if list.overrides().is_some() {
            let cell =
                widgets::cells(ui, ROW, &[1.0, if widgets::is_upright(ui) { 0.01 } else { 2.0 }])
                    [0];
            outbox.button(ui, cell, Button::new(say!("reading-open")), Action::ShowReading);
        }
        remarks(ui, &list);
        ui.spacing_mut().item_spacing.y = 0.0;
        let area =
            ScrollArea::vertical().id_salt((&name, &list.search, list.kind)).auto_shrink(false);
        area.show_rows(ui, ENTRY, list.shown.len(), |ui, visible| {
            widgets::scroll_by_page_keys(ui);
            for row_number in visible {
                let place = list.shown[row_number];
                let row = widgets::cells(ui, ENTRY, &[1.0])[0].shrink(2.5);
                let response = widgets::list_row(ui, row, place);
                if row_number == 0 {
                    widgets::start_keyboard_at(ui, &response);
                }
                describe(
                    ui,
                    row.shrink2(vec2(10.0, 1.0)),
                    &list.entries[place],
                    &roster.contents,
                    list.name.is_some(),
                );
                if response.clicked() {
                    outbox.send(ListRequest::Open(place));
                }
            }
        });
    });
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
    if let Some(Loaded::Refused(refusal)) = &list.outcome {
        paragraph(ui, refusal, theme::text(14.0), ALERT);
    }
}

fn describe(ui: &Ui, row: Rect, entry: &Entry, roster: &Roster, is_numbered: bool) {
    let (top, bottom) = row.split_top_bottom_at_fraction(0.54);
    let name = |side: Side| match entry.players.map(|players| players[side]) {
        Some(Player::Computer(level)) => {
            words(ui, &say!("player-computer", name = level_name(level), level = u8::from(level)))
        }
        Some(Player::Person) => match entry.people[side].and_then(|id| roster.typed_name(id)) {
            Some(name) => name.to_owned(),
            None => words(ui, &say!("person")),
        },
        Some(Player::Remote) | None if entry.names[side].is_empty() => "?".to_owned(),
        Some(Player::Remote) | None => entry.names[side].clone(),
    };
    let number = if is_numbered { format!("{}.  ", entry.number) } else { String::new() };
    let names = format!("{number}{} – {}", name(Side::White), name(Side::Black));
    elided(ui, top.with_max_x(top.right() - 125.0), &names, theme::bold(15.0), CREAM);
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
    let moves = words(ui, &ui_of(entry.kind().unwrap_or_default()).length_text(entry.plies));
    line(ui, bottom, Align2::RIGHT_CENTER, &moves, theme::text(13.0), MUTED);
    let is_study = !is_numbered && entry.players.is_none();
    let study = if is_study { words(ui, &say!("list-study")) } else { String::new() };
    let unusual = entry.rules.and_then(|rules| ui_of(rules.kind()).variety_name(rules));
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
