//! The side panel during a lesson or a puzzle.

use bevy::prelude::Res;
use shashki_game::Game;
use shashki_learn::{Clue, Goal, Progress, Puzzle};

use super::panel::typed_move;
use super::root::{RootUi, Upright};
use crate::app::base::{Action, Notice, Part, RosterFile};
use crate::app::games::ui_of;
use crate::app::input::TypedMove;
use crate::app::screens::game_list::GameList;
use crate::app::screens::navigation::Navigate;
use crate::app::screens::tutor::{Course, Tutor, TutorRequest};
use crate::app::session::Session;
use crate::app::ui::prelude::*;

const WIDTH: f32 = 320.0;
const NEXT_BUTTON: f32 = 50.0;

pub fn show(
    mut root: RootUi,
    tutor: Option<Res<Tutor>>,
    session: Res<Session>,
    roster: Res<RosterFile>,
    list: Res<GameList>,
    notice: Res<Notice>,
    typed: Res<TypedMove>,
    mut outbox: Outbox,
) {
    let Some(tutor) = tutor.as_deref() else { return };
    let (back, way_back, title, place) = match (&tutor.course, tutor.lesson()) {
        (Course::Puzzle(puzzle), _) => {
            let stars =
                "★".repeat(puzzle.grade()) + &"☆".repeat(Puzzle::TOP_GRADE - puzzle.grade());
            (say!("menu"), Navigate::Title, say!("puzzle"), say!("verbatim", text = stars))
        }
        (&Course::Exercise { index: place, .. }, _) => {
            let row = list.exercises().take_while(|&other| other != place).count();
            let place = say!("lesson-place", place = row + 1, count = list.exercises().count());
            (say!("game-list"), Navigate::GameList, say!("exercise"), place)
        }
        (_, Some(lesson)) => {
            let place =
                say!("lesson-place", place = tutor.task_index + 1, count = lesson.tasks.len());
            (say!("lessons"), Navigate::Lessons(lesson.kind), lesson.title.clone(), place)
        }
        (_, None) => return,
    };
    root.show_panel("lesson", WIDTH, Upright::WholeBoard, |ui| {
        let (ui, footer) =
            &mut widgets::split_footer(ui, NEXT_BUTTON + widgets::row_height(ui, TARGET) + GAP);
        let cells = widgets::cells(ui, TARGET, &[1.0, 1.6]);
        outbox.button(ui, cells[0], Button::new(back), way_back);
        Label::new(&place, theme::text(16.0), MUTED).right(ui, cells[1]);
        widgets::scrolling(ui, "task", |ui| {
            ui.spacing_mut().item_spacing.y = 10.0;
            paragraph(ui, &title, theme::heading(23.0), BRASS);
            paragraph(ui, &tutor.task.text, theme::text(17.0), CREAM);
            if let Some(typed) = typed.text() {
                typed_move(ui, typed, session.game().start().rules());
            }
            let remark = if notice.text.is_some() { &*notice } else { &tutor.remark };
            if let Some(text) = &remark.text {
                let colour = if remark.is_success { SUCCESS } else { ALERT };
                paragraph(ui, text, theme::bold(16.0), colour);
            }
            for text in remarks(tutor, &roster.contents.current_person().progress, session.game()) {
                paragraph(ui, &text, theme::text(15.0), MUTED);
            }
            if tutor.lesson().is_none() {
                let is_ours = matches!(tutor.course, Course::Puzzle(_));
                let choose =
                    is_ours.then(|| (Button::new(say!("puzzle-choose")), Action::ChoosePuzzles));
                let copy = (Button::new(say!("copy-position")), Action::Copy(Part::Position));
                outbox.buttons(ui, ROW, choose.into_iter().chain([copy]));
            }
        });
        buttons(footer, tutor, &mut outbox);
    });
}

fn buttons(ui: &mut Ui, tutor: &Tutor, outbox: &mut Outbox) {
    let is_puzzle = tutor.lesson().is_none();
    let cells = widgets::cells(ui, TARGET, &[1.0; 2]);
    if is_puzzle && tutor.is_done() {
        outbox.button(ui, cells[0], Button::new(say!("study")), TutorRequest::Study);
    } else {
        let hint = Button::new(say!("hint")).enabled(tutor.is_trying());
        outbox.button(ui, cells[0], hint, Action::Hint);
    }
    let again = Button::new(say!("lesson-again")).enabled(!matches!(tutor.task.goal, Goal::Read));
    outbox.button(ui, cells[1], again, TutorRequest::Again);
    let label = match (is_puzzle, tutor.is_last_task()) {
        (true, _) => say!("puzzle-next"),
        (false, true) if tutor.is_done() => say!("lesson-next"),
        (false, _) => say!("lesson-on"),
    };
    let onward = Button::new(label).key("next").primary(tutor.is_done());
    let onward = onward.enabled(tutor.is_done() || is_puzzle);
    outbox.wide_button(ui, NEXT_BUTTON, onward, TutorRequest::Next);
}

fn remarks(tutor: &Tutor, progress: &Progress, game: &Game) -> impl Iterator<Item = Phrase> {
    let moves = tutor.task.tries(game).count();
    let clue = tutor.clue().map(|clue| match clue {
        Clue::Play(best) => ui_of(game.kind()).hint_text(best),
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
    let encouragement = tutor.lesson().is_none() && moves > 0 && tutor.is_trying();
    encouragement.then(|| say!("puzzle-go-on")).into_iter().chain(clue).chain(count)
}
