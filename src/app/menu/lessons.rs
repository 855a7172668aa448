//! The list of a game's lessons, with those that are done ticked.

use bevy_egui::egui::{Align2, Ui, vec2};

use super::theme::{self, BRASS, CREAM, MUTED, WELCOME};
use super::title::name_of;
use super::widgets::{self, Button, line, words};
use super::{Go, Menu};
use crate::app::tutor::Course;
use crate::game::Kind;
use crate::learn::lessons;
use crate::words::say;

const WIDTH: f32 = 410.0;
const MAIN_BUTTON: f32 = 46.0;

pub fn show(ui: &mut Ui, menu: &mut Menu) {
    let shown = menu.session.position().kind();
    let own: Vec<_> =
        lessons().iter().enumerate().filter(|(_, lesson)| lesson.kind == shown).collect();
    let is_done = |index: usize| menu.progress.contents().lessons.contains(&lessons()[index].id);
    let next = own.iter().map(|&(index, _)| index).find(|&index| !is_done(index));
    let mut go = None;
    widgets::side_panel("lessons", WIDTH).show(ui, |ui| {
        let (ui, foot) = &mut widgets::foot(ui, MAIN_BUTTON);
        let (mut kind, tabs) = (shown, widgets::cells(ui, 42.0, &[1.0])[0]);
        widgets::choice(ui, tabs, &mut kind, Kind::ALL.map(|kind| (kind, name_of(kind))).into());
        go = (kind != shown).then_some(Go::Lessons(kind));
        widgets::scrolling(ui, shown.name(), |ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            for (number, &(index, lesson)) in (1..).zip(&own) {
                let row = widgets::cells(ui, 32.0, &[1.0])[0].shrink2(vec2(2.5, 0.0));
                let response = widgets::list_row(ui, row, index);
                let (tick, colour) = if is_done(index) {
                    ("✓".to_owned(), WELCOME)
                } else {
                    (number.to_string(), MUTED)
                };
                line(
                    ui,
                    row.with_max_x(row.left() + 40.0),
                    Align2::CENTER_CENTER,
                    &tick,
                    theme::bold(15.0),
                    colour,
                );
                let colour = if Some(index) == next { BRASS } else { CREAM };
                line(
                    ui,
                    row.with_min_x(row.left() + 42.0),
                    Align2::LEFT_CENTER,
                    &words(ui, &lesson.title),
                    theme::text(16.0),
                    colour,
                );
                if response.clicked() {
                    go = Some(Go::Learn(Course::Lesson(index)));
                }
            }
        });
        let cells = widgets::cells(foot, MAIN_BUTTON, &[1.0, 2.0]);
        if Button::new(say!("back")).clicked(foot, cells[0]) {
            go = Some(Go::Title);
        }
        let (label, onward) = next.map_or((say!("lessons-play"), Go::Choose(shown)), |index| {
            (say!("lessons-begin"), Go::Learn(Course::Lesson(index)))
        });
        let main = Button::new(label).lit(true).at(foot, cells[1]);
        widgets::start_keyboard_at(foot, &main);
        if main.clicked() {
            go = Some(onward);
        }
    });
    menu.go.write_batch(go);
}
