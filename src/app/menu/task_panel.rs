//! The side panel during a lesson, a puzzle, a trick shot, a test or the coach's moments.

use bevy::ecs::system::SystemParam;
use bevy::prelude::Res;
use shashki_learn::{Clue, Goal, Puzzle, Stars, Subject};

use super::panel::{SIZE, typed_move};
use super::root::RootUi;
use super::trick_shot::SendButton;
use super::voice_button::VoiceButton;
use crate::app::base::settings::Settings;
use crate::app::base::{Action, Notice, Part};
use crate::app::games::hint_words;
use crate::app::input::TypedMove;
use crate::app::screens::curriculum::Learner;
use crate::app::screens::game_list::GameList;
use crate::app::screens::learning::Learn;
use crate::app::screens::navigation::Navigate;
use crate::app::screens::printouts::PrintRequest;
use crate::app::screens::tutor::{Tutor, TutorRequest};
use crate::app::session::Session;
use crate::app::ui::prelude::*;

/// The height of the row of marks that shows how far the course has come.
const PIPS: f32 = 14.0;

#[derive(SystemParam)]
pub struct TaskPanel<'w> {
    session: Res<'w, Session>,
    settings: Res<'w, Settings>,
    learner: Learner<'w>,
    list: Res<'w, GameList>,
    notice: Res<'w, Notice>,
    typed: Res<'w, TypedMove>,
    voice: VoiceButton<'w>,
    send: SendButton<'w>,
}

pub fn show(mut root: RootUi, tutor: Option<Res<Tutor>>, panel: TaskPanel, mut outbox: Outbox) {
    let Some(tutor) = tutor.as_deref() else { return };
    root.show_panel(&tutor.course.title, root.for_play(SIZE), |ui| {
        let (ui, footer) = &mut widgets::split_footer(ui, MAIN_BUTTON);
        panel.heading(ui, tutor, &mut outbox);
        panel.place(ui, tutor);
        let remark =
            if panel.notice.text.is_some() { &*panel.notice } else { &tutor.attempt.remark };
        let hint = panel.hint(tutor);
        // The answer to what the player has just done comes into sight at the top.
        let contents = (&tutor.course.title, tutor.task_index, &remark.text, &hint);
        widgets::scroll_area(contents).show(ui, |ui| {
            widgets::scroll_by_page_keys(ui);
            ui.spacing_mut().item_spacing.y = 8.0;
            if let Some(typed) = panel.typed.text() {
                typed_move(ui, typed, panel.session.game().start().rules());
            }
            if let Some(result) = tutor.test_result() {
                news(ui, &result, theme::bold(17.0), GOLD);
            }
            if let Some(text) = &remark.text {
                verdict(ui, text, remark.is_success);
            }
            hint.iter().for_each(|text| news(ui, text, theme::bold(16.0), VARIATION));
            if tutor.test_result().is_none() {
                news(ui, &tutor.task().text, theme::text(17.0), CREAM);
            }
            panel.counts(tutor).for_each(|text| news(ui, &text, theme::text(15.0), MUTED));
            outbox.buttons(ui, TARGET, panel.extra_buttons(tutor));
            if tutor.course.subject == Subject::TrickShot(None) {
                let tried = tutor.task().trick_shot(panel.session.game());
                let row = widgets::strip(ui, TARGET);
                panel.send.show(
                    ui,
                    row,
                    tried.map(|tried| tried.challenge()).as_ref(),
                    &mut outbox,
                );
            }
        });
        outbox.buttons(footer, MAIN_BUTTON, main_buttons(tutor));
    });
}

