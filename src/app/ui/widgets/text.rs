//! Phrases in the player's language, and ways to paint text.

use bevy_egui::egui::cache::{ComputerMut, FrameCache};
use bevy_egui::egui::{self, Align2, Color32, FontId, Id, Rect, RichText, Ui};
use shashki_words::{Language, Phrase};

/// Sets the language in which phrases are shown.
pub fn set_language(context: &egui::Context, language: Language) {
    context.data_mut(|data| data.insert_temp(Id::NULL, language));
}

pub fn words(ui: &Ui, phrase: &Phrase) -> String {
    ui.memory_mut(|memory| {
        let language = memory.data.get_temp(Id::NULL).unwrap_or_default();
        memory.caches.cache::<FrameCache<String, Wording>>().get((phrase, language)).clone()
    })
}

/// Wording every phrase anew would be a fifth of what the menu costs a frame.
#[derive(Default)]
struct Wording;

impl ComputerMut<(&Phrase, Language), String> for Wording {
    fn compute(&mut self, (phrase, language): (&Phrase, Language)) -> String {
        phrase.in_language(language)
    }
}

pub fn paragraph(ui: &mut Ui, phrase: &Phrase, font: FontId, colour: Color32) {
    let text = RichText::new(words(ui, phrase)).font(font).color(colour);
    ui.add(egui::Label::new(text).wrap());
}

/// Paints a label within `rect`: in smaller type if that is what it takes, and then on two lines
/// or cut short.
pub fn line(ui: &Ui, rect: Rect, anchor: Align2, text: &str, mut font: FontId, colour: Color32) {
    const SMALLEST: f32 = 13.0;
    let lay_out =
        |font: &FontId| ui.painter().layout_no_wrap(text.to_owned(), font.clone(), colour);
    let mut galley = lay_out(&font);
    while galley.size().x > rect.width() && font.size > SMALLEST {
        font.size -= 1.0;
        galley = lay_out(&font);
    }
    if galley.size().x > rect.width() {
        let mut job = egui::text::LayoutJob::simple(text.to_owned(), font, colour, rect.width());
        job.wrap.max_rows = ((rect.height() / galley.size().y) as usize).max(1);
        job.wrap.break_anywhere = job.wrap.max_rows == 1;
        job.halign = anchor.x();
        galley = ui.painter().layout_job(job);
    }
    let corner = anchor.align_size_within_rect(galley.size(), rect).min;
    ui.painter().galley(corner - galley.rect.min.to_vec2(), galley, colour);
}

/// Paints someone's own text on one line within `rect`, cut short if it does not fit.
pub fn elided(ui: &Ui, rect: Rect, text: &str, font: FontId, colour: Color32) {
    let text = text.chars().take(200).map(|letter| if letter.is_control() { ' ' } else { letter });
    let mut job = egui::text::LayoutJob::simple_singleline(text.collect(), font, colour);
    job.wrap = egui::text::TextWrapping::truncate_at_width(rect.width());
    let galley = ui.painter().layout_job(job);
    ui.painter().galley(
        Align2::LEFT_CENTER.align_size_within_rect(galley.size(), rect).min,
        galley,
        colour,
    );
}
