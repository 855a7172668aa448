//! What a browser does for itself or cannot have: certificates, a proxy, direct connections, and a
//! runtime to poll their sockets.

use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};

use hyper_util::client::proxy::matcher::Matcher;
use iroh::dns::DnsResolver;
use iroh::endpoint::{BindOpts, Builder};
use iroh::{Endpoint, RelayUrl};
use iroh_relay::tls::CaTlsConfig;

use super::carrier::Paths;
use crate::error::LinkError;
use crate::plan::Network;

pub fn block_on(work: impl Future<Output = Result<(), LinkError>>) -> Result<(), LinkError> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    runtime.map_err(LinkError::network)?.block_on(work)
}

pub(super) fn configure(
    builder: Builder,
    network: &Network,
    relay: Option<&RelayUrl>,
    paths: Paths,
) -> Result<Builder, LinkError> {
    let mut builder = builder
        .dns_resolver(DnsResolver::builder().with_system_defaults().disable_fallback().build())
        .clear_ip_transports();
    if let Some(relay) = relay {
        builder = with_system_proxy(builder, relay);
        // Loading the certificates fails on a system that has none, and plain HTTP needs none.
        if relay.scheme() == "https" {
            builder = builder.ca_tls_config(CaTlsConfig::system());
        }
    }
    let addresses = match (paths, network.listen) {
        (Paths::RelayOnly, _) => vec![],
        (Paths::Direct(port), Some(only)) if only.port() == 0 => vec![(only.ip(), port).into()],
        (Paths::Direct(_), Some(only)) => vec![only],
        (Paths::Direct(port), None) => {
            vec![(Ipv4Addr::UNSPECIFIED, port).into(), (Ipv6Addr::UNSPECIFIED, 0).into()]
        }
    };
    for (index, address) in addresses.into_iter().enumerate() {
        // Many machines have no IPv6.
        let options = BindOpts::default().set_is_required(index == 0);
        builder = builder.bind_addr_with_opts(address, options).map_err(LinkError::network)?;
    }
    Ok(builder)
}

/// iroh itself reads only the environment, and there it passes over `NO_PROXY`.
fn with_system_proxy(builder: Builder, relay: &RelayUrl) -> Builder {
    let uri = relay.as_str().parse().unwrap_or_default();
    let Some(proxy) = Matcher::from_system().intercept(&uri) else { return builder };
    match proxy.uri().to_string().parse() {
        Ok(url) if proxy.basic_auth().is_none() => builder.proxy_url(url),
        // The matcher leaves a password out of the address, and only the environment gives one.
        _ => builder.proxy_from_env(),
    }
}

pub(super) fn port_of(endpoint: &Endpoint) -> Option<u16> {
    endpoint.bound_sockets().first().map(SocketAddr::port)
}
