//! Text on the screen. All of it goes through here, and so into the accessibility tree.

use std::sync::Arc;

use bevy_egui::egui::accesskit::{self, Role};
use bevy_egui::egui::text::{LayoutJob, TextWrapping};
use bevy_egui::egui::{self, Align2, Color32, FontId, Galley, Pos2, Rect, RichText, Ui};
use shashki_words::Phrase;

use crate::app::base::Notice;
use crate::app::ui::language::translate;
use crate::app::ui::{accessibility, announcements, theme};

pub(super) const SMALLEST_TYPE: f32 = 13.0;
/// The class of a node whose words have had too little room, by which a test finds it.
pub const CUT_SHORT: &str = "cut short";

/// A phrase, or text that is the same in every language.
pub trait Text {
    fn into_string(self, ui: &Ui) -> String;
}

impl Text for &Phrase {
    fn into_string(self, ui: &Ui) -> String {
        translate(ui, self)
    }
}

impl Text for String {
    fn into_string(self, _: &Ui) -> String {
        self
    }
}

/// Text that is fitted into a given rectangle, and takes no room of its own.
pub struct Label<T> {
    text: T,
    font: FontId,
    colour: Color32,
}

impl<T: Text> Label<T> {
    pub fn new(text: T, font: FontId, colour: Color32) -> Self {
        Self { text, font, colour }
    }

    pub fn left(self, ui: &Ui, rect: Rect) {
        self.aligned(ui, rect, Align2::LEFT_CENTER);
    }

    pub fn centred(self, ui: &Ui, rect: Rect) {
        self.aligned(ui, rect, Align2::CENTER_CENTER);
    }

    pub fn right(self, ui: &Ui, rect: Rect) {
        self.aligned(ui, rect, Align2::RIGHT_CENTER);
    }

    /// In smaller type if that is what it takes to fit, and then on more lines or cut short.
    pub fn aligned(self, ui: &Ui, rect: Rect, anchor: Align2) {
        let Self { text, mut font, colour } = self;
        let mut galley = ui.painter().layout_no_wrap(text.into_string(ui), font.clone(), colour);
        while galley.size().x > rect.width() && font.size > SMALLEST_TYPE {
            font.size -= 1.0;
            galley = ui.painter().layout_no_wrap(galley.text().to_owned(), font.clone(), colour);
        }
        if galley.size().x > rect.width() {
            let mut job = LayoutJob::simple(galley.text().to_owned(), font, colour, rect.width());
            job.wrap.max_rows = ((rect.height() / galley.size().y) as usize).max(1);
            job.wrap.break_anywhere = job.wrap.max_rows == 1;
            job.halign = anchor.x();
            galley = ui.painter().layout_job(job);
        }
        let is_cut_short = galley.elided || (accessibility::is_on(ui) && breaks_a_word(&galley));
        paint_galley(ui, corner_in(rect, anchor, &galley), galley, is_cut_short);
    }

    /// For a person's name, which may be of any length.
    pub fn centred_or_elided(self, ui: &Ui, rect: Rect) {
        let label = Label::new(self.text.into_string(ui), self.font, self.colour);
        if text_width(ui, label.text.clone(), label.font.clone()) <= rect.width() {
            label.centred(ui, rect);
        } else {
            label.elided(ui, rect);
        }
    }

    /// On one line, cut short if it does not fit. This is for someone's own text, of any length.
    pub fn elided(self, ui: &Ui, rect: Rect) {
        let text = self.text.into_string(ui);
        let letters = text.chars().take(200).map(|c| if c.is_control() { ' ' } else { c });
        let mut job = LayoutJob::simple_singleline(letters.collect(), self.font, self.colour);
        job.wrap = TextWrapping::truncate_at_width(rect.width());
        paint_aligned(ui, rect, Align2::LEFT_CENTER, ui.painter().layout_job(job));
    }
}

/// Text that takes as many lines as it needs.
pub fn paragraph(ui: &mut Ui, phrase: &Phrase, font: FontId, colour: Color32) {
    let text = RichText::new(translate(ui, phrase)).font(font).color(colour);
    let (corner, galley, _) = egui::Label::new(text).wrap().layout_in_ui(ui);
    paint_galley(ui, corner, galley, false);
}

/// A paragraph that a screen reader says as soon as it appears.
pub fn news(ui: &mut Ui, phrase: &Phrase, font: FontId, colour: Color32) {
    paragraph(ui, phrase, font, colour);
    announcements::announce_if_new(ui, phrase);
}

/// The answer to what the player has just done, if there is one.
pub fn notice(ui: &mut Ui, notice: &Notice) {
    if let Some(text) = &notice.text {
        news(
            ui,
            text,
            theme::text(14.0),
            if notice.is_success { theme::SUCCESS } else { theme::ALERT },
        );
    }
}

pub fn text_width(ui: &Ui, text: String, font: FontId) -> f32 {
    ui.painter().layout_no_wrap(text, font, Color32::PLACEHOLDER).size().x
}

pub fn paint_aligned(ui: &Ui, rect: Rect, anchor: Align2, galley: Arc<Galley>) {
    paint_galley(ui, corner_in(rect, anchor, &galley), galley, false);
}

fn corner_in(rect: Rect, anchor: Align2, galley: &Galley) -> Pos2 {
    anchor.align_size_within_rect(galley.size(), rect).min - galley.rect.min.to_vec2()
}

fn breaks_a_word(galley: &Galley) -> bool {
    galley.rows.array_windows().any(|[above, below]| {
        let ends = [above.glyphs.last(), below.glyphs.first()];
        ends.into_iter().all(|glyph| glyph.is_some_and(|glyph| glyph.chr.is_alphabetic()))
    })
}

fn paint_galley(ui: &Ui, corner: Pos2, galley: Arc<Galley>, is_cut_short: bool) {
    let Some(section) = galley.job.sections.first().filter(|_| !galley.is_empty()) else { return };
    let ink = galley.mesh_bounds.translate(corner.to_vec2());
    accessibility::add_node(ui, Role::Label, ink, |node| {
        let [red, green, blue, alpha] = section.format.color.to_srgba_unmultiplied();
        node.set_value(galley.text());
        node.set_font_size(section.format.font_id.size);
        node.set_foreground_color(accesskit::Color { red, green, blue, alpha });
        if is_cut_short {
            node.set_class_name(CUT_SHORT);
        }
    });
    if ui.is_rect_visible(ink) {
        ui.painter().galley(corner, galley, Color32::PLACEHOLDER);
    }
}

/// Puts into words a picture that says something which no text beside it does.
pub fn describe_picture(ui: &Ui, rect: Rect, meaning: impl FnOnce() -> Phrase) {
    if accessibility::is_on(ui) {
        let meaning = translate(ui, &meaning());
        accessibility::add_node(ui, Role::Image, rect, |node| node.set_label(meaning));
    }
}
