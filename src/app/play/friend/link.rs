//! One series as the window knows it: the job that runs its link, and the last that it reported.

use std::time::Duration;

use bevy::prelude::*;
use jiff::Timestamp;
use shashki_game::{Intent, PersonId, Remote};
use shashki_online::{
    Command, Controls, Event, LinkError, Notification, Obstacle, Offer, Stage, StoredSeries, View,
};
use shashki_words::{Phrase, say};
use web_time::Instant;

use crate::app::base::{Job, Redraw};

pub(super) type LinkJob = Job<Report, Result<(), LinkError>>;

pub(super) enum Report {
    Event(Event),
    PlayerWanted,
}

/// Where a link is shown. One that is in neither place stands by.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Place {
    /// The open game is of its series.
    pub is_at_table: bool,
    pub is_in_lobby: bool,
}

impl Place {
    pub fn is_shown(self) -> bool {
        self.is_at_table || self.is_in_lobby
    }
}

#[derive(Default)]
pub struct Link {
    /// Its series has no name until a new invitation has been made.
    pub view: View,
    pub place: Place,
    pub owner: Option<PersonId>,
    /// When something last happened in it.
    pub played: Timestamp,
    /// The text for a host to send.
    pub invitation: Option<String>,
    pub obstacle: Option<Obstacle>,
    /// Why it has stopped. It is not run again while this is set.
    pub error: Option<LinkError>,
    /// The friend has seen the invitation and said no.
    pub was_declined: bool,
    /// The player has put away the card that calls them to it.
    pub is_dismissed: bool,
    /// The flick that the friend is lining up.
    pub aim: Option<Intent>,
    /// It belongs to the current player.
    pub(super) is_own: bool,
    /// Whether the session has been brought into line with the view.
    pub(super) is_synced: bool,
    pub(super) has_shot_mismatch: bool,
    pub(super) running: Option<Running>,
    is_player_wanted: bool,
}

pub(super) struct Running {
    pub job: LinkJob,
    /// What the link was last told of the player's seat.
    seat: Option<Option<u32>>,
    viewed_at: Instant,
    commands_sent: u64,
    controls: Controls,
}

impl Running {
    pub fn new(job: LinkJob, controls: Controls) -> Self {
        Self { job, seat: None, viewed_at: Instant::now(), commands_sent: 0, controls }
    }
}

impl Link {
    pub(super) fn named(series: String, owner: Option<PersonId>) -> Self {
        Self { view: View { series, ..default() }, owner, played: Timestamp::now(), ..default() }
    }

    pub(super) fn stored(StoredSeries { owner, written, view }: StoredSeries) -> Self {
        Self { view, owner, played: written, ..default() }
    }

    pub fn is_running(&self) -> bool {
        self.running.is_some()
    }

    pub fn send(&mut self, command: Command) {
        self.was_declined &= !matches!(command, Command::Propose(_));
        if let Some(running) = &mut self.running {
            running.commands_sent += 1;
            // A link that has ended gives its reason as its outcome.
            let _ = running.controls.send(command);
        }
    }

    /// A link that is brought into sight is tried again, whatever stopped it before.
    pub(super) fn move_to(&mut self, place: Place) {
        let has_arrived = (place.is_at_table && !self.place.is_at_table)
            || (place.is_in_lobby && !self.place.is_in_lobby);
        if has_arrived {
            self.is_synced = false;
            self.error.take_if(|error| !error.ends_invitation());
        }
        self.place = place;
    }

    pub(super) fn seat(&self) -> Option<u32> {
        self.running.as_ref()?.seat?
    }

    pub(super) fn sit(&mut self, game: Option<u32>) {
        if self.running.as_mut().is_some_and(|running| running.seat.replace(game) != Some(game)) {
            self.send(Command::Sit(game));
        }
    }

    pub fn friend_name(&self) -> Phrase {
        name_of_friend(&self.view)
    }

    /// Whether the friend is waiting, right now, for a player who is doing something else.
    pub fn is_calling(&self) -> bool {
        let is_awaited = match self.view.stage() {
            Stage::OwnTurn | Stage::FriendsTurn => {
                self.view.is_friend_seated && self.seat().is_none()
            }
            Stage::Invited => !self.place.is_in_lobby,
            Stage::RematchOffered => !self.place.is_at_table,
            _ => false,
        };
        is_awaited && self.view.is_connected && !self.is_dismissed && !self.place.is_in_lobby
    }

