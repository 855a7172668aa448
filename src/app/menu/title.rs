//! The title screen: a card for each game, over the still board.

use bevy_egui::egui::{
    self, Align2, Color32, Rect, Response, Shadow, Stroke, StrokeKind, Ui, vec2,
};

use super::theme::{self, BRASS, CREAM, EDGE, MUTED, PANEL, RAISED};
use super::widgets::{self, Button};
use super::{Go, Menu, pictures};
use crate::app::files::{Chore, Errand};
use crate::app::scene::look::{Palette, palette};
use crate::app::telling::Dialog;
use crate::app::tutor::Course;
use crate::checkers::Variety;
use crate::game::{Kind, Rules};
use crate::words::{Phrase, say};

const COLUMN: egui::Vec2 = vec2(390.0, 566.0);
const CARD_HEIGHT: f32 = 102.0;

pub fn name_of(kind: Kind) -> Phrase {
    match kind {
        Kind::Checkers => say!("name-checkers"),
        Kind::Chapaev => say!("name-chapaev"),
        Kind::Corners => say!("name-corners"),
    }
}

/// A variety of checkers goes by its own name, but for the usual one.
pub fn title_of(rules: Rules) -> Phrase {
    match rules {
        Rules::Checkers(variety) if variety != Variety::default() => variety.title(),
        _ => name_of(rules.kind()),
    }
}

pub fn show(ui: &mut Ui, menu: &mut Menu) {
    let screen = ui.max_rect();
    let margin = (0.12 * (screen.width() - 620.0)).clamp(20.0, 120.0);
    let column =
        Align2::LEFT_CENTER.align_size_within_rect(COLUMN, screen.shrink2(vec2(margin, 0.0)));
    shade(ui, screen.with_max_x(column.right() + 140.0));
    // The board is framed in what is left.
    egui::Panel::left("title")
        .exact_size(column.right())
        .resizable(false)
        .show_separator_line(false)
        .frame(egui::Frame::NONE)
        .show(ui, |_| {});

    let ui = &mut widgets::within(ui, "column", column);
    ui.spacing_mut().item_spacing.y = 8.0;
    let heading = widgets::cells(ui, 84.0, &[1.0])[0];
    let [title, subtitle] =
        [say!("title"), say!("subtitle")].map(|phrase| widgets::words(ui, &phrase));
    widgets::line(ui, heading, Align2::LEFT_TOP, &title, theme::heading(50.0), CREAM);
    widgets::line(ui, heading, Align2::LEFT_BOTTOM, &subtitle, theme::text(17.0), BRASS);
    for kind in Kind::ALL {
        let cell = widgets::cells(ui, CARD_HEIGHT, &[1.0])[0];
        let card = card(ui, cell, kind, &palette(menu.settings.set));
        if kind == Kind::Checkers {
            widgets::start_keyboard_at(ui, &card);
        }
        if card.clicked() {
            menu.go.write(Go::Choose(kind));
        }
    }
    buttons(ui, menu);
}

/// Darkens the table behind the cards, fading out to the right.
fn shade(ui: &Ui, rect: Rect) {
    let mut mesh = egui::Mesh::default();
    for (x, alpha) in [(rect.left(), 215), (rect.right(), 0)] {
        for y in [rect.top(), rect.bottom()] {
            mesh.colored_vertex(egui::pos2(x, y), Color32::from_black_alpha(alpha));
        }
    }
    mesh.add_triangle(0, 1, 2);
    mesh.add_triangle(1, 2, 3);
    ui.painter().add(mesh);
}

fn card(ui: &mut Ui, rect: Rect, kind: Kind, palette: &Palette) -> Response {
    let shadow =
        Shadow { offset: [0, 4], blur: 14, spread: 0, color: Color32::from_black_alpha(130) };
    ui.painter().add(shadow.as_shape(rect, theme::ROUNDING));
    let response = widgets::control(ui, rect, true);
    let (fill, edge) = if response.hovered() { (RAISED, BRASS) } else { (PANEL, EDGE) };
    ui.painter().rect(rect, theme::ROUNDING, fill, Stroke::new(1.5, edge), StrokeKind::Inside);

    let inside = rect.shrink(8.0);
    let picture =
        Rect::from_min_size(inside.min, pictures::SQUARES * inside.height() / pictures::SQUARES.y);
    pictures::game(ui.painter(), picture, kind, palette);
    let ui = &mut widgets::within(
        ui,
        "card",
        inside.with_min_x(picture.right() + 14.0).with_min_y(inside.top() + 4.0),
    );
    ui.spacing_mut().item_spacing.y = 4.0;
    widgets::paragraph(ui, &name_of(kind), theme::heading(26.0), CREAM);
    let blurb = match kind {
        Kind::Checkers => say!("blurb-checkers"),
        Kind::Chapaev => say!("blurb-chapaev"),
        Kind::Corners => say!("blurb-corners"),
    };
    widgets::paragraph(ui, &blurb, theme::text(14.0), MUTED);
    response
}

fn buttons(ui: &mut Ui, menu: &mut Menu) {
    const HEIGHT: f32 = 42.0;
    if let Some(game) = menu.set_aside.0.as_ref().or_else(|| menu.saves.in_progress().next()) {
        let row = widgets::cells(ui, HEIGHT, &[1.0])[0];
        if Button::new(say!("continue")).lit(true).clicked(ui, row) {
            menu.go.write(Go::To(Box::new(game.clone()), None));
        }
    }
    let cells = widgets::cells(ui, HEIGHT, &[1.0; 3]);
    if Button::new(say!("lessons")).clicked(ui, cells[0]) {
        menu.go.write(Go::Lessons(Kind::Checkers));
    }
    if Button::new(say!("puzzles")).clicked(ui, cells[1]) {
        menu.go.write_batch(
            menu.progress
                .contents()
                .next_puzzle(None)
                .map(|puzzle| Go::Learn(Course::Puzzle(puzzle))),
        );
    }
    if Button::new(say!("my-games")).clicked(ui, cells[2]) {
        menu.go.write(Go::SavedGames);
    }
    let cells = widgets::cells(ui, theme::TARGET, &[1.7, 1.25, 1.05, 0.85]);
    if Button::new(say!("open-file")).clicked(ui, cells[0]) {
        menu.chores.write(Chore::AskForFile(Errand::Open));
    }
    if Button::new(say!("settings")).clicked(ui, cells[1]) {
        *menu.dialog = Dialog::Settings;
    }
    if Button::new(say!("keys")).clicked(ui, cells[2]) {
        *menu.dialog = Dialog::Keys;
    }
    if Button::new(say!("quit")).clicked(ui, cells[3]) {
        menu.go.write(Go::Quit);
    }
}
