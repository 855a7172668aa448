//! The side panel during a lesson or a puzzle.

use bevy_egui::egui::{Align2, Ui};

use super::theme::{self, ALERT, BRASS, CREAM, GAP, MUTED, TARGET, WELCOME};
use super::widgets::{self, Button, line, paragraph, words};
use super::{Go, Menu, status};
use crate::app::input::keys::Shortcut;
use crate::app::session::{Keeping, Session};
use crate::app::tutor::{Course, Cue, Tutor};
use crate::game::{Intent, NodeId};
use crate::learn::{Clue, Goal, Progress};
use crate::words::{Phrase, say};

const WIDTH: f32 = 320.0;
const MAIN_BUTTON: f32 = 50.0;

pub fn show(ui: &mut Ui, menu: &mut Menu) {
    let Some(tutor) = menu.tutor.as_deref() else { return };
    let (back, title, place) = match (tutor.course, tutor.lesson()) {
        (Course::Puzzle(puzzle), _) => {
            let stars = "★".repeat(puzzle.grade()) + &"☆".repeat(5 - puzzle.grade());
            ((say!("menu"), Go::Title), say!("puzzle"), say!("verbatim", text = stars))
        }
        (_, Some(lesson)) => {
            let place = say!("lesson-place", place = tutor.place + 1, count = lesson.tasks.len());
            ((say!("lessons"), Go::Lessons(lesson.kind)), lesson.title.clone(), place)
        }
        (_, None) => return,
    };
    widgets::side_panel("lesson", WIDTH).show(ui, |ui| {
        let (ui, foot) = &mut widgets::foot(ui, MAIN_BUTTON + TARGET + GAP);
        let cells = widgets::cells(ui, TARGET, &[1.0, 1.6]);
        menu.go.write_batch(Button::new(back.0).clicked(ui, cells[0]).then_some(back.1));
        line(ui, cells[1], Align2::RIGHT_CENTER, &words(ui, &place), theme::text(16.0), MUTED);
        widgets::scrolling(ui, "task", |ui| {
            ui.spacing_mut().item_spacing.y = 10.0;
            paragraph(ui, &title, theme::heading(23.0), BRASS);
            paragraph(ui, &tutor.task.text, theme::text(17.0), CREAM);
            if let Some(typed) = menu.typed.text() {
                status::typed_move(ui, typed, menu.session.start().rules());
            }
            let remark = if menu.notice.text.is_some() { &*menu.notice } else { &tutor.remark };
            if let Some(text) = &remark.text {
                paragraph(
                    ui,
                    text,
                    theme::bold(16.0),
                    if remark.is_welcome { WELCOME } else { ALERT },
                );
            }
            for aside in asides(tutor, menu.progress.contents(), &menu.session) {
                paragraph(ui, &aside, theme::text(15.0), MUTED);
            }
        });
        let is_puzzle = tutor.lesson().is_none();
        let cells = widgets::cells(foot, TARGET, &[1.0; 2]);
        if is_puzzle && tutor.is_done() {
            let mut game = menu.session.game.clone().into_study();
            game.go_to(NodeId::START);
            let study = Go::To(Box::new(Session::new(game, Keeping::OnceChanged)), None);
            menu.go
                .write_batch(Button::new(say!("study")).clicked(foot, cells[0]).then_some(study));
        } else if Button::new(say!("hint")).enabled(tutor.is_trying()).clicked(foot, cells[0]) {
            menu.shortcuts.write(Shortcut::Hint);
        }
        let can_repeat = !matches!(tutor.task.goal, Goal::Read);
        menu.cues.write_batch(
            Button::new(say!("lesson-again"))
                .enabled(can_repeat)
                .clicked(foot, cells[1])
                .then_some(Cue::Again),
        );
        let label = match (is_puzzle, tutor.is_last_task()) {
            (true, _) => say!("puzzle-next"),
            (false, true) if tutor.is_done() => say!("lesson-next"),
            (false, _) => say!("lesson-on"),
        };
        let onward = Button::new(label).lit(tutor.is_done()).enabled(tutor.is_done() || is_puzzle);
        menu.cues.write_batch(widgets::buttons(foot, MAIN_BUTTON, [(onward, Cue::Next)]));
    });
}

fn asides(tutor: &Tutor, progress: &Progress, session: &Session) -> impl Iterator<Item = Phrase> {
    let moves = tutor.task.tries(session).count();
    let clue = tutor.clue().map(|clue| match clue {
        Clue::Play(Intent::Move(best)) => say!("hint-move", text = best.to_string()),
        Clue::Play(Intent::Flick(_)) => say!("hint-flick"),
        Clue::BeginAgain => say!("lesson-off-track"),
    });
    let count = match tutor.task.goal {
        Goal::Win if tutor.is_busy() => Some(say!("turn-thinking")),
        Goal::Race { .. } | Goal::Win if !tutor.is_done() => {
            Some(say!("lesson-moves", moves = moves))
        }
        Goal::Combination(_) => {
            Some(say!("puzzle-rating", rating = progress.rating, solved = progress.solved.len()))
        }
        _ => None,
    };
    let encouragement =
        matches!(tutor.task.goal, Goal::Combination(_)) && moves > 0 && tutor.is_trying();
    encouragement.then(|| say!("puzzle-go-on")).into_iter().chain(clue).chain(count)
}
