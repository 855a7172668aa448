//! Two friends on different machines see each other aim.

use std::time::Duration;

use bevy::prelude::*;
use shashki_game::Intent;
use shashki_online::Command;
use shashki_rules::chapaev::Flick;
use web_time::Instant;

use super::aim::{self, Aim};
use super::marks::ChapaevMark;
use super::{PLAYING, position_in};
use crate::app::base::{Phase, Redraw};
use crate::app::play::friend::{Friends, Link};
use crate::app::scene::{Animator, Mark, Marks};
use crate::app::session::{Session, TellFriend};

/// It keeps well within the limit of messages.
const BETWEEN_UPDATES: Duration = Duration::from_millis(80);

pub(super) fn plugin(app: &mut App) {
    let is_online = |session: Res<Session>| session.is_online();
    let systems = (send_aim.in_set(Phase::Referee), mark_friends_aim.in_set(Phase::Animate));
    app.add_systems(Update, systems.run_if(in_state(PLAYING).and_then(is_online)));
}

fn send_aim(
    aim: Res<Aim>,
    mut sent: Local<(Option<Flick>, Option<Instant>)>,
    mut friend: MessageWriter<TellFriend>,
    mut redraw: ResMut<Redraw>,
) {
    if aim.flick() == sent.0 {
        return;
    }
    if sent.1.is_some_and(|at| at.elapsed() < BETWEEN_UPDATES) {
        return redraw.request();
    }
    *sent = (aim.flick(), Some(Instant::now()));
    friend.write(TellFriend(Command::Aiming(aim.flick())));
}

/// The friend's aim, or else a flick that cannot be made until the friend is back.
fn flick_to_show(link: &Link) -> Option<Flick> {
    match link.aim {
        Some(Intent::Flick(flick)) => Some(flick),
        _ => link.view.pending_flick.filter(|_| !link.view.is_connected),
    }
}

fn mark_friends_aim(
    friends: Res<Friends>,
    session: Res<Session>,
    animator: Res<Animator>,
    mut marks: ResMut<Marks>,
) {
    if let Some(link) = friends.at_table()
        && let Some(flick) = flick_to_show(link)
        && link.view.game.as_ref().is_some_and(|game| game.position() == session.shown_position())
        && let Some(position) = position_in(session.shown_position())
        && let Some(guide) = aim::guide(position, flick, position.rules.max_aim_error(flick))
        && !animator.is_busy()
    {
        marks.push(Mark::Chosen(guide.from));
        marks.push(Mark::of_game(ChapaevMark::Aim(guide)));
    }
}
