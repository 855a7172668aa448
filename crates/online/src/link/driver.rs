//! The loop that feeds a [`Peer`] with commands, messages and time, and sends what it has to say.

use std::time::Duration;

use iroh::{Endpoint, EndpointAddr, Watcher};
use n0_future::task::{self, AbortOnDropHandle};
use n0_future::time::{Instant, sleep, timeout};
use shashki_records::storage::transaction;
use tokio::sync::mpsc;

use super::connection::{self, Connection, Frame, NewConnection};
use super::store::SeriesFile;
use crate::error::LinkError;
use crate::message::{CloseReason, Message};
use crate::peer::Peer;
use crate::role::PeerRole;
use crate::view::{Command, Commands, Event};

/// The peer is told the time at least this often, so a flag fall is noticed at most this late.
const TICK: Duration = Duration::from_millis(100);
/// A guest who has not yet accepted the invitation gives up on the host after this long.
const HOST_TIMEOUT: Duration = Duration::from_secs(10);
const SHUTDOWN_TIMEOUT: Duration = Duration::from_secs(1);

pub struct Driver {
    peer: Peer,
    file: SeriesFile,
    endpoint: Endpoint,
    /// As much of the host's address as this side may use.
    host: EndpointAddr,
    connection: Option<Connection>,
    /// The task with which a host listens, or a guest tries to connect.
    connector: Option<AbortOnDropHandle<()>>,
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
    pub fn new(peer: Peer, file: SeriesFile, endpoint: Endpoint, host: EndpointAddr) -> Self {
        Self { peer, file, endpoint, host, connection: None, connector: None }
    }

    pub async fn run(
        mut self,
        commands: Commands,
        report: &dyn Fn(Event),
    ) -> Result<(), LinkError> {
        let outcome = self.play(commands, report).await;
        self.connector = None;
        if let Some(connection) = self.connection {
            let _ = timeout(SHUTDOWN_TIMEOUT, connection.finish()).await;
        }
        let _ = timeout(SHUTDOWN_TIMEOUT, self.endpoint.close()).await;
        outcome
    }

    async fn play(
        &mut self,
        mut commands: Commands,
        report: &dyn Fn(Event),
    ) -> Result<(), LinkError> {
        let (notify, mut new_connections) = mpsc::channel(4);
        let mut last_tick = Instant::now();
        let mut last_connected = Instant::now();
        // Once there is an outcome, one more flush saves the game and tells the friend.
        let mut outcome = None;
        loop {
            self.flush(report).await?;
            if let Some(outcome) = outcome {
                return outcome;
            }
            if self.peer.has_connection() {
                last_connected = Instant::now();
            } else {
                self.connection = None;
                self.seek_connection(&notify, last_connected.elapsed())?;
            }
            let input = tokio::select! {
                command = commands.recv() => Input::Command(command),
                Some(new) = new_connections.recv() => Input::Connected(new),
                Some(frame) = async { Some(self.connection.as_mut()?.receive().await) } => {
                    Input::Received(frame)
                }
                () = sleep(TICK) => Input::Tick,
            };
            let now = Instant::now();
            self.peer.advance_time(now - std::mem::replace(&mut last_tick, now));
            match input {
                Input::Command(Some(command)) => {
                    outcome = matches!(command, Command::Decline).then_some(Ok(()));
                    self.peer.command(command);
                }
                Input::Command(None) => {
                    // A closed peer sends no more entries, so those go first.
                    outcome = Some(self.flush(report).await);
                    self.peer.close(CloseReason::Closing);
                }
                Input::Connected(new) => self.adopt(new),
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

    fn seek_connection(
        &mut self,
        notify: &mpsc::Sender<NewConnection>,
        waited: Duration,
    ) -> Result<(), LinkError> {
        let role = self.peer.journal().role;
        if role == PeerRole::Guest && !self.peer.is_accepted() && waited > HOST_TIMEOUT {
            return Err(self.why_unreachable());
        }
        self.connector.get_or_insert_with(|| {
            let endpoint = self.endpoint.clone();
            let notify = notify.clone();
            AbortOnDropHandle::new(match role {
                PeerRole::Host => task::spawn(connection::listen(endpoint, notify)),
                PeerRole::Guest => {
                    task::spawn(connection::connect(endpoint, self.host.clone(), notify))
                }
            })
        });
        Ok(())
    }

    fn adopt(&mut self, new: NewConnection) {
        match new {
            NewConnection::ToHost(connection) => {
                self.peer.connect();
                self.connection = Some(connection);
                self.connector = None;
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
    }

    /// Saves the journal, and only then sends messages and reports events.
    async fn flush(&mut self, report: &dyn Fn(Event)) -> Result<(), LinkError> {
        let storage = self.file.storage.clone().filter(|_| self.peer.needs_saving());
        let mut flush = || self.peer.flush(|journal| self.file.save(journal));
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

    /// Why the host has not answered, as far as can be told from here.
    fn why_unreachable(&self) -> LinkError {
        let is_relayed =
            self.endpoint.home_relay_status().get().iter().any(|relay| relay.is_connected());
        match self.host.relay_urls().next() {
            Some(url) if !is_relayed => LinkError::RelayUnreachable(url.to_string()),
            _ => LinkError::HostUnreachable,
        }
    }
}
