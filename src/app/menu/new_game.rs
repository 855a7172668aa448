//! The new-game screen: the game, its options, and who plays each side.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::form;
use super::outbox::Outbox;
use super::root::RootUi;
use super::widgets::{self, Button, tick_box};
use crate::app::base::settings::{NewGame, Settings};
use crate::app::base::{Action, ActiveGame};
use crate::app::games::{ChoiceLayout, ui_of};
use crate::app::screens::navigation::{Continuable, Navigate};
use crate::board::{BySide, Side};
use crate::game::{Kind, Level, TimeControl};
use crate::words::say;

const WIDTH: f32 = 410.0;
const MAIN_BUTTON: f32 = 46.0;

pub fn show(
    mut root: RootUi,
    (active, settings, games): (Res<State<ActiveGame>>, Res<Settings>, Continuable),
    mut outbox: Outbox,
) {
    let kind = active.0;
    root.show_panel("new-game", WIDTH, |ui| {
        let (ui, foot) = &mut widgets::foot(ui, MAIN_BUTTON);
        if let Some(other) = game_tabs(ui, 42.0, kind) {
            outbox.send(Navigate::NewGame(other));
        }
        let can_continue = games.game(Some(kind)).is_some();
        let cells = widgets::cells(ui, 42.0, if can_continue { &[1.0, 1.7] } else { &[1.0] });
        if can_continue {
            let button = Button::new(say!("continue")).lit(true);
            outbox.button(ui, cells[0], button, Navigate::Continue(Some(kind)));
        }
        outbox.button(
            ui,
            cells[cells.len() - 1],
            Button::new(say!("easy-game")),
            Navigate::StartEasy,
        );
        widgets::scrolling(ui, kind.name(), |ui| {
            ui.separator();
            players(ui, kind, &settings, &mut outbox);
            ui.separator();
            outbox.edit_settings(&settings, |settings| {
                form::show(ui, form::LABELS, |form| {
                    ui_of(kind).options(form, &mut settings.new_game)
                });
            });
        });
        let cells = widgets::cells(foot, MAIN_BUTTON, &[1.0, 1.2, 1.6]);
        if kind.features().editor && Button::new(say!("set-up")).clicked(foot, cells[1]) {
            outbox.send(Navigate::Edit(Box::new(ui_of(kind).start(&settings.new_game))));
        }
        outbox.button(foot, cells[0], Button::new(say!("back")), Navigate::Back);
        let start = Button::new(say!("start")).lit(true).at(foot, cells[2]);
        widgets::start_keyboard_at(foot, &start);
        if start.clicked() {
            outbox.send(Navigate::Start);
        }
    });
}

/// A tab for each game. Returns another game's, if it is clicked.
pub fn game_tabs(ui: &mut Ui, height: f32, shown: Kind) -> Option<Kind> {
    let tabs = widgets::cells(ui, height, &[1.0])[0];
    widgets::choice(ui, tabs, &shown, Kind::ALL.map(|kind| (kind, ui_of(kind).name())))
}

/// Who plays each side, and the button for the clocks where the game has them.
pub fn players(ui: &mut Ui, kind: Kind, settings: &Settings, outbox: &mut Outbox) {
    let mut wants_conditions = false;
    outbox.edit_settings(settings, |Settings { new_game: choices, .. }| {
        form::show(ui, form::LABELS, |form| {
            for side in Side::BOTH {
                let computer = if choices.computer[side] {
                    say!("computer-at-level", level = u8::from(choices.level[side]))
                } else {
                    say!("computer")
                };
                let who = [(false, say!("person")), (true, computer)];
                form.field(say!("side", side = side), &mut choices.computer[side], who);
                if choices.computer[side] {
                    let levels =
                        Level::all().map(|level| (level, say!("number", number = u8::from(level))));
                    form.choice(ChoiceLayout::Row, &mut choices.level[side], levels);
                }
            }
        });
        let cells = widgets::cells(ui, 30.0, &[1.35, 1.0]);
        tick_box(&mut widgets::within(ui, "lot", cells[0]), &mut choices.by_lot, &say!("by-lot"));
        wants_conditions =
            kind.features().clock && conditions_button(choices).clicked(ui, cells[1]);
    });
    if wants_conditions {
        outbox.send(Action::ShowConditions);
    }
}

fn conditions_button(choices: &NewGame) -> Button {
    let label = match choices.clock {
        None if choices.touch_move => say!("touch-move-short"),
        None => say!("tournament"),
        Some(TimeControl::EachMove) => say!("clock-each-move"),
        Some(TimeControl::WholeGame { base, increment }) => {
            say!("clock-summary", minutes = base / 60, seconds = increment)
        }
    };
    let has_odds = choices.odds != BySide::default();
    Button::new(label).lit(choices.clock.is_some() || choices.touch_move || has_odds)
}