impl TaskPanel<'_> {
    fn heading(&self, ui: &mut Ui, tutor: &Tutor, outbox: &mut Outbox) {
        let (back, way_back) = match tutor.course.subject {
            Subject::Puzzle { .. } | Subject::TrickShot(None) => (say!("menu"), Navigate::Title),
            Subject::Exercise(_) => (say!("game-list"), Navigate::GameList),
            Subject::Moments => (say!("back-to-game"), Navigate::OpenGame),
            _ => (say!("lessons"), Navigate::Lessons(tutor.course.kind())),
        };
        let row = widgets::strip(ui, TARGET);
        let (button, mut title) = row.split_left_right_at_x(row.left() + TARGET);
        outbox.button(ui, button, Button::icon(Icon::Back, back), way_back);
        if let Some((voice, toggle)) = self.voice.button() {
            outbox.button(ui, row.with_min_x(row.right() - TARGET), voice, toggle);
            title.max.x -= TARGET;
        }
        Label::new(&tutor.course.title, theme::heading(21.0), BRASS)
            .left(ui, title.shrink2(vec2(8.0, 0.0)));
    }

    /// How far the course has come, or how hard the puzzle is.
    fn place(&self, ui: &mut Ui, tutor: &Tutor) {
        let row = widgets::strip(ui, PIPS);
        let count = tutor.course.tasks.len();
        match tutor.course.subject {
            Subject::Puzzle { grade: None } | Subject::TrickShot(None) => {}
            Subject::TrickShot(Some(_)) => {
                let id = tutor.trick_shot().and_then(|shot| shot.id.as_ref());
                let best = id.and_then(|id| self.learner.progress().trick_shots.get(id));
                let (stars, most) = (best.copied().unwrap_or(0), Stars::MOST);
                star_row(ui, row, stars.into(), most.into());
                widgets::describe_picture(ui, row, || {
                    say!("trick-shot-stars", stars = stars, most = most)
                });
            }
            Subject::Puzzle { grade: Some(grade) } => {
                star_row(ui, row, grade, Puzzle::TOP_GRADE);
                let meaning = || say!("puzzle-grade", grade = grade, top = Puzzle::TOP_GRADE);
                widgets::describe_picture(ui, row, meaning);
            }
            Subject::Exercise(index) => {
                let place = 1 + self.list.exercises().take_while(|&other| other != index).count();
                let text =
                    say!("lesson-place", place = place, count = self.list.exercises().count());
                Label::new(&text, theme::text(13.0), MUTED).left(ui, row);
            }
            subject => {
                let bars = widgets::divide(row.shrink2(vec2(0.0, 3.0)), &vec![1.0; count], 4.0);
                for (nth, bar) in bars.into_iter().enumerate() {
                    let is_missed = matches!(subject, Subject::Test(_))
                        && tutor.first_tries()[nth] == Some(false);
                    let is_done =
                        nth < tutor.task_index || (nth == tutor.task_index && tutor.is_done());
                    let fill = if is_done && !is_missed { SUCCESS } else { RAISED };
                    let edge = if is_missed {
                        URGENT
                    } else if nth == tutor.task_index {
                        CREAM
                    } else {
                        fill
                    };
                    widgets::plate(ui, bar, fill, Stroke::new(1.5, edge));
                }
                let meaning = || say!("lesson-place", place = tutor.task_index + 1, count = count);
                widgets::describe_picture(ui, row, meaning);
            }
        }
    }

    /// Where a hand shows the move, it needs no words.
    fn hint(&self, tutor: &Tutor) -> Option<Phrase> {
        match tutor.clue()? {
            Clue::BeginAgain => Some(say!("lesson-off-track")),
            Clue::Play(_) if tutor.is_guiding() && !tutor.has_asked_for_hint() => None,
            Clue::Play(_) => hint_words(tutor.hint()?, self.session.game().start().rules()),
        }
    }

    fn counts(&self, tutor: &Tutor) -> impl Iterator<Item = Phrase> {
        let moves = tutor.task().tries(self.session.game()).count();
        let progress = self.learner.progress();
        let count = match (&tutor.task().goal, tutor.course.subject) {
            (Goal::Win, _) if tutor.is_busy() => Some(say!("turn-thinking")),
            (Goal::Race { .. } | Goal::Home(_) | Goal::Win, _) if !tutor.is_done() => {
                Some(say!("lesson-moves", moves = moves))
            }
            (Goal::Clear { shot, .. }, _) => {
                Some(say!("trick-shot-flicks", par = shot.par, flicks = moves))
            }
            (Goal::Solve(_), Subject::Puzzle { .. }) => Some(say!(
                "puzzle-rating",
                rating = progress.rating,
                solved = progress.solved.len()
            )),
            _ => None,
        };
        let is_a_line = matches!(tutor.task().goal, Goal::Solve(_) | Goal::Solution(_));
        let is_on_the_way = is_a_line && moves > 0 && tutor.is_trying();
        is_on_the_way.then(|| say!("puzzle-go-on")).into_iter().chain(count)
    }

    fn extra_buttons(&self, tutor: &Tutor) -> Vec<(Button, AnyMessage)> {
        let copy = Button::new(say!("copy-position")).sends(Action::Copy(Part::Position));
        // The panel of pictures has no review to go to.
        let has_review = self.session.own_game().is_some_and(|own| !own.is_simple(&self.settings));
        match tutor.course.subject {
            Subject::Puzzle { .. } => vec![
                Button::new(say!("puzzle-choose")).sends(Action::ChoosePuzzles),
                Button::new(say!("puzzle-daily")).sends(Learn::DailyPuzzle),
                copy,
            ],
            Subject::Exercise(_) => vec![copy],
            Subject::Moments if has_review => {
                let review = Button::icon(Icon::Magnifier, say!("coach-whole-review"));
                vec![review.labelled().sends(TutorRequest::Study)]
            }
            Subject::Test(place) if tutor.has_passed() => {
                let certificate = Button::icon(Icon::Trophy, say!("certificate-save"));
                vec![certificate.labelled().sends(PrintRequest::Certificate(place.stage))]
            }
            _ => Vec::new(),
        }
    }
}

