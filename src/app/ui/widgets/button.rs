//! A button, with words or a picture on it.

use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::{AsId, Color32, FontId, Id, Rect, Response, Stroke, Ui, Vec2, vec2};
use shashki_game::Piece;
use shashki_words::Phrase;

use super::control::{Control, start_keyboard_at};
use super::layout::{plate, strip};
use super::picture::Picture;
use super::text::{Label, SMALLEST_TYPE, paragraph, text_width};
use crate::app::scene::render::Palette;
use crate::app::ui::art::board::Illustration;
use crate::app::ui::art::{Face, Icon};
use crate::app::ui::language::translate;
use crate::app::ui::theme::{
    self, BRASS, CREAM, EDGE, GAP, GOLD, MUTED, PANEL, RAISED, ROUNDING, TARGET, WELL,
};

/// The width that an icon takes beside a label.
const ICON: f32 = 30.0;

pub struct Button {
    label: Phrase,
    name: Option<Phrase>,
    control: Control<'static>,
    picture: Option<Picture>,
    caption: Caption,
    badge: Option<u8>,
    is_primary: bool,
    is_flat: bool,
    starts_keyboard: bool,
}

/// Where the label goes on a button that has a picture.
#[derive(Clone, Copy, PartialEq)]
enum Caption {
    Tip,
    Below,
    Beside,
    BesideIfRoom,
}

