//! One game's row in the list.

use bevy_egui::egui::{Align2, Rect, Ui};

use crate::app::games::ui_of;
use crate::app::menu::art::level_name;
use crate::app::menu::theme::{self, ALERT, BRASS, CREAM, MUTED};
use crate::app::menu::widgets::{elided, line, words};
use crate::app::screens::game_list::Entry;
use crate::board::{Outcome, Side};
use crate::game::Player;
use crate::learn::Roster;
use crate::words::say;

pub fn describe(ui: &Ui, row: Rect, entry: &Entry, roster: &Roster, is_numbered: bool) {
    let (top, bottom) = row.split_top_bottom_at_fraction(0.54);
    let name = |side: Side| match entry.players.map(|players| players[side]) {
        Some(Player::Computer(level)) => {
            words(ui, &say!("player-computer", name = level_name(level), level = u8::from(level)))
        }
        Some(Player::Person) => match entry.people[side].and_then(|id| roster.typed_name(id)) {
            Some(name) => name.to_owned(),
            None => words(ui, &say!("person")),
        },
        Some(Player::Remote) | None if entry.names[side].text.is_empty() => "?".to_owned(),
        Some(Player::Remote) | None => entry.names[side].text.to_string(),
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
    let details: Vec<_> = [&*entry.date.text, &*entry.event.text, &variety, &study]
        .into_iter()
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
