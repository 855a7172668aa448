//! The side panel during a game or a study.

mod actions;
mod file_tab;
mod graph;
mod move_list;
mod moves_tab;
mod players;
mod review_tab;
mod status;

use bevy::prelude::{Local, Res};
use bevy_egui::egui::{Align2, Ui};
pub use status::typed_move;

use super::outbox::Outbox;
use super::root::RootUi;
use super::theme::{self, CREAM, TARGET};
use super::widgets::{self, Button, ROW, line, paragraph, words};
use crate::app::base::Action;
use crate::app::games::{GameSummary, ui_of};
use crate::app::screens::navigation::Navigate;
use crate::app::session::Session;
use crate::game::Rules;
use crate::words::say;

const WIDTH: f32 = 320.0;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Tab {
    #[default]
    Moves,
    Review,
    Rules,
    File,
}

pub fn show(
    mut root: RootUi,
    (session, summary): (Res<Session>, Res<GameSummary>),
    (players, mut status, actions): (players::Players, status::Status, actions::Actions),
    (moves, mut review): (moves_tab::MovesTab, review_tab::ReviewTab),
    mut tab: Local<Tab>,
    mut outbox: Outbox,
) {
    let has_review = session.game().kind().features().review;
    if review.has_begun_analysis() && has_review {
        *tab = Tab::Review;
    } else if *tab == Tab::Review && !has_review {
        *tab = Tab::Moves;
    }
    root.show_panel("game", WIDTH, |ui| {
        let (ui, foot) = &mut widgets::foot(ui, actions.height());
        header(ui, session.game().start().rules(), &mut outbox);
        players.show(ui);
        status.show(ui, *tab, &mut outbox);
        let mut tabs = vec![
            (Tab::Moves, say!("moves")),
            (Tab::Review, say!("review")),
            (Tab::Rules, say!("rules")),
            (Tab::File, say!("file")),
        ];
        tabs.retain(|(tab, _)| has_review || *tab != Tab::Review);
        let row = widgets::cells(ui, ROW - 4.0, &[1.0])[0];
        *tab = widgets::choice(ui, row, &*tab, tabs).unwrap_or(*tab);
        match *tab {
            Tab::Moves => moves.show(ui, &mut outbox),
            Tab::Review => review.show(ui, &mut outbox),
            Tab::Rules => widgets::scrolling(ui, "rules", |ui| {
                summary.rules.iter().for_each(|rule| paragraph(ui, rule, theme::text(14.0), CREAM));
            }),
            Tab::File => file_tab::show(ui, session.game(), &mut outbox),
        }
        actions.show(foot, &mut tab, &mut outbox);
    });
}

fn header(ui: &mut Ui, rules: Rules, outbox: &mut Outbox) {
    let cells = widgets::cells(ui, TARGET, &[1.7, 4.0, 1.0, 1.0]);
    outbox.button(ui, cells[0], Button::new(say!("menu")), Navigate::Title);
    let name = words(ui, &ui_of(rules.kind()).title(rules));
    line(ui, cells[1], Align2::CENTER_CENTER, &name, theme::heading(20.0), CREAM);
    outbox.button(ui, cells[2], Button::symbol('?', say!("keys")), Action::ShowKeys);
    outbox.button(ui, cells[3], Button::symbol('⚙', say!("settings")), Action::ShowSettings);
}
