//! The form in the settings dialog.

use bevy_egui::egui::Ui;

use super::widgets::{Form, tick_box};
use crate::app::settings::{Quality, Set, Settings};
use crate::words::{Language, Phrase, say};

const FORM: Form = Form(0.3);

pub fn show(ui: &mut Ui, settings: &mut Settings) {
    let languages = vec![
        (None, say!("language-system")),
        (Some(Language::English), say!("language-english")),
        (Some(Language::Russian), say!("language-russian")),
    ];
    FORM.field(ui, &say!("language"), &mut settings.language, languages);
    let sets = vec![
        (Set::Walnut, say!("set-walnut")),
        (Set::Club, say!("set-club")),
        (Set::Contrast, say!("set-contrast")),
    ];
    FORM.field(ui, &say!("set"), &mut settings.set, sets);
    let qualities = vec![
        (Quality::Auto, say!("quality-auto")),
        (Quality::Full, say!("quality-full")),
        (Quality::Low, say!("quality-low")),
    ];
    FORM.field(ui, &say!("quality"), &mut settings.quality, qualities);
    FORM.field(
        ui,
        &say!("interface-scale"),
        &mut settings.interface_scale,
        percentages(&[75, 100, 125, 150, 200]),
    );
    FORM.field(
        ui,
        &say!("animation-speed"),
        &mut settings.animation_speed,
        percentages(&[50, 75, 100, 150, 200]),
    );
    FORM.field(ui, &say!("volume"), &mut settings.volume, percentages(&[25, 40, 55, 70, 85, 100]));
    tick_box(ui, &mut settings.muted, &say!("mute"));
    tick_box(ui, &mut settings.reduced_motion, &say!("reduced-motion"));
    tick_box(ui, &mut settings.turn_board, &say!("turn-board"));
}

fn percentages<T: From<i64>>(steps: &[u16]) -> Vec<(T, Phrase)> {
    steps.iter().map(|&step| (i64::from(step).into(), say!("percent", number = step))).collect()
}
