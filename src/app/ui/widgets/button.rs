//! A button, with words or a picture on it.

use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::{AsId, Color32, Id, Rect, Response, Ui, vec2};
use shashki_words::Phrase;

use super::control::{Control, start_keyboard_at};
use super::layout::{square, strip};
use super::text::{Label, paragraph};
use crate::app::scene::render::Palette;
use crate::app::ui::art::board::{self, Illustration};
use crate::app::ui::art::{Face, Icon};
use crate::app::ui::theme::{
    self, BRASS, CREAM, EDGE, FINGER, MUTED, PANEL, RAISED, ROUNDING, WELL,
};

pub struct Button {
    label: Phrase,
    name: Option<Phrase>,
    control: Control<'static>,
    picture: Option<Picture>,
    /// The label stands under the picture, and is not only its tip.
    is_captioned: bool,
    is_primary: bool,
    is_flat: bool,
    starts_keyboard: bool,
}

enum Picture {
    Symbol(char),
    Icon(Icon),
    Face(Face),
    Board(Box<(Illustration, Palette)>),
}

impl Button {
    /// The label is also its name, and its id is made from the label's message.
    pub fn new(label: Phrase) -> Self {
        Self {
            control: Control::new(Role::Button, &label),
            label,
            name: None,
            picture: None,
            is_captioned: false,
            is_primary: false,
            is_flat: false,

            starts_keyboard: false,
        }
    }

    /// Shows only the symbol, and the label as a tip.
    pub fn symbol(symbol: char, label: Phrase) -> Self {
        Self { picture: Some(Picture::Symbol(symbol)), ..Self::new(label) }
    }

    pub fn icon(icon: Icon, label: Phrase) -> Self {
        Self { picture: Some(Picture::Icon(icon)), ..Self::new(label) }
    }

    pub fn face(face: Face, label: Phrase) -> Self {
        Self { picture: Some(Picture::Face(face)), ..Self::new(label) }.captioned()
    }

    pub fn board(scene: Illustration, palette: Palette, label: Phrase) -> Self {
        let picture = Some(Picture::Board(Box::new((scene, palette))));
        Self { picture, ..Self::new(label) }.captioned()
    }

    /// Makes its id from this, for a button whose label changes or is also another's.
    pub fn key(mut self, key: impl AsId) -> Self {
        self.control.id = Id::new(key);
        self
    }

    /// What a screen reader calls it, where the label says too little by itself.
    pub fn named(self, name: Phrase) -> Self {
        Self { name: Some(name), ..self }
    }

    /// A switch, which is lit while it is on.
    pub fn toggle(self, is_on: bool) -> Self {
        Self { control: self.control.on(is_on), ..self }
    }

    pub fn radio(mut self, is_chosen: bool) -> Self {
        self.control.role = Role::RadioButton;
        self.toggle(is_chosen)
    }

    pub(super) fn tab(self, is_shown: bool) -> Self {
        Self { control: Control::new(Role::Tab, ("tab", &self.label)).on(is_shown), ..self }
    }

    pub fn captioned(self) -> Self {
        Self { is_captioned: true, ..self }
    }

    /// The main action, which is lit.
    pub fn primary(self, is_primary: bool) -> Self {
        Self { is_primary, ..self }
    }

    /// With no plate until the pointer is over it.
    pub fn flat(self) -> Self {
        Self { is_flat: true, ..self }
    }

    pub fn enabled(mut self, is_enabled: bool) -> Self {
        self.control.is_enabled = is_enabled;
        self
    }

    /// It takes the focus when an arrow key is pressed and nothing has it.
    pub fn first_for_keyboard(self) -> Self {
        Self { starts_keyboard: true, ..self }
    }

    pub(super) fn label(&self) -> &Phrase {
        &self.label
    }

    /// Shows it, and returns whether it is clicked.
    pub fn clicked(self, ui: &mut Ui, rect: Rect) -> bool {
        let control = self.control.named(self.name.as_ref().unwrap_or(&self.label));
        let mut response = control.show(ui, rect, |ui, response| self.paint(ui, response));
        if self.starts_keyboard {
            start_keyboard_at(&response);
        }
        if self.picture.is_some() && !self.is_captioned {
            response =
                response.on_hover_ui(|ui| paragraph(ui, &self.label, theme::text(15.0), CREAM));
        }
        response.clicked()
    }

    /// The same in a row of its own.
    pub fn clicked_in_row(self, ui: &mut Ui, height: f32) -> bool {
        let row = strip(ui, height);
        self.clicked(ui, row)
    }

    fn paint(&self, ui: &Ui, response: &Response) {
        let is_lit = self.is_primary || self.control.is_on == Some(true);
        let (fill, ink) = match (self.control.is_enabled, is_lit, response.hovered()) {
            (false, ..) => (PANEL.lerp_to_gamma(RAISED, 0.4), PANEL.lerp_to_gamma(MUTED, 0.5)),
            (true, true, true) => (BRASS.lerp_to_gamma(CREAM, 0.25), WELL),
            (true, true, false) => (BRASS, WELL),
            (true, false, true) => (EDGE, CREAM),
            (true, false, false) if self.is_flat => (Color32::TRANSPARENT, CREAM),
            (true, false, false) => (RAISED, CREAM),
        };
        let rect = response.rect;
        ui.painter().rect_filled(rect, ROUNDING, fill);
        let room = rect.shrink2(vec2(4.0, 0.0));
        let font = if is_lit { theme::bold } else { theme::text };
        match &self.picture {
            None => {
                let size = if rect.height() > FINGER { 17.0 } else { 15.0 };
                Label::new(&self.label, font(size), ink).centred(ui, room);
            }
            Some(picture) if self.is_captioned => {
                let (above, below) =
                    room.shrink2(vec2(0.0, 4.0)).split_top_bottom_at_y(room.bottom() - 24.0);
                picture.paint(ui, above, 0.78, ink);
                Label::new(&self.label, font(14.0), ink).centred(ui, below);
            }
            Some(picture) => picture.paint(ui, rect, 0.56, ink),
        }
    }
}

impl Picture {
    /// An icon takes this share of the room.
    fn paint(&self, ui: &Ui, room: Rect, share: f32, ink: Color32) {
        match self {
            Self::Symbol(symbol) => {
                Label::new(symbol.to_string(), theme::text(20.0), ink).centred(ui, room)
            }
            Self::Icon(icon) => icon.paint(ui.painter(), room.scale_from_center(share), ink),
            Self::Face(face) => {
                // A dark ground keeps a yellow face apart from a lit button.
                let size = room.size().min_elem();
                ui.painter().circle_filled(room.center(), size / 2.0, RAISED);
                face.paint(ui.painter(), square(room.center(), 0.92 * size));
            }
            Self::Board(picture) => {
                let frame =
                    Rect::from_center_size(room.center(), board::picture_size(room.height()));
                board::game(ui.painter(), frame, &picture.0, &picture.1);
            }
        }
    }
}
