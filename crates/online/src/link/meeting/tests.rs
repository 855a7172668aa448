use iroh::SecretKey;

use super::*;
use crate::link::invitation::Password;

const CLUB: &str = "http://192.0.2.1:3340/";
const HOME: &str = "http://192.0.2.2:3340/";
/// As release 0.2.0 wrote it into invitations.
const DOTTED: &str = "https://euc1-1.relay.n0.iroh.link./";

fn invitation(relay: Option<&str>, address: Option<&str>) -> Invitation {
    let host = EndpointAddr::new(SecretKey::from_bytes(&[1; 32]).public());
    let host = relay.iter().fold(host, |host, url| host.with_relay_url(url.parse().unwrap()));
    let host = address.iter().fold(host, |host, text| host.with_ip_addr(text.parse().unwrap()));
    Invitation::new(Password([0; 12]), host)
}

fn choosing(relay: &str) -> Network {
    Network { relay: Some(relay.to_owned().into()), ..Network::default() }
}

fn texts<'a>(urls: impl IntoIterator<Item = &'a RelayUrl>) -> Vec<String> {
    urls.into_iter().map(ToString::to_string).collect()
}

#[test]
fn no_relay_is_contacted_by_a_name_that_ends_in_a_dot() {
    let public = public_relays();
    assert!(public.len() > 1 && public.iter().all(is_public), "{public:?}");
    let meeting =
        Meeting::new(&invitation(Some(DOTTED), None), &Default::default(), &choosing("public"));
    assert_eq!(meeting.relays[0].as_str(), "https://euc1-1.relay.n0.iroh.link/");
    assert_eq!(meeting.relays.len(), public.len());
    assert_eq!(
        relay_url("https://club.example.:8443").unwrap().as_str(),
        "https://club.example:8443/"
    );
}

#[test]
fn only_the_public_relays_and_the_guests_own_need_no_consent() {
    let lookalike = "https://euc1-1.relay.n0.iroh.link.example/";
    let unencrypted = "http://euc1-1.relay.n0.iroh.link/";
    for (relay, address, choice, unknown) in [
        (Some(DOTTED), None, "public", vec![]),
        (Some(DOTTED), None, HOME, vec![]),
        (Some(CLUB), None, "http://192.0.2.1:3340", vec![]),
        (Some(CLUB), None, HOME, vec![CLUB]),
        (Some(lookalike), None, "public", vec![lookalike]),
        (Some(unencrypted), None, "public", vec![unencrypted]),
        (Some(DOTTED), Some("192.0.2.9:7"), "public", vec!["192.0.2.9:7"]),
        (None, Some("192.0.2.9:7"), "none", vec!["192.0.2.9:7"]),
    ] {
        assert_eq!(unknown_addresses(&invitation(relay, address), &choosing(choice)), unknown);
    }
}

#[test]
fn the_invitations_relay_is_followed_by_those_that_the_two_players_chose() {
    let friend = Whereabouts { relay: Some("http://192.0.2.3/".to_owned()), addresses: vec![] };
    let meeting = Meeting::new(&invitation(Some(CLUB), None), &friend, &choosing(HOME));
    assert_eq!(texts(&meeting.relays), [CLUB, HOME, "http://192.0.2.3/"]);
    assert_eq!(meeting.relay_after(&meeting.relays[2]), meeting.relays.first());
    let called = |is_wide| meeting.host_address(meeting.relays.first(), is_wide);
    assert_eq!(texts(called(false).relay_urls()), [CLUB]);
    assert_eq!(called(true).relay_urls().count(), 3);
}

#[test]
fn the_public_relays_are_left_alone_unless_they_were_chosen_and_are_needed() {
    let relays = |invitation, network| Meeting::new(&invitation, &Default::default(), &network);
    assert!(relays(invitation(None, Some("192.0.2.9:7")), choosing("public")).relays.is_empty());
    assert!(relays(invitation(Some(DOTTED), None), choosing("none")).relays.is_empty());
    let unchosen = relays(invitation(Some(CLUB), None), Network::default());
    assert_eq!(texts(&unchosen.relays), [CLUB]);
    assert_eq!(unchosen.relay_after(&unchosen.relays[0]), None);

    let chosen = relays(invitation(Some(CLUB), None), choosing("public"));
    assert_eq!(texts(chosen.host_address(chosen.relays.first(), true).relay_urls()), [CLUB]);
    let last_resort = chosen.relay_after(&chosen.relays[0]);
    assert!(chosen.host_address(last_resort, true).relay_urls().any(is_public));
}
