//! The panel during a game or a study.

mod actions;
mod file_tab;
mod finale;
mod friend;
mod graph;
mod move_list;
mod moves_tab;
mod players;
mod review_tab;
mod simple;
mod status;
pub mod study;
mod tabs;

use bevy::ecs::system::SystemParam;
use bevy::prelude::{Local, Res};
pub use players::clock_of;
pub use status::typed_move;
use tabs::Tabs;

use super::layout::{BoardUse, Panel};
use super::root::RootUi;
use crate::app::base::settings::Settings;
use crate::app::games::ui_of;
use crate::app::screens::back::Subscreen;
use crate::app::session::Session;
use crate::app::ui::prelude::*;

pub const SIZE: Vec2 = vec2(330.0, 280.0);
/// With less height than this above the last row, the tabs have a page of their own.
const ROOM_FOR_TABS: f32 = 500.0;

#[derive(SystemParam)]
pub struct GamePanel<'w, 's> {
    session: Res<'w, Session>,
    subscreen: Res<'w, Subscreen>,
    players: players::Players<'w>,
    status: status::Status<'w, 's>,
    actions: actions::Actions<'w>,
    friend: friend::FriendCards<'w>,
    tabs: Tabs<'w, 's>,
    had_question: Local<'s, bool>,
}

pub fn show(
    mut root: RootUi,
    settings: Res<Settings>,
    finale: finale::FinaleCard,
    mut panel: GamePanel,
    mut outbox: Outbox,
) {
    let outbox = &mut outbox;
    panel.follow_game(outbox);
    let rules = panel.session.game().start().rules();
    let name = &ui_of(rules.kind()).title(rules);
    // Only the full panel has a place for a friend's cards.
    if panel.friend.has_news() {
        root.show_panel(name, root.for_play(SIZE), |ui| panel.show(ui, name, outbox));
    } else if let Some(mood) = finale.mood() {
        root.show_panel(name, root.for_play(SIZE), |ui| finale.show(ui, mood, outbox));
    } else if panel.session.is_simple(&settings) {
        root.show_panel(name, root.for_play(simple::SIZE), |ui| {
            simple::show(ui, &panel.session, &panel.players, &panel.status, outbox)
        });
    } else if settings.panel_folded {
        let strip = Panel { size: simple::FOLDED_SIZE, board: BoardUse::Played(f32::INFINITY) };
        root.show_panel(name, strip, |ui| {
            // Asking for the review unfolds it too.
            if simple::show_folded(ui, &panel.players) || *panel.subscreen == Subscreen::Details {
                outbox.edit_settings(&settings, |settings| settings.panel_folded = false);
            } else if *panel.subscreen == Subscreen::More {
                outbox.send(Subscreen::Main);
            }
        });
    } else {
        root.show_panel(name, root.for_play(SIZE), |ui| panel.show(ui, name, outbox));
    }
}

impl GamePanel<'_, '_> {
    /// A friend's question must not wait out of sight.
    fn follow_game(&mut self, outbox: &mut Outbox) {
        self.tabs.follow_game(outbox);
        let has_question = self.friend.has_question();
        if !std::mem::replace(&mut *self.had_question, has_question) && has_question {
            outbox.send(Subscreen::Main);
        }
    }

    fn show(&mut self, ui: &mut Ui, name: &Phrase, outbox: &mut Outbox) {
        let (ui, footer) = &mut widgets::split_footer(ui, TARGET);
        let has_room = ui.available_height() >= ROOM_FOR_TABS;
        // A friend's cards take the place of the tabs, which then need their own page too.
        let shows_tabs = has_room && !self.friend.has_news();
        match *self.subscreen {
            Subscreen::More => widgets::scrolling(ui, "more", |ui| self.actions.more(ui, outbox)),
            Subscreen::Details if !shows_tabs => {
                self.status.show_notice(ui);
                self.tabs.show(ui, outbox);
            }
            _ => {
                if has_room {
                    let heading = widgets::strip(ui, 28.0);
                    Label::new(name, theme::heading(20.0), CREAM).centred(ui, heading);
                }
                self.players.show(ui);
                self.game(ui, has_room, outbox);
            }
        }
        if shows_tabs && *self.subscreen == Subscreen::Details {
            outbox.send(Subscreen::Main);
        }
        self.actions.last_row(footer, !shows_tabs, outbox);
    }

    fn game(&mut self, ui: &mut Ui, has_room: bool, outbox: &mut Outbox) {
        if self.friend.has_question() && !has_room {
            return widgets::scrolling(ui, "question", |ui| self.friend.show(ui, outbox));
        }
        let (ui, footer) = &mut widgets::split_footer(ui, TARGET);
        if self.friend.has_news() {
            widgets::scrolling(ui, "news", |ui| {
                self.friend.show(ui, outbox);
                self.status.show_whole(ui, outbox);
            });
        } else if has_room {
            self.status.show(ui, self.tabs.current(), outbox);
            self.tabs.show(ui, outbox);
        } else {
            self.status.show_within(ui, ui.available_height(), outbox);
            if ui.available_height() >= TARGET {
                self.tabs.move_list(ui, outbox);
            }
        }
        self.actions.for_game(footer, outbox);
    }
}
