//! The panel's buttons: those for the game, the last row, and the page of rarer ones.

use bevy::ecs::system::SystemParam;
use bevy::prelude::Res;
use shashki_game::Seating;

use crate::app::base::Action;
use crate::app::base::settings::{ChangeSettings, Settings};
use crate::app::games::GameSummary;
use crate::app::scene::OrbitCamera;
use crate::app::screens::back::Subscreen;
use crate::app::screens::game_list::GameList;
use crate::app::screens::learning::Learn;
use crate::app::screens::navigation::Navigate;
use crate::app::session::Session;
use crate::app::ui::prelude::*;

#[derive(SystemParam)]
pub struct Actions<'w> {
    session: Res<'w, Session>,
    summary: Res<'w, GameSummary>,
    settings: Res<'w, Settings>,
    camera: Res<'w, OrbitCamera>,
    subscreen: Res<'w, Subscreen>,
    list: Res<'w, GameList>,
}

impl Actions<'_> {
    pub fn for_game(&self, ui: &mut Ui, outbox: &mut Outbox) {
        let session = &self.session;
        if session.game().is_study() || session.is_reopened() {
            return self.for_study(ui, outbox);
        }
        let undo = Button::icon(Icon::Undo, say!("undo")).enabled(session.can_undo());
        let mut row = vec![undo.sends(Action::Undo)];
        if session.game().is_finished() {
            let kind = session.game().kind();
            let (label, onward) = match session.shown_ending() {
                Some(_) => (say!("new-game"), Navigate::NewGame(kind)),
                None => (say!("play-from-here"), Navigate::PlayOn(session.view())),
            };
            let coach = Button::new(say!("coach"));
            row.push(Button::new(say!("rematch")).primary(true).sends(Navigate::Rematch));
            row.push(Button::new(label).key("onward").sends(onward));
            row.extend(kind.features().review.then(|| coach.sends(Learn::Moments)));
        } else {
            let takes_part = session.game().seating() != Seating::Watching;
            let hint = Button::icon(Icon::Hint, say!("hint")).labelled_if_room();
            let draw = Button::new(say!("offer-draw-short")).named(say!("offer-draw"));
            row.extend([
                Button::icon(Icon::Redo, say!("redo"))
                    .enabled(session.can_redo())
                    .sends(Action::Redo),
                hint.enabled(session.can_ask_for_hint()).sends(Action::Hint),
                draw.enabled(takes_part).sends(Action::OfferDraw),
                Button::new(say!("resign")).enabled(takes_part).sends(Action::Resign),
            ]);
        }
        outbox.buttons(ui, TARGET, row);
    }

    pub fn for_study(&self, ui: &mut Ui, outbox: &mut Outbox) {
        let goes_on = self.session.shown_ending().is_none();
        let play_on = Button::new(say!("play-from-here")).enabled(goes_on);
        let list = if self.session.is_reopened() {
            Navigate::BackToSavedGames
        } else if self.list.name.is_some() {
            Navigate::GameList
        } else {
            Navigate::SavedGames
        };
        let row = [
            play_on.sends(Navigate::PlayOn(self.session.view())),
            Button::new(say!("hint")).enabled(goes_on).sends(Action::Hint),
            Button::new(say!("game-list")).sends(list),
        ];
        outbox.buttons(ui, TARGET, row);
    }

    pub fn last_row(&self, ui: &mut Ui, leads_to_tabs: bool, outbox: &mut Outbox) {
        let game = self.session.game();
        let mut row = vec![Self::menu(), Self::flip()];
        if let Some(own) = &self.summary.button {
            let button = Button::symbol(own.symbol, own.label.clone()).enabled(own.is_enabled);
            row.push(button.sends(Action::GameButton));
        }
        if (game.clock.is_some() && game.remote().is_none()) || game.seating() == Seating::Watching
        {
            let pause = Button::icon(Icon::Pause, say!("pause")).toggle(self.session.is_paused());
            row.push(pause.enabled(!game.is_finished()).sends(Action::Pause));
        }
        if leads_to_tabs {
            row.push(self.page_button(Icon::List, say!("moves"), Subscreen::Details));
        }
        row.push(self.more_button());
        outbox.buttons(ui, TARGET, row);
    }

    pub fn menu() -> (Button, AnyMessage) {
        Button::icon(Icon::Home, say!("menu")).labelled_if_room().sends(Navigate::Title)
    }

    pub fn flip() -> (Button, AnyMessage) {
        Button::icon(Icon::Flip, say!("flip")).sends(Action::Flip)
    }

    pub fn more_button(&self) -> (Button, AnyMessage) {
        self.page_button(Icon::More, say!("more"), Subscreen::More)
    }

    fn page_button(&self, icon: Icon, label: Phrase, page: Subscreen) -> (Button, AnyMessage) {
        let button = Button::icon(icon, label).labelled_if_room().toggle(*self.subscreen == page);
        button.sends(self.subscreen.toggled(page))
    }

    pub fn more(&self, ui: &mut Ui, outbox: &mut Outbox) {
        let button = |icon, label| Button::icon(icon, label).labelled();
        let sound = if self.settings.muted {
            button(Icon::NoSound, say!("sound-is-off"))
        } else {
            button(Icon::Sound, say!("sound-is-on"))
        };
        let from_above =
            button(Icon::TopView, say!("top-view")).toggle(self.camera.is_from_above());
        let folded = Settings { panel_folded: true, ..self.settings.clone() };
        let all = [
            from_above.sends(Action::TopView),
            button(Icon::ResetView, say!("reset-view")).sends(Action::ResetView),
            sound.key("sound").sends(Action::Mute),
            button(Icon::Fold, say!("fold")).sends(ChangeSettings(folded)),
            button(Icon::Settings, say!("settings")).sends(Action::ShowSettings),
            button(Icon::Keyboard, say!("keys")).sends(Action::ShowKeys),
        ];
        outbox.button_columns(ui, 2, all);
    }
}
