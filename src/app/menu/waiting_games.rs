//! The games with friends that wait for the player. The title screen lists them all, and any other
//! screen shows one whose friend is waiting right now.

use bevy::prelude::Res;
use jiff::{SignedDuration, Timestamp};
use shashki_online::Stage;

use super::lobby::{ROW_HEIGHT, friend_row, status};
use crate::app::play::friend::{Friends, Link};
use crate::app::screens::lobby::LobbyRequest;
use crate::app::ui::OverBoard;
use crate::app::ui::announcements::announce_if_new;
use crate::app::ui::prelude::*;

const WIDTH: f32 = 380.0;
/// A finished game stays on the title screen for this long, so that a reload loses no rematch.
const REMATCH_TIME: SignedDuration = SignedDuration::from_hours(1);

/// The height of [`list`].
pub fn height(friends: &Friends) -> f32 {
    friends.own().filter(|link| is_waiting(link)).count() as f32 * (ROW_HEIGHT + GAP)
}

pub fn list(ui: &mut Ui, friends: &Friends, outbox: &mut Outbox) {
    friends.own().filter(|link| is_waiting(link)).for_each(|link| row(ui, link, outbox));
}

/// It lies over the screen, since making room for it would move things from under a finger.
pub fn show_call(mut over_board: OverBoard, friends: Res<Friends>, mut outbox: Outbox) {
    let Some(link) = friends.own().find(|link| link.is_calling()) else { return };
    let Some(ui) = over_board.ui("call") else { return };
    let corner = ui.ctx().viewport_rect().min + Vec2::splat(GAP);
    egui::Area::new("friend's call".into()).fixed_pos(corner).fade_in(false).show(ui.ctx(), |ui| {
        ui.set_width(WIDTH.min(ui.ctx().viewport_rect().width() - 2.0 * GAP));
        call(ui, link, &mut outbox);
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
    let (row, end) = strip.split_left_right_at_x(strip.right() - TARGET);
    let text = match link.view.stage() {
        Stage::OwnTurn | Stage::FriendsTurn => say!("stage-at-board"),
        _ => status(link),
    };
    announce_if_new(ui, &say!("labelled", label = link.friend_name(), value = text.clone()));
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
