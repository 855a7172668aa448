//! The new-game screen: the game, its options, and who plays each side.

use bevy::prelude::ResMut;
use bevy_egui::egui::Ui;

use super::theme::{self, MUTED};
use super::title::name_of;
use super::widgets::{self, Button, Form, choice, tick_box};
use super::{Go, Menu};
use crate::app::session::Keeping;
use crate::app::settings::{NewGame, Settings};
use crate::app::telling::Dialog;
use crate::board::{BySide, Side};
use crate::chapaev::{self, Length};
use crate::checkers::Variety;
use crate::corners::{self, House, Jumps, Limit};
use crate::game::{Kind, Level, TimeControl};
use crate::record::Shelf;
use crate::words::{Phrase, say};

const WIDTH: f32 = 410.0;
const MAIN_BUTTON: f32 = 46.0;
const FORM: Form = Form(0.2);

pub fn show(ui: &mut Ui, menu: &mut Menu) {
    let shown = menu.session.position().kind();
    let (mut kind, mut choices) = (shown, menu.settings.new_game);
    widgets::side_panel("new-game", WIDTH).show(ui, |ui| {
        let (ui, foot) = &mut widgets::foot(ui, MAIN_BUTTON);
        let tabs = widgets::cells(ui, 42.0, &[1.0])[0];
        choice(ui, tabs, &mut kind, Kind::ALL.map(|kind| (kind, name_of(kind))).into());
        let mut ways = vec![(Button::new(say!("easy-game")), Go::StartEasy)];
        if let Some(game) = menu.saves.in_progress_on(Shelf::Played(shown)) {
            ways.insert(
                0,
                (Button::new(say!("continue")).lit(true), Go::To(Box::new(game.clone()), None)),
            );
        }
        let cells = widgets::cells(ui, 42.0, &[1.0, 1.7][2 - ways.len()..]);
        for ((button, go), cell) in ways.into_iter().zip(cells) {
            menu.go.write_batch(button.clicked(ui, cell).then_some(go));
        }
        widgets::scrolling(ui, shown.name(), |ui| {
            ui.separator();
            players(ui, &mut choices, (shown != Kind::Chapaev).then_some(&mut menu.dialog));
            ui.separator();
            match shown {
                Kind::Checkers => varieties(ui, &mut choices.variety),
                Kind::Chapaev => chapaev_options(ui, &mut choices.chapaev),
                Kind::Corners => corners_options(ui, &mut choices.corners),
            }
        });
        let cells = widgets::cells(foot, MAIN_BUTTON, &[1.0, 1.2, 1.6]);
        if shown != Kind::Chapaev && Button::new(say!("set-up")).clicked(foot, cells[1]) {
            menu.go.write(Go::Edit(Box::new(*menu.session.position())));
        }
        if Button::new(say!("back")).clicked(foot, cells[0]) {
            menu.go.write(Go::Back);
        }
        let start = Button::new(say!("start")).lit(true).at(foot, cells[2]);
        widgets::start_keyboard_at(foot, &start);
        if start.clicked() {
            menu.go.write(Go::Start);
        }
    });
    if choices != menu.settings.new_game {
        menu.settings.new_game = choices;
    }
    if choices.start(kind) != *menu.session.start()
        && matches!(menu.session.keeping, Keeping::Never)
    {
        menu.go.write(Go::Choose(kind));
    }
}

/// With `dialog`, it offers the clocks too.
pub fn players(ui: &mut Ui, choices: &mut NewGame, dialog: Option<&mut ResMut<Dialog>>) {
    for side in Side::BOTH {
        let computer = if choices.computer[side] {
            say!("computer-at-level", level = u8::from(choices.level[side]))
        } else {
            say!("computer")
        };
        let who = vec![(false, say!("person")), (true, computer)];
        FORM.field(ui, &say!("side", side = side), &mut choices.computer[side], who);
        if choices.computer[side] {
            let levels =
                Level::all().map(|level| (level, say!("number", number = u8::from(level))));
            let row = widgets::cells(ui, widgets::ROW, &[1.0])[0];
            choice(ui, row, &mut choices.level[side], levels.collect());
        }
    }
    let cells = widgets::cells(ui, 30.0, &[1.35, 1.0]);
    tick_box(&mut widgets::within(ui, "lot", cells[0]), &mut choices.by_lot, &say!("by-lot"));
    let label = match choices.clock {
        None if choices.touch_move => say!("touch-move-short"),
        None => say!("tournament"),
        Some(TimeControl::EachMove) => say!("clock-each-move"),
        Some(TimeControl::WholeGame { base, increment }) => {
            say!("clock-summary", minutes = base / 60, seconds = increment)
        }
    };
    let button = Button::new(label)
        .lit(choices.clock.is_some() || choices.touch_move || choices.odds != BySide::default());
    if let Some(dialog) = dialog
        && button.clicked(ui, cells[1])
    {
        **dialog = Dialog::Conditions;
    }
}

