//! One game's row in the list.

use shashki_rules::board::{Outcome, Side};

use crate::app::games::ui_of;
use crate::app::screens::game_list::Entry;
use crate::app::ui::prelude::*;

pub fn paint(ui: &Ui, row: Rect, entry: &Entry) {
    let (top, bottom) = row.split_top_bottom_at_fraction(0.54);
    let name =
        |side: Side| Some(&*entry.names[side].text).filter(|name| !name.is_empty()).unwrap_or("?");
    let names = format!("{}.  {} – {}", entry.number, name(Side::White), name(Side::Black));
    Label::new(names, theme::bold(15.0), CREAM).elided(ui, top.with_max_x(top.right() - 125.0));
    if let Some(fault) = &entry.fault {
        return Label::new(&fault.cause, theme::text(13.0), ALERT).elided(ui, bottom);
    }
    let result = entry.result.map_or(say!("no-result"), Outcome::phrase);
    let colour = if entry.result.is_some() { BRASS } else { MUTED };
    Label::new(&result, theme::text(15.0), colour).right(ui, top);
    let moves = ui_of(entry.kind().unwrap_or_default()).length_text(entry.plies);
    Label::new(&moves, theme::text(13.0), MUTED).right(ui, bottom);
    let unusual = entry.rules.and_then(|rules| ui_of(rules.kind()).variety_name(rules));
    let variety = unusual.map(|title| translate(ui, &title)).unwrap_or_default();
    let mut details = vec![&*entry.date.text, &*entry.event.text, &variety];
    details.retain(|text| !text.is_empty());
    let room = bottom.with_max_x(bottom.right() - 110.0);
    Label::new(details.join("  ·  "), theme::text(13.0), MUTED).elided(ui, room);
}
