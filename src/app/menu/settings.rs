//! The forms in the dialogs for the settings and for the next game's conditions.

use bevy::ecs::system::SystemParam;
use bevy::prelude::{Local, Res};
use shashki_game::{Kind, TimeControl};
use shashki_words::Language;

use super::voice_button::VoiceButton;
use super::{form, tables};
use crate::app::base::settings::{NewGame, Quality, Set, Settings};
use crate::app::base::{Document, FilePurpose, Page};
use crate::app::games::{Form, ui_of};
use crate::app::play::tables::Tables;
use crate::app::scene::Shown;
use crate::app::scene::render::palette;
use crate::app::screens::files::FileRequest;
use crate::app::ui::prelude::*;

/// Every tab is this high, so that the row of them stays where it is.
pub const HEIGHT: f32 = 410.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Tab {
    #[default]
    Look,
    Play,
    Data,
}

#[derive(SystemParam)]
pub struct SettingsDialog<'w, 's> {
    settings: Res<'w, Settings>,
    page: Option<Res<'w, Page>>,
    tables: Option<Res<'w, Tables>>,
    board: Shown<'w>,
    voice: VoiceButton<'w>,
    tab: Local<'s, Tab>,
}

impl SettingsDialog<'_, '_> {
    /// In no more than this height.
    pub fn show(&mut self, ui: &mut Ui, room: f32, outbox: &mut Outbox) {
        let whole = widgets::strip(ui, room.min(HEIGHT));
        let ui = &mut widgets::child(ui, "settings", whole);
        let tabs = [
            (Tab::Look, say!("settings-look")),
            (Tab::Play, say!("settings-play")),
            (Tab::Data, say!("settings-data")),
        ];
        *self.tab = widgets::tabs(ui, &*self.tab, tabs).unwrap_or(*self.tab);
        widgets::scroll_area(*self.tab).show(ui, |ui| {
            widgets::scroll_by_page_keys(ui);
            self.contents(ui, outbox);
        });
    }

    fn contents(&self, ui: &mut Ui, outbox: &mut Outbox) {
        match *self.tab {
            Tab::Look => outbox.edit_settings(&self.settings, |edited| {
                let context = ui.ctx().clone();
                sets(ui, &mut edited.set);
                form::show(ui, |form| look(form, edited, &context));
            }),
            Tab::Play => outbox.edit_settings(&self.settings, |edited| {
                form::show(ui, |form| play(form, edited, self.voice.is_offered()));
            }),
            Tab::Data => {
                backups(ui, self.page.as_deref(), outbox);
                if let Some(built) = &self.tables {
                    ui.separator();
                    tables::show(ui, built, self.board.position().rules(), outbox);
                }
            }
        }
    }
}

/// Each set as a small picture of itself.
fn sets(ui: &mut Ui, chosen: &mut Set) {
    let sets = [
        (Set::Walnut, say!("set-walnut")),
        (Set::Club, say!("set-club")),
        (Set::Contrast, say!("set-contrast")),
    ];
    let button = |(set, name)| {
        let scene = ui_of(Kind::default()).illustration();
        (Button::board(scene, palette(set), name).radio(*chosen == set), set)
    };
    let sets = RadioGroup::of_buttons(say!("settings-set"), sets.map(button));
    let height = (0.3 * ui.available_width()).min(ui.available_height() - 3.0 * (TARGET + GAP));
    *chosen = sets.columns(ui, height.max(TILE), 3).unwrap_or(*chosen);
}

/// Only scales at which every screen fits in this window are offered, and the one in force is lit.
fn scale(form: &mut dyn Form, settings: &mut Settings, context: &egui::Context) {
    let window = context.viewport_rect().size() * context.zoom_factor();
    let (usual, most) = theme::zoom_range(<[f32; 2]>::from(window).into());
    let largest = (100.0 * most / usual + 0.1) as u16;
    let mut steps = [75_u16, 100, 125, 150, 200].map(|step| step.min(largest)).to_vec();
    steps.dedup();
    let in_force = i64::from(settings.interface_scale.get().min(largest)).into();
    let mut chosen = in_force;
    form.field(say!("interface-scale"), &mut chosen, percentages(&steps));
    if chosen != in_force {
        settings.interface_scale = chosen;
    }
}

fn look(form: &mut dyn Form, settings: &mut Settings, context: &egui::Context) {
    let own = Language::all()
        .map(|language| (Some(language), say!("verbatim", text = language.own_name())));
    let languages = [(None, say!("language-system"))].into_iter().chain(own);
    form.field(say!("language"), &mut settings.language, languages);
    let qualities = [
        (Quality::Auto, say!("quality-auto")),
        (Quality::Full, say!("quality-full")),
        (Quality::Low, say!("quality-low")),
    ];
    form.field(say!("quality"), &mut settings.quality, qualities);
    scale(form, settings, context);
}

fn play(form: &mut dyn Form, settings: &mut Settings, has_voice: bool) {
    let speeds = percentages(&[50, 75, 100, 150, 200]);
    form.field(say!("animation-speed"), &mut settings.animation_speed, speeds);
    form.field(say!("volume"), &mut settings.volume, percentages(&[25, 40, 55, 70, 85, 100]));
    form.tick_box(say!("mute"), &mut settings.muted);
    if has_voice {
        form.tick_box(say!("read-aloud"), &mut settings.read_aloud);
    }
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

fn backups(ui: &mut Ui, page: Option<&Page>, outbox: &mut Outbox) {
    paragraph(ui, &say!("backup-explained"), theme::text(14.0), MUTED);
    if page.is_some_and(|page| page.may_erase_data) {
        paragraph(ui, &say!("page-may-erase"), theme::text(14.0), ALERT);
    }
    let row = [
        (say!("backup-make"), FilePurpose::Save(Document::Backup)),
        (say!("backup-restore"), FilePurpose::Restore),
    ];
    let button = |(label, purpose)| (Button::new(label), FileRequest::Choose(purpose));
    outbox.buttons(ui, TARGET, row.map(button));
}
