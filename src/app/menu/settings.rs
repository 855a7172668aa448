//! The forms in the dialogs for the settings and for the next game's conditions.

use crate::app::base::settings::{NewGame, Quality, Set, Settings};
use crate::app::games::Form;
use crate::game::TimeControl;
use crate::words::{Language, Phrase, say};

pub fn general(form: &mut dyn Form, settings: &mut Settings) {
    let languages = [
        (None, say!("language-system")),
        (Some(Language::English), say!("language-english")),
        (Some(Language::Russian), say!("language-russian")),
    ];
    form.field(say!("language"), &mut settings.language, languages);
    let sets = [
        (Set::Walnut, say!("set-walnut")),
        (Set::Club, say!("set-club")),
        (Set::Contrast, say!("set-contrast")),
    ];
    form.field(say!("set"), &mut settings.set, sets);
    let qualities = [
        (Quality::Auto, say!("quality-auto")),
        (Quality::Full, say!("quality-full")),
        (Quality::Low, say!("quality-low")),
    ];
    form.field(say!("quality"), &mut settings.quality, qualities);
    let scales = percentages(&[75, 100, 125, 150, 200]);
    form.field(say!("interface-scale"), &mut settings.interface_scale, scales);
    let speeds = percentages(&[50, 75, 100, 150, 200]);
    form.field(say!("animation-speed"), &mut settings.animation_speed, speeds);
    form.field(say!("volume"), &mut settings.volume, percentages(&[25, 40, 55, 70, 85, 100]));
    form.tick_box(say!("mute"), &mut settings.muted);
    form.tick_box(say!("reduced-motion"), &mut settings.reduced_motion);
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
