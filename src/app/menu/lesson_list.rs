//! The list of a game's lessons, with a star for each that is done.

use bevy::prelude::{Res, State};
use shashki_learn::lessons;

use super::new_game::game_tabs;
use super::root::{CHOICES, RootUi};
use crate::app::base::{ActiveGame, RosterFile};
use crate::app::screens::back::GoBack;
use crate::app::screens::navigation::Navigate;
use crate::app::screens::tutor::Course;
use crate::app::ui::prelude::*;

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
    root.show_panel(&say!("lessons"), CHOICES, |ui| {
        let (ui, footer) = &mut widgets::split_footer(ui, MAIN_BUTTON);
        if let Some(other) = game_tabs(ui, kind) {
            outbox.send(Navigate::Lessons(other));
        }
        widgets::scrolling(ui, kind.name(), |ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            for (number, &index) in (1..).zip(&own) {
                if row(ui, index, number, is_done(index), Some(index) == next) {
                    outbox.send(Navigate::Learn(Course::Lesson(index)));
                }
            }
        });
        let cells = widgets::cells(footer, MAIN_BUTTON, &[1.0, 2.0]);
        outbox.button(footer, cells[0], Button::new(say!("back")), GoBack);
        let (label, onward) = match next {
            Some(index) => (say!("lessons-begin"), Navigate::Learn(Course::Lesson(index))),
            None => (say!("lessons-play"), Navigate::NewGame(kind)),
        };
        let main = Button::new(label).key("onward").primary(true).first_for_keyboard();
        outbox.button(footer, cells[1], main, onward);
    });
}

/// Returns whether it is clicked.
fn row(ui: &mut Ui, index: usize, number: usize, is_done: bool, is_next: bool) -> bool {
    let title = &lessons()[index].title;
    let rect = widgets::strip(ui, TARGET).shrink2(vec2(2.5, 0.0));
    let name = if is_done { say!("lesson-done", title = title.clone()) } else { title.clone() };
    let row = Control::new(Role::Button, ("lesson", index)).named(&name).show_row(ui, rect, |ui| {
        let (left, right) = rect.split_left_right_at_x(rect.left() + 42.0);
        let badge = match (is_done, is_next) {
            (true, _) => "★".to_owned(),
            (false, true) => "▶".to_owned(),
            (false, false) => number.to_string(),
        };
        Label::new(badge, theme::bold(15.0), if is_done || is_next { GOLD } else { MUTED })
            .centred(ui, left);
        Label::new(title, theme::text(16.0), if is_next { BRASS } else { CREAM }).left(ui, right);
    });
    row.clicked()
}
