//! Carries a [`Peer`]'s messages over iroh, and saves its journal.

mod endpoint;
mod invitation;
mod keep;
mod line;
#[cfg_attr(target_family = "wasm", path = "no_sockets.rs")]
mod sockets;
mod start;

use std::sync::Arc;
use std::time::Duration;

use n0_future::time::{Instant, sleep, timeout};
use shashki_records::storage::{Storage, transaction};
#[cfg(not(target_family = "wasm"))]
pub use sockets::{block_on, serve_relay};
use tokio::sync::mpsc;

use self::line::{Caller, Line};
use self::start::Seat;
use super::{Command, Commands, Event, Farewell, Fault, LinkError, Message, Network, Plan, Role};

pub const IS_BUILT: bool = true;

/// The peer is told the time at least this often, which is how late a flag can fall.
const TICK: Duration = Duration::from_millis(100);
/// A guest who has not yet accepted gives up on the host after this long.
const PATIENCE: Duration = Duration::from_secs(10);
const TIME_TO_CLOSE: Duration = Duration::from_secs(1);

/// Plays until the controls are dropped. Outside a browser it has to be run by [`block_on`].
pub async fn run(
    plan: Plan,
    network: &Network,
    storage: Option<Arc<dyn Storage>>,
    commands: Commands,
    report: &dyn Fn(Event),
) -> Result<(), LinkError> {
    let mut seat = start::take_seat(plan, network, storage, report).await?;
    let outcome = play(&mut seat, commands, report).await;
    let _ = timeout(TIME_TO_CLOSE, seat.endpoint.close()).await;
    outcome
}

/// Whether this machine has the key to the series, which a backup leaves behind.
pub fn can_resume(storage: &dyn Storage, series: &str) -> bool {
    storage.written(&keep::key_of(series)).is_some()
}

pub fn check_invitation(text: &str) -> Result<(), LinkError> {
    invitation::Invitation::find_in(text).map(drop)
}

pub fn check_relay(url: &str) -> Result<(), LinkError> {
    endpoint::relay_url(url).map(drop)
}

async fn play(
    seat: &mut Seat,
    mut commands: Commands,
    report: &dyn Fn(Event),
) -> Result<(), LinkError> {
    let (bell, mut callers) = mpsc::channel(4);
    let (mut line, mut calling) = (None::<Line>, None);
    let (mut last_tick, mut last_connected) = (Instant::now(), Instant::now());
    let mut outcome = None;
    loop {
        if let Err(trouble) = seat.flush(line.as_ref(), report).await {
            outcome = Some(Err(trouble));
        }
        if let Some(outcome) = outcome {
            if let Some(line) = line {
                let _ = timeout(TIME_TO_CLOSE, line.finish()).await;
            }
            return outcome;
        }
        if seat.peer.has_connection() {
            last_connected = Instant::now();
        } else {
            line = None;
            if seat.role() == Role::Guest
                && !seat.peer.is_accepted()
                && last_connected.elapsed() > PATIENCE
            {
                return Err(seat.unreachable());
            }
            calling.get_or_insert_with(|| seat.call(bell.clone()));
        }

        let happening = tokio::select! {
            command = commands.recv() => Happening::Command(command),
            Some(caller) = callers.recv() => Happening::Caller(caller),
            received = Line::receive(line.as_mut()) => Happening::Received(received),
            () = sleep(TICK) => Happening::Tick,
        };
        let now = Instant::now();
        seat.peer.pass(now - std::mem::replace(&mut last_tick, now));
        match happening {
            Happening::Tick => {}
            Happening::Command(Some(command)) => {
                outcome = matches!(command, Command::Decline).then_some(Ok(()));
                seat.peer.command(command);
            }
            Happening::Command(None) => {
                // What is still unsent goes out before the goodbye.
                outcome = Some(seat.flush(line.as_ref(), report).await);
                seat.peer.hang_up(Farewell::Closing);
            }
            Happening::Received(Some(Ok(bytes))) => {
                outcome = seat.peer.receive(&bytes).err().map(Err)
            }
            Happening::Received(Some(Err(fault))) => {
                outcome = seat.peer.refuse(fault).err().map(Err)
            }
            Happening::Received(None) => seat.peer.disconnect(),
            Happening::Caller(Caller::Host(new)) => {
                seat.peer.knock();
                line = Some(new);
                calling = None;
            }
            Happening::Caller(Caller::Guest { line: new, key, knock }) => {
                let knock = knock.map_err(Farewell::Fault);
                let (dropped, why) =
                    match knock.and_then(|knock| seat.peer.answer_door(key, &knock)) {
                        Ok(()) => (line.replace(new), Farewell::Replaced),
                        Err(why) => (Some(new), why),
                    };
                if let Some(dropped) = dropped {
                    dropped.send(Message::Goodbye(why));
                }
            }
        }
    }
}

enum Happening {
    /// `None` when the controls have been dropped.
    Command(Option<Command>),
    Caller(Caller),
    /// `None` when the connection has ended.
    Received(Option<Result<Vec<u8>, Fault>>),
    Tick,
}

impl Seat {
    /// Saves, and only then sends and shows.
    async fn flush(
        &mut self,
        line: Option<&Line>,
        report: &dyn Fn(Event),
    ) -> Result<(), LinkError> {
        let storage = self.file.storage.clone().filter(|_| self.peer.needs_saving());
        let mut flush = || self.peer.flush(|journal| self.file.save(journal));
        let messages = match storage {
            Some(storage) => transaction(&*storage, || Ok(flush()))
                .await
                .map_err(|error| LinkError::Unsaved(error.to_string()))?,
            None => flush(),
        };
        for message in messages? {
            if let Some(line) = line {
                line.send(message);
            }
        }
        if let Some(view) = self.peer.take_view() {
            report(Event::View(Box::new(view)));
        }
        self.peer.take_news().into_iter().map(Event::News).for_each(report);
        Ok(())
    }
}
