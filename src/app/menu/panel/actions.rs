//! The buttons at the foot of the panel.

use bevy::ecs::system::SystemParam;
use bevy::prelude::Res;
use shashki_game::Seating;

use super::tabs::{Tab, Tabs};
use crate::app::base::Action;
use crate::app::base::settings::Settings;
use crate::app::games::GameSummary;
use crate::app::play::review::{ReviewRequest, Reviewer};
use crate::app::scene::OrbitCamera;
use crate::app::screens::game_list::GameList;
use crate::app::screens::navigation::Navigate;
use crate::app::session::Session;
use crate::app::ui::prelude::*;

const HEIGHT: f32 = 34.0;

#[derive(SystemParam)]
pub struct Actions<'w> {
    session: Res<'w, Session>,
    summary: Res<'w, GameSummary>,
    settings: Res<'w, Settings>,
    camera: Res<'w, OrbitCamera>,
    reviewer: Res<'w, Reviewer>,
    list: Res<'w, GameList>,
}

impl Actions<'_> {
    /// Of the game's rows and the view's together.
    pub fn height(&self, ui: &Ui) -> f32 {
        let rows = if self.is_study() { 2.0 } else { 3.0 };
        rows * (widgets::row_height(ui, HEIGHT) + GAP) - GAP
    }

    pub fn for_game(&self, ui: &mut Ui, tabs: &mut Tabs, outbox: &mut Outbox) {
        if self.is_study() {
            return self.for_study(ui, outbox);
        } else if self.session.game().is_finished() {
            self.after_game(ui, tabs, outbox);
        } else {
            self.offers(ui, outbox);
        }
        self.for_move(ui, outbox);
    }

    pub fn for_move(&self, ui: &mut Ui, outbox: &mut Outbox) {
        let row = [
            (Button::new(say!("undo")).enabled(self.session.can_undo()), Action::Undo),
            (Button::new(say!("redo")).enabled(self.session.can_redo()), Action::Redo),
            (Button::new(say!("hint")).enabled(self.session.can_ask_for_hint()), Action::Hint),
        ];
        outbox.buttons(ui, HEIGHT, row);
    }

    /// Whether a game is being played, so that it can be drawn by agreement or resigned.
    pub fn has_offers(&self) -> bool {
        !self.is_study() && !self.session.game().is_finished()
    }

    pub fn is_study(&self) -> bool {
        self.session.game().is_study() || self.session.is_reopened()
    }

    pub fn for_study(&self, ui: &mut Ui, outbox: &mut Outbox) {
        let cells = widgets::cells(ui, HEIGHT, &[1.6, 1.2, 1.0]);
        let goes_on = self.session.shown_ending().is_none();
        let play_on = Button::new(say!("play-from-here")).enabled(goes_on);
        outbox.button(ui, cells[0], play_on, Navigate::PlayOn(self.session.view()));
        outbox.button(ui, cells[1], Button::new(say!("hint")).enabled(goes_on), Action::Hint);
        let list = if self.session.is_reopened() {
            Navigate::BackToSavedGames
        } else if self.list.name.is_some() {
            Navigate::GameList
        } else {
            Navigate::SavedGames
        };
        outbox.button(ui, cells[2], Button::new(say!("game-list")), list);
    }

    fn after_game(&self, ui: &mut Ui, tabs: &mut Tabs, outbox: &mut Outbox) {
        let kind = self.session.game().kind();
        let can_review = kind.features().review;
        let cells =
            widgets::cells(ui, HEIGHT, if can_review { &[1.0, 1.5, 1.0] } else { &[1.0; 2] });
        outbox.button(ui, cells[0], Button::new(say!("rematch")).primary(true), Navigate::Rematch);
        let (label, onward) = match self.session.shown_ending() {
            Some(_) => (say!("new-game"), Navigate::NewGame(kind)),
            None => (say!("play-from-here"), Navigate::PlayOn(self.session.view())),
        };
        outbox.button(ui, cells[1], Button::new(label).key("onward"), onward);
        if can_review && Button::new(say!("review")).clicked(ui, cells[2]) {
            tabs.open(Tab::Review);
            if self.session.review().is_none() && self.reviewer.progress().is_none() {
                outbox.send(ReviewRequest::Begin);
            }
        }
    }

    pub fn offers(&self, ui: &mut Ui, outbox: &mut Outbox) {
        let takes_part = self.session.game().seating() != Seating::Watching;
        let button = |label| Button::new(label).enabled(takes_part);
        let draw = (button(say!("offer-draw")), Action::OfferDraw);
        outbox.buttons(ui, HEIGHT, [draw, (button(say!("resign")), Action::Resign)]);
    }

    pub fn keys(&self, ui: &mut Ui, cell: Rect, outbox: &mut Outbox) {
        outbox.button(ui, cell, Button::icon(Icon::Keyboard, say!("keys")), Action::ShowKeys);
    }

    pub fn settings_and_fold(&self, ui: &mut Ui, cells: &[Rect], outbox: &mut Outbox) {
        let settings = Button::icon(Icon::Settings, say!("settings"));
        outbox.button(ui, cells[0], settings, Action::ShowSettings);
        if Button::icon(Icon::Fold, say!("fold")).clicked(ui, cells[1]) {
            outbox.edit_settings(&self.settings, |settings| settings.panel_folded = true);
        }
    }

    pub fn for_view(&self, ui: &mut Ui, outbox: &mut Outbox) {
        let game = self.session.game();
        let from_above = Button::icon(Icon::TopView, say!("top-view"));
        let sound = if self.settings.muted {
            Button::icon(Icon::NoSound, say!("sound-is-off"))
        } else {
            Button::icon(Icon::Sound, say!("sound-is-on"))
        };
        let mut row = vec![
            (Button::icon(Icon::Flip, say!("flip")), Action::Flip),
            (from_above.toggle(self.camera.is_from_above()), Action::TopView),
            (Button::icon(Icon::ResetView, say!("reset-view")), Action::ResetView),
            (sound.key("sound"), Action::Mute),
        ];
        if let Some(own) = &self.summary.button {
            let button = Button::symbol(own.symbol, own.label.clone());
            row.push((button.enabled(own.is_enabled), Action::GameButton));
        }
        if (game.clock.is_some() && game.remote().is_none()) || game.seating() == Seating::Watching
        {
            let pause = Button::icon(Icon::Pause, say!("pause")).toggle(self.session.is_paused());
            row.push((pause.enabled(!game.is_finished()), Action::Pause));
        }
        outbox.buttons(ui, HEIGHT, row);
    }
}
