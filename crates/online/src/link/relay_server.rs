//! `shashki relay`: iroh's relay server, behind a gate that limits each client's address.
//!
//! The server limits only the rate of each connection, and does not say where one comes from. So
//! it listens on loopback, and the gate passes connections on to it.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use iroh_relay::server::{ClientRateLimit, RelayConfig, Server, ServerConfig};
use tokio::io::{self, AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpSocket, TcpStream};
use tokio::time::sleep;

use super::sockets::block_on;
use crate::error::LinkError;

#[cfg(test)]
mod tests;

const MAX_CONNECTIONS: usize = 4_000;
/// A whole club may be behind one address, and each player has a connection for each friend.
const MAX_CONNECTIONS_PER_ADDRESS: usize = 1_000;
const NEW_CONNECTIONS_PER_ADDRESS: Rate = Rate { per_second: 200, burst: 2_000 };
const BYTES_PER_ADDRESS: Rate = Rate { per_second: 4 << 20, burst: 8 << 20 };
const BYTES_PER_CONNECTION: Rate = Rate { per_second: 64 << 10, burst: 256 << 10 };
/// A connection takes three file descriptors: two in the gate and one in the server.
const DESCRIPTORS_PER_CONNECTION: usize = 3;

/// Relays for anyone who can reach the address, until the program is ended. `announce` is given
/// the relay's URL.
pub fn serve_relay(address: SocketAddr, announce: impl FnOnce(String)) -> Result<(), LinkError> {
    block_on(async {
        // With a lower limit it serves fewer clients.
        let _ = rlimit::increase_nofile_limit(
            ((DESCRIPTORS_PER_CONNECTION + 1) * MAX_CONNECTIONS) as u64,
        );
        let server = Server::spawn(server_config()).await.map_err(LinkError::network)?;
        let inner =
            server.http_addr().ok_or_else(|| LinkError::network("the relay has no port"))?;
        run_gate(address, inner, announce).await.map_err(LinkError::network)
    })
}

fn server_config() -> ServerConfig {
    let mut relay = RelayConfig::new((Ipv4Addr::LOCALHOST, 0));
    relay.limits.client_rx = NonZeroU32::new(BYTES_PER_CONNECTION.per_second).map(|rate| {
        let mut limit = ClientRateLimit::new(rate);
        limit.max_burst_bytes = NonZeroU32::new(BYTES_PER_CONNECTION.burst);
        limit
    });
    relay.key_cache_capacity = Some(MAX_CONNECTIONS);
    let mut config = ServerConfig::default();
    config.relay = Some(relay);
    config
}

async fn run_gate(
    address: SocketAddr,
    server: SocketAddr,
    announce: impl FnOnce(String),
) -> io::Result<()> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows this option would let another program take the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    let listener = socket.listen(MAX_CONNECTIONS_PER_ADDRESS as u32)?;
    announce(format!("http://{}", listener.local_addr()?));
    let mut gate = Gate::default();
    loop {
        match listener.accept().await {
            Ok((client, from)) => {
                if let Some(ticket) = gate.admit(from.ip(), Instant::now()) {
                    tokio::spawn(pass_on(client, server, ticket));
                }
            }
            // Descriptors have run out, or the client has already gone.
            Err(_) => sleep(Duration::from_millis(10)).await,
        }
    }
}

async fn pass_on(mut client: TcpStream, server: SocketAddr, ticket: Ticket) -> io::Result<()> {
    let mut server = TcpStream::connect(server).await?;
    client.set_nodelay(true)?;
    server.set_nodelay(true)?;
    let (mut from_client, mut to_client) = client.split();
    let (mut from_server, mut to_server) = server.split();
    let inwards = async {
        let mut buffer = [0; 4096];
        while let count @ 1.. = from_client.read(&mut buffer).await? {
            let wait = ticket.charge(count as u32, Instant::now());
            if !wait.is_zero() {
                sleep(wait).await;
            }
            to_server.write_all(&buffer[..count]).await?;
        }
        Ok(())
    };
    tokio::select! {
        ended = inwards => ended,
        ended = io::copy(&mut from_server, &mut to_client) => ended.map(drop),
    }
}

#[derive(Clone, Copy)]
struct Rate {
    per_second: u32,
    burst: u32,
}

impl Rate {
    /// The generic cell rate algorithm. `paid_until` is when all that was used will have been earned.
    /// Returns the new such time, and how long this use has to wait.
    fn spend(self, amount: u32, paid_until: Instant, now: Instant) -> (Instant, Duration) {
        let time_for = |amount| Duration::from_secs(1) * amount / self.per_second;
        let paid_until = paid_until.max(now) + time_for(amount);
        (paid_until, (paid_until - now).saturating_sub(time_for(self.burst)))
    }
}

#[derive(Default)]
struct Gate {
    clients: HashMap<IpAddr, Client>,
    /// Each open connection holds a clone.
    everyone: Arc<()>,
}

struct Client {
    connections_paid_until: Instant,
    /// Each of its open connections holds a clone.
    bytes_paid_until: Arc<Mutex<Instant>>,
}

/// A connection counts against the limits for as long as it has this.
struct Ticket {
    bytes_paid_until: Arc<Mutex<Instant>>,
    _everyone: Arc<()>,
}

impl Client {
    fn connections(&self) -> usize {
        Arc::strong_count(&self.bytes_paid_until) - 1
    }
}

impl Gate {
    fn admit(&mut self, address: IpAddr, now: Instant) -> Option<Ticket> {
        if Arc::strong_count(&self.everyone) > MAX_CONNECTIONS {
            return None;
        } else if self.clients.len() > 2 * MAX_CONNECTIONS {
            self.clients.retain(|_, client| client.connections() > 0);
        }
        let client = self.clients.entry(network_of(address)).or_insert_with(|| Client {
            connections_paid_until: now,
            bytes_paid_until: Arc::new(Mutex::new(now)),
        });
        let (paid_until, wait) =
            NEW_CONNECTIONS_PER_ADDRESS.spend(1, client.connections_paid_until, now);
        if !wait.is_zero() || client.connections() >= MAX_CONNECTIONS_PER_ADDRESS {
            return None;
        }
        client.connections_paid_until = paid_until;
        let bytes_paid_until = Arc::clone(&client.bytes_paid_until);
        Some(Ticket { bytes_paid_until, _everyone: Arc::clone(&self.everyone) })
    }
}

impl Ticket {
    /// Returns how long these bytes have to wait.
    fn charge(&self, bytes: u32, now: Instant) -> Duration {
        let mut paid_until = self.bytes_paid_until.lock().expect("nothing panics with the lock");
        let (later, wait) = BYTES_PER_ADDRESS.spend(bytes, *paid_until, now);
        *paid_until = later;
        wait
    }
}

/// One IPv6 machine can use any address of its /64 network.
fn network_of(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => IpAddr::V6((address.to_bits() >> 64 << 64).into()),
        address => address,
    }
}
