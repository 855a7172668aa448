//! Looks for the friend: at which relay, by which paths, and what is in the way.

use std::time::Duration;

use iroh::{EndpointAddr, RelayUrl};
use tokio::sync::mpsc;

use crate::error::LinkError;
use crate::link::carrier::{Carrier, Paths};
use crate::link::connection::NewConnection;
use crate::link::invitation::Invitation;
use crate::link::meeting::{Meeting, own_relay, unknown_addresses};
use crate::link::store::Route;
use crate::message::Whereabouts;
use crate::obstacle::Obstacle;
use crate::peer::Peer;
use crate::plan::Network;
use crate::role::PeerRole;

/// The player is told of a relay that has not answered for this long.
pub const RELAY_NOTICE: Duration = Duration::from_secs(3);
/// After this long the next relay is tried, or a guest calls through the other relays too.
const PATIENCE: Duration = Duration::from_secs(10);
/// A slow relay is given longer each time that its turn comes, up to this.
const MAX_PATIENCE: Duration = Duration::from_secs(40);
/// A side that has waited this long at another relay goes back to the first, which may be back.
const DETOUR: Duration = Duration::from_secs(60);
/// A longer step means that the program was frozen, which says nothing about the network.
const MAX_STEP: Duration = Duration::from_secs(1);

pub struct Search {
    pub invitation: Invitation,
    meeting: Meeting,
    role: PeerRole,
    network: Network,
    /// `None` until the network may be used.
    carrier: Option<Carrier>,
    /// How long this carrier has had no connection.
    alone: Duration,
    patience: Duration,
    /// What the friend has been told on this connection.
    told: Option<Whereabouts>,
}

impl Search {
    pub fn new(
        route: &Route,
        role: PeerRole,
        network: Network,
        carrier: Option<Carrier>,
    ) -> Result<Self, LinkError> {
        let invitation = Invitation::find_in(&route.invitation)?;
        let meeting = Meeting::new(&invitation, &route.friend, &network);
        let is_direct =
            !network.is_relay_only && (role == PeerRole::Host || !meeting.addresses.is_empty());
        if meeting.relays.is_empty() && !is_direct {
            return Err(LinkError::NoRoute);
        }
        Ok(Self {
            invitation,
            meeting,
            role,
            network,
            carrier,
            alone: Duration::ZERO,
            patience: PATIENCE,
            told: None,
        })
    }

    pub async fn close(&mut self) {
        if let Some(carrier) = self.carrier.take() {
            carrier.close().await;
        }
    }

    pub fn consent(&mut self, route: &mut Route) -> Result<(), LinkError> {
        if let Some(text) = route.needs_consent.take() {
            route.invitation = text;
        }
        self.follow(route)
    }

    fn follow(&mut self, route: &Route) -> Result<(), LinkError> {
        self.invitation = Invitation::find_in(&route.invitation)?;
        self.meeting = Meeting::new(&self.invitation, &route.friend, &self.network);
        Ok(())
    }

    pub fn note_connection(&mut self) {
        self.told = None;
        if let Some(carrier) = &mut self.carrier {
            carrier.stop_calling();
        }
    }

    pub async fn advance_time(&mut self, time: Duration) {
        let time = time.min(MAX_STEP);
        if let Some(carrier) = &mut self.carrier {
            self.alone += time;
            carrier.advance_time(time).await;
        }
    }

    pub async fn go_on(
        &mut self,
        peer: &mut Peer,
        route: &mut Route,
        notify: &mpsc::Sender<NewConnection>,
    ) -> Result<(), LinkError> {
        if route.needs_consent.as_ref() == Some(&route.invitation) {
            return Ok(());
        } else if peer.has_connection() {
            self.alone = Duration::ZERO;
        }
        // Until there is a game, the other side may be anyone who has seen the invitation.
        let may_go_direct = peer.has_game() || self.invitation.host.ip_addrs().next().is_some();
        let is_direct =
            !self.network.is_relay_only && (may_go_direct || self.meeting.relays.is_empty());
        if let Some(relays) = self.relays_to_reopen_with(peer, is_direct) {
            self.close().await;
            peer.disconnect();
            let paths = if is_direct { Paths::Direct(route.port) } else { Paths::RelayOnly };
            let key = peer.journal().endpoint_key();
            self.carrier = Some(Carrier::open(key, &self.network, relays, paths).await?);
            self.alone = Duration::ZERO;
        }
        let Some(carrier) = &mut self.carrier else { return Ok(()) };
        if self.role == PeerRole::Host {
            carrier.listen(notify);
        } else if !peer.has_connection() {
            carrier.call(self.meeting.host_address(carrier.relay(), self.alone > PATIENCE), notify);
        }
        if peer.is_connected() && peer.has_game() {
            self.exchange_whereabouts(peer, route)?;
        }
        Ok(())
    }

