//! The panel during a game or a study: beside the board, or under it in an upright window.

mod actions;
mod file_tab;
mod graph;
mod move_list;
mod moves_tab;
mod players;
mod review_tab;
mod simple;
mod status;
pub mod study;
mod tabs;

use bevy::prelude::Res;
use bevy_egui::egui::{Align2, Ui};
use shashki_game::Rules;
use shashki_words::say;
pub use status::typed_move;
use tabs::Tabs;

use super::root::{RootUi, Upright};
use crate::app::base::Action;
use crate::app::base::settings::Settings;
use crate::app::games::ui_of;
use crate::app::screens::navigation::Navigate;
use crate::app::session::Session;
use crate::app::ui::art::Icon;
use crate::app::ui::outbox::Outbox;
use crate::app::ui::theme::{self, CREAM, TARGET};
use crate::app::ui::widgets::{self, Button, line, words};

const WIDTH: f32 = 320.0;

pub fn show(
    mut root: RootUi,
    session: Res<Session>,
    settings: Res<Settings>,
    players: players::Players,
    mut status: status::Status,
    actions: actions::Actions,
    mut tabs: Tabs,
    mut outbox: Outbox,
) {
    let outbox = &mut outbox;
    let fold = |outbox: &mut Outbox| {
        outbox.edit_settings(&settings, |settings| settings.panel_folded ^= true)
    };
    tabs.follow_game();
    if session.is_simple(&settings) {
        root.show_panel("simple", simple::WIDTH, Upright::WholeBoard, |ui| {
            simple::show(ui, &session, &players, &status, outbox)
        });
    } else if settings.panel_folded {
        root.show_panel("folded", simple::FOLDED_WIDTH, Upright::Strip, |ui| {
            if simple::show_folded(ui, &players) {
                fold(outbox);
            }
        });
    } else if !root.is_upright() {
        root.show_panel("game", WIDTH, Upright::WholeBoard, |ui| {
            let (ui, foot) = &mut widgets::foot(ui, actions.height(ui));
            let cells = widgets::cells(ui, TARGET, &[1.9, 3.6, 1.0, 1.0, 1.0]);
            outbox.button(ui, cells[0], Button::new(say!("menu")), Navigate::Title);
            title(ui, cells[1], session.game().start().rules());
            outbox.button(
                ui,
                cells[2],
                Button::icon(Icon::Keyboard, say!("keys")),
                Action::ShowKeys,
            );
            outbox.button(
                ui,
                cells[3],
                Button::icon(Icon::Settings, say!("settings")),
                Action::ShowSettings,
            );
            if Button::icon(Icon::Fold, say!("fold")).clicked(ui, cells[4]) {
                fold(outbox);
            }
            players.show(ui);
            status.show(ui, tabs.current(), outbox);
            tabs.show(ui, outbox);
            actions.for_game(foot, &mut tabs, outbox);
            actions.for_view(foot, outbox);
        });
    } else {
        // There is room for the game or for its details, and a button goes between the two.
        let room = if tabs.is_open() { Upright::SmallBoard } else { Upright::WholeBoard };
        root.show_panel("game", WIDTH, room, |ui| {
            let (ui, foot) = &mut widgets::foot(ui, theme::FINGER);
            if tabs.is_open() {
                status.show(ui, tabs.current(), outbox);
                if actions.has_offers() {
                    actions.offers(ui, outbox);
                }
                actions.for_view(ui, outbox);
                tabs.show(ui, outbox);
            } else if actions.has_offers() {
                let (ui, foot) = &mut widgets::foot(ui, theme::FINGER);
                players.show(ui);
                status.show_in_what_is_left(ui, outbox);
                actions.for_move(foot, outbox);
            } else {
                let (ui, foot) = &mut widgets::foot(ui, 2.0 * theme::FINGER + theme::GAP);
                players.show(ui);
                status.show_in_what_is_left(ui, outbox);
                if actions.is_study() {
                    tabs.browse_buttons(foot, outbox);
                }
                actions.for_game(foot, &mut tabs, outbox);
            }
            let cells = widgets::cells(foot, theme::FINGER, &[1.6, 1.0, 1.0, 1.0]);
            outbox.button(foot, cells[0], Button::new(say!("menu")), Navigate::Title);
            if Button::icon(Icon::List, say!("moves")).lit(tabs.is_open()).clicked(foot, cells[1]) {
                tabs.toggle();
            }
            outbox.button(
                foot,
                cells[2],
                Button::icon(Icon::Settings, say!("settings")),
                Action::ShowSettings,
            );
            if Button::icon(Icon::Fold, say!("fold")).clicked(foot, cells[3]) {
                fold(outbox);
            }
        });
    }
}

fn title(ui: &Ui, rect: bevy_egui::egui::Rect, rules: Rules) {
    let name = words(ui, &ui_of(rules.kind()).title(rules));
    line(ui, rect, Align2::CENTER_CENTER, &name, theme::heading(20.0), CREAM);
}
