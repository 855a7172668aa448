//! One connection to the friend. Each message goes as its length in four bytes, and its bytes.

use std::time::Duration;

use iroh::endpoint::{Connection, Incoming, RecvStream, SendStream};
use iroh::{Endpoint, EndpointAddr};
use n0_future::task::{self, AbortOnDropHandle, JoinHandle};
use n0_future::time::{sleep, timeout};
use tokio::sync::mpsc;

use crate::{Fault, MAX_MESSAGE_BYTES, Message, Secret};

pub const ALPN: &[u8] = b"shashki";
const TIME_TO_CONNECT: Duration = Duration::from_secs(6);
const BETWEEN_CALLS: Duration = Duration::from_millis(200);
/// A goodbye is given this long to arrive.
const TIME_TO_FINISH: Duration = Duration::from_secs(2);
/// A host lets no more connections than this wait at the door.
const MAX_CALLERS: usize = 16;

pub struct Line {
    outgoing: mpsc::UnboundedSender<Message>,
    incoming: mpsc::Receiver<Result<Vec<u8>, Fault>>,
    writer: JoinHandle<()>,
    _reader: AbortOnDropHandle<Option<()>>,
}

/// The other end of a new line.
pub enum Caller {
    Host(Line),
    Guest { line: Line, key: Secret, knock: Result<Vec<u8>, Fault> },
}

impl Line {
    fn new(connection: Connection, sending: SendStream, receiving: RecvStream) -> Self {
        let (outgoing, unsent) = mpsc::unbounded_channel();
        let (received, incoming) = mpsc::channel(16);
        let writer = task::spawn(write(connection, sending, unsent));
        Self {
            outgoing,
            incoming,
            writer,
            _reader: AbortOnDropHandle::new(task::spawn(read(receiving, received))),
        }
    }

    pub fn send(&self, message: Message) {
        // A connection that has ended is noticed by its reader.
        let _ = self.outgoing.send(message);
    }

    /// `None` when the connection has ended. With no line, it waits for ever.
    pub async fn receive(line: Option<&mut Self>) -> Option<Result<Vec<u8>, Fault>> {
        match line {
            Some(line) => line.incoming.recv().await,
            None => std::future::pending().await,
        }
    }

    /// Waits until what has been sent has arrived.
    pub async fn finish(self) {
        drop(self.outgoing);
        let _ = self.writer.await;
    }
}

async fn write(
    connection: Connection,
    mut stream: SendStream,
    mut unsent: mpsc::UnboundedReceiver<Message>,
) {
    while let Some(message) = unsent.recv().await {
        let bytes = message.encode();
        let frame = [&(bytes.len() as u32).to_be_bytes(), &bytes[..]].concat();
        if !matches!(timeout(TIME_TO_CONNECT, stream.write_all(&frame)).await, Ok(Ok(()))) {
            break;
        } else if let Message::Goodbye(_) = message {
            // Closing could overtake the goodbye, so the friend is left to close on reading it.
            let _ = timeout(TIME_TO_FINISH, connection.closed()).await;
            break;
        }
    }
    connection.close(0_u8.into(), b"");
}

async fn read(
    mut stream: RecvStream,
    received: mpsc::Sender<Result<Vec<u8>, Fault>>,
) -> Option<()> {
    loop {
        let mut length = [0; 4];
        stream.read_exact(&mut length).await.ok()?;
        let length = u32::from_be_bytes(length) as usize;
        if length > MAX_MESSAGE_BYTES {
            return received.send(Err(Fault::TooLarge)).await.ok();
        }
        let mut bytes = vec![0; length];
        stream.read_exact(&mut bytes).await.ok()?;
        received.send(Ok(bytes)).await.ok()?;
    }
}

/// Calls the host until it answers.
pub async fn dial(endpoint: Endpoint, host: EndpointAddr, bell: mpsc::Sender<Caller>) {
    let call = async || {
        let connection = endpoint.connect(host.clone(), ALPN).await.ok()?;
        let (send, receive) = connection.open_bi().await.ok()?;
        Some(Line::new(connection, send, receive))
    };
    loop {
        if let Ok(Some(line)) = timeout(TIME_TO_CONNECT, call()).await {
            let _ = bell.send(Caller::Host(line)).await;
            return;
        }
        sleep(BETWEEN_CALLS).await;
    }
}

/// Passes on each caller with its first message.
pub async fn listen(endpoint: Endpoint, bell: mpsc::Sender<Caller>) {
    let mut at_door: Vec<AbortOnDropHandle<_>> = Vec::new();
    while let Some(incoming) = endpoint.accept().await {
        // The oldest gives way, so that idle callers cannot keep the guest out.
        if at_door.len() == MAX_CALLERS {
            drop(at_door.remove(0));
        }
        let greeting = timeout(TIME_TO_CONNECT, hear_knock(incoming, bell.clone()));
        at_door.push(AbortOnDropHandle::new(task::spawn(greeting)));
    }
}

async fn hear_knock(incoming: Incoming, bell: mpsc::Sender<Caller>) -> Option<()> {
    let connection = incoming.await.ok()?;
    let key = Secret(*connection.remote_id().as_bytes());
    let (send, receive) = connection.accept_bi().await.ok()?;
    let mut line = Line::new(connection, send, receive);
    let knock = line.incoming.recv().await?;
    bell.send(Caller::Guest { line, key, knock }).await.ok()
}
