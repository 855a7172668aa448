//! One game's row in the list.

use bevy_egui::egui::{Align2, Rect, Ui};
use shashki_rules::board::{Outcome, Side};
use shashki_words::say;

use crate::app::games::ui_of;
use crate::app::screens::game_list::Entry;
use crate::app::ui::theme::{self, ALERT, BRASS, CREAM, MUTED};
use crate::app::ui::widgets::{elided, line, words};

pub fn describe(ui: &Ui, row: Rect, entry: &Entry) {
    let (top, bottom) = row.split_top_bottom_at_fraction(0.54);
    let name =
        |side: Side| Some(&*entry.names[side].text).filter(|name| !name.is_empty()).unwrap_or("?");
    let names = format!("{}.  {} – {}", entry.number, name(Side::White), name(Side::Black));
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
    let unusual = entry.rules.and_then(|rules| ui_of(rules.kind()).variety_name(rules));
    let variety = unusual.map(|title| words(ui, &title)).unwrap_or_default();
    let details: Vec<_> = [&*entry.date.text, &*entry.event.text, &variety]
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
