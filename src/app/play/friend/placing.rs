//! Decides which links there are, which of them run, and at which game the player is seated.

use bevy::prelude::*;
use shashki_online::{LinkError, Plan};

use super::{Connector, Friends, Link, Place};
use crate::app::base::{Job, Redraw, Screen};
use crate::app::session::Session;

/// Each link has a connection to a relay, so only this many of the latest stand by.
const MAX_STANDING_BY: usize = 12;

/// Reads the stored series, to which another window may have added.
pub(super) fn list_series(mut connector: Connector) {
    connector.friends.listing = connector.storage().map(|storage| {
        Job::spawn(&connector.waker, async move |_, _| {
            Some(shashki_online::stored_series(&*storage).await)
        })
    });
}

pub(super) fn take_listing(mut friends: ResMut<Friends>, mut redraw: ResMut<Redraw>) {
    let Some(job) = friends.listing.take_if(|job| job.has_ended()) else { return };
    let Some(stored) = job.output() else { return };
    // A link that is out of sight and has stopped gives way to what its file holds now. But the
    // player has yet to be told why an invitation has ended.
    friends.links.retain(|link| {
        let has_news = link.error.as_ref().is_some_and(|error| *error != LinkError::OpenElsewhere);
        link.is_running() || link.place.is_shown() || has_news
    });
    for series in stored {
        let name = &series.view.series;
        if friends.find(name).is_none() && friends.closing.iter().all(|(other, _)| other != name) {
            friends.links.push(Link::stored(series.clone()));
        }
    }
    friends.links.sort_by_key(|link| std::cmp::Reverse(link.played));
    if !friends.links.is_empty() {
        redraw.request();
    }
}

pub(super) fn place_links(
    session: Res<Session>,
    screen: Res<State<Screen>>,
    mut connector: Connector,
) {
    if session.is_saving() {
        return;
    }
    let player = connector.roster.contents.current;
    let open_game = session.own_game().filter(|own| !own.is_reopened()).map(|own| own.game());
    let remote = open_game.and_then(|game| game.remote());
    let Connector { friends, saves, .. } = &mut connector;
    if let Some(remote) = remote.filter(|_| open_game.is_some_and(|game| game.is_in_progress()))
        && friends.find(&remote.series).is_none()
    {
        friends.links.insert(0, Link::named(remote.series.clone(), Some(player)));
    }
    for link in &mut friends.links {
        let is_at_table = remote.is_some_and(|remote| remote.series == link.view.series);
        let is_in_lobby = link.place.is_in_lobby && *screen.get() == Screen::Lobby;
        link.move_to(Place { is_at_table, is_in_lobby });
        if link.place.is_shown() {
            link.owner.get_or_insert(player);
        }
        link.is_own = match link.owner {
            Some(owner) => owner == player,
            None => saves.catalogue().has_series(&link.view.series, player),
        };
        // A player who has sat down stays seated while they look at a menu.
        let number = remote.filter(|_| is_at_table).map(|remote| remote.number);
        let is_on_screen = *screen.get() == Screen::Play && !session.is_lesson();
        link.sit(number.filter(|_| is_on_screen || link.seat() == number));
    }
    // An invitation that was left before it had been made is of no use.
    friends.links.retain(|link| link.place.is_shown() || !link.view.series.is_empty());
}

pub(super) fn run_wanted_links(mut connector: Connector) {
    let mut standing_by = 0;
    for index in 0..connector.friends.links.len() {
        let link = &connector.friends.links[index];
        let is_shown = link.place.is_shown();
        standing_by += usize::from(link.is_own && !is_shown);
        let is_wanted = is_shown || (link.is_own && standing_by <= MAX_STANDING_BY);
        if link.is_running() && !is_wanted {
            connector.stop(index);
        } else if is_wanted && !link.is_running() && link.error.is_none() {
            let series = link.view.series.clone();
            let plan = if is_shown { Plan::Resume(Some(series)) } else { Plan::StandBy(series) };
            connector.run(index, plan);
        }
    }
}
