//! The list of a file's games.

mod collection;
pub mod filters;
mod row;

use bevy::prelude::Res;

use super::layout::{BoardUse, Panel};
use super::root::RootUi;
use crate::app::base::Action;
use crate::app::screens::back::Subscreen;
use crate::app::screens::files::{FileHistory, FileRequest};
use crate::app::screens::game_list::{GameList, ListRequest, Loaded};
use crate::app::screens::navigation::Navigate;
use crate::app::ui::prelude::*;

const LIST: Panel = Panel { size: vec2(800.0, 600.0), board: BoardUse::Spare };
/// With less room than this, the filters have a page of their own.
const ROOM_FOR_FILTERS: Vec2 = vec2(760.0, 560.0);
const ENTRY: f32 = 50.0;

pub fn show(
    mut root: RootUi,
    list: Res<GameList>,
    history: Res<FileHistory>,
    subscreen: Res<Subscreen>,
    mut outbox: Outbox,
) {
    let outbox = &mut outbox;
    let mut filter = list.filter.clone();
    let name = list.name.clone().unwrap_or(say!("game-list"));
    root.show_panel(&name, LIST, |ui| {
        let room = ui.available_size();
        let has_room = room.x >= ROOM_FOR_FILTERS.x && room.y >= ROOM_FOR_FILTERS.y;
        let last = if has_room { 200.0 } else { TARGET };
        let rest = (room.x - TARGET - last - 3.0 * GAP) / 2.0;
        let shares = [TARGET, rest, rest, last];
        let cells = widgets::cells(ui, TARGET, &shares);
        outbox.button(ui, cells[0], Button::icon(Icon::Home, say!("menu")), Navigate::Title);
        let [title, search] =
            if has_room { [cells[1].union(cells[2]), cells[3]] } else { [cells[1], cells[2]] };
        Label::new(&name, theme::heading(20.0), CREAM).elided(ui, title);
        let typed = TextField::new(say!("search")).edit_copy(ui, search, &filter.search);
        filter.search = typed.unwrap_or(filter.search.clone());
        let is_open = *subscreen == Subscreen::Details;
        if has_room {
            filters::show(ui, &mut filter);
            collection::tools(ui, &list, outbox);
        } else {
            let toggle = Button::icon(Icon::Funnel, say!("list-filters")).toggle(is_open);
            outbox.button(ui, cells[3], toggle, subscreen.toggled(Subscreen::Details));
        }
        if is_open && !has_room {
            return widgets::scrolling(ui, "filters", |ui| {
                filters::show(ui, &mut filter);
                collection::tools(ui, &list, outbox);
                remarks(ui, &list, outbox);
            });
        }
        filters::position(ui, &mut filter.position);
        remarks(ui, &list, outbox);
        if history.can_undo(&list) {
            outbox.wide_button(ui, TARGET, Button::new(say!("file-undo")), FileRequest::UndoChange);
        }
        let (ui, footer) = &mut widgets::split_footer(ui, collection::PREVIEW_HEIGHT);
        rows(ui, &list, outbox);
        collection::preview(footer, &list, outbox);
    });
    if filter != list.filter {
        outbox.send(ListRequest::Filter(Box::new(filter)));
    }
}

/// A game is chosen at the first click, and opens at a second.
fn rows(ui: &mut Ui, list: &GameList, outbox: &mut Outbox) {
    let area = widgets::scroll_area((&list.name, format!("{:?}", list.filter)));
    widgets::list(ui, area, ENTRY, list.shown.len(), |ui, rect, number| {
        let place = list.shown[number];
        let is_chosen = collection::chosen_place(list) == Some(place);
        let rect = rect.shrink(2.5);
        let control = Control::new(Role::ListItem, ("game", place)).on(is_chosen);
        let row = control.show_row(ui, rect, |ui| {
            if is_chosen {
                widgets::plate(ui, rect, Color32::TRANSPARENT, Stroke::new(1.5, BRASS));
            }
            row::paint(ui, rect.shrink2(vec2(10.0, 1.0)), &list.entries[place]);
        });
        if number == 0 {
            widgets::start_keyboard_at(&row);
        }
        if row.clicked() && is_chosen {
            outbox.send(ListRequest::Open(place));
        } else if !is_chosen && (row.clicked() || row.has_focus()) {
            outbox.send(ListRequest::Choose(place));
        }
    });
}

fn remarks(ui: &mut Ui, list: &GameList, outbox: &mut Outbox) {
    let shown = list.shown.len();
    let all = list.entries.len();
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
        let cells = widgets::cells(ui, TARGET, &[2.6, 1.0]);
        Label::new(&remark, theme::text(13.0), MUTED).left(ui, cells[0]);
        let change = Button::new(say!("encoding-change")).enabled(list.overrides().is_some());
        outbox.button(ui, cells[1], change, Action::ShowReading);
    }
    if let Some(score) = &list.score {
        let points = score.tally.points();
        let results = score.tally.phrase();
        let text =
            say!("list-score", name = score.name.clone(), points = points, results = results);
        paragraph(ui, &text, theme::text(15.0), BRASS);
    }
    if let Some(Loaded::Refused(refusal)) = &list.outcome {
        news(ui, &refusal.cause, theme::text(14.0), ALERT);
    }
}
