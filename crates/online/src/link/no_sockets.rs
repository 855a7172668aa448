//! A browser has no sockets, so all that it sends goes through the relay.

use iroh::endpoint::Builder;
use iroh::{Endpoint, RelayUrl};

use super::carrier::Paths;
use crate::error::LinkError;
use crate::plan::Network;

pub fn configure(
    builder: Builder,
    _: &Network,
    _: Option<&RelayUrl>,
    _: Paths,
) -> Result<Builder, LinkError> {
    Ok(builder)
}

pub fn port_of(_: &Endpoint) -> Option<u16> {
    None
}
