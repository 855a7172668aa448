//! The screen of the people who play here: who is playing now, their name, and how they have done.

use bevy::prelude::Res;
use bevy_egui::egui::{Align2, Rect, Ui, Vec2, vec2};

use super::art::{Face, Icon, level_name};
use super::new_game::game_tabs;
use super::outbox::Outbox;
use super::root::{RootUi, Upright};
use super::theme::{self, BRASS, CREAM, GOLD, MUTED, TARGET};
use super::widgets::{self, Button, ROW, elided, line, paragraph, words};
use crate::app::base::{ChangeRoster, RosterFile};
use crate::app::screens::game_list::{GameList, ListRequest, Opponent, Tally};
use crate::app::screens::navigation::Navigate;
use crate::game::{Kind, Level};
use crate::learn::{Progress, Roster, RosterChange, lessons};
use crate::words::{Phrase, say};

const WIDTH: f32 = 410.0;
const MAIN_BUTTON: f32 = 46.0;

pub fn show(mut root: RootUi, roster: Res<RosterFile>, list: Res<GameList>, mut outbox: Outbox) {
    let (roster, kind) = (&roster.contents, list.filter.kind.unwrap_or_default());
    root.show_panel("people", WIDTH, Upright::NoBoard, |ui| {
        let (ui, foot) = &mut widgets::foot(ui, MAIN_BUTTON);
        widgets::scrolling(ui, "people", |ui| {
            paragraph(ui, &say!("people-who"), theme::heading(22.0), BRASS);
            seats(ui, roster, &mut outbox);
            name_field(ui, roster, &mut outbox);
            learning(ui, &roster.current_person().progress);
            if let Some(other) = game_tabs(ui, ROW, kind) {
                outbox.send(ListRequest::Show(other));
            }
            tallies(ui, roster, &list, kind);
        });
        outbox.buttons(
            foot,
            MAIN_BUTTON,
            [(Button::new(say!("people-done")).lit(true), Navigate::Title)],
        );
    });
}

pub fn name_field(ui: &mut Ui, roster: &Roster, outbox: &mut Outbox) {
    let (field, mut name) =
        (widgets::cells(ui, TARGET, &[1.0])[0], roster.current_person().name.clone());
    if widgets::text_field(ui, field, &mut name, &say!("people-name")).changed() {
        outbox.send(ChangeRoster(RosterChange::Rename(roster.current, name)));
    }
}

fn seats(ui: &mut Ui, roster: &Roster, outbox: &mut Outbox) {
    let seat = |id| {
        let button = Button::face(Face::Person(Some(id)), roster.name_of(id)).captioned();
        (button.lit(id == roster.current), RosterChange::Select(id))
    };
    let mut tiles: Vec<_> = roster.ids().map(seat).collect();
    if tiles.len() < Roster::MOST_PEOPLE {
        tiles.push((
            Button::face(Face::Person(None), say!("people-add")).captioned(),
            RosterChange::Add,
        ));
    }
    if let Some(change) = widgets::tiles(ui, 80.0, 4, tiles) {
        outbox.send(ChangeRoster(change));
    }
}

fn learning(ui: &mut Ui, progress: &Progress) {
    let stars = lessons().iter().filter(|lesson| progress.lessons.contains(&lesson.id)).count();
    let row = widgets::cells(ui, 22.0, &[1.0])[0];
    Icon::Star.paint(ui.painter(), Rect::from_min_size(row.min, Vec2::splat(22.0)), GOLD);
    let text = words(ui, &say!("people-stars", stars = stars, count = lessons().len()));
    line(
        ui,
        row.with_min_x(row.left() + 28.0),
        Align2::LEFT_CENTER,
        &text,
        theme::text(15.0),
        CREAM,
    );
    let rating = say!("puzzle-rating", rating = progress.rating, solved = progress.solved.len());
    paragraph(ui, &rating, theme::text(15.0), CREAM);
}

fn tallies(ui: &mut Ui, roster: &Roster, list: &GameList, kind: Kind) {
    let levels = Level::all().map(|level| {
        let name = say!("player-computer", name = level_name(level), level = u8::from(level));
        (Opponent::Level(level), Face::Level(level), name)
    });
    let people =
        roster.ids().map(|id| (Opponent::Person(id), Face::Person(Some(id)), roster.name_of(id)));
    let mut has_played = false;
    for (opponent, face, name) in levels.chain(people) {
        let tally = list.tally(roster.current, kind, |met| met == opponent);
        if tally != Tally::default() {
            tally_row(ui, face, &name, tally);
            has_played = true;
        }
    }
    if !has_played && !list.is_loading() {
        paragraph(ui, &say!("people-no-games"), theme::text(14.0), MUTED);
    }
}

fn tally_row(ui: &mut Ui, face: Face, name: &Phrase, tally: Tally) {
    let row = widgets::cells(ui, 44.0, &[1.0])[0];
    face.paint(ui.painter(), Rect::from_min_size(row.min + vec2(0.0, 2.0), Vec2::splat(40.0)));
    let (above, below) = row.with_min_x(row.left() + 50.0).split_top_bottom_at_fraction(0.5);
    elided(ui, above, &words(ui, name), theme::bold(15.0), CREAM);
    elided(ui, below, &words(ui, &tally.phrase()), theme::text(14.0), MUTED);
}