impl Button {
    /// The label is also its name, and its id is made from the label's message.
    pub fn new(label: Phrase) -> Self {
        Self {
            control: Control::new(Role::Button, &label),
            label,
            name: None,
            picture: None,
            caption: Caption::Tip,
            badge: None,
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

    /// With an icon in a colour of its own.
    pub fn coloured(icon: Icon, colour: Color32, label: Phrase) -> Self {
        Self { picture: Some(Picture::Coloured(icon, colour)), ..Self::new(label) }
    }

    pub fn face(face: Face, label: Phrase) -> Self {
        Self { picture: Some(Picture::Face(face)), ..Self::new(label) }.captioned()
    }

    pub fn board(scene: Illustration, palette: Palette, label: Phrase) -> Self {
        let picture = Some(Picture::Board(Box::new((scene, palette))));
        Self { picture, ..Self::new(label) }.captioned()
    }

    /// With discs at these places on a board, each with whether it is heavy.
    pub fn discs(discs: Vec<(Vec2, bool)>, label: Phrase) -> Self {
        Self { picture: Some(Picture::Discs(discs)), ..Self::new(label) }.captioned()
    }

    pub fn piece(piece: Piece, palette: Palette, label: Phrase) -> Self {
        Self { picture: Some(Picture::Piece(Box::new((piece, palette)))), ..Self::new(label) }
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

    /// A switch, which has a frame while it is on.
    pub fn toggle(self, is_on: bool) -> Self {
        Self { control: self.control.on(is_on), ..self }
    }

    pub fn radio(mut self, is_chosen: bool) -> Self {
        self.control.role = Role::RadioButton;
        self.toggle(is_chosen)
    }

    pub(super) fn tab(self, is_shown: bool) -> Self {
        let control = Control::new(Role::Tab, ("tab", &self.label)).on(is_shown);
        Self { control, ..self.flat() }
    }

    /// With the label under the picture.
    pub fn captioned(self) -> Self {
        Self { caption: Caption::Below, ..self }
    }

    /// With the label beside the picture.
    pub fn labelled(self) -> Self {
        Self { caption: Caption::Beside, ..self }
    }

    /// The same, for a picture that can do without its label in a crowded row.
    pub fn labelled_if_room(self) -> Self {
        Self { caption: Caption::BesideIfRoom, ..self }
    }

    /// With a small number in its corner.
    pub fn badge(self, number: u8) -> Self {
        Self { badge: Some(number), ..self }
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

    /// Shows it, and returns whether it is clicked.
    pub fn clicked(self, ui: &mut Ui, rect: Rect) -> bool {
        let control = self.control.named(self.name.as_ref().unwrap_or(&self.label));
        let mut response = control.show(ui, rect, |ui, response| self.paint(ui, response));
        if self.starts_keyboard {
            start_keyboard_at(&response);
        }
        if self.picture.is_some() && matches!(self.caption, Caption::Tip | Caption::BesideIfRoom) {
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

    pub(super) fn shows_words(&self) -> bool {
        self.picture.is_none() || self.caption != Caption::Tip
    }

    /// The width in which its label is at ease.
    pub(super) fn natural_width(&self, ui: &Ui) -> f32 {
        let words = || text_width(ui, translate(ui, &self.label), theme::bold(15.0)) + 16.0;
        TARGET.max(match (&self.picture, self.caption) {
            (None, _) | (_, Caption::Below) => words(),
            (_, Caption::Beside | Caption::BesideIfRoom) => ICON + words(),
            (_, Caption::Tip) => 0.0,
        })
    }

    /// The width that its label needs in the smallest type, and on two lines if it may take two.
    pub(super) fn least_width(&self, ui: &Ui) -> f32 {
        let label = translate(ui, &self.label);
        let width = |text: &str| text_width(ui, text.to_owned(), theme::bold(SMALLEST_TYPE)) + 9.0;
        let halves = label.match_indices(' ').map(|(at, _)| (&label[..at], &label[at + 1..]));
        let on_two_lines = || {
            halves
                .map(|(first, second)| width(first).max(width(second)))
                .fold(width(&label), f32::min)
        };
        TARGET.max(match (&self.picture, self.caption) {
            (None, _) => on_two_lines(),
            (_, Caption::Beside) => ICON + on_two_lines(),
            (_, Caption::Below) => width(&label),
            (_, Caption::Tip | Caption::BesideIfRoom) => 0.0,
        })
    }

    fn paint(&self, ui: &Ui, response: &Response) {
        let rect = response.rect;
        let is_on = self.control.is_on == Some(true);
        let (fill, ink) = match (self.control.is_enabled, self.is_primary, response.hovered()) {
            (false, ..) => (PANEL.lerp_to_gamma(RAISED, 0.4), PANEL.lerp_to_gamma(MUTED, 0.5)),
            (true, true, true) => (BRASS.lerp_to_gamma(CREAM, 0.25), WELL),
            (true, true, false) => (BRASS, WELL),
            (true, false, true) => (EDGE, CREAM),
            (true, false, false) if self.is_flat && is_on => (Color32::TRANSPARENT, GOLD),
            (true, false, false) if self.is_flat => (Color32::TRANSPARENT, CREAM),
            (true, false, false) if is_on => (RAISED.lerp_to_gamma(BRASS, 0.14), CREAM),
            (true, false, false) => (RAISED, CREAM),
        };
        ui.painter().rect_filled(rect, ROUNDING, fill);
        // Only the next thing to do is filled with brass. What is chosen has a frame or a line.
        if self.control.role == Role::Tab {
            let (height, colour) = if is_on { (3.5, BRASS) } else { (1.0, EDGE) };
            let line = rect.with_min_y(rect.bottom() - height).expand2(vec2(GAP / 2.0, 0.0));
            ui.painter().rect_filled(line, 1.0, colour);
        } else if is_on {
            plate(ui, rect, Color32::TRANSPARENT, Stroke::new(2.5, BRASS));
        }
        self.paint_face(
            ui,
            rect,
            if is_on || self.is_primary { theme::bold } else { theme::text },
            ink,
        );
    }

    fn paint_face(&self, ui: &Ui, rect: Rect, font: fn(f32) -> FontId, ink: Color32) {
        let room = rect.shrink2(vec2(3.0, 0.0));
        if let Some(number) = self.badge {
            let corner = Rect::from_min_size(rect.min + vec2(6.0, 3.0), vec2(24.0, 18.0));
            Label::new(number.to_string(), theme::bold(13.0), ink).left(ui, corner);
        }
        let Some(picture) = &self.picture else {
            let size = if rect.height() > TARGET { 17.0 } else { 15.0 };
            return Label::new(&self.label, font(size), ink).centred(ui, room);
        };
        let words = || text_width(ui, translate(ui, &self.label), font(15.0)) + 1.0;
        match self.caption {
            Caption::Below => {
                let (above, below) =
                    room.shrink2(vec2(0.0, 4.0)).split_top_bottom_at_y(room.bottom() - 24.0);
                picture.paint(ui, above, 0.78, ink);
                let label = Label::new(&self.label, font(14.0), ink);
                match picture {
                    Picture::Face(Face::Person(Some(_))) => label.centred_or_elided(ui, below),
                    _ => label.centred(ui, below),
                }
            }
            Caption::Tip => picture.paint(ui, rect, 0.56, ink),
            Caption::BesideIfRoom if ICON + words() > room.width() => {
                picture.paint(ui, rect, 0.56, ink)
            }
            Caption::Beside | Caption::BesideIfRoom => {
                let margin = (room.width() - ICON - words()).max(0.0) / 2.0;
                let (icon, text) = room
                    .shrink2(vec2(margin, 0.0))
                    .split_left_right_at_x(room.left() + margin + ICON);
                picture.paint(ui, icon.with_max_x(icon.right() - 3.0), 0.75, ink);
                Label::new(&self.label, font(15.0), ink).left(ui, text);
            }
        }
    }
}