/// The dialog's form: what makes a game stricter, and what makes checkers kinder.
pub fn conditions(ui: &mut Ui, settings: &mut Settings) {
    tournament_options(ui, &mut settings.new_game);
    ui.separator();
    tick_box(ui, &mut settings.warn_of_losses, &say!("warn-of-losses"));
    summary(ui, &[say!("odds-explained")]);
    for side in Side::BOTH {
        let counts = (0..=8_u8).map(|count| (count, say!("number", number = count)));
        FORM.field(
            ui,
            &say!("side", side = side),
            &mut settings.new_game.odds[side],
            counts.collect(),
        );
    }
}

fn tournament_options(ui: &mut Ui, choices: &mut NewGame) {
    let usual = TimeControl::WholeGame { base: 600, increment: 5 };
    let whole_game = choices.clock.filter(|clock| *clock != TimeControl::EachMove).unwrap_or(usual);
    let clocks = vec![
        (None, say!("clock-none")),
        (Some(whole_game), say!("clock-whole-game")),
        (Some(TimeControl::EachMove), say!("clock-each-move")),
    ];
    FORM.field(ui, &say!("clock"), &mut choices.clock, clocks);
    match &mut choices.clock {
        Some(TimeControl::WholeGame { base, increment }) => {
            let minutes = [1_u32, 3, 5, 10, 15, 30, 45, 90]
                .map(|minutes| (60 * minutes, say!("number", number = minutes)));
            FORM.field(ui, &say!("clock-minutes"), base, minutes.into());
            let seconds = [0_u32, 2, 3, 5, 10, 15, 30]
                .map(|seconds| (seconds, say!("number", number = seconds)));
            FORM.field(ui, &say!("clock-increment"), increment, seconds.into());
        }
        Some(TimeControl::EachMove) => summary(ui, &[say!("clock-each-move-explained")]),
        None => {}
    }
    tick_box(ui, &mut choices.touch_move, &say!("touch-move"));
}

fn summary(ui: &mut Ui, rules: &[Phrase]) {
    for rule in rules {
        widgets::paragraph(ui, rule, theme::text(14.0), MUTED);
    }
}

fn varieties(ui: &mut Ui, chosen: &mut Variety) {
    for row in Variety::ALL.chunks(3) {
        let cells = widgets::cells(ui, 26.0, &[1.0; 3]);
        for (&variety, cell) in row.iter().zip(cells) {
            choice(ui, cell, chosen, vec![(variety, variety.title())]);
        }
    }
    summary(ui, &[chosen.differences()]);
}

fn corners_options(ui: &mut Ui, rules: &mut corners::Rules) {
    let jumps =
        vec![(Jumps::Symmetric, say!("jumps-symmetric")), (Jumps::Short, say!("jumps-short"))];
    FORM.field(ui, &say!("jumps"), &mut rules.jumps, jumps);
    let explained = match rules.jumps {
        Jumps::Symmetric => say!("jumps-symmetric-explained"),
        Jumps::Short => say!("jumps-short-explained"),
    };
    summary(ui, &[explained]);
    let size = |ranks: u8, files: u8| say!("house-size", ranks = ranks, files = files);
    let houses = vec![
        (House::ThreeByThree, size(3, 3)),
        (House::ThreeByFour, size(3, 4)),
        (House::FourByFour, size(4, 4)),
        (House::Triangle, say!("house-triangle")),
    ];
    FORM.field(ui, &say!("house"), &mut rules.house, houses);
    let named = |limit: Limit| {
        limit.moves().map_or(say!("limit-off"), |moves| say!("limit-moves", moves = moves))
    };
    let limits = [Limit::Forty, Limit::Sixty, Limit::Off].map(|limit| (limit, named(limit)));
    FORM.field(ui, &say!("limit"), &mut rules.limit, limits.into());
    tick_box(ui, &mut rules.diagonals, &say!("diagonals"));
    if rules.limit != Limit::Off {
        tick_box(ui, &mut rules.strict, &say!("strict"));
    }
}

fn chapaev_options(ui: &mut Ui, rules: &mut chapaev::Rules) {
    let lengths = vec![
        (Length::Full, say!("length-full")),
        (Length::Short, say!("length-short")),
        (Length::Round, say!("length-round")),
    ];
    FORM.field(ui, &say!("length"), &mut rules.length, lengths);
    tick_box(ui, &mut rules.alternate, &say!("alternate"));
    ui.separator();
    summary(ui, &[say!("steady-explained")]);
    let sides = |white, black| BySide { white, black };
    let hands = vec![
        (sides(false, false), say!("steady-neither")),
        (sides(true, false), say!("side", side = Side::White)),
        (sides(false, true), say!("side", side = Side::Black)),
        (sides(true, true), say!("steady-both")),
    ];
    let row = widgets::cells(ui, widgets::ROW, &[1.0])[0];
    choice(ui, row, &mut rules.steady, hands);
}
