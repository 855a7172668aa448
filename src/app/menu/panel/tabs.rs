//! The panel's tabs: moves, review, rules and file.

use bevy::ecs::system::SystemParam;
use bevy::prelude::{Local, MessageReader, Res};

use super::file_tab;
use super::moves_tab::MovesTab;
use super::review_tab::ReviewTab;
use crate::app::base::Action;
use crate::app::games::GameSummary;
use crate::app::play::review::ReviewRequest;
use crate::app::screens::back::Subscreen;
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
    review_requests: MessageReader<'w, 's, ReviewRequest>,
}

impl Tabs<'_, '_> {
    pub fn current(&self) -> Tab {
        *self.current
    }

    /// Asking for the review or the analysis opens their tab, which not every game has.
    pub fn follow_game(&mut self, outbox: &mut Outbox) {
        let is_asked_for = self.review_requests.read().last() == Some(&ReviewRequest::Show);
        if (self.review.has_begun_analysis() || is_asked_for) && self.has_review() {
            *self.current = Tab::Review;
            outbox.send(Action::Dismiss);
            outbox.send(Subscreen::Details);
        } else if *self.current == Tab::Review && !self.has_review() {
            *self.current = Tab::Moves;
        }
    }

    pub fn show(&mut self, ui: &mut Ui, outbox: &mut Outbox) {
        let review = self.has_review().then(|| (Tab::Review, say!("review")));
        let others = [(Tab::Rules, say!("rules")), (Tab::File, say!("file"))];
        let tabs = [(Tab::Moves, say!("moves"))].into_iter().chain(review).chain(others);
        *self.current = widgets::tabs(ui, &*self.current, tabs).unwrap_or(*self.current);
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

    /// The moves alone, where there is room for a few of them but not for the tabs.
    pub fn move_list(&self, ui: &mut Ui, outbox: &mut Outbox) {
        self.moves.list(ui, outbox);
    }

    fn has_review(&self) -> bool {
        self.session.game().kind().features().review
    }
}
