//! The list of the saved games, and of those that are deleted.

mod row;
mod when;

use bevy::ecs::system::SystemParam;
use bevy::prelude::Res;
use shashki_game::{Kind, Participant, PersonId};
use shashki_learn::{Roster, Tally};
use shashki_records::Deletion;

use super::game_list::filters;
use super::layout::{BoardUse, Panel};
use super::root::RootUi;
use crate::app::base::settings::Settings;
use crate::app::base::{Action, RosterFile};
use crate::app::games::ui_of;
use crate::app::play::saves::Saves;
use crate::app::scene::render::palette;
use crate::app::screens::game_list::GameList;
use crate::app::screens::my_games::{MyGames, MyGamesRequest, SavesFilter};
use crate::app::screens::navigation::Navigate;
use crate::app::ui::prelude::*;

const LIST: Panel = Panel { size: vec2(560.0, 600.0), board: BoardUse::Spare };
/// In a list this wide, the tabs and the search share a row.
const WIDE: f32 = 620.0;

#[derive(SystemParam)]
pub struct SavedList<'w> {
    list: Res<'w, MyGames>,
    saves: Res<'w, Saves>,
    roster: Res<'w, RosterFile>,
    settings: Res<'w, Settings>,
    file: Res<'w, GameList>,
}

pub fn show(mut root: RootUi, saved: SavedList, mut outbox: Outbox) {
    let outbox = &mut outbox;
    let mut filter = saved.list.filter.clone();
    root.show_panel(&say!("my-games"), LIST, |ui| {
        let (ui, footer) = &mut widgets::split_footer(ui, TARGET);
        if filter.shows_deleted {
            deleted_heading(ui, &mut filter);
            saved.deleted_buttons(footer, outbox);
        } else {
            saved.heading(ui, &mut filter, outbox);
            saved.buttons(footer, &mut filter, outbox);
        }
        saved.count(ui, outbox);
        saved.rows(ui, outbox);
    });
    if filter != saved.list.filter {
        outbox.send(MyGamesRequest::Filter(Box::new(filter)));
    }
}

fn deleted_heading(ui: &mut Ui, filter: &mut SavesFilter) {
    let cells = widgets::cells(ui, TARGET, &[1.0, 3.0]);
    filter.shows_deleted = !Button::new(say!("back")).clicked(ui, cells[0]);
    title(ui, cells[1], &say!("deleted-title"));
    paragraph(ui, &say!("deleted-explained", days = Deletion::DAYS_KEPT), theme::text(14.0), MUTED);
}

fn title(ui: &Ui, cell: Rect, text: &Phrase) {
    Label::new(text, theme::heading(20.0), CREAM).elided(ui, cell.shrink2(vec2(6.0, 0.0)));
}

fn name_of_owner(person: Option<PersonId>, roster: &Roster) -> Phrase {
    person.map_or(say!("my-games-everyone"), |id| roster.name_of(id))
}

/// The choice of whose games are listed. Returns whether it is made.
pub fn whose(ui: &mut Ui, list: &MyGames, roster: &Roster, outbox: &mut Outbox) -> bool {
    let tile = |person: Option<PersonId>| {
        let button = Button::face(Face::Person(person), name_of_owner(person, roster));
        (button.key(person.map(|id| id.0)).radio(person == list.filter.person), person)
    };
    let people = [None].into_iter().chain(roster.ids().map(Some));
    let people = RadioGroup::of_buttons(say!("my-games-whose"), people.map(tile));
    let Some(person) = people.columns(ui, TILE, widgets::tiles_in_a_row(ui)) else { return false };
    outbox.send(MyGamesRequest::Filter(Box::new(SavesFilter { person, ..list.filter.clone() })));
    true
}

