//! The games with friends that wait for the player. The title screen lists them all, and any other
//! screen shows one whose friend is waiting right now.

use bevy::prelude::{Res, State};
use jiff::{SignedDuration, Timestamp};
use shashki_online::Stage;

use super::lobby::{ROW_HEIGHT, friend_row, status};
use crate::app::base::Screen;
use crate::app::play::friend::{Friends, Link};
use crate::app::screens::lobby::LobbyRequest;
use crate::app::ui::OverBoard;
use crate::app::ui::prelude::*;

const WIDTH: f32 = 330.0;
const MARGIN: f32 = 8.0;
/// A finished game stays on the title screen for this long, so that a reload loses no rematch.
const REMATCH_TIME: SignedDuration = SignedDuration::from_hours(1);

pub fn show(
    mut over_board: OverBoard,
    friends: Res<Friends>,
    screen: Res<State<Screen>>,
    mut outbox: Outbox,
) {
    let is_title = *screen.get() == Screen::Title;
    let is_shown = |link: &&Link| if is_title { is_waiting(link) } else { link.is_calling() };
    let links: Vec<_> = friends.own().filter(is_shown).collect();
    let Some(ui) = over_board.ui("waiting games").filter(|_| !links.is_empty()) else { return };
    let window = ui.ctx().viewport_rect().shrink(MARGIN);
    let room = if is_title { ui.max_rect().shrink(MARGIN) } else { window };
    let width = if widgets::is_upright(&ui) { window.width() } else { WIDTH };
    let right =
        if widgets::is_upright(&ui) { window.right() } else { ui.max_rect().right() - MARGIN };
    let corner = pos2((right - width).max(window.left()), window.top());
    egui::Area::new("waiting games".into()).fixed_pos(corner).fade_in(false).show(ui.ctx(), |ui| {
        ui.set_width(width);
        if !is_title {
            return call(ui, links[0], &mut outbox);
        }
        let height = room.height().max(ROW_HEIGHT);
        egui::ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(
            ui,
            |ui| {
                links.iter().for_each(|link| row(ui, link, &mut outbox));
            },
        );
    });
}

fn is_waiting(link: &Link) -> bool {
    link.view.stage() != Stage::Idle || Timestamp::now().duration_since(link.played) < REMATCH_TIME
}

fn row(ui: &mut Ui, link: &Link, outbox: &mut Outbox) {
    let series = link.view.series.clone();
    let (text, request) = match link.view.stage() {
        Stage::Idle => (say!("stage-ended"), LobbyRequest::OpenLastGame(series)),
        _ => (status(link), LobbyRequest::Open(series)),
    };
    let rect = widgets::strip(ui, ROW_HEIGHT);
    if friend_row(ui, rect, link, text) {
        outbox.send(request);
    }
}

fn call(ui: &mut Ui, link: &Link, outbox: &mut Outbox) {
    let series = link.view.series.clone();
    let strip = widgets::strip(ui, ROW_HEIGHT);
    let (row, end) = strip.split_left_right_at_x(strip.right() - FINGER);
    let text = match link.view.stage() {
        Stage::OwnTurn | Stage::FriendsTurn => say!("stage-at-board"),
        _ => status(link),
    };
    if friend_row(ui, row.with_max_x(row.right() - GAP), link, text) {
        outbox.send(LobbyRequest::Open(series.clone()));
    }
    outbox.button(
        ui,
        end,
        Button::icon(Icon::Close, say!("online-later")),
        LobbyRequest::Dismiss(series),
    );
}
