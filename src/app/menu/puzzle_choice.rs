//! The choice of puzzles by theme and grade.

use bevy::ecs::system::SystemParam;
use bevy::prelude::Res;
use shashki_learn::{Puzzle, PuzzleFilter, Theme};

use super::form;
use crate::app::games::ChoiceLayout;
use crate::app::screens::curriculum::{FetchedCurriculum, Learner};
use crate::app::screens::learning::{Learn, PuzzleChoice};
use crate::app::ui::prelude::*;

#[derive(SystemParam)]
pub struct PuzzleDialog<'w> {
    choice: Res<'w, PuzzleChoice>,
    curriculum: Res<'w, FetchedCurriculum>,
    learner: Learner<'w>,
}

impl PuzzleDialog<'_> {
    pub fn show(&self, ui: &mut Ui, outbox: &mut Outbox) {
        let Some(curriculum) = self.curriculum.get() else { return };
        let before = self.choice.0;
        let mut filter = before;
        form::show(ui, |form| {
            let grades = (1..=Puzzle::TOP_GRADE)
                .map(|grade| (Some(grade), say!("verbatim", text = format!("{grade}★"))));
            let any = [(None, say!("puzzle-any-grade"))];
            form.choice(ChoiceLayout::Row, &mut filter.grade, any.into_iter().chain(grades));
            form.separator();
            let counted = |theme: Option<Theme>| {
                let name = theme.map_or(say!("puzzle-any-theme"), Theme::name);
                (
                    theme,
                    say!(
                        "counted",
                        name = name,
                        count = self.count(PuzzleFilter { theme, ..before })
                    ),
                )
            };
            let themes = [None].into_iter().chain(curriculum.themes().map(Some)).map(counted);
            form.named_choice(
                say!("puzzle-theme"),
                ChoiceLayout::Columns(2),
                &mut filter.theme,
                themes,
            );
        });
        if filter != before {
            outbox.send(PuzzleChoice(filter));
        }
    }

    /// Returns whether the dialog is done with.
    pub fn buttons(&self, ui: &mut Ui, outbox: &mut Outbox) -> bool {
        let cells = widgets::cells(ui, TARGET, &[1.0; 2]);
        let start = Button::new(say!("start")).primary(true).enabled(self.count(self.choice.0) > 0);
        let is_closed = Button::new(say!("close")).clicked(ui, cells[0]);
        let is_started = start.clicked(ui, cells[1]);
        if is_started {
            outbox.send(Learn::Puzzle);
        }
        is_closed || is_started
    }

    fn count(&self, filter: PuzzleFilter) -> usize {
        self.curriculum
            .get()
            .map_or(0, |curriculum| curriculum.count_puzzles(filter, self.learner.progress()))
    }
}
