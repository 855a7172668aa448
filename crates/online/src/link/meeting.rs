//! Where the two sides look for each other. Nothing here touches the network.

use std::net::SocketAddr;

use iroh::{EndpointAddr, EndpointId, RelayMode, RelayUrl};

use super::invitation::Invitation;
use crate::error::LinkError;
use crate::message::Whereabouts;
use crate::plan::{Network, Relay};

#[cfg(test)]
mod tests;

/// The public relays change from one release of iroh to another, but stay in this domain.
const PUBLIC_DOMAIN: &str = ".relay.n0.iroh.link";
const MAX_ADDRESSES: usize = 16;

pub fn relay_url(text: &str) -> Result<RelayUrl, LinkError> {
    let is_web = |url: &RelayUrl| matches!(url.scheme(), "http" | "https");
    let url = text.parse().ok().filter(is_web);
    url.map(|url| without_final_dot(&url)).ok_or_else(|| LinkError::BadRelay(text.to_owned()))
}

/// iroh's names for its relays end in a dot, and WebKit opens no WebSocket to such a name.
fn without_final_dot(url: &RelayUrl) -> RelayUrl {
    let mut plain = (**url).clone();
    if let Some(name) = url.domain() {
        // It fails only for a name that is all dots, which leads nowhere in either form.
        let _ = plain.set_host(Some(name.trim_end_matches('.')));
    }
    plain.into()
}

pub fn public_relays() -> Vec<RelayUrl> {
    RelayMode::Default.relay_map().urls::<Vec<_>>().iter().map(without_final_dot).collect()
}

fn is_public(url: &RelayUrl) -> bool {
    url.scheme() == "https" && url.domain().is_some_and(|name| name.ends_with(PUBLIC_DOMAIN))
}

fn named_relay(invitation: &Invitation) -> Option<RelayUrl> {
    invitation.host.relay_urls().next().map(without_final_dot)
}

pub fn own_relay(network: &Network) -> Option<RelayUrl> {
    match &network.relay {
        Some(Relay::Own(text)) => relay_url(text).ok(),
        _ => None,
    }
}

/// What a guest would contact by this invitation, besides the public relays and its own.
pub fn unknown_addresses(invitation: &Invitation, network: &Network) -> Vec<String> {
    let is_known = |url: &RelayUrl| is_public(url) || own_relay(network).as_ref() == Some(url);
    let relay = named_relay(invitation).filter(|url| !is_known(url));
    let direct = invitation.host.ip_addrs().filter(|_| !network.is_relay_only).take(MAX_ADDRESSES);
    relay.iter().map(ToString::to_string).chain(direct.map(ToString::to_string)).collect()
}

#[derive(Debug)]
pub struct Meeting {
    host: EndpointId,
    /// In the order in which they are tried. The first is the invitation's, if it names one.
    pub relays: Vec<RelayUrl>,
    /// How many of the first of them a guest calls through even while the first one works.
    shared: usize,
    /// The host's own.
    pub addresses: Vec<SocketAddr>,
}

impl Meeting {
    pub fn new(invitation: &Invitation, friend: &Whereabouts, network: &Network) -> Self {
        let named = named_relay(invitation);
        let mut relays = Vec::new();
        let mut shared = 0;
        if network.relay != Some(Relay::None) {
            let friends = friend.relay.as_ref().and_then(|text| relay_url(text).ok());
            add_new(
                &mut relays,
                [named.clone(), own_relay(network), friends].into_iter().flatten(),
            );
            if named.as_ref().is_some_and(is_public) {
                add_new(&mut relays, public_relays());
            }
            shared = relays.len();
            // A pair who chose a relay of their own turn to the public ones only when it is gone.
            if named.is_some() && network.relay == Some(Relay::Public) {
                add_new(&mut relays, public_relays());
            }
        }
        let mut addresses = Vec::new();
        if !network.is_relay_only {
            add_new(&mut addresses, invitation.host.ip_addrs().take(MAX_ADDRESSES).copied());
            add_new(&mut addresses, friend.addresses.iter().take(MAX_ADDRESSES).copied());
        }
        Self { host: invitation.host.id, relays, shared, addresses }
    }

    /// The relay to try when this one does not answer, if there is another.
    pub fn relay_after(&self, url: &RelayUrl) -> Option<&RelayUrl> {
        let after = self.relays.iter().skip_while(|known| *known != url).nth(1);
        after.or(self.relays.first()).filter(|next| *next != url)
    }

    /// Where a guest that is using this relay calls the host. A wide search takes in the others.
    pub fn host_address(&self, in_use: Option<&RelayUrl>, is_wide: bool) -> EndpointAddr {
        let relays = match self.relays.iter().position(|url| Some(url) == in_use) {
            Some(index) if index >= self.shared => &self.relays[..],
            Some(0) if !is_wide => &self.relays[..1],
            _ => &self.relays[..self.shared],
        };
        let host = EndpointAddr::new(self.host);
        let host = relays.iter().cloned().fold(host, EndpointAddr::with_relay_url);
        self.addresses.iter().copied().fold(host, EndpointAddr::with_ip_addr)
    }
}

fn add_new<T: PartialEq>(list: &mut Vec<T>, items: impl IntoIterator<Item = T>) {
    for item in items {
        if !list.contains(&item) {
            list.push(item);
        }
    }
}
