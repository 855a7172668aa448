//! A relay of one's own.

use std::net::SocketAddr;

use iroh_relay::server::{RelayConfig, Server, ServerConfig};

use crate::online::Trouble;

/// Relays for anyone who can reach the address, until the program is ended. `announce` is given
/// the relay's URL.
pub fn serve_relay(address: SocketAddr, announce: impl FnOnce(String)) -> Result<(), Trouble> {
    super::block_on(async {
        let mut config = ServerConfig::default();
        config.relay = Some(RelayConfig::new(address));
        let server =
            Server::spawn(config).await.map_err(|error| Trouble::Network(format!("{error:#}")))?;
        announce(format!("http://{}", server.http_addr().unwrap_or(address)));
        std::future::pending().await
    })
}
