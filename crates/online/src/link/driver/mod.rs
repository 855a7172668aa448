//! The loop that feeds a [`Peer`] with commands, messages and time, and sends what it has to say.

mod search;

use std::time::Duration;

use n0_future::time::{Instant, sleep, timeout};
pub use search::RELAY_NOTICE;
use search::Search;
use shashki_records::storage::transaction;
use tokio::sync::mpsc;

use super::carrier::{Carrier, SHUTDOWN_TIMEOUT};
use super::connection::{Connection, Frame, NewConnection};
use super::store::{SeriesFile, remove_series};
use crate::error::LinkError;
use crate::message::{CloseReason, Message};
use crate::obstacle::Obstacle;
use crate::peer::Peer;
use crate::plan::Network;
use crate::view::{Command, Commands, Event};

/// While a clock runs, a flag fall is noticed at most this late.
const CLOCK_TICK: Duration = Duration::from_millis(100);
const IDLE_TICK: Duration = Duration::from_millis(500);

pub struct Driver {
    peer: Peer,
    file: SeriesFile,
    search: Search,
    connection: Option<Connection>,
    /// The invitation and the obstacle that were last reported.
    reported: (Option<String>, Option<Obstacle>),
    is_removed: bool,
}

enum Input {
    /// `None` when the controls have been dropped.
    Command(Option<Command>),
    Connected(NewConnection),
    /// `None` when the connection has ended.
    Received(Option<Frame>),
    Tick,
}

impl Driver {
    pub fn new(
        peer: Peer,
        file: SeriesFile,
        network: Network,
        carrier: Option<Carrier>,
    ) -> Result<Self, LinkError> {
        let search = Search::new(&file.route, peer.journal().role, network, carrier)?;
        Ok(Self { peer, file, search, connection: None, reported: (None, None), is_removed: false })
    }

    pub async fn run(
        mut self,
        commands: Commands,
        report: &dyn Fn(Event),
    ) -> Result<(), LinkError> {
        let mut outcome = self.play(commands, report).await;
        let is_spent = outcome.as_ref().is_err_and(LinkError::ends_invitation);
        if let Some(storage) = &self.file.storage
            && (self.is_removed || (is_spent && !self.peer.has_game()))
        {
            outcome = remove_series(&**storage, &self.peer.journal().name()).await.and(outcome);
        }
        if let Some(connection) = self.connection {
            let _ = timeout(SHUTDOWN_TIMEOUT, connection.finish()).await;
        }
        self.search.close().await;
        outcome
    }

    async fn play(
        &mut self,
        mut commands: Commands,
        report: &dyn Fn(Event),
    ) -> Result<(), LinkError> {
        let (notify, mut new_connections) = mpsc::channel(4);
        let mut last_tick = Instant::now();
        // Once there is an outcome, one more flush saves the game and tells the friend.
        let mut outcome = None;
        loop {
            if !self.peer.is_accepted() && self.search.invitation.has_expired() {
                return Err(LinkError::ExpiredInvitation);
            }
            self.flush(report).await?;
            if let Some(outcome) = outcome {
                return outcome;
            }
            self.search.go_on(&mut self.peer, &mut self.file.route, &notify).await?;
            if !self.peer.has_connection() {
                self.connection = None;
            }
            self.flush(report).await?;
            self.report_search(report);
            let tick = if self.peer.do_clocks_run() { CLOCK_TICK } else { IDLE_TICK };
            let input = tokio::select! {
                command = commands.recv() => Input::Command(command),
                Some(new) = new_connections.recv() => Input::Connected(new),
                Some(frame) = async { Some(self.connection.as_mut()?.receive().await) } => {
                    Input::Received(frame)
                }
                () = sleep(tick) => Input::Tick,
            };
            let now = Instant::now();
            let elapsed = now - std::mem::replace(&mut last_tick, now);
            self.peer.advance_time(elapsed);
            self.search.advance_time(elapsed).await;
            match input {
                Input::Command(Some(command)) => {
                    self.obey(command)?;
                    outcome = self.is_removed.then_some(Ok(()));
                }
                Input::Command(None) => {
                    // A closed peer sends no more entries, so those go first.
                    outcome = Some(self.flush(report).await);
                    self.peer.close(CloseReason::Closing);
                }
                Input::Connected(new) => self.adopt(new).await?,
                Input::Received(Some(Ok(bytes))) => {
                    outcome = self.peer.receive(&bytes).err().map(Err)
                }
                Input::Received(Some(Err(violation))) => {
                    outcome = self.peer.refuse(violation).err().map(Err)
                }
                Input::Received(None) => self.peer.disconnect(),
                Input::Tick => {}
            }
        }
    }

    fn obey(&mut self, command: Command) -> Result<(), LinkError> {
        match command {
            Command::Remove => self.is_removed = true,
            Command::Decline => self.is_removed = !self.peer.has_game(),
            Command::Consent => {
                self.search.consent(&mut self.file.route)?;
                self.peer.mark_unsaved();
            }
            _ => {}
        }
        self.peer.command(command);
        Ok(())
    }

    async fn adopt(&mut self, new: NewConnection) -> Result<(), LinkError> {
        self.file.check_is_current().await?;
        self.file.hold().await;
        match new {
            NewConnection::ToHost(connection) => {
                self.peer.connect();
                self.connection = Some(connection);
            }
            NewConnection::FromGuest { connection, key, first_message } => {
                let first_message = first_message.map_err(CloseReason::Violation);
                if let Err(reason) = first_message.and_then(|bytes| self.peer.accept(key, &bytes)) {
                    connection.send(Message::Close(reason));
                } else if let Some(old) = self.connection.replace(connection) {
                    old.send(Message::Close(CloseReason::Replaced));
                }
            }
        }
        self.search.note_connection();
        Ok(())
    }

    /// Saves the journal, and only then sends messages and reports events.
    async fn flush(&mut self, report: &dyn Fn(Event)) -> Result<(), LinkError> {
        let storage = self.file.storage.clone().filter(|_| self.peer.needs_saving());
        let mut flush = || {
            self.peer
                .flush(|journal| if self.is_removed { Ok(()) } else { self.file.save(journal) })
        };
        let messages = match storage {
            Some(storage) => transaction(&*storage, || Ok(flush()))
                .await
                .map_err(|error| LinkError::SaveFailed(error.to_string()))??,
            None => flush()?,
        };
        if let Some(connection) = &self.connection {
            messages.into_iter().for_each(|message| connection.send(message));
        }
        if let Some(view) = self.peer.take_view() {
            report(Event::View(Box::new(view)));
        }
        self.peer.take_notifications().into_iter().map(Event::Notification).for_each(report);
        Ok(())
    }

    fn report_search(&mut self, report: &dyn Fn(Event)) {
        let (invitation, obstacle) = &mut self.reported;
        if let Some(text) = self.search.text_to_send(&self.peer)
            && invitation.as_ref() != Some(&text)
        {
            report(Event::Invitation(invitation.insert(text).clone()));
        }
        let current = self.search.obstacle(&self.peer, &self.file.route);
        if std::mem::replace(obstacle, current.clone()) != current {
            report(Event::Obstacle(current));
        }
    }
}
