//! The banner that ends a round, and a cheer that pops up.

use bevy_egui::egui::{Align2, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};
use shashki_rules::board::Side;
use shashki_words::{Phrase, say};

use crate::app::base::Action;
use crate::app::scene::render::Palette;
use crate::app::ui::announcements::announce_if_new;
use crate::app::ui::art::{Icon, board};
use crate::app::ui::language::translate;
use crate::app::ui::outbox::Outbox;
use crate::app::ui::theme::{self, BRASS, CREAM, GOLD, PANEL, WELL};
use crate::app::ui::widgets::{self, Button, Label, square};

pub struct Banner {
    pub winner: Option<Side>,
    pub text: Phrase,
}

pub fn show(ui: &mut Ui, banner: &Banner, palette: &Palette, outbox: &mut Outbox) {
    let size = vec2((ui.max_rect().width() - 16.0).min(480.0), 116.0);
    let card = Rect::from_center_size(ui.max_rect().center(), size);
    let painter = ui.painter();
    painter.rect(card, 16.0, PANEL, Stroke::new(3.0, BRASS), StrokeKind::Inside);
    let picture = Rect::from_min_size(card.min + vec2(14.0, 34.0), Vec2::splat(72.0));
    if let Some(winner) = banner.winner {
        board::disc_on_square(painter, picture, winner, palette);
        Icon::Crown.paint(painter, square(picture.center_top() - vec2(0.0, 6.0), 50.0), GOLD);
    } else {
        for (side, corner) in Side::BOTH.into_iter().zip([vec2(0.0, 22.0), vec2(32.0, -14.0)]) {
            let frame = Rect::from_min_size(picture.min + corner, Vec2::splat(44.0));
            board::disc_on_square(painter, frame, side, palette);
        }
    }
    let button = square(card.right_center() - vec2(46.0, 0.0), 64.0);
    let room = card.shrink(14.0).with_min_x(picture.right() + 14.0).with_max_x(button.left() - 8.0);
    let size = if room.width() < 200.0 { 17.0 } else { 23.0 };
    let text =
        ui.painter().layout(translate(ui, &banner.text), theme::heading(size), CREAM, room.width());
    widgets::paint_aligned(ui, room, Align2::LEFT_CENTER, text);
    announce_if_new(ui, &banner.text);
    outbox.button(
        ui,
        button,
        Button::icon(Icon::Play, say!("next-round")).primary(true),
        Action::Skip,
    );
}

/// `share` of its time has passed: stars fly out, and the words rise.
pub fn cheer(ui: &mut Ui, text: &Phrase, share: f32) {
    let burst = 1.0 - (1.0 - share).powi(3);
    ui.set_opacity((4.0 * (1.0 - share)).min(1.0));
    let painter = ui.painter();
    let centre = ui.max_rect().lerp_inside(vec2(0.5, 0.3 - 0.05 * burst));
    for ray in 0..12_u8 {
        let way = Vec2::angled(f32::from(ray) * std::f32::consts::TAU / 12.0) * vec2(165.0, 85.0);
        let size = if ray % 2 == 0 { 34.0 } else { 22.0 };
        Icon::Star.paint(painter, square(centre + way * (0.5 + 0.5 * burst), size), GOLD);
    }
    let plate = Rect::from_center_size(centre, vec2(210.0, 64.0));
    painter.rect_filled(plate, 32.0, GOLD);
    Label::new(text, theme::heading(32.0), WELL).centred(ui, plate.shrink(8.0));
}
