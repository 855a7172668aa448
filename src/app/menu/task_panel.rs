//! The side panel during a lesson or a puzzle.

use bevy::prelude::Res;
use shashki_game::Game;
use shashki_learn::{Clue, Goal, Progress, Puzzle};

use super::panel::{SIZE, typed_move};
use super::root::RootUi;
use crate::app::base::{Action, Notice, Part, RosterFile};
use crate::app::games::ui_of;
use crate::app::input::TypedMove;
use crate::app::screens::game_list::GameList;
use crate::app::screens::navigation::Navigate;
use crate::app::screens::tutor::{Course, Tutor, TutorRequest};
use crate::app::session::Session;
use crate::app::ui::prelude::*;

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
    root.show_panel(&title, root.for_play(SIZE), |ui| {
        let (ui, footer) = &mut widgets::split_footer(ui, MAIN_BUTTON);
        let row = widgets::strip(ui, TARGET);
        let (button, heading) = row.split_left_right_at_x(row.left() + TARGET);
        let (name, count) = heading.split_left_right_at_x(heading.right() - 76.0);
        outbox.button(ui, button, Button::icon(Icon::Back, back), way_back);
        Label::new(&title, theme::heading(21.0), BRASS).left(ui, name.shrink2(vec2(8.0, 0.0)));
        Label::new(&place, theme::text(15.0), MUTED).right(ui, count);
        let remark = if notice.text.is_some() { &*notice } else { &tutor.remark };
        // The answer to what the player has just done comes into sight at the top.
        widgets::scroll_area((&title, &place, &remark.text)).show(ui, |ui| {
            widgets::scroll_by_page_keys(ui);
            ui.spacing_mut().item_spacing.y = 8.0;
            if let Some(typed) = typed.text() {
                typed_move(ui, typed, session.game().start().rules());
            }
            if let Some(text) = &remark.text {
                let colour = if remark.is_success { SUCCESS } else { ALERT };
                news(ui, text, theme::bold(16.0), colour);
            }
            news(ui, &tutor.task.text, theme::text(17.0), CREAM);
            for text in remarks(tutor, &roster.contents.current_person().progress, session.game()) {
                news(ui, &text, theme::text(15.0), MUTED);
            }
            if tutor.lesson().is_none() {
                let is_ours = matches!(tutor.course, Course::Puzzle(_));
                let choose =
                    is_ours.then(|| (Button::new(say!("puzzle-choose")), Action::ChoosePuzzles));
                let copy = (Button::new(say!("copy-position")), Action::Copy(Part::Position));
                outbox.buttons(ui, TARGET, choose.into_iter().chain([copy]));
            }
        });
        buttons(footer, tutor, &mut outbox);
    });
}

fn buttons(ui: &mut Ui, tutor: &Tutor, outbox: &mut Outbox) {
    let is_puzzle = tutor.lesson().is_none();
    let help = if is_puzzle && tutor.is_done() {
        Button::icon(Icon::Magnifier, say!("study")).labelled_if_room().sends(TutorRequest::Study)
    } else {
        let hint = Button::icon(Icon::Hint, say!("hint")).labelled_if_room();
        hint.enabled(tutor.is_trying()).sends(Action::Hint)
    };
    let again = Button::icon(Icon::Again, say!("lesson-again"));
    let again = again.enabled(!matches!(tutor.task.goal, Goal::Read)).sends(TutorRequest::Again);
    let label = match (is_puzzle, tutor.is_last_task()) {
        (true, _) => say!("puzzle-next"),
        (false, true) if tutor.is_done() => say!("lesson-next"),
        (false, _) => say!("lesson-on"),
    };
    let onward = Button::new(label).key("next").primary(tutor.is_done());
    let onward = onward.enabled(tutor.is_done() || is_puzzle);
    outbox.buttons(ui, MAIN_BUTTON, [again, help, onward.sends(TutorRequest::Next)]);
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
