//! One connection to the friend. Each message is sent as its length in four bytes, big-endian, and
//! then its bytes.

use std::io;
use std::time::Duration;

use iroh::endpoint::{Incoming, RecvStream, SendStream};
use iroh::{Endpoint, EndpointAddr};
use n0_future::task::{self, AbortOnDropHandle, JoinHandle};
use n0_future::time::{MissedTickBehavior, interval, timeout};
use n0_future::{FuturesUnordered, SinkExt, StreamExt};
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::sync::mpsc;
use tokio_util::bytes::Bytes;
use tokio_util::codec::{FramedRead, FramedWrite, LengthDelimitedCodec};

use crate::message::{MAX_MESSAGE_BYTES, Message, Violation};
use crate::secret::Secret;

#[cfg(test)]
mod tests;

pub const ALPN: &[u8] = b"shashki";
/// A handshake takes several round trips, and on a mobile network each may take seconds.
const CONNECT_TIMEOUT: Duration = Duration::from_secs(15);
/// QUIC waits ever longer for a host that is away, so a guest begins another attempt this often.
const ATTEMPT_INTERVAL: Duration = Duration::from_secs(4);
const SEND_TIMEOUT: Duration = Duration::from_secs(6);
/// The last message is given this long to arrive.
const CLOSE_TIMEOUT: Duration = Duration::from_secs(2);
/// A host waits for the first message of at most this many connections.
const MAX_HANDSHAKES: usize = 16;

/// The bytes of one message, unless it is too large.
pub type Frame = Result<Vec<u8>, Violation>;

pub struct Connection {
    outgoing: mpsc::UnboundedSender<Message>,
    incoming: FramedRead<RecvStream, LengthDelimitedCodec>,
    writer: JoinHandle<()>,
}

pub enum NewConnection {
    ToHost(Connection),
    FromGuest { connection: Connection, key: Secret, first_message: Frame },
}

impl Connection {
    fn new(quic: iroh::endpoint::Connection, sending: SendStream, receiving: RecvStream) -> Self {
        let (outgoing, unsent) = mpsc::unbounded_channel();
        let writer = task::spawn(write(quic, sending, unsent));
        Self { outgoing, incoming: frame_reader(receiving), writer }
    }

    pub fn send(&self, message: Message) {
        // If the connection has ended, `receive` says so.
        let _ = self.outgoing.send(message);
    }

    /// `None` when the connection has ended. Nothing is lost if the future is dropped.
    pub async fn receive(&mut self) -> Option<Frame> {
        next_frame(&mut self.incoming).await
    }

    /// Waits until what has been sent has arrived.
    pub async fn finish(self) {
        drop(self.outgoing);
        let _ = self.writer.await;
    }
}

fn frame_reader<R: AsyncRead>(input: R) -> FramedRead<R, LengthDelimitedCodec> {
    LengthDelimitedCodec::builder().max_frame_length(MAX_MESSAGE_BYTES).new_read(input)
}

fn frame_writer<W: AsyncWrite>(output: W) -> FramedWrite<W, LengthDelimitedCodec> {
    FramedWrite::new(output, LengthDelimitedCodec::new())
}

async fn next_frame(
    frames: &mut FramedRead<impl AsyncRead + Unpin, LengthDelimitedCodec>,
) -> Option<Frame> {
    match frames.next().await? {
        Ok(bytes) => Some(Ok(bytes.into())),
        Err(error) if error.kind() == io::ErrorKind::InvalidData => Some(Err(Violation::TooLarge)),
        Err(_) => None,
    }
}

async fn write(
    quic: iroh::endpoint::Connection,
    stream: SendStream,
    mut unsent: mpsc::UnboundedReceiver<Message>,
) {
    let mut frames = frame_writer(stream);
    while let Some(message) = unsent.recv().await {
        let sent = timeout(SEND_TIMEOUT, frames.send(Bytes::from(message.encode()))).await;
        if !matches!(sent, Ok(Ok(()))) {
            break;
        } else if let Message::Close(_) = message {
            // Closing here could overtake the message, so the friend closes on reading it.
            let _ = timeout(CLOSE_TIMEOUT, quic.closed()).await;
            break;
        }
    }
    quic.close(0_u8.into(), b"");
}

/// Tries to connect to the host until it answers.
pub async fn connect(endpoint: Endpoint, host: EndpointAddr, notify: mpsc::Sender<NewConnection>) {
    let mut attempts = FuturesUnordered::new();
    let mut next_attempt = interval(ATTEMPT_INTERVAL);
    next_attempt.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let connection = loop {
        tokio::select! {
            _ = next_attempt.tick() => attempts.push(timeout(CONNECT_TIMEOUT, attempt(&endpoint, &host))),
            Some(ended) = attempts.next() => if let Ok(Some(connection)) = ended {
                break connection;
            }
        }
    };
    let _ = notify.send(NewConnection::ToHost(connection)).await;
}

async fn attempt(endpoint: &Endpoint, host: &EndpointAddr) -> Option<Connection> {
    let quic = endpoint.connect(host.clone(), ALPN).await.ok()?;
    let (send, receive) = quic.open_bi().await.ok()?;
    Some(Connection::new(quic, send, receive))
}

/// Passes on each incoming connection with its first message.
pub async fn listen(endpoint: Endpoint, notify: mpsc::Sender<NewConnection>) {
    let mut handshakes: Vec<AbortOnDropHandle<_>> = Vec::new();
    while let Some(incoming) = endpoint.accept().await {
        // The oldest is dropped, so that idle connections cannot keep the guest out.
        if handshakes.len() == MAX_HANDSHAKES {
            drop(handshakes.remove(0));
        }
        let handshake = timeout(CONNECT_TIMEOUT, accept(incoming, notify.clone()));
        handshakes.push(AbortOnDropHandle::new(task::spawn(handshake)));
    }
}

async fn accept(incoming: Incoming, notify: mpsc::Sender<NewConnection>) -> Option<()> {
    let quic = incoming.await.ok()?;
    let key = Secret(*quic.remote_id().as_bytes());
    let (send, receive) = quic.accept_bi().await.ok()?;
    let mut connection = Connection::new(quic, send, receive);
    let first_message = connection.receive().await?;
    notify.send(NewConnection::FromGuest { connection, key, first_message }).await.ok()
}
