//! The title screen: a card for each game, over the still board.

use bevy_egui::egui::{
    Align, Align2, Color32, Layout, Rect, Response, Shadow, Stroke, StrokeKind, Ui, UiBuilder, vec2,
};

use super::theme::{self, BRASS, CREAM, EDGE, MUTED, PANEL, RAISED};
use super::widgets::{self, Button};
use super::{Go, Menu, pictures};
use crate::app::scene::look::{Palette, palette};
use crate::app::session::Dialog;
use crate::game::Kind;
use crate::words::{Phrase, say};

const CARD_HEIGHT: f32 = 310.0;

pub fn name_of(kind: Kind) -> Phrase {
    match kind {
        Kind::Checkers => say!("name-checkers"),
        Kind::Chapaev => say!("name-chapaev"),
        Kind::Corners => say!("name-corners"),
    }
}

pub fn show(ui: &mut Ui, menu: &mut Menu) {
    let screen = ui.max_rect();
    ui.painter().rect_filled(screen, 0.0, Color32::from_rgba_unmultiplied(14, 8, 5, 205));
    let ui = &mut widgets::within(ui, Rect::from_center_size(screen.center(), vec2(750.0, 530.0)));
    ui.spacing_mut().item_spacing.y = 0.0;
    let lines = [
        (say!("title"), 72.0, theme::heading(58.0), CREAM),
        (say!("subtitle"), 30.0, theme::text(18.0), BRASS),
    ];
    for (phrase, height, font, colour) in lines {
        let row = widgets::cells(ui, height, &[1.0])[0];
        widgets::line(ui, row, Align2::CENTER_CENTER, &widgets::words(ui, &phrase), font, colour);
    }
    ui.add_space(28.0);
    for (kind, cell) in Kind::ALL.into_iter().zip(widgets::cells(ui, CARD_HEIGHT, &[1.0; 3])) {
        let card = card(ui, cell.shrink2(vec2(6.0, 0.0)), kind, &palette(menu.settings.set));
        if kind == Kind::Checkers {
            widgets::start_keyboard_at(ui, &card);
        }
        if card.clicked() {
            menu.go.write(Go::Choose(kind));
        }
    }
    ui.add_space(28.0);
    buttons(ui, menu);
}

fn card(ui: &mut Ui, rect: Rect, kind: Kind, palette: &Palette) -> Response {
    let shadow =
        Shadow { offset: [0, 6], blur: 22, spread: 0, color: Color32::from_black_alpha(150) };
    ui.painter().add(shadow.as_shape(rect, theme::ROUNDING));
    let response = widgets::control(ui, rect, true);
    let (fill, edge) = if response.hovered() { (RAISED, BRASS) } else { (PANEL, EDGE) };
    ui.painter().rect(rect, theme::ROUNDING, fill, Stroke::new(1.5, edge), StrokeKind::Inside);

    let inside = rect.shrink(12.0);
    let picture =
        Rect::from_min_size(inside.min, pictures::SQUARES * inside.width() / pictures::SQUARES.x);
    pictures::game(ui.painter(), picture, kind, palette);
    let below = UiBuilder::new().max_rect(inside.with_min_y(picture.bottom() + 14.0));
    let ui = &mut ui.new_child(below.layout(Layout::top_down(Align::Center)));
    widgets::paragraph(ui, &name_of(kind), theme::heading(25.0), CREAM);
    ui.add_space(8.0);
    let blurb = match kind {
        Kind::Checkers => say!("blurb-checkers"),
        Kind::Chapaev => say!("blurb-chapaev"),
        Kind::Corners => say!("blurb-corners"),
    };
    widgets::paragraph(ui, &blurb, theme::text(15.0), MUTED);
    response
}

fn buttons(ui: &mut Ui, menu: &mut Menu) {
    let resumes = menu.set_aside.has_game();
    // The first and last cells are margins.
    let shares: &[f32] =
        if resumes { &[0.1, 1.4, 1.0, 1.0, 1.0, 0.1] } else { &[0.8, 1.0, 1.0, 1.0, 0.8] };
    let cells = widgets::cells(ui, 46.0, shares);
    if resumes && Button::new(say!("back-to-game")).lit(true).clicked(ui, cells[1]) {
        menu.go.write(Go::Back);
    }
    let [.., settings, keys, quit, _] = cells[..] else { return };
    if Button::new(say!("settings")).clicked(ui, settings) {
        *menu.dialog = Dialog::Settings;
    }
    if Button::new(say!("keys")).clicked(ui, keys) {
        *menu.dialog = Dialog::Keys;
    }
    if Button::new(say!("quit")).clicked(ui, quit) {
        menu.go.write(Go::Quit);
    }
}
