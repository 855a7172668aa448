//! The choice of puzzles by theme and grade.

use shashki_learn::{Puzzle, PuzzleFilter, Theme};

use super::form;
use crate::app::games::ChoiceLayout;
use crate::app::screens::navigation::Navigate;
use crate::app::screens::tutor::PuzzleChoice;
use crate::app::ui::prelude::*;

pub fn show(ui: &mut Ui, PuzzleChoice(before): PuzzleChoice, outbox: &mut Outbox) {
    let mut filter = before;
    form::show(ui, |form| {
        let counted = |theme: Option<Theme>| {
            let count = PuzzleFilter { theme, ..before }.puzzles().count();
            let name = theme.map_or(say!("puzzle-any-theme"), Theme::title);
            (theme, say!("counted", name = name, count = count))
        };
        let themes = [None].into_iter().chain(Theme::ALL.map(Some));
        let themes = themes.map(counted);
        let name = say!("puzzle-theme");
        form.named_choice(name, ChoiceLayout::Columns(2), &mut filter.theme, themes);
        form.separator();
        let grades = (1..=Puzzle::TOP_GRADE)
            .map(|grade| (Some(grade), say!("verbatim", text = format!("{grade}★"))));
        let any = [(None, say!("puzzle-any-grade"))];
        form.choice(ChoiceLayout::Row, &mut filter.grade, any.into_iter().chain(grades));
    });
    if filter != before {
        outbox.send(PuzzleChoice(filter));
    }
}

/// Returns whether the dialog is done with.
pub fn buttons(ui: &mut Ui, PuzzleChoice(before): PuzzleChoice, outbox: &mut Outbox) -> bool {
    let cells = widgets::cells(ui, TARGET, &[1.0; 2]);
    let start = Button::new(say!("start")).primary(true).enabled(before.puzzles().next().is_some());
    let is_closed = Button::new(say!("close")).clicked(ui, cells[0]);
    let is_started = start.clicked(ui, cells[1]);
    if is_started {
        outbox.send(Navigate::Puzzle);
    }
    is_closed || is_started
}