impl SavedList<'_> {
    fn heading(&self, ui: &mut Ui, filter: &mut SavesFilter, outbox: &mut Outbox) {
        let room = ui.available_width() - TARGET - 2.0 * GAP;
        let cells = widgets::cells(ui, TARGET, &[TARGET, room / 2.0, room / 2.0]);
        outbox.button(ui, cells[0], Button::icon(Icon::Home, say!("menu")), Navigate::Title);
        title(ui, cells[1], &say!("my-games"));
        let name = name_of_owner(filter.person, &self.roster.contents);
        let whose = Button::new(say!("my-games-of", name = name)).key("whose");
        outbox.button(ui, cells[2], whose, Action::ChooseWhoseGames);

        let kinds = Kind::ALL.map(|kind| (Some(kind), ui_of(kind).name()));
        let tabs = [(None, say!("my-games-all"))].into_iter().chain(kinds);
        let rows = widgets::cells_or_strips(ui, ui.available_width() >= WIDE, TARGET, &[1.0; 2]);
        let clicked = widgets::tabs(&mut widgets::child(ui, "kinds", rows[0]), &filter.kind, tabs);
        filter.kind = clicked.unwrap_or(filter.kind);

        let shares: &[f32] = if self.file.name.is_some() { &[1.0, 1.0] } else { &[1.0] };
        let cells = widgets::divide(rows[1], shares, GAP);
        let typed = TextField::new(say!("search")).edit_copy(ui, cells[0], &filter.search);
        filter.search = typed.unwrap_or(filter.search.clone());
        if let Some(file) = self.file.name.clone() {
            let back_to_file = Button::new(say!("my-games-file", file = file));
            outbox.button(ui, cells[1], back_to_file, Navigate::GameList);
        }
        filters::position(ui, &mut filter.position);
        if let Some(person) = filter.person {
            self.total(ui, person, outbox);
        }
    }

    /// The screen of people has the same against each level.
    fn total(&self, ui: &mut Ui, person: PersonId, outbox: &mut Outbox) {
        let mut tally = Tally::default();
        for contest in self.saves.catalogue().contests(person) {
            if matches!(contest.opponent, Participant::Computer(_))
                && self.list.filter.kind.is_none_or(|kind| kind == contest.rules.kind())
            {
                tally.count(contest.result, contest.side);
            }
        }
        let roster = &self.roster.contents;
        let text = say!("list-total", name = roster.name_of(person), results = tally.phrase());
        let height = if ui.available_width() >= WIDE { TARGET } else { 56.0 };
        let cells = widgets::cells(ui, height, &[2.2, 1.0]);
        Label::new(&text, theme::text(15.0), BRASS).left(ui, cells[0]);
        let by_level = Button::new(say!("list-by-level")).enabled(person == roster.current);
        let cell = cells[1].shrink2(vec2(0.0, (height - TARGET) / 2.0));
        outbox.button(ui, cell, by_level, Navigate::People);
    }

    fn count(&self, ui: &mut Ui, outbox: &mut Outbox) {
        let count = self.list.shown.len();
        let deleted = self.list.just_deleted.len();
        let filter = &self.list.filter;
        if deleted > 0 {
            let cells = widgets::cells(ui, TARGET, &[2.6, 1.0]);
            let text = translate(ui, &say!("deleted-just-now", count = deleted));
            Label::new(text, theme::text(15.0), CREAM).left(ui, cells[0]);
            let undo = Button::new(say!("deleted-bring-back")).key("undo").primary(true);
            return outbox.button(ui, cells[1], undo, MyGamesRequest::UndoDeletion);
        }
        let is_narrowed = filter.shows_deleted || !filter.search.is_empty();
        let text = match count {
            _ if !self.saves.is_complete() => say!("list-loading", count = count),
            0 if !is_narrowed => say!("list-none-saved"),
            _ => say!("list-count", count = count),
        };
        paragraph(ui, &text, theme::text(14.0), MUTED);
    }

    fn rows(&self, ui: &mut Ui, outbox: &mut Outbox) {
        let list = &*self.list;
        let context = row::Context {
            roster: &self.roster.contents,
            palette: palette(self.settings.set),
            now: jiff::Zoned::now(),
        };
        let area = widgets::scroll_area(format!("{:?}", list.filter));
        widgets::list(ui, area, row::HEIGHT, list.shown.len(), |ui, rect, number| {
            let Some(saved) = self.saves.catalogue().games().get(list.shown[number]) else {
                return;
            };
            let rect = rect.shrink(2.5);
            let is_on = list.selection.as_ref().map(|ticked| ticked.contains(&saved.slot));
            let role = if is_on.is_some() { Role::CheckBox } else { Role::ListItem };
            let control = Control { is_on, ..Control::new(role, ("saved", list.shown[number])) };
            let row = control.show_row(ui, rect, |ui| row::paint(ui, rect, saved, is_on, &context));
            if number == 0 {
                widgets::start_keyboard_at(&row);
            }
            if row.clicked() {
                outbox.send(MyGamesRequest::Click(saved.slot.clone()));
            }
        });
    }

    fn select_all(&self) -> (Button, MyGamesRequest) {
        let can_select = self.saves.is_complete() && !self.list.shown.is_empty();
        (Button::new(say!("my-games-select-all")).enabled(can_select), MyGamesRequest::SelectAll)
    }

    fn buttons(&self, ui: &mut Ui, filter: &mut SavesFilter, outbox: &mut Outbox) {
        if let Some(selection) = &self.list.selection {
            let label = say!("counted", name = say!("delete"), count = selection.len());
            let delete = Button::new(label).key("delete");
            let row = [
                (Button::new(say!("cancel")), MyGamesRequest::EndSelecting),
                self.select_all(),
                (
                    delete.primary(true).enabled(!selection.is_empty()),
                    MyGamesRequest::DeleteSelected,
                ),
            ];
            return outbox.buttons(ui, TARGET, row);
        }
        let cells = widgets::cells(ui, TARGET, &[1.0, 1.0]);
        let games = self.saves.catalogue().games().iter();
        let count =
            games.filter(|saved| saved.deletion.is_some_and(|at| !at.has_expired())).count();
        let deleted = Button::new(say!("counted", name = say!("deleted-title"), count = count));
        filter.shows_deleted = deleted.key("deleted").enabled(count > 0).clicked(ui, cells[0]);
        let select = Button::new(say!("my-games-select")).enabled(!self.list.shown.is_empty());
        outbox.button(ui, cells[1], select, MyGamesRequest::BeginSelecting);
    }

    fn deleted_buttons(&self, ui: &mut Ui, outbox: &mut Outbox) {
        let is_any = self.list.selection.as_ref().is_some_and(|ticked| !ticked.is_empty());
        let bring_back = Button::new(say!("deleted-bring-back")).primary(true).enabled(is_any);
        let erase = Button::new(say!("deleted-erase-ask")).enabled(is_any);
        let row = [
            (erase, MyGamesRequest::AskToEraseSelected),
            self.select_all(),
            (bring_back, MyGamesRequest::BringBackSelected),
        ];
        outbox.buttons(ui, TARGET, row);
    }
}
