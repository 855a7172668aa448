//! The panel's tabs: moves, review, rules and file.

use bevy::ecs::system::SystemParam;
use bevy::prelude::{Local, Res};

use super::file_tab;
use super::moves_tab::MovesTab;
use super::review_tab::ReviewTab;
use crate::app::games::GameSummary;
use crate::app::play::finale::Finale;
use crate::app::session::Session;
use crate::app::ui::prelude::*;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Tab {
    #[default]
    Moves,
    Review,
    Rules,
    File,
}

#[derive(SystemParam)]
pub struct Tabs<'w, 's> {
    session: Res<'w, Session>,
    summary: Res<'w, GameSummary>,
    files: file_tab::Files<'w>,
    moves: MovesTab<'w>,
    review: ReviewTab<'w, 's>,
    current: Local<'s, Tab>,
    /// An upright window shows the tabs only when asked to.
    is_open: Local<'s, bool>,
    finale: Res<'w, Finale>,
    had_finale: Local<'s, bool>,
}

impl Tabs<'_, '_> {
    pub fn current(&self) -> Tab {
        *self.current
    }

    pub fn is_open(&self) -> bool {
        *self.is_open
    }

    pub fn toggle(&mut self) {
        *self.is_open ^= true;
    }

    pub fn open(&mut self, tab: Tab) {
        *self.current = tab;
        *self.is_open = true;
    }

    /// The ending's card needs the board's room. Turning the analysis on opens its tab, which not
    /// every game has.
    pub fn follow_game(&mut self) {
        let has_finale = self.finale.is_showing();
        if !std::mem::replace(&mut *self.had_finale, has_finale) && has_finale {
            *self.is_open = false;
        }
        if self.review.has_begun_analysis() && self.has_review() {
            self.open(Tab::Review);
        } else if *self.current == Tab::Review && !self.has_review() {
            *self.current = Tab::Moves;
        }
    }

    pub fn show(&mut self, ui: &mut Ui, outbox: &mut Outbox) {
        let review = self.has_review().then(|| (Tab::Review, say!("review")));
        let others = [(Tab::Rules, say!("rules")), (Tab::File, say!("file"))];
        let tabs = [(Tab::Moves, say!("moves"))].into_iter().chain(review).chain(others);
        *self.current = widgets::tabs(ui, ROW - 4.0, &*self.current, tabs).unwrap_or(*self.current);
        match *self.current {
            Tab::Moves => self.moves.show(ui, outbox),
            Tab::Review => self.review.show(ui, outbox),
            Tab::Rules => widgets::scrolling(ui, "rules", |ui| {
                for rule in &self.summary.rules {
                    paragraph(ui, rule, theme::text(14.0), CREAM);
                }
            }),
            Tab::File => file_tab::show(ui, &self.session, &self.files, outbox),
        }
    }

    pub fn browse_buttons(&self, ui: &mut Ui, outbox: &mut Outbox) {
        self.moves.buttons(ui, outbox);
    }

    fn has_review(&self) -> bool {
        self.session.game().kind().features().review
    }
}
