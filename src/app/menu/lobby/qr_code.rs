//! A link as a QR code.

use bevy_egui::egui::Mesh;
use bevy_egui::egui::emath::GuiRounding;
use qrcode::{Color, EcLevel, QrCode};

use crate::app::ui::prelude::*;

const SIDE: f32 = 270.0;
/// A scanner needs this many blank modules on each side.
const MARGIN: usize = 4;

pub fn show(ui: &mut Ui, link: &str) {
    // A screen is never soiled, so the least correction will do, which gives the largest modules.
    let Ok(code) = QrCode::with_error_correction_level(link, EcLevel::L) else { return };
    let room = widgets::strip(ui, SIDE);
    widgets::describe_picture(ui, room, || say!("lobby-qr-code"));
    let scale = ui.pixels_per_point();
    let modules = (code.width() + 2 * MARGIN) as f32;
    let module = (SIDE * scale / modules).floor() / scale;
    let corner = (room.center() - Vec2::splat(module * modules / 2.0)).round_to_pixels(scale);
    let mut mesh = Mesh::default();
    let whole = Rect::from_min_size(corner, Vec2::splat(module * modules));
    mesh.add_colored_rect(whole, Color32::WHITE);
    for (index, colour) in code.to_colors().into_iter().enumerate() {
        if colour == Color::Dark {
            let [x, y] =
                [index % code.width(), index / code.width()].map(|at| (at + MARGIN) as f32);
            let square = Rect::from_min_size(corner + module * vec2(x, y), Vec2::splat(module));
            mesh.add_colored_rect(square, Color32::BLACK);
        }
    }
    ui.painter().add(mesh);
}
