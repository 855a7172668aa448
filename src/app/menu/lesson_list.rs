//! The list of a game's lessons, with a star for each that is done.

use bevy::prelude::{Res, State};
use bevy_egui::egui::{Align2, Color32, Ui, vec2};
use shashki_learn::lessons;
use shashki_words::say;

use super::new_game::game_tabs;
use super::root::{RootUi, Upright};
use crate::app::base::{ActiveGame, RosterFile};
use crate::app::screens::navigation::Navigate;
use crate::app::screens::tutor::Course;
use crate::app::ui::outbox::Outbox;
use crate::app::ui::theme::{self, BRASS, CREAM, GOLD, MUTED};
use crate::app::ui::widgets::{self, Button, line, words};

const WIDTH: f32 = 410.0;
const MAIN_BUTTON: f32 = 46.0;

pub fn show(
    mut root: RootUi,
    active: Res<State<ActiveGame>>,
    roster: Res<RosterFile>,
    mut outbox: Outbox,
) {
    let kind = active.0;
    let own: Vec<_> = (0..lessons().len()).filter(|&index| lessons()[index].kind == kind).collect();
    let is_done = |index: usize| {
        roster.contents.current_person().progress.lessons.contains(&lessons()[index].id)
    };
    let next = own.iter().copied().find(|&index| !is_done(index));
    root.show_panel("lessons", WIDTH, Upright::SmallBoard, |ui| {
        let (ui, foot) = &mut widgets::foot(ui, MAIN_BUTTON);
        if let Some(other) = game_tabs(ui, 42.0, kind) {
            outbox.send(Navigate::Lessons(other));
        }
        widgets::scrolling(ui, kind.name(), |ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            for (number, &index) in (1..).zip(&own) {
                let (badge, colour) = if is_done(index) {
                    ("★".to_owned(), GOLD)
                } else {
                    (number.to_string(), MUTED)
                };
                if row(ui, index, badge, colour, Some(index) == next) {
                    outbox.send(Navigate::Learn(Course::Lesson(index)));
                }
            }
        });
        let cells = widgets::cells(foot, MAIN_BUTTON, &[1.0, 2.0]);
        outbox.button(foot, cells[0], Button::new(say!("back")), Navigate::Title);
        let (label, onward) = match next {
            Some(index) => (say!("lessons-begin"), Navigate::Learn(Course::Lesson(index))),
            None => (say!("lessons-play"), Navigate::NewGame(kind)),
        };
        let main = Button::new(label).lit(true).at(foot, cells[1]);
        widgets::start_keyboard_at(foot, &main);
        if main.clicked() {
            outbox.send(onward);
        }
    });
}

/// Returns whether it is clicked.
fn row(ui: &mut Ui, index: usize, badge: String, badge_colour: Color32, is_next: bool) -> bool {
    let row = widgets::cells(ui, 32.0, &[1.0])[0].shrink2(vec2(2.5, 0.0));
    let response = widgets::list_row(ui, row, index);
    let (left, right) = (row.with_max_x(row.left() + 40.0), row.with_min_x(row.left() + 42.0));
    line(ui, left, Align2::CENTER_CENTER, &badge, theme::bold(15.0), badge_colour);
    let (title, colour) = (words(ui, &lessons()[index].title), if is_next { BRASS } else { CREAM });
    line(ui, right, Align2::LEFT_CENTER, &title, theme::text(16.0), colour);
    response.clicked()
}