    /// `None` if the carrier is to stay as it is.
    fn relays_to_reopen_with(&mut self, peer: &Peer, is_direct: bool) -> Option<Vec<RelayUrl>> {
        let first = self.meeting.relays.first();
        let Some(carrier) = &self.carrier else { return Some(Vec::from_iter(first.cloned())) };
        let relay =
            if carrier.is_direct != is_direct && (!peer.has_connection() || peer.is_delivered()) {
                carrier.relay()
            } else if peer.has_connection() {
                return None;
            } else if carrier.without_relay > self.patience {
                let next = self.meeting.relay_after(carrier.relay()?)?;
                if Some(next) == first {
                    self.patience = (2 * self.patience).min(MAX_PATIENCE);
                }
                Some(next)
            } else if self.alone > DETOUR && carrier.relay() != first {
                first
            } else {
                return None;
            };
        Some(Vec::from_iter(relay.cloned()))
    }

    /// Two sides that are connected store what would help them to meet again.
    fn exchange_whereabouts(
        &mut self,
        peer: &mut Peer,
        route: &mut Route,
    ) -> Result<(), LinkError> {
        let Some(carrier) = &self.carrier else { return Ok(()) };
        let own = Whereabouts {
            relay: own_relay(&self.network).map(|url| url.to_string()),
            addresses: if self.role == PeerRole::Host { carrier.addresses() } else { Vec::new() },
        };
        let mut known = Route { needs_consent: None, ..route.clone() };
        if let Some(friend) = peer.whereabouts.take() {
            known.friend = friend;
        }
        if self.role == PeerRole::Host {
            known.port = carrier.port().unwrap_or(route.port);
            known.invitation =
                self.moved_invitation().map_or(known.invitation, |moved| moved.text());
        }
        if self.told.as_ref() != Some(&own) {
            peer.tell_whereabouts(self.told.insert(own).clone());
        }
        if known != *route {
            *route = known;
            peer.mark_unsaved();
            self.follow(route)?;
        }
        Ok(())
    }

    /// With no relay, the invitation with the host's addresses as they are now, if they have changed.
    fn moved_invitation(&self) -> Option<Invitation> {
        let carrier = self.carrier.as_ref()?;
        if self.role == PeerRole::Guest || !self.meeting.relays.is_empty() {
            return None;
        }
        let now = carrier.addresses();
        // IPv6 addresses change by themselves, so they count only where there are no others.
        let has_ipv4 = now.iter().any(|address| address.is_ipv4());
        let mut named = self.invitation.host.ip_addrs().filter(|old| old.is_ipv4() || !has_ipv4);
        let has_moved = !now.is_empty() && named.any(|old| !now.contains(old));
        let host = now.into_iter().fold(carrier.identity(), EndpointAddr::with_ip_addr);
        has_moved.then(|| Invitation { host, ..self.invitation.clone() })
    }

    pub fn text_to_send(&self, peer: &Peer) -> Option<String> {
        let is_unanswered = self.role == PeerRole::Host && !peer.is_accepted();
        let moved = self.moved_invitation().filter(|_| !peer.has_connection());
        moved.as_ref().or(is_unanswered.then_some(&self.invitation)).map(Invitation::text)
    }

    pub fn obstacle(&self, peer: &Peer, route: &Route) -> Option<Obstacle> {
        if peer.has_connection() {
            return None;
        } else if let Some(text) = &route.needs_consent {
            let invitation = Invitation::find_in(text).ok()?;
            return Some(Obstacle::NeedsConsent(unknown_addresses(&invitation, &self.network)));
        } else if let Some(version) = peer.other_version {
            return Some(Obstacle::OtherVersion(version));
        }
        let carrier = self.carrier.as_ref()?;
        match carrier.relay() {
            Some(relay) => (carrier.without_relay >= RELAY_NOTICE)
                .then(|| Obstacle::WaitingForRelay(Some(relay.to_string()))),
            None if self.role == PeerRole::Host => {
                self.moved_invitation().map(|_| Obstacle::AddressChanged)
            }
            None => (self.alone > PATIENCE).then_some(Obstacle::NoAnswer),
        }
    }
}
