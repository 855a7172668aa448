//! Starts, stops and removes links.

use std::cell::RefCell;
use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use shashki_game::PersonId;
use shashki_online::{Command, Event, Local, Plan, View};
use shashki_records::storage::Storage;

use super::link::{Report, Running, alert_for_change};
use super::{Friends, Link};
use crate::app::base::settings::{Settings, SystemLanguage};
use crate::app::base::{Job, RosterFile, Waker, platform};
use crate::app::play::saves::Saves;

#[derive(SystemParam)]
pub struct Connector<'w> {
    pub friends: ResMut<'w, Friends>,
    pub saves: ResMut<'w, Saves>,
    pub roster: Res<'w, RosterFile>,
    pub(super) waker: Res<'w, Waker>,
    settings: Res<'w, Settings>,
    system_language: Res<'w, SystemLanguage>,
}

impl Connector<'_> {
    pub fn storage(&self) -> Option<Arc<dyn Storage>> {
        self.saves.library.as_ref().map(|library| Arc::clone(&library.0))
    }

    /// Whose the series is. This does not wait for the list of them.
    pub fn owner_of(&self, series: &str) -> Option<PersonId> {
        let known = self.friends.find(series).and_then(|link| link.owner);
        known.or_else(|| shashki_online::owner_of(&*self.storage()?, series))
    }

    /// Runs the plan, and has the lobby show it. A new invitation's series has no name yet.
    pub fn open_in_lobby(&mut self, series: &str, plan: Plan) {
        self.friends.links.retain(|link| !link.view.series.is_empty());
        let known = self.friends.links.iter().position(|link| link.view.series == series);
        let index = known.unwrap_or_else(|| {
            let link = Link::named(series.to_owned(), Some(self.roster.contents.current));
            self.friends.links.insert(0, link);
            0
        });
        self.friends.show_in_lobby(Some(series));
        self.friends.links[index].view.is_guest |= matches!(plan, Plan::Join(_));
        self.run(index, plan);
    }

    /// Withdraws the invitation or removes the friend, and deletes the series' file.
    pub fn remove(&mut self, series: &str, last_word: Command) {
        let links = &mut self.friends.links;
        let Some(index) = links.iter().position(|link| link.view.series == series) else { return };
        let mut link = links.remove(index);
        link.send(last_word);
        let closing = link.stop();
        let (storage, name) = (self.storage(), series.to_owned());
        let job = Job::spawn(&self.waker, async move |_, _| {
            // A link that is running deletes the file itself, but it may have just ended.
            if let Some(closing) = closing {
                closing.ended().await;
            }
            Some(shashki_online::remove_series(&*storage?, &name).await)
        });
        self.friends.closing.push((series.to_owned(), job));
        self.friends.listing = None;
        self.saves.end_series(series);
    }

    pub(super) fn stop(&mut self, index: usize) {
        let Friends { links, closing, .. } = &mut *self.friends;
        let link = &mut links[index];
        closing.extend(link.stop().map(|job| (link.view.series.clone(), job)));
    }

    pub(super) fn run(&mut self, index: usize, plan: Plan) {
        self.stop(index);
        let mut network = self.friends.network.clone();
        network.relay.get_or_insert_with(|| self.settings.online.relay.clone());
        let player = Some(self.roster.contents.current);
        let local = Local { network, storage: self.storage(), player };
        let language = self.settings.language.unwrap_or(self.system_language.0);
        let Friends { links, closing, .. } = &mut *self.friends;
        let link = &mut links[index];
        let earlier = Vec::from_iter(closing.extract_if(.., |(name, _)| *name == link.view.series));
        let (controls, commands) = shashki_online::controls();
        let job = Job::spawn(&self.waker, async move |_, report| {
            // They may still hold the same file and port.
            for (_, job) in earlier {
                job.ended().await;
            }
            let last_view = RefCell::new(None::<View>);
            let report = |event| {
                // A hidden page draws no frames, so this cannot wait for one.
                if let Event::View(view) = &event
                    && let Some(before) = last_view.replace(Some((**view).clone()))
                    && let Some(text) = alert_for_change(&before, view)
                {
                    platform::call_player(&text.in_language(language));
                    report(Report::PlayerWanted);
                }
                report(Report::Event(event));
            };
            Some(platform::with_network(shashki_online::run(plan, local, commands, &report)).await)
        });
        link.error = None;
        link.running = Some(Running::new(job, controls));
        link.sit(None);
    }
}

pub(super) fn close_on_exit(mut connector: Connector) {
    (0..connector.friends.links.len()).for_each(|index| connector.stop(index));
    for (_, job) in &connector.friends.closing {
        platform::wait_for(job.ended());
    }
}
