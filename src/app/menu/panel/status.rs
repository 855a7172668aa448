//! The panel's card that says how the game stands.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::{Local, Res};
use shashki_game::Rules;
use shashki_rules::board::Outcome;
use web_time::Instant;

use super::tabs::Tab;
use crate::app::base::{Action, Browse, Notice};
use crate::app::games::{GameSummary, hint_words, ui_of};
use crate::app::input::TypedMove;
use crate::app::play::hint::Hint;
use crate::app::scene::Animator;
use crate::app::session::Session;
use crate::app::ui::prelude::*;

/// A move that has waited this long for the storage is said to be waiting.
const SLOW_SAVE: Duration = Duration::from_millis(400);
const MARGIN: f32 = 6.0;
/// The card keeps at least this height, so that what is below it seldom shifts.
const LEAST_HEIGHT: f32 = 48.0;

#[derive(SystemParam)]
pub struct Status<'w, 's> {
    session: Res<'w, Session>,
    summary: Res<'w, GameSummary>,
    notice: Res<'w, Notice>,
    hint: Res<'w, Hint>,
    typed: Res<'w, TypedMove>,
    animator: Res<'w, Animator>,
    saving_since: Local<'s, Option<Instant>>,
}

impl Status<'_, '_> {
    pub fn show(&mut self, ui: &mut Ui, tab: Tab, outbox: &mut Outbox) {
        let game = self.session.game();
        let room = 0.36 * ui.available_height();
        let has_comments =
            || game.tree.nodes().any(|node| !game.tree.notes(node).comment.is_empty());
        let (least, most) = match tab {
            Tab::Review => (LEAST_HEIGHT, LEAST_HEIGHT),
            // The height is fixed, or the list would jump at every comment.
            _ if has_comments() => (0.62 * room, 0.62 * room),
            _ => (LEAST_HEIGHT, room),
        };
        self.card(ui, least, most, outbox);
    }

    /// No higher than this, and just so high if nothing more would fit under it.
    pub fn show_within(&mut self, ui: &mut Ui, height: f32, outbox: &mut Outbox) {
        let most = height - 2.0 * MARGIN;
        let least = if most < LEAST_HEIGHT + GAP + TARGET { most } else { LEAST_HEIGHT };
        self.card(ui, least, most, outbox);
    }

    /// In an area that scrolls by itself.
    pub fn show_whole(&mut self, ui: &mut Ui, outbox: &mut Outbox) {
        self.note_saving();
        theme::frame(WELL, MARGIN).show(ui, |ui| {
            ui.set_min_width(ui.available_width());
            self.contents(ui, outbox);
        });
    }

    /// Only the typed move or the answer to what the player has just done, if there is one.
    pub fn show_notice(&self, ui: &mut Ui) {
        self.show_typed(ui);
        self.notice(ui);
    }

    pub fn is_typing(&self) -> bool {
        self.typed.text().is_some()
    }

    pub fn show_typed(&self, ui: &mut Ui) {
        if let Some(typed) = self.typed.text() {
            typed_box(ui, typed, 28.0);
        }
    }