    fn since_viewed(&self) -> Duration {
        self.running.as_ref().map_or(Duration::ZERO, |running| running.viewed_at.elapsed())
    }

    /// How long the side to move has thought by now.
    pub fn thinking(&self) -> Duration {
        self.view.thinking
            + if self.view.do_clocks_run { self.since_viewed() } else { Duration::ZERO }
    }

    /// How long it is from now until the game can be claimed.
    pub fn claim_in(&self) -> Option<Duration> {
        Some(self.view.claim_in?.saturating_sub(self.since_viewed()))
    }

    pub fn remote(&self) -> Option<&Remote> {
        self.view.game.as_ref()?.remote()
    }

    /// Whether the view reflects every command that has been sent.
    pub fn is_current(&self) -> bool {
        self.running.as_ref().is_some_and(|running| self.view.commands == running.commands_sent)
    }

    pub(super) fn take_wanted(&mut self) -> bool {
        std::mem::take(&mut self.is_player_wanted)
    }

    /// Drops the controls, which has the link close. Returns its job, which may still be saving.
    pub(super) fn stop(&mut self) -> Option<LinkJob> {
        self.view.is_connected = false;
        self.view.is_friend_seated = false;
        self.view.do_clocks_run = false;
        self.view.claim_in = None;
        self.view.commands = 0;
        self.obstacle = None;
        self.running.take().map(|running| running.job)
    }

    pub(super) fn receive(&mut self, redraw: &mut Redraw) -> Vec<Notification> {
        let Some(Running { job, .. }) = &self.running else { return Vec::new() };
        let has_ended = job.has_ended();
        let outcome = job.output().cloned();
        let mut notifications = Vec::new();
        for report in job.take_reports() {
            redraw.request();
            match report {
                Report::PlayerWanted => self.is_player_wanted = true,
                Report::Event(Event::Invitation(text)) => self.invitation = Some(text),
                Report::Event(Event::Obstacle(obstacle)) => self.obstacle = obstacle,
                Report::Event(Event::View(view)) => self.update_view(*view),
                Report::Event(Event::Notification(notification)) => match notification {
                    Notification::Aiming(flick) => self.aim = flick.map(Intent::Flick),
                    Notification::DeclinedInvitation | Notification::Declined(Offer::NewGame) => {
                        self.was_declined = true
                    }
                    Notification::ShotMismatch => self.has_shot_mismatch = true,
                    other => notifications.push(other),
                },
            }
        }
        if has_ended {
            self.stop();
            self.error = Some(outcome.and_then(Result::err).unwrap_or(LinkError::Stopped));
            redraw.request();
        }
        notifications
    }

    fn update_view(&mut self, view: View) {
        let position = |view: &View| view.game.as_ref().map(|game| *game.position());
        if !view.is_connected || position(&view) != position(&self.view) {
            self.aim = None;
        }
        if view.stage() != self.view.stage() {
            self.played = Timestamp::now();
            self.is_dismissed = false;
        }
        self.view = view;
        self.is_synced = false;
        if let Some(running) = &mut self.running {
            running.viewed_at = Instant::now();
        }
    }
}

fn name_of_friend(view: &View) -> Phrase {
    view.friend
        .text()
        .map_or(say!("online-friend"), |name| say!("verbatim", text = name.to_owned()))
}

/// What to alert the player with, if the change from one view to the next needs their attention.
pub(super) fn alert_for_change(before: &View, now: &View) -> Option<Phrase> {
    let has_begun = before.game.is_none() && now.game.is_some();
    let is_new = now.stage() != before.stage();
    match now.stage() {
        Stage::OwnTurn if is_new => Some(say!("turn-yours")),
        Stage::FriendsTurn if has_begun || before.stage() == Stage::Inviting => {
            Some(say!("online-begun"))
        }
        Stage::Invited if is_new => Some(say!("online-invites", name = name_of_friend(now))),
        _ => now
            .friends_offer
            .filter(|_| now.friends_offer != before.friends_offer)
            .map(Offer::question),
    }
}
