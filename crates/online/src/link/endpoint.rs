//! Opens iroh's endpoint so that it contacts the relay that it is given, and nobody else.

use std::time::Duration;

use iroh::endpoint::presets;
use iroh::{Endpoint, RelayConfig, RelayMap, RelayMode, RelayUrl, SecretKey};
use n0_future::time::timeout;

use super::connection::ALPN;
use super::sockets;
use crate::error::LinkError;
use crate::journal::Journal;
use crate::plan::Network;

const RELAY_TIMEOUT: Duration = Duration::from_secs(6);

pub fn relay_url(text: &str) -> Result<RelayUrl, LinkError> {
    let is_web = |url: &RelayUrl| matches!(url.scheme(), "http" | "https");
    text.parse().ok().filter(is_web).ok_or_else(|| LinkError::BadRelay(text.to_owned()))
}

pub fn relay_mode(url: Option<&RelayUrl>) -> RelayMode {
    let Some(url) = url else { return RelayMode::Disabled };
    let mut relay = RelayConfig::from(url.clone());
    // Asking a relay for one's own outside address needs its certificate.
    if url.scheme() == "http" {
        relay.quic = None;
    }
    RelayMode::Custom(RelayMap::from(relay))
}

/// With `port` zero, any port will do.
pub async fn open(
    journal: &Journal,
    network: &Network,
    relays: RelayMode,
    port: u16,
) -> Result<Endpoint, LinkError> {
    let builder = Endpoint::builder(presets::Minimal)
        .secret_key(SecretKey::from_bytes(&journal.endpoint_key().0))
        .alpns(vec![ALPN.to_vec()])
        .relay_mode(relays);
    sockets::configure(builder, network, port)?.bind().await.map_err(LinkError::network)
}

pub async fn reaches_relay(endpoint: &Endpoint) -> bool {
    timeout(RELAY_TIMEOUT, endpoint.online()).await.is_ok()
}
