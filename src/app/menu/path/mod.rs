//! A game's path, as a road that winds through its stages.

mod road;

use bevy::prelude::{Local, Res, State};
use shashki_game::{Kind, PersonId};
use shashki_learn::{Curriculum, Place, Stage, Traveller};

use super::layout::{BoardUse, Panel};
use super::new_game::game_tabs;
use super::root::RootUi;
use crate::app::base::settings::Settings;
use crate::app::base::{ActiveGame, Notice};
use crate::app::scene::render::palette;
use crate::app::screens::back::GoBack;
use crate::app::screens::curriculum::{FetchedCurriculum, Learner};
use crate::app::screens::learning::Learn;
use crate::app::screens::navigation::Navigate;
use crate::app::screens::printouts::PrintRequest;
use crate::app::ui::prelude::*;

const PANEL_SIZE: Vec2 = vec2(560.0, 620.0);
const BANNER: f32 = 56.0;
const BANNER_BUTTON: f32 = 116.0;

/// The step that was last scrolled into sight, and the frame in which the path was last shown.
#[derive(Default)]
pub struct InSight {
    step: Option<(PersonId, Kind, Option<Place>)>,
    frame: u64,
}

pub fn show(
    mut root: RootUi,
    active: Res<State<ActiveGame>>,
    curriculum: Res<FetchedCurriculum>,
    learner: Learner,
    notice: Res<Notice>,
    settings: Res<Settings>,
    mut in_sight: Local<InSight>,
    mut outbox: Outbox,
) {
    let kind = active.0;
    let traveller = learner.on_path(kind);
    let curriculum = curriculum.get();
    let next = curriculum.and_then(|curriculum| curriculum.next_step(kind, traveller));
    root.show_panel(&say!("lessons"), Panel { size: PANEL_SIZE, board: BoardUse::Spare }, |ui| {
        let (ui, footer) = &mut widgets::split_footer(ui, MAIN_BUTTON);
        if let Some(other) = game_tabs(ui, kind) {
            outbox.send(Navigate::Lessons(other));
        }
        widgets::notice(ui, &notice);
        widgets::scrolling(ui, kind.name(), |ui| {
            let Some(curriculum) = curriculum else {
                return paragraph(ui, &say!("lessons-loading"), theme::text(16.0), MUTED);
            };
            let now = Some((learner.roster.contents.current, kind, next));
            let frame = ui.ctx().cumulative_frame_nr();
            let scrolls = in_sight.step != now || frame > in_sight.frame + 1;
            *in_sight = InSight { step: now, frame };
            for (number, (index, stage)) in (1..).zip(curriculum.path(kind)) {
                banner(ui, curriculum, (index, stage), number, traveller, &mut outbox);
                let road = road::Road {
                    curriculum,
                    stage: index,
                    traveller,
                    next,
                    palette: palette(settings.set),
                };
                if let Some(place) = road.show(ui, scrolls) {
                    outbox.send(Learn::Step(place));
                }
            }
            if kind.features().aiming {
                let make = Button::new(say!("trick-shot-make"));
                outbox.wide_button(ui, TARGET, make, Navigate::EditTable(None));
            }
        });
        let (label, onward) = match next {
            Some(next) => (say!("path-next"), Learn::Step(next).into()),
            None => (say!("lessons-play"), AnyMessage::from(Navigate::NewGame(kind))),
        };
        let main =
            Button::icon(Icon::Play, label).labelled().key("onward").enabled(curriculum.is_some());
        let row = [
            Button::new(say!("back")).sends(GoBack),
            Button::new(say!("teacher")).sends(Navigate::Teacher),
            (main.primary(true).first_for_keyboard(), onward),
        ];
        outbox.buttons(footer, MAIN_BUTTON, row);
    });
}

/// The stage's name, with the way to test out of it or else its certificate.
fn banner(
    ui: &mut Ui,
    curriculum: &Curriculum,
    (index, stage): (usize, &Stage),
    number: usize,
    traveller: Traveller,
    outbox: &mut Outbox,
) {
    let test = curriculum.test_of(index);
    let is_passed = curriculum.is_done(test, traveller);
    let row = widgets::strip(ui, BANNER);
    widgets::plate(ui, row, WELL, Stroke::new(1.5, if is_passed { GOLD } else { EDGE }));
    let inside = row.shrink2(vec2(2.0 * GAP, GAP)).with_max_x(row.right() - GAP);
    let (name, button) = inside.split_left_right_at_x(inside.right() - BANNER_BUTTON);
    let title = say!("path-stage", number = number, title = stage.title.clone());
    Label::new(&title, theme::heading(20.0), BRASS).left(ui, name.with_max_x(name.right() - GAP));
    let named = |label: Phrase| {
        let name = say!("labelled", label = label.clone(), value = stage.title.clone());
        Button::new(label).named(name).key(("banner", index))
    };
    if is_passed {
        outbox.button(
            ui,
            button,
            named(say!("certificate-save")),
            PrintRequest::Certificate(index),
        );
    } else {
        outbox.button(ui, button, named(say!("path-test-out")), Learn::Step(test));
    }
}
