use shashki_rules::board::BySide;
use shashki_rules::chapaev::{Position, Rules};

use crate::physics::forecast;

#[test]
fn a_straight_shot_at_two_thirds_power_leaves_the_striker_on() {
    let start = Position::start(Rules::default());
    let flick = start.read_flick("d1 90 20").unwrap();
    let rest = forecast(&start.layout, flick).rest;
    assert_eq!(rest.counts(), BySide { white: 8, black: 7 });
    assert!(rest[flick.disc].unwrap().y > 6.7);
}

#[test]
fn a_disc_is_out_once_its_centre_passes_the_outer_edge() {
    // From half a square inside the field, the edge is one square away: sqrt(2 * 10 * 1) = 4.47.
    let start = Position::start(Rules::default());
    let stays =
        |speed| forecast(&start.layout, start.read_flick(speed).unwrap()).rest.counts().white == 8;
    assert!(stays("d@270/4.4"));
    assert!(!stays("d@270/4.55"));
}
