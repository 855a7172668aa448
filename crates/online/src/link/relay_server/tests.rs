use super::*;

fn address(text: &str) -> IpAddr {
    text.parse().unwrap()
}

#[test]
fn one_address_cannot_take_every_connection() {
    let mut gate = Gate::default();
    let now = Instant::now();
    let mut fill = |from| Vec::from_iter(std::iter::from_fn(|| gate.admit(address(from), now)));
    let mut first = fill("2001:db8::1");
    assert_eq!(first.len(), MAX_CONNECTIONS_PER_ADDRESS);
    assert_eq!(fill("2001:db8::2").len(), 0);
    let others = ["192.0.2.1", "192.0.2.2", "192.0.2.3", "192.0.2.4"].map(&mut fill);
    assert_eq!(others.each_ref().map(Vec::len), [1_000, 1_000, 1_000, 0]);
    first.pop();
    assert_eq!(fill("192.0.2.4").len(), 1);
}

#[test]
fn connecting_over_and_over_is_slowed_to_a_rate() {
    let mut gate = Gate::default();
    let mut admitted =
        |now| (0..9_000).filter(|_| gate.admit(address("192.0.2.1"), now).is_some()).count();
    let now = Instant::now();
    assert_eq!([now, now + Duration::from_secs(1)].map(&mut admitted), [2_000, 200]);
}

#[test]
fn the_connections_of_an_address_share_its_bytes() {
    let mut gate = Gate::default();
    let now = Instant::now();
    let [one, two, other] =
        ["192.0.2.1", "192.0.2.1", "192.0.2.2"].map(|from| gate.admit(address(from), now).unwrap());
    assert_eq!(one.charge(BYTES_PER_ADDRESS.burst, now), Duration::ZERO);
    assert_eq!(two.charge(BYTES_PER_ADDRESS.per_second, now), Duration::from_secs(1));
    assert_eq!(other.charge(BYTES_PER_ADDRESS.per_second, now), Duration::ZERO);
}
