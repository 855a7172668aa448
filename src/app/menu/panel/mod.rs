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
pub use status::typed_move;
use tabs::Tabs;

use super::root::{RootUi, Upright};
use crate::app::base::is_upright;
use crate::app::base::settings::Settings;
use crate::app::games::ui_of;
use crate::app::screens::navigation::Navigate;
use crate::app::session::Session;
use crate::app::ui::prelude::*;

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
    tabs.follow_game();
    if session.is_simple(&settings) {
        root.show_panel("simple", simple::WIDTH, Upright::WholeBoard, |ui| {
            simple::show(ui, &session, &players, &status, outbox)
        });
    } else if settings.panel_folded {
        root.show_panel("folded", simple::FOLDED_WIDTH, Upright::Strip, |ui| {
            if simple::show_folded(ui, &players) {
                outbox.edit_settings(&settings, |settings| settings.panel_folded = false);
            }
        });
    } else if !is_upright(root.size()) {
        root.show_panel("game", WIDTH, Upright::WholeBoard, |ui| {
            let (ui, footer) = &mut widgets::split_footer(ui, actions.height(ui));
            let cells = widgets::cells(ui, TARGET, &[1.9, 3.6, 1.0, 1.0, 1.0]);
            outbox.button(ui, cells[0], Button::new(say!("menu")), Navigate::Title);
            let rules = session.game().start().rules();
            let title = ui_of(rules.kind()).title(rules);
            Label::new(&title, theme::heading(20.0), CREAM).centred(ui, cells[1]);
            actions.keys(ui, cells[2], outbox);
            actions.settings_and_fold(ui, &cells[3..], outbox);
            players.show(ui);
            status.show(ui, tabs.current(), outbox);
            tabs.show(ui, outbox);
            actions.for_game(footer, &mut tabs, outbox);
            actions.for_view(footer, outbox);
        });
    } else {
        // There is room for the game or for its details, and a button goes between the two.
        let room = if tabs.is_open() { Upright::SmallBoard } else { Upright::WholeBoard };
        root.show_panel("game", WIDTH, room, |ui| {
            let (ui, footer) = &mut widgets::split_footer(ui, FINGER);
            if tabs.is_open() {
                status.show(ui, tabs.current(), outbox);
                if actions.has_offers() {
                    actions.offers(ui, outbox);
                }
                actions.for_view(ui, outbox);
                tabs.show(ui, outbox);
            } else if actions.has_offers() {
                let (ui, footer) = &mut widgets::split_footer(ui, FINGER);
                players.show(ui);
                status.show_in_what_is_left(ui, outbox);
                actions.for_move(footer, outbox);
            } else {
                let (ui, footer) = &mut widgets::split_footer(ui, 2.0 * FINGER + GAP);
                players.show(ui);
                status.show_in_what_is_left(ui, outbox);
                if actions.is_study() {
                    tabs.browse_buttons(footer, outbox);
                }
                actions.for_game(footer, &mut tabs, outbox);
            }
            let cells = widgets::cells(footer, FINGER, &[1.6, 1.0, 1.0, 1.0]);
            outbox.button(footer, cells[0], Button::new(say!("menu")), Navigate::Title);
            let moves = Button::icon(Icon::List, say!("moves")).toggle(tabs.is_open());
            if moves.clicked(footer, cells[1]) {
                tabs.toggle();
            }
            actions.settings_and_fold(footer, &cells[2..], outbox);
        });
    }
}
