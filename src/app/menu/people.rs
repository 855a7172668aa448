//! The screen of the people who play here: who is playing now, their name, and how they have done.

use bevy::prelude::{Local, Res, State};
use bevy_egui::egui::ScrollArea;
use shashki_game::{Kind, PersonId};
use shashki_learn::{Curriculum, Progress, Roster, RosterChange};

use super::layout::{BoardUse, Panel};
use super::new_game::game_tabs;
use super::root::{CHOICES, RootUi};
use crate::app::base::{ActiveGame, ChangeRoster, RosterFile};
use crate::app::play::saves::Saves;
use crate::app::screens::curriculum::FetchedCurriculum;
use crate::app::screens::navigation::Navigate;
use crate::app::screens::people::PeopleRequest;
use crate::app::ui::prelude::*;

pub fn show(
    mut root: RootUi,
    roster: Res<RosterFile>,
    saves: Res<Saves>,
    curriculum: Res<FetchedCurriculum>,
    active: Res<State<ActiveGame>>,
    mut chosen_tab: Local<Option<Kind>>,
    mut in_sight: Local<Option<PersonId>>,
    mut outbox: Outbox,
) {
    let roster = &roster.contents;
    let kind = chosen_tab.unwrap_or(active.0);
    root.show_panel(&say!("people-who"), Panel { board: BoardUse::Spare, ..CHOICES }, |ui| {
        let (ui, footer) = &mut widgets::split_footer(ui, MAIN_BUTTON);
        paragraph(ui, &say!("people-who"), theme::heading(22.0), BRASS);
        seats(ui, roster, &mut in_sight, &mut outbox);
        name_field(ui, roster, &mut outbox);
        widgets::scrolling(ui, "people", |ui| {
            if let Some(curriculum) = curriculum.get() {
                learning(ui, curriculum, &roster.current_person().progress);
            }
            *chosen_tab = game_tabs(ui, kind).or(*chosen_tab);
            tallies(ui, roster, &saves, kind);
            outbox.wide_button(ui, TARGET, Button::new(say!("teacher")), Navigate::Teacher);
            deleted(ui, roster, &saves, &mut outbox);
        });
        let cells = widgets::cells(footer, MAIN_BUTTON, &[1.0, 1.3]);
        // The question says how many games are theirs, so all of those have to be known.
        let delete = Button::new(say!("people-delete")).enabled(saves.is_complete());
        outbox.button(footer, cells[0], delete, PeopleRequest::AskToDelete(roster.current));
        let done = Button::new(say!("people-done")).primary(true);
        outbox.button(footer, cells[1], done, Navigate::Title);
    });
}

pub fn name_field(ui: &mut Ui, roster: &Roster, outbox: &mut Outbox) {
    let field = widgets::strip(ui, TARGET);
    let mut name = roster.current_person().name.clone();
    if TextField::new(say!("people-name")).edit(ui, field, &mut name).changed() {
        outbox.send(ChangeRoster(RosterChange::Rename(roster.current, name)));
    }
}

/// A club's worth of faces scroll by themselves, so that the chosen one's details stay in sight.
fn seats(ui: &mut Ui, roster: &Roster, in_sight: &mut Option<PersonId>, outbox: &mut Outbox) {
    let seat = |id: PersonId| {
        let button = Button::face(Face::Person(Some(id)), roster.name_of(id)).key(("seat", id.0));
        (button.radio(id == roster.current), RosterChange::Select(id))
    };
    let mut tiles: Vec<_> = roster.ids().map(seat).collect();
    if tiles.len() < Roster::MOST_PEOPLE {
        let add = Button::face(Face::Person(None), say!("people-add"));
        tiles.push((add, RosterChange::Add));
    }
    // Half of a row shows that there are more.
    let rows = (0.45 * ui.available_height() / (TILE + GAP)).floor() + 0.5;
    let mut area = ScrollArea::vertical().id_salt("seats").max_height(rows * (TILE + GAP));
    if in_sight.replace(roster.current) != Some(roster.current) {
        let row = roster.ids().take_while(|&id| id != roster.current).count()
            / widgets::tiles_in_a_row(ui);
        area = area.vertical_scroll_offset((row as f32 - 1.0).max(0.0) * (TILE + GAP));
    }
    let seats = RadioGroup::of_buttons(say!("people-who"), tiles);
    if let Some(change) = area.show(ui, |ui| seats.tiles(ui, TILE)).inner {
        // A face that has been clicked is in sight already, and must not move from under the finger.
        if let RosterChange::Select(id) = change {
            *in_sight = Some(id);
            outbox.send(PeopleRequest::Select(id));
        } else {
            outbox.send(ChangeRoster(change));
        }
    }
}

fn learning(ui: &mut Ui, Curriculum { lessons, .. }: &Curriculum, progress: &Progress) {
    let stars = lessons.iter().filter(|lesson| progress.lessons.contains(&lesson.id)).count();
    let row = widgets::strip(ui, 22.0);
    Icon::Star.paint(ui.painter(), Rect::from_min_size(row.min, Vec2::splat(22.0)), GOLD);
    let text = say!("people-stars", stars = stars, count = lessons.len());
    Label::new(&text, theme::text(15.0), CREAM).left(ui, row.with_min_x(row.left() + 28.0));
    let rating = say!("puzzle-rating", rating = progress.rating, solved = progress.solved.len());
    paragraph(ui, &rating, theme::text(15.0), CREAM);
}

fn tallies(ui: &mut Ui, roster: &Roster, saves: &Saves, kind: Kind) {
    let tallies = saves.catalogue().tallies(roster.current, kind);
    for (opponent, tally) in &tallies {
        let row = widgets::strip(ui, TARGET);
        let name = roster.name_of_participant(opponent);
        face_row(ui, row, Face::of_participant(opponent), &name, &tally.phrase());
    }
    if tallies.is_empty() && saves.is_complete() {
        paragraph(ui, &say!("people-no-games"), theme::text(14.0), MUTED);
    }
}

fn deleted(ui: &mut Ui, roster: &Roster, saves: &Saves, outbox: &mut Outbox) {
    if roster.deleted().next().is_some() {
        ui.separator();
        paragraph(ui, &say!("people-deleted"), theme::heading(18.0), BRASS);
    }
    for (id, deletion) in roster.deleted() {
        let cells = widgets::cells(ui, TARGET, &[2.0, 1.0]);
        let left = say!("deleted-days-left", days = deletion.days_left());
        face_row(ui, cells[0], Face::Person(Some(id)), &roster.name_of(id), &left);
        let name = say!("labelled", label = say!("deleted-bring-back"), value = roster.name_of(id));
        let button = Button::new(say!("deleted-bring-back")).named(name).key(("deleted", id.0));
        let button = button.enabled(saves.is_complete());
        outbox.button(ui, cells[1], button, PeopleRequest::BringBack(id));
    }
}

fn face_row(ui: &Ui, row: Rect, face: Face, name: &Phrase, detail: &Phrase) {
    face.paint(ui.painter(), Rect::from_min_size(row.min + vec2(0.0, 2.0), Vec2::splat(40.0)));
    let (above, below) = row.with_min_x(row.left() + 50.0).split_top_bottom_at_fraction(0.5);
    Label::new(name, theme::bold(15.0), CREAM).elided(ui, above);
    Label::new(detail, theme::text(14.0), MUTED).elided(ui, below);
}