fn star_row(ui: &Ui, row: Rect, lit: usize, all: usize) {
    for nth in 0..all {
        let star = square(row.left_center() + vec2(8.0 + 19.0 * nth as f32, 0.0), 16.0);
        Icon::Star.paint(ui.painter(), star, if nth < lit { GOLD } else { RAISED });
    }
}

/// The words, beside a tick or a cross for those who cannot read them.
fn verdict(ui: &mut Ui, text: &Phrase, is_success: bool) {
    const SIGN: f32 = 26.0;
    let (icon, colour) = if is_success { (Icon::Tick, SUCCESS) } else { (Icon::Close, ALERT) };
    ui.horizontal_top(|ui| {
        let (_, sign) = ui.allocate_space(Vec2::splat(SIGN));
        icon.paint(ui.painter(), sign, colour);
        ui.vertical(|ui| news(ui, text, theme::bold(16.0), colour));
    });
}

fn main_buttons(tutor: &Tutor) -> Vec<(Button, AnyMessage)> {
    let subject = tutor.course.subject;
    let is_puzzle = matches!(subject, Subject::Puzzle { .. } | Subject::Exercise(_));
    let is_passive = tutor.task().is_passive();
    let again = match tutor.task().goal {
        Goal::Watch(_) => Button::icon(Icon::Again, say!("lesson-show-again")).labelled_if_room(),
        _ => Button::icon(Icon::Again, say!("lesson-again")).enabled(!is_passive),
    };
    let help = if is_puzzle && tutor.is_done() {
        Button::icon(Icon::Magnifier, say!("study")).labelled_if_room().sends(TutorRequest::Study)
    } else if tutor.trick_shot().is_some() {
        let solution = Button::icon(Icon::Hint, say!("trick-shot-solution")).labelled_if_room();
        solution.enabled(tutor.may_show_solution()).sends(Action::Hint)
    } else {
        let hint = Button::icon(Icon::Hint, say!("hint")).labelled_if_room();
        hint.enabled(tutor.is_trying()).sends(Action::Hint)
    };
    let label = match subject {
        _ if is_puzzle => say!("puzzle-next"),
        Subject::Moments if !is_passive && !tutor.is_done() => say!("coach-show-me"),
        Subject::TrickShot(None) => say!("trick-shot-edit"),
        _ => say!("lesson-on"),
    };
    let onward = Button::icon(Icon::Play, label).labelled().key("next");
    let onward = onward.primary(tutor.is_done()).enabled(tutor.may_go_on());
    let row = [Some(again.key("again").sends(TutorRequest::Again)), (!is_passive).then_some(help)];
    row.into_iter().flatten().chain([onward.sends(TutorRequest::Next)]).collect()
}
