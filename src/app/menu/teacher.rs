//! The teacher's screen: how each player is getting on, and hand-outs to print.

use bevy::prelude::{Local, Res, State};
use shashki_game::Kind;
use shashki_learn::{Curriculum, Roster, Topic};

use super::layout::{BoardUse, Panel};
use super::new_game::game_tabs;
use super::root::RootUi;
use crate::app::base::{ActiveGame, Notice, RosterFile};
use crate::app::screens::back::{GoBack, Subscreen};
use crate::app::screens::curriculum::FetchedCurriculum;
use crate::app::screens::printouts::{PrintRequest, stage_of, weakest_ideas};
use crate::app::ui::prelude::*;

const PANEL_SIZE: Vec2 = vec2(620.0, 480.0);
/// The shares of the columns for the name, the stage and the weakest ideas.
const COLUMNS: [f32; 3] = [1.0, 1.3, 1.5];

pub fn show(
    mut root: RootUi,
    curriculum: Res<FetchedCurriculum>,
    roster: Res<RosterFile>,
    active: Res<State<ActiveGame>>,
    subscreen: Res<Subscreen>,
    notice: Res<Notice>,
    mut chosen_tab: Local<Option<Kind>>,
    mut outbox: Outbox,
) {
    let kind = chosen_tab.unwrap_or(active.0);
    let shows_handouts = *subscreen == Subscreen::Details;
    root.show_panel(&say!("teacher"), Panel { size: PANEL_SIZE, board: BoardUse::Spare }, |ui| {
        let (ui, footer) = &mut widgets::split_footer(ui, MAIN_BUTTON);
        paragraph(ui, &say!("teacher"), theme::heading(22.0), BRASS);
        *chosen_tab = game_tabs(ui, kind).or(*chosen_tab);
        widgets::notice(ui, &notice);
        widgets::scroll_area((kind, shows_handouts)).show(ui, |ui| {
            widgets::scroll_by_page_keys(ui);
            match curriculum.get() {
                Some(curriculum) if shows_handouts => handouts(ui, curriculum, kind, &mut outbox),
                Some(curriculum) => players(ui, curriculum, &roster.contents, kind),
                None => paragraph(ui, &say!("lessons-loading"), theme::text(16.0), MUTED),
            }
        });
        let handouts = Button::new(say!("teacher-handouts")).toggle(shows_handouts);
        let row = [
            Button::new(say!("back")).first_for_keyboard().sends(GoBack),
            handouts.sends(subscreen.toggled(Subscreen::Details)),
            Button::new(say!("teacher-save"))
                .enabled(curriculum.get().is_some())
                .sends(PrintRequest::Table),
        ];
        outbox.buttons(footer, MAIN_BUTTON, row);
    });
}

fn players(ui: &mut Ui, curriculum: &Curriculum, roster: &Roster, kind: Kind) {
    let headings = [say!("teacher-player"), say!("teacher-stage"), say!("teacher-weakest")];
    row(ui, headings, BRASS);
    for (id, person) in roster.everyone().filter(|&(id, _)| roster.is_present(id)) {
        let progress = &person.progress;
        ui.separator();
        row(
            ui,
            [
                roster.name_of(id),
                stage_of(curriculum, progress, kind),
                weakest_ideas(progress, kind),
            ],
            CREAM,
        );
    }
}

fn row(ui: &mut Ui, cells: [Phrase; 3], colour: Color32) {
    let columns = widgets::divide(ui.available_rect_before_wrap(), &COLUMNS, 2.0 * GAP);
    let lay_out = |(phrase, column): (&Phrase, &Rect)| {
        ui.painter().layout(translate(ui, phrase), theme::text(14.0), colour, column.width())
    };
    let galleys = Vec::from_iter(cells.iter().zip(&columns).map(lay_out));
    let line = widgets::strip(ui, galleys.iter().map(|galley| galley.size().y).fold(0.0, f32::max));
    for (galley, column) in galleys.into_iter().zip(columns) {
        widgets::paint_aligned(ui, line.with_min_x(column.left()), Align2::LEFT_TOP, galley);
    }
}

fn handouts(ui: &mut Ui, curriculum: &Curriculum, kind: Kind, outbox: &mut Outbox) {
    if kind.features().aiming {
        return paragraph(ui, &say!("teacher-no-handouts"), theme::text(15.0), MUTED);
    }
    paragraph(ui, &say!("teacher-handouts-explained"), theme::text(15.0), MUTED);
    for (index, stage) in curriculum.path(kind) {
        paragraph(ui, &stage.title, theme::heading(18.0), BRASS);
        let name =
            say!("labelled", label = stage.title.clone(), value = say!("teacher-whole-stage"));
        let whole = (Button::new(say!("teacher-whole-stage")).named(name), Topic::Stage(index));
        let ideas = curriculum.lessons_of(index).filter_map(|lesson| lesson.idea);
        let ideas = ideas.map(|idea| (Button::new(idea.name()), Topic::Idea(idea)));
        let all = [whole].into_iter().chain(ideas);
        outbox.button_columns(
            ui,
            2,
            all.map(|(button, topic)| (button.key(topic), PrintRequest::Handout(topic))),
        );
    }
}
