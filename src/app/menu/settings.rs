//! The forms in the dialogs for the settings and for the next game's conditions.

use bevy_egui::egui::{Align2, Context, Rect, Ui};
use shashki_game::{Kind, TimeControl};
use shashki_words::{Language, Phrase, say};

use crate::app::base::settings::{NewGame, Quality, Set, Settings};
use crate::app::games::{Form, ui_of};
use crate::app::scene::render::palette;
use crate::app::ui::art::board;
use crate::app::ui::theme::{self, CREAM, WELL};
use crate::app::ui::widgets::{self, Button, line, words};

/// Each set as a small picture of itself.
pub fn sets(ui: &mut Ui, chosen: &mut Set) {
    let sets = [
        (Set::Walnut, say!("set-walnut")),
        (Set::Club, say!("set-club")),
        (Set::Contrast, say!("set-contrast")),
    ];
    for ((set, name), cell) in sets.into_iter().zip(widgets::cells(ui, 88.0, &[1.0; 3])) {
        if Button::new(say!("verbatim", text = String::new())).lit(*chosen == set).clicked(ui, cell)
        {
            *chosen = set;
        }
        let (above, below) = cell.shrink(4.0).split_top_bottom_at_y(cell.bottom() - 24.0);
        let picture = Rect::from_center_size(
            above.center(),
            board::SQUARES * above.height() / board::SQUARES.y,
        );
        board::game(ui.painter(), picture, &ui_of(Kind::default()).illustration(), &palette(set));
        let ink = if *chosen == set { WELL } else { CREAM };
        line(ui, below, Align2::CENTER_CENTER, &words(ui, &name), theme::text(14.0), ink);
    }
}

/// The largest scale, in per cent, at which every screen fits in this window.
pub fn largest_scale(context: &Context) -> u16 {
    let window = context.viewport_rect().size() * context.zoom_factor();
    let (usual, most) = theme::zoom_range(<[f32; 2]>::from(window).into());
    (100.0 * most / usual + 0.1) as u16
}

/// Only scales that the window has room for are offered, and the one in force is lit.
fn scale(form: &mut dyn Form, settings: &mut Settings, largest: u16) {
    const STEPS: [u16; 5] = [75, 100, 125, 150, 200];
    let mut steps = STEPS.map(|step| step.min(largest)).to_vec();
    steps.dedup();
    let in_force = i64::from(settings.interface_scale.get().min(largest)).into();
    let mut chosen = in_force;
    form.field(say!("interface-scale"), &mut chosen, percentages(&steps));
    if chosen != in_force {
        settings.interface_scale = chosen;
    }
}

pub fn general(form: &mut dyn Form, settings: &mut Settings, largest_scale: u16) {
    let languages = [
        (None, say!("language-system")),
        (Some(Language::English), say!("language-english")),
        (Some(Language::Russian), say!("language-russian")),
    ];
    form.field(say!("language"), &mut settings.language, languages);
    let qualities = [
        (Quality::Auto, say!("quality-auto")),
        (Quality::Full, say!("quality-full")),
        (Quality::Low, say!("quality-low")),
    ];
    form.field(say!("quality"), &mut settings.quality, qualities);
    scale(form, settings, largest_scale);
    let speeds = percentages(&[50, 75, 100, 150, 200]);
    form.field(say!("animation-speed"), &mut settings.animation_speed, speeds);
    form.field(say!("volume"), &mut settings.volume, percentages(&[25, 40, 55, 70, 85, 100]));
    form.tick_box(say!("mute"), &mut settings.muted);
    form.tick_box(say!("reduced-motion"), &mut settings.reduced_motion);
    form.tick_box(say!("simple-panel"), &mut settings.simple_panel);
    form.tick_box(say!("turn-board"), &mut settings.turn_board);
}

fn percentages<T: From<i64>>(steps: &[u16]) -> Vec<(T, Phrase)> {
    steps.iter().map(|&step| (i64::from(step).into(), say!("percent", number = step))).collect()
}

pub fn clocks(form: &mut dyn Form, choices: &mut NewGame) {
    let usual = TimeControl::WholeGame { base: 600, increment: 5 };
    let whole_game = choices.clock.filter(|clock| *clock != TimeControl::EachMove).unwrap_or(usual);
    let clocks = [
        (None, say!("clock-none")),
        (Some(whole_game), say!("clock-whole-game")),
        (Some(TimeControl::EachMove), say!("clock-each-move")),
    ];
    form.field(say!("clock"), &mut choices.clock, clocks);
    match &mut choices.clock {
        Some(TimeControl::WholeGame { base, increment }) => {
            let minutes = [1_u32, 3, 5, 10, 15, 30, 45, 90]
                .map(|minutes| (60 * minutes, say!("number", number = minutes)));
            form.field(say!("clock-minutes"), base, minutes);
            let seconds = [0_u32, 2, 3, 5, 10, 15, 30]
                .map(|seconds| (seconds, say!("number", number = seconds)));
            form.field(say!("clock-increment"), increment, seconds);
        }
        Some(TimeControl::EachMove) => form.note(say!("clock-each-move-explained")),
        None => {}
    }
    form.tick_box(say!("touch-move"), &mut choices.touch_move);
}
