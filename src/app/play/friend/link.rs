//! Runs the link as a job, and keeps the last that it reported.

use std::sync::Arc;
use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use shashki_game::{Intent, Remote};
use shashki_online::{Command, Controls, Event, LinkError, Notification, Plan, View};
use web_time::Instant;

use super::Friend;
use crate::app::base::settings::Settings;
use crate::app::base::{Job, Redraw, Waker, platform};
use crate::app::play::saves::Saves;

pub(super) type LinkJob = Job<Event, Result<(), LinkError>>;

pub struct Link {
    pub view: View,
    pub is_hosting: bool,
    pub invitation: Option<String>,
    /// No public relay answered, so the invitation works only on this network.
    pub is_local: bool,
    /// Someone has seen the invitation and said no.
    pub was_declined: bool,
    /// The flick that the friend is lining up.
    pub aim: Option<Intent>,
    /// The series that the open game belongs to. It is `None` in the lobby.
    pub(super) series: Option<String>,
    /// Whether the session has been brought into line with the view.
    pub(super) is_synced: bool,
    pub(super) has_shot_mismatch: bool,
    viewed_at: Instant,
    commands_sent: u64,
    controls: Controls,
    job: LinkJob,
}

impl Link {
    pub fn send(&mut self, command: Command) {
        self.commands_sent += 1;
        // A link that has ended gives its reason as its outcome.
        let _ = self.controls.send(command);
    }

    /// How long the side to move has thought by now.
    pub fn thinking(&self) -> Duration {
        self.view.thinking
            + if self.view.is_connected { self.viewed_at.elapsed() } else { Duration::ZERO }
    }

    /// How long it is from now until the game can be claimed.
    pub fn claim_in(&self) -> Option<Duration> {
        Some(self.view.claim_in?.saturating_sub(self.viewed_at.elapsed()))
    }

    pub(super) fn remote(&self) -> Option<&Remote> {
        self.view.game.as_ref()?.remote()
    }

    /// Whether the view reflects every command that has been sent.
    pub(super) fn is_current(&self) -> bool {
        self.view.commands == self.commands_sent
    }

    pub(super) fn outcome(&self) -> Option<Result<(), LinkError>> {
        self.job.output().cloned()
    }

    pub(super) fn receive(&mut self, redraw: &mut Redraw) -> Vec<Notification> {
        let mut notifications = Vec::new();
        for event in self.job.take_reports() {
            redraw.request();
            match event {
                Event::Invitation { text, is_local } => {
                    self.invitation = Some(text);
                    self.is_local = is_local;
                }
                Event::View(view) => {
                    let position = |view: &View| view.game.as_ref().map(|game| *game.position());
                    if !view.is_connected || position(&view) != position(&self.view) {
                        self.aim = None;
                    }
                    self.view = *view;
                    self.viewed_at = Instant::now();
                    self.is_synced = false;
                }
                Event::Notification(Notification::Aiming(flick)) => {
                    self.aim = flick.map(Intent::Flick)
                }
                Event::Notification(Notification::DeclinedInvitation) => self.was_declined = true,
                Event::Notification(Notification::ShotMismatch) => self.has_shot_mismatch = true,
                Event::Notification(notification) => notifications.push(notification),
            }
        }
        notifications
    }
}

#[derive(SystemParam)]
pub struct Connector<'w> {
    pub friend: ResMut<'w, Friend>,
    settings: Res<'w, Settings>,
    saves: Res<'w, Saves>,
    waker: Res<'w, Waker>,
}

impl Connector<'_> {
    /// Nothing touches the network until this is called.
    pub fn open(&mut self, plan: Plan) {
        self.friend.close();
        let mut network = self.friend.network.clone();
        network.relay.get_or_insert_with(|| self.settings.online.relay.clone());
        let (controls, commands) = shashki_online::controls();
        let series = if let Plan::Resume(name) = &plan { name.clone() } else { None };
        let is_hosting = matches!(plan, Plan::Host(..));
        let storage = self.saves.library.as_ref().map(|library| Arc::clone(&library.0));
        let closing = self.friend.closing.take();
        let job = Job::spawn(&self.waker, async move |_, report| {
            // The last link may still hold the same file and port.
            if let Some(last) = closing {
                last.ended().await;
            }
            let link = shashki_online::run(plan, &network, storage, commands, report);
            Some(platform::with_network(link).await)
        });
        self.friend.error = None;
        self.friend.link = Some(Link {
            view: default(),
            is_hosting,
            invitation: None,
            is_local: false,
            was_declined: false,
            aim: None,
            series,
            is_synced: false,
            has_shot_mismatch: false,
            viewed_at: Instant::now(),
            commands_sent: 0,
            controls,
            job,
        });
    }
}

impl Friend {
    pub fn close(&mut self) {
        // One that never got as far as an invitation has nothing to save, and is not waited for.
        if let Some(link) = self.link.take().filter(|link| link.view.terms.is_some()) {
            self.closing = Some(link.job);
        }
        self.speech = None;
    }
}

pub(super) fn close_on_exit(mut friend: ResMut<Friend>) {
    friend.close();
    if let Some(last) = &friend.closing {
        platform::wait_for(last.ended());
    }
}
