//! A browser has no sockets, so all that it sends goes through the relay.

use iroh::Endpoint;
use iroh::endpoint::Builder;

use crate::error::LinkError;
use crate::plan::Network;

pub fn configure(builder: Builder, _: &Network, _: u16) -> Result<Builder, LinkError> {
    Ok(builder)
}

pub fn port_of(_: &Endpoint) -> u16 {
    0
}
