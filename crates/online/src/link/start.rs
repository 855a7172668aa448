//! Starts a link: as a new host, as a new guest, or from a stored series.

use std::time::Duration;

use iroh::EndpointAddr;
use n0_future::time::sleep;

use super::carrier::{Carrier, Paths};
use super::driver::{Driver, RELAY_NOTICE};
use super::invitation::{Invitation, Password};
use super::meeting::{public_relays, relay_url, unknown_addresses};
use super::store::{Route, SeriesFile};
use crate::error::LinkError;
use crate::message::CloseReason;
use crate::obstacle::Obstacle;
use crate::peer::Peer;
use crate::plan::{Local, Plan, Relay};
use crate::secret::Secret;
use crate::terms::{Name, Terms};
use crate::view::{Command, Commands, Event};

/// `None` if the player gave up before there was an invitation.
pub async fn start(
    plan: Plan,
    local: Local,
    commands: &mut Commands,
    report: &dyn Fn(Event),
) -> Result<Option<Driver>, LinkError> {
    let is_standing_by = matches!(plan, Plan::StandBy(_));
    let mut carrier = None;
    let (mut file, mut peer) = match plan {
        Plan::Host(name, terms) => {
            let Some((file, peer, open)) = host(name, *terms, &local, commands, report).await?
            else {
                return Ok(None);
            };
            carrier = Some(open);
            (file, peer)
        }
        Plan::Join(text) => join(&text, &local).await?,
        Plan::Resume(name) => resume(name.as_deref(), &local).await?,
        Plan::StandBy(name) => resume(Some(&name), &local).await?,
    };
    if !file.hold().await && is_standing_by {
        return Err(LinkError::OpenElsewhere);
    }
    if file.owner.is_none() && !is_standing_by {
        file.owner = local.player;
        peer.mark_unsaved();
    }
    Driver::new(peer, file, local.network, carrier).map(Some)
}

async fn resume(name: Option<&str>, local: &Local) -> Result<(SeriesFile, Peer), LinkError> {
    let (file, journal) = SeriesFile::open(local.storage.as_ref(), name).await?;
    Ok((file, Peer::restore(journal)))
}

async fn join(text: &str, local: &Local) -> Result<(SeriesFile, Peer), LinkError> {
    let invitation = Invitation::find_in(text)?;
    let name = invitation.series_names().guest;
    let is_known = unknown_addresses(&invitation, &local.network).is_empty();
    let needs_consent = (!is_known).then(|| invitation.text());
    match resume(Some(&name), local).await {
        Ok((mut file, mut peer)) => {
            // The host sends the invitation again when its address has changed.
            let stored = Invitation::find_in(&file.route.invitation)?;
            if stored.host.id == invitation.host.id && stored.host != invitation.host {
                if is_known {
                    file.route.invitation = invitation.text();
                }
                file.route.needs_consent = needs_consent;
                peer.mark_unsaved();
            }
            Ok((file, peer))
        }
        Err(LinkError::NothingToResume) if invitation.expires.is_none() => {
            Err(LinkError::ClosedByFriend(CloseReason::Version(1)))
        }
        Err(LinkError::NothingToResume) => {
            let route = Route { invitation: invitation.text(), needs_consent, ..Route::default() };
            let guest = Peer::guest(Secret::random(), invitation.password.token());
            Ok((SeriesFile::new(local.storage.clone(), &name, route), guest))
        }
        Err(error) => Err(error),
    }
}

/// An invitation names a relay, or else this machine's addresses, and never both.
async fn host(
    name: Name,
    terms: Terms,
    local: &Local,
    commands: &mut Commands,
    report: &dyn Fn(Event),
) -> Result<Option<(SeriesFile, Peer, Carrier)>, LinkError> {
    let password = Password(rand::random());
    let mut peer = Peer::host(name, terms, Secret::random(), password.token());
    let (relays, paths) = match local.network.relay.clone().unwrap_or_default() {
        Relay::Public => (public_relays(), Paths::RelayOnly),
        Relay::Own(text) => (vec![relay_url(&text)?], Paths::RelayOnly),
        Relay::None if local.network.is_relay_only => return Err(LinkError::NoRoute),
        Relay::None => (vec![], Paths::Direct(0)),
    };
    let own_relay = (relays.len() == 1).then(|| relays[0].to_string());
    let key = peer.journal().endpoint_key();
    let mut carrier = Carrier::open(key, &local.network, relays, paths).await?;
    let mut host = carrier.identity();
    if paths == Paths::RelayOnly {
        const STEP: Duration = Duration::from_secs(1);
        let relay = loop {
            if let Some(relay) = carrier.connected_relay() {
                break relay;
            }
            tokio::select! {
                () = carrier.online() => {}
                command = commands.recv() => match command {
                    None | Some(Command::Remove) => {
                        carrier.close().await;
                        return Ok(None);
                    }
                    Some(command) => peer.command(command),
                },
                () = sleep(STEP) => {
                    carrier.advance_time(STEP).await;
                    if carrier.without_relay == RELAY_NOTICE {
                        report(Event::Obstacle(Some(Obstacle::WaitingForRelay(own_relay.clone()))));
                    }
                }
            }
        };
        report(Event::Obstacle(None));
        carrier.stay_at(&relay).await;
        host = host.with_relay_url(relay);
    } else {
        host = carrier.addresses().into_iter().fold(host, EndpointAddr::with_ip_addr);
    }
    if host.is_empty() {
        carrier.close().await;
        return Err(LinkError::NoRoute);
    }
    let invitation = Invitation::new(password, host).text();
    let route = Route { invitation, port: carrier.port().unwrap_or(0), ..Route::default() };
    let file = SeriesFile::new(local.storage.clone(), &peer.journal().name(), route);
    Ok(Some((file, peer, carrier)))
}
