//! Opens iroh's endpoint so that it contacts the relay that it is given, and nobody else.

use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::time::Duration;

use iroh::dns::DnsResolver;
use iroh::endpoint::{BindOpts, presets};
use iroh::{Endpoint, RelayConfig, RelayMap, RelayMode, RelayUrl, SecretKey};
use n0_future::time::timeout;

use super::line::ALPN;
use crate::online::{Journal, Network, Trouble};

const TIME_TO_REACH_RELAY: Duration = Duration::from_secs(6);

pub fn relay_url(text: &str) -> Result<RelayUrl, Trouble> {
    let is_web = |url: &RelayUrl| matches!(url.scheme(), "http" | "https");
    text.parse().ok().filter(is_web).ok_or_else(|| Trouble::BadRelay(text.to_owned()))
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
) -> Result<Endpoint, Trouble> {
    let failed = |error: &dyn std::error::Error| Trouble::Network(format!("{error:#}"));
    let mut builder = Endpoint::builder(presets::Minimal)
        .secret_key(SecretKey::from_bytes(&journal.seed.derive(b"endpoint").0))
        .alpns(vec![ALPN.to_vec()])
        .dns_resolver(DnsResolver::builder().with_system_defaults().disable_fallback().build())
        .relay_mode(relays)
        .clear_ip_transports();
    let addresses = match network.listen {
        _ if network.is_relay_only => vec![],
        Some(only) if only.port() == 0 => vec![SocketAddr::new(only.ip(), port)],
        Some(only) => vec![only],
        None => vec![(Ipv4Addr::UNSPECIFIED, port).into(), (Ipv6Addr::UNSPECIFIED, 0).into()],
    };
    for (place, address) in addresses.into_iter().enumerate() {
        // Many machines have no IPv6.
        let options = BindOpts::default().set_is_required(place == 0);
        builder = builder.bind_addr_with_opts(address, options).map_err(|error| failed(&error))?;
    }
    builder.bind().await.map_err(|error| failed(&error))
}

pub async fn reaches_relay(endpoint: &Endpoint) -> bool {
    timeout(TIME_TO_REACH_RELAY, endpoint.online()).await.is_ok()
}
