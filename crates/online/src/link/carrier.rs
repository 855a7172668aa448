//! iroh's endpoint, opened so that it contacts the relays that it is given and nobody else.

use std::net::SocketAddr;
use std::time::Duration;

use iroh::endpoint::presets;
use iroh::{
    Endpoint, EndpointAddr, RelayConfig, RelayMap, RelayMode, RelayUrl, SecretKey, Watcher,
};
use n0_future::task::{self, AbortOnDropHandle};
use n0_future::time::timeout;
use tokio::sync::mpsc;

use super::connection::{self, ALPN, NewConnection};
use super::sockets;
use crate::error::LinkError;
use crate::plan::Network;
use crate::secret::Secret;

pub const SHUTDOWN_TIMEOUT: Duration = Duration::from_secs(1);
/// By itself, iroh asks a relay that did not answer only every 25 seconds.
const RELAY_RETRY: Duration = Duration::from_secs(5);

/// Whether an endpoint has addresses of its own. iroh tells them to whoever connects.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Paths {
    RelayOnly,
    /// On this port if it is free. With zero, any will do.
    Direct(u16),
}

pub struct Carrier {
    endpoint: Endpoint,
    relays: Vec<RelayUrl>,
    pub is_direct: bool,
    /// How long no relay has been connected.
    pub without_relay: Duration,
    since_retry: Duration,
    listener: Option<AbortOnDropHandle<()>>,
    /// The task with which a guest calls the host, and the address that it calls.
    caller: Option<(EndpointAddr, AbortOnDropHandle<()>)>,
}

fn relay_config(url: &RelayUrl) -> RelayConfig {
    let mut relay = RelayConfig::from(url.clone());
    // Asking a relay for one's own outside address needs its certificate.
    if url.scheme() == "http" {
        relay.quic = None;
    }
    relay
}

impl Carrier {
    /// Of several relays, it takes the nearest.
    pub async fn open(
        key: Secret,
        network: &Network,
        relays: Vec<RelayUrl>,
        paths: Paths,
    ) -> Result<Self, LinkError> {
        let bind = async |paths| {
            let mode = if relays.is_empty() {
                RelayMode::Disabled
            } else {
                RelayMode::Custom(relays.iter().map(relay_config).collect::<RelayMap>())
            };
            let builder = Endpoint::builder(presets::Minimal)
                .secret_key(SecretKey::from_bytes(&key.0))
                .alpns(vec![ALPN.to_vec()])
                .relay_mode(mode);
            let builder = sockets::configure(builder, network, relays.first(), paths)?;
            builder.bind().await.map_err(LinkError::network)
        };
        let endpoint = match (bind(paths).await, paths) {
            // Another program has the old port.
            (Err(_), Paths::Direct(1..)) => bind(Paths::Direct(0)).await?,
            (bound, _) => bound?,
        };
        Ok(Self {
            endpoint,
            relays,
            is_direct: paths != Paths::RelayOnly,
            without_relay: Duration::ZERO,
            since_retry: Duration::ZERO,
            listener: None,
            caller: None,
        })
    }

    pub async fn close(self) {
        drop((self.listener, self.caller));
        let _ = timeout(SHUTDOWN_TIMEOUT, self.endpoint.close()).await;
    }

    pub fn relay(&self) -> Option<&RelayUrl> {
        self.relays.first()
    }

    pub fn connected_relay(&self) -> Option<RelayUrl> {
        let statuses = self.endpoint.home_relay_status().get();
        statuses.iter().find(|relay| relay.is_connected()).map(|relay| relay.url().clone())
    }

    /// Waits until a relay is connected, however long that takes.
    pub async fn online(&self) {
        self.endpoint.online().await;
    }

    /// Gives up the other relays, so that it stays where the invitation says.
    pub async fn stay_at(&mut self, relay: &RelayUrl) {
        for other in self.relays.extract_if(.., |url| url != relay).collect::<Vec<_>>() {
            self.endpoint.remove_relay(&other).await;
        }
    }

    pub async fn advance_time(&mut self, time: Duration) {
        let Some(relay) = self.relays.first() else { return };
        if self.connected_relay().is_some() {
            self.without_relay = Duration::ZERO;
            return;
        }
        self.without_relay += time;
        self.since_retry += time;
        if self.since_retry >= RELAY_RETRY {
            self.since_retry = Duration::ZERO;
            // Any change to the list of relays has iroh ask them again.
            self.endpoint.insert_relay(relay.clone(), relay_config(relay).into()).await;
        }
    }

    /// This endpoint's key, with no address.
    pub fn identity(&self) -> EndpointAddr {
        EndpointAddr::new(self.endpoint.id())
    }

    pub fn addresses(&self) -> Vec<SocketAddr> {
        self.endpoint.addr().ip_addrs().copied().collect()
    }

    pub fn port(&self) -> Option<u16> {
        sockets::port_of(&self.endpoint)
    }

    pub fn listen(&mut self, notify: &mpsc::Sender<NewConnection>) {
        self.listener.get_or_insert_with(|| {
            let listen = connection::listen(self.endpoint.clone(), notify.clone());
            AbortOnDropHandle::new(task::spawn(listen))
        });
    }

    /// Calls until the host answers, or this is asked to call another address.
    pub fn call(&mut self, host: EndpointAddr, notify: &mpsc::Sender<NewConnection>) {
        if self.caller.as_ref().is_none_or(|(called, _)| *called != host) {
            let call = connection::connect(self.endpoint.clone(), host.clone(), notify.clone());
            self.caller = Some((host, AbortOnDropHandle::new(task::spawn(call))));
        }
    }

    pub fn stop_calling(&mut self) {
        self.caller = None;
    }
}