    /// In a study, whose notation has the comments. The height is fixed, so nothing jumps.
    pub fn show_briefly(&self, ui: &mut Ui) {
        theme::frame(WELL, MARGIN / 2.0).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            widgets::scrolling(ui, "brief", |ui| {
                match (self.typed.text(), self.outcome()) {
                    (Some(typed), _) => typed_box(ui, typed, 28.0),
                    (None, Some(outcome)) => {
                        paragraph(ui, &outcome.phrase(), theme::bold(15.0), BRASS)
                    }
                    (None, None) => paragraph(ui, &self.turn(ui), theme::bold(15.0), BRASS),
                }
                self.news(ui);
                if self.notice.text.is_none() && self.typed.text().is_some() {
                    paragraph(ui, &say!("type-sheet"), theme::text(13.0), MUTED);
                } else if self.session.game().tree.size() == 1 && !self.session.is_stored() {
                    paragraph(ui, &say!("study-blank"), theme::text(13.0), MUTED);
                }
                self.remarks(ui);
            });
        });
    }

    /// The button that lets play go on, if it is paused or out of sight.
    pub fn way_on(&self) -> Option<(Phrase, Action)> {
        if self.session.is_live() && self.session.is_looking_back() {
            Some((say!("back-to-game"), Action::Browse(Browse::Head)))
        } else {
            self.session.is_paused().then(|| (say!("resume"), Action::Pause))
        }
    }

    /// A complaint that the board does not show, such as a failed save.
    pub fn unpictured_notice(&self) -> Option<&Phrase> {
        if self.notice.is_on_board() || self.notice.is_success {
            None
        } else {
            self.notice.text.as_ref()
        }
    }

    fn note_saving(&mut self) {
        *self.saving_since =
            self.session.is_saving().then(|| self.saving_since.unwrap_or_else(Instant::now));
    }

    fn card(&mut self, ui: &mut Ui, least: f32, most: f32, outbox: &mut Outbox) {
        self.note_saving();
        theme::frame(WELL, MARGIN).show(ui, |ui| {
            ui.set_min_size(vec2(ui.available_width(), least));
            let area = widgets::scroll_area(self.session.view()).max_height(most);
            area.auto_shrink([false, true]).show(ui, |ui| self.contents(ui, outbox));
        });
    }

    fn contents(&self, ui: &mut Ui, outbox: &mut Outbox) {
        ui.spacing_mut().item_spacing.y = 2.0;
        if let Some(typed) = self.typed.text() {
            return typed_move(ui, typed, self.session.game().start().rules());
        }
        self.headline(ui, outbox);
        self.news(ui);
        self.comments(ui);
        self.remarks(ui);
    }

    fn outcome(&self) -> Option<Outcome> {
        let session = &self.session;
        let game = session.game();
        let declared = if session.view() == game.last_node() { game.declared } else { None };
        session.shown_ending().map(|ending| ending.outcome).or(declared)
    }

    fn headline(&self, ui: &mut Ui, outbox: &mut Outbox) {
        if let Some(outcome) = self.outcome() {
            return paragraph(ui, &outcome.phrase(), theme::heading(23.0), BRASS);
        }
        match self.way_on() {
            Some((label, action)) => {
                let cells = widgets::cells(ui, TARGET, &[1.0; 2]);
                let is_paused = action == Action::Pause;
                let state = if is_paused { say!("turn-paused") } else { say!("turn-looking-back") };
                Label::new(&state, theme::heading(19.0), BRASS).left(ui, cells[0]);
                outbox.button(ui, cells[1], Button::new(label).primary(true), action);
            }
            None => paragraph(ui, &self.turn(ui), theme::heading(19.0), BRASS),
        }
    }

    fn notice(&self, ui: &mut Ui) {
        if let Some(notice) = &self.notice.text {
            let colour = if self.notice.is_success { SUCCESS } else { ALERT };
            paragraph(ui, notice, theme::text(14.0), colour);
        }
    }

    fn turn(&self, ui: &Ui) -> Phrase {
        let session = &self.session;
        if let Some(since) = *self.saving_since {
            match SLOW_SAVE.checked_sub(since.elapsed()) {
                Some(wait) => ui.ctx().request_repaint_after(wait),
                None => return say!("turn-saving"),
            }
        }
        if self.animator.waits_for_tap() {
            return say!("turn-round-over");
        }
        let has_own_side = session.is_live() && session.game().seating().own_side().is_some();
        if session.is_local_turn() && has_own_side {
            say!("turn-yours")
        } else if session.is_local_turn() || self.animator.is_reserved() {
            say!("turn", side = session.shown_position().turn())
        } else if session.is_online() {
            say!("turn-friend")
        } else {
            say!("turn-thinking")
        }
    }

    fn news(&self, ui: &mut Ui) {
        if let Some(ending) = self.session.shown_ending() {
            paragraph(ui, &ending.explanation(), theme::text(14.0), CREAM);
        }
        self.notice(ui);
        if self.hint.is_asked_for() {
            let rules = self.session.game().start().rules();
            let words = self.hint.answer().and_then(|hint| hint_words(hint, rules));
            let hint = words.unwrap_or(say!("hint-thinking"));
            paragraph(ui, &hint, theme::bold(14.0), CREAM);
        }
    }

    fn comments(&self, ui: &mut Ui) {
        let notes = self.session.game().tree.notes(self.session.view());
        for comment in [&notes.preface, &notes.comment].into_iter().filter(|text| !text.is_empty())
        {
            news(ui, &say!("verbatim", text = reflowed(comment)), theme::text(14.0), CREAM);
        }
    }

    fn remarks(&self, ui: &mut Ui) {
        for remark in &self.summary.remarks {
            paragraph(ui, remark, theme::text(14.0), CREAM);
        }
    }
}

/// Files break their lines at some width of their own, so only a blank line parts paragraphs.
pub(super) fn reflowed(comment: &str) -> String {
    const MOST_SHOWN: usize = 20_000;
    let paragraphs = comment[..comment.floor_char_boundary(MOST_SHOWN)].split("\n\n");
    paragraphs
        .map(|text| text.split_whitespace().collect::<Vec<_>>().join(" "))
        .collect::<Vec<_>>()
        .join("\n")
}

pub fn typed_move(ui: &mut Ui, typed: &str, rules: Rules) {
    typed_box(ui, typed, TARGET);
    paragraph(ui, &ui_of(rules.kind()).typing_help(rules), theme::text(14.0), MUTED);
}

fn typed_box(ui: &mut Ui, typed: &str, height: f32) {
    let field = widgets::strip(ui, height);
    widgets::plate(ui, field, CREAM, Stroke::new(2.0, BRASS));
    let shown: String =
        typed.chars().skip(typed.chars().count().saturating_sub(36)).chain(['│']).collect();
    Label::new(shown, theme::text(19.0), WELL).left(ui, field.shrink2(vec2(10.0, 0.0)));
}
