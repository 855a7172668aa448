//! The title screen: a card for each game, over the still board.

use bevy::prelude::Res;
use bevy_egui::egui::{
    self, Align2, Color32, Rect, Response, Shadow, Stroke, StrokeKind, Ui, vec2,
};

use super::outbox::Outbox;
use super::pictures;
use super::root::RootUi;
use super::theme::{self, BRASS, CREAM, EDGE, MUTED, PANEL, RAISED};
use super::widgets::{self, Button};
use crate::app::base::Action;
use crate::app::base::settings::Settings;
use crate::app::games::{GameUi, ui_of};
use crate::app::scene::render::{Palette, palette};
use crate::app::screens::navigation::{Continuable, Navigate};
use crate::app::screens::tutor::{Course, ProgressFile};
use crate::game::Kind;
use crate::learn::Progress;
use crate::words::say;

const COLUMN: egui::Vec2 = vec2(390.0, 566.0);
const CARD_HEIGHT: f32 = 102.0;

pub fn show(
    mut root: RootUi,
    (settings, progress, games): (Res<Settings>, Res<ProgressFile>, Continuable),
    mut outbox: Outbox,
) {
    root.show(|ui| {
        let ui = &mut column(ui);
        for kind in Kind::ALL {
            let cell = widgets::cells(ui, CARD_HEIGHT, &[1.0])[0];
            let card = card(ui, cell, ui_of(kind), &palette(settings.set));
            if kind == Kind::default() {
                widgets::start_keyboard_at(ui, &card);
            }
            if card.clicked() {
                outbox.send(Navigate::NewGame(kind));
            }
        }
        buttons(ui, games.game(None).is_some(), &progress.contents, &mut outbox);
    });
}

/// The column at the left, below the title.
fn column(ui: &mut Ui) -> Ui {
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

    let mut column = widgets::within(ui, "column", column);
    let ui = &mut column;
    ui.spacing_mut().item_spacing.y = 8.0;
    let heading = widgets::cells(ui, 84.0, &[1.0])[0];
    let [title, subtitle] =
        [say!("title"), say!("subtitle")].map(|phrase| widgets::words(ui, &phrase));
    widgets::line(ui, heading, Align2::LEFT_TOP, &title, theme::heading(50.0), CREAM);
    widgets::line(ui, heading, Align2::LEFT_BOTTOM, &subtitle, theme::text(17.0), BRASS);
    column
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

fn card(ui: &mut Ui, rect: Rect, game: &dyn GameUi, palette: &Palette) -> Response {
    let shadow =
        Shadow { offset: [0, 4], blur: 14, spread: 0, color: Color32::from_black_alpha(130) };
    ui.painter().add(shadow.as_shape(rect, theme::ROUNDING));
    let response = widgets::control(ui, rect, true);
    let (fill, edge) = if response.hovered() { (RAISED, BRASS) } else { (PANEL, EDGE) };
    ui.painter().rect(rect, theme::ROUNDING, fill, Stroke::new(1.5, edge), StrokeKind::Inside);

    let inside = rect.shrink(8.0);
    let picture =
        Rect::from_min_size(inside.min, pictures::SQUARES * inside.height() / pictures::SQUARES.y);
    pictures::game(ui.painter(), picture, &game.illustration(), palette);
    let ui = &mut widgets::within(
        ui,
        "card",
        inside.with_min_x(picture.right() + 14.0).with_min_y(inside.top() + 4.0),
    );
    ui.spacing_mut().item_spacing.y = 4.0;
    widgets::paragraph(ui, &game.name(), theme::heading(26.0), CREAM);
    widgets::paragraph(ui, &game.blurb(), theme::text(14.0), MUTED);
    response
}

fn buttons(ui: &mut Ui, can_continue: bool, progress: &Progress, outbox: &mut Outbox) {
    const HEIGHT: f32 = 42.0;
    if can_continue {
        outbox.buttons(
            ui,
            HEIGHT,
            [(Button::new(say!("continue")).lit(true), Navigate::Continue(None))],
        );
    }
    let cells = widgets::cells(ui, HEIGHT, &[1.0; 3]);
    outbox.button(ui, cells[0], Button::new(say!("lessons")), Navigate::Lessons(Kind::default()));
    if Button::new(say!("puzzles")).clicked(ui, cells[1])
        && let Some(puzzle) = progress.next_puzzle(None)
    {
        outbox.send(Navigate::Learn(Course::Puzzle(puzzle)));
    }
    outbox.button(ui, cells[2], Button::new(say!("my-games")), Navigate::SavedGames);
    let cells = widgets::cells(ui, theme::TARGET, &[1.7, 1.25, 1.05, 0.85]);
    outbox.button(ui, cells[0], Button::new(say!("open-file")), Action::Open);
    outbox.button(ui, cells[1], Button::new(say!("settings")), Action::ShowSettings);
    outbox.button(ui, cells[2], Button::new(say!("keys")), Action::ShowKeys);
    outbox.button(ui, cells[3], Button::new(say!("quit")), Navigate::Quit);
}
