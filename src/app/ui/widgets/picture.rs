//! The picture on a button.

use bevy_egui::egui::{Color32, Rect, Ui, Vec2};
use shashki_game::Piece;

use super::layout::square;
use super::text::Label;
use crate::app::scene::render::Palette;
use crate::app::ui::art::board::{self, Illustration};
use crate::app::ui::art::{Face, Icon};
use crate::app::ui::theme::{self, GOLD, RAISED};

pub(super) enum Picture {
    Symbol(char),
    Icon(Icon),
    Coloured(Icon, Color32),
    Face(Face),
    Board(Box<(Illustration, Palette)>),
    Discs(Vec<(Vec2, bool)>),
    Piece(Box<(Piece, Palette)>),
}

impl Picture {
    /// An icon takes this share of the room.
    pub fn paint(&self, ui: &Ui, room: Rect, share: f32, ink: Color32) {
        match self {
            Self::Symbol(symbol) => {
                Label::new(symbol.to_string(), theme::text(20.0), ink).centred(ui, room)
            }
            Self::Icon(icon) => icon.paint(ui.painter(), room.scale_from_center(share), ink),
            Self::Coloured(icon, own) => {
                icon.paint(ui.painter(), room.scale_from_center(share), *own)
            }
            Self::Face(face) => {
                // A dark ground keeps a yellow face apart from a lit button.
                let size = room.size().min_elem();
                ui.painter().circle_filled(room.center(), size / 2.0, RAISED);
                face.paint(ui.painter(), square(room.center(), 0.92 * size));
            }
            Self::Piece(picture) => {
                let (piece, palette) = &**picture;
                let frame = square(room.center(), room.size().min_elem() - 8.0);
                board::disc_on_square(ui.painter(), frame, piece.side, palette);
                if piece.king {
                    Icon::Crown.paint(ui.painter(), frame.scale_from_center(0.6), GOLD);
                }
            }
            Self::Discs(discs) => board::formation(ui.painter(), room, discs, ink),
            Self::Board(picture) => {
                let frame =
                    Rect::from_center_size(room.center(), board::picture_size(room.height()));
                board::game(ui.painter(), frame, &picture.0, &picture.1);
            }
        }
    }
}
