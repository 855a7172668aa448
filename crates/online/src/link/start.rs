//! Starts a link: as a new host, as a new guest, or from a stored series.

use std::sync::Arc;

use iroh::{RelayMode, RelayUrl};
use shashki_records::storage::Storage;

use super::driver::Driver;
use super::endpoint::{self, relay_mode, relay_url};
use super::invitation::Invitation;
use super::sockets;
use super::store::{Route, SeriesFile};
use crate::error::LinkError;
use crate::peer::Peer;
use crate::plan::{Network, Plan, Relay};
use crate::secret::Secret;
use crate::terms::{Name, Terms};
use crate::view::Event;

pub async fn start(
    plan: Plan,
    network: &Network,
    storage: Option<Arc<dyn Storage>>,
    report: &dyn Fn(Event),
) -> Result<Driver, LinkError> {
    let (file, peer) = match plan {
        Plan::Host(name, terms) => return host(name, *terms, network, storage, report).await,
        Plan::Resume(name) => {
            let (file, journal) = SeriesFile::open(storage.as_ref(), name.as_deref()).await?;
            (file, Peer::restore(journal))
        }
        Plan::Join(text) => {
            let invitation = Invitation::find_in(&text)?;
            let guest = Peer::guest(Secret::random(), Invitation::token_for(invitation.password));
            match SeriesFile::open(storage.as_ref(), Some(&guest.journal().name())).await {
                Ok((file, journal)) => (file, Peer::restore(journal)),
                Err(LinkError::NothingToResume) => (
                    SeriesFile::new(storage, Route { invitation: invitation.text(), port: 0 }),
                    guest,
                ),
                Err(error) => return Err(error),
            }
        }
    };
    follow_invitation(file, peer, network).await
}

async fn host(
    name: Name,
    terms: Terms,
    network: &Network,
    storage: Option<Arc<dyn Storage>>,
    report: &dyn Fn(Event),
) -> Result<Driver, LinkError> {
    let chosen = network.relay.clone().unwrap_or_default();
    let relays = match &chosen {
        Relay::Public => RelayMode::Default,
        Relay::None => RelayMode::Disabled,
        Relay::Own(text) => relay_mode(Some(&relay_url(text)?)),
    };
    let password = rand::random();
    let peer = Peer::host(name, terms, Secret::random(), Invitation::token_for(password));
    let endpoint = endpoint::open(peer.journal(), network, relays.clone(), 0).await?;
    let is_local = chosen != Relay::None && !endpoint::reaches_relay(&endpoint).await;
    let host = endpoint.addr();
    let failure = match &chosen {
        Relay::Own(text) if is_local => Some(LinkError::RelayUnreachable(text.clone())),
        _ => host.is_empty().then_some(LinkError::NoRoute),
    };
    if let Some(error) = failure {
        endpoint.close().await;
        return Err(error);
    }
    // The guest will look only at the relay that the invitation names, so the host stays there.
    for url in relays.relay_map().urls::<Vec<_>>() {
        if host.relay_urls().all(|home| *home != url) {
            endpoint.remove_relay(&url).await;
        }
    }
    let invitation = Invitation { password, host: host.clone() }.text();
    report(Event::Invitation { text: invitation.clone(), is_local });
    let port = sockets::port_of(&endpoint);
    Ok(Driver::new(peer, SeriesFile::new(storage, Route { invitation, port }), endpoint, host))
}

/// Both sides meet where the invitation says, so a guest needs no relay of its own.
async fn follow_invitation(
    file: SeriesFile,
    peer: Peer,
    network: &Network,
) -> Result<Driver, LinkError> {
    let chosen = network.relay.clone().unwrap_or_default();
    let mut host = Invitation::find_in(&file.route.invitation)?.host;
    host.addrs.retain(|address| {
        if address.is_relay() { chosen != Relay::None } else { !network.is_relay_only }
    });
    let relay: Option<RelayUrl> = match (&chosen, host.relay_urls().next()) {
        (Relay::Own(text), None) => Some(relay_url(text)?),
        (_, named) => named.cloned(),
    };
    if host.is_empty() {
        return Err(LinkError::NoRoute);
    }
    let open = async |port| {
        endpoint::open(peer.journal(), network, relay_mode(relay.as_ref()), port).await
    };
    let endpoint = match open(file.route.port).await {
        // Another program has the old port, but the relay still leads here.
        Err(_) if relay.is_some() => open(0).await?,
        opened => opened?,
    };
    Ok(Driver::new(peer, file, endpoint, host))
}
