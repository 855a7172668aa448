//! What a browser cannot have: direct connections, a runtime to poll their sockets, and a relay server.

use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};

use iroh::Endpoint;
use iroh::dns::DnsResolver;
use iroh::endpoint::{BindOpts, Builder};
use iroh_relay::server::{RelayConfig, Server, ServerConfig};

use crate::error::LinkError;
use crate::plan::Network;

pub fn block_on(work: impl Future<Output = Result<(), LinkError>>) -> Result<(), LinkError> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    runtime.map_err(LinkError::network)?.block_on(work)
}

/// Relays for anyone who can reach the address, until the program is ended. `announce` is given
/// the relay's URL.
pub fn serve_relay(address: SocketAddr, announce: impl FnOnce(String)) -> Result<(), LinkError> {
    block_on(async {
        let mut config = ServerConfig::default();
        config.relay = Some(RelayConfig::new(address));
        let server = Server::spawn(config).await.map_err(LinkError::network)?;
        announce(format!("http://{}", server.http_addr().unwrap_or(address)));
        std::future::pending().await
    })
}

pub(super) fn configure(
    builder: Builder,
    network: &Network,
    port: u16,
) -> Result<Builder, LinkError> {
    let mut builder = builder
        .dns_resolver(DnsResolver::builder().with_system_defaults().disable_fallback().build())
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
        builder = builder.bind_addr_with_opts(address, options).map_err(LinkError::network)?;
    }
    Ok(builder)
}

pub(super) fn port_of(endpoint: &Endpoint) -> u16 {
    endpoint.bound_sockets().first().map_or(0, SocketAddr::port)
}
