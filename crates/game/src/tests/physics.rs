use shashki_rules::board::BySide;
use shashki_rules::chapaev::{Position, Rules};

use crate::physics::{TICK, forecast, forecast_falls};

#[test]
fn a_straight_shot_at_two_thirds_power_leaves_the_striker_on() {
    let start = Position::start(Rules::default());
    let flick = start.read_flick("d1 90 20").unwrap();
    let rest = forecast(&start, flick).rest;
    assert_eq!(rest.counts(), BySide { white: 8, black: 7 });
    assert!(rest[flick.disc].unwrap().y > 6.7);
}

#[test]
fn a_disc_is_out_once_its_centre_passes_the_outer_edge() {
    // From half a square inside the field, the edge is one square away: sqrt(2 * 10 * 1) = 4.47.
    let start = Position::start(Rules::default());
    let stays = |speed| forecast(&start, start.read_flick(speed).unwrap()).rest.counts().white == 8;
    assert!(stays("d@270/4.4"));
    assert!(!stays("d@270/4.55"));
}

fn table(text: &str) -> Position {
    Position::from_fen(Rules::solo(), text).unwrap()
}

/// Where White's disc and Black's stop, along the file.
fn stops(table: &Position, flick: &str) -> Vec<f32> {
    let rest = forecast(table, table.read_flick(flick).unwrap()).rest;
    rest.discs().map(|(_, place)| place.y).collect()
}

#[test]
fn a_heavy_disc_shares_its_speed_as_the_closed_forms_say() {
    // The hit comes after a square, at the square root of 64 - 20. The slide is v squared over 20.
    let slide = |share: f32| 44.0 * share * share / 20.0;
    for (heavy, striker, target) in [("Wa", 0.4, 1.2), ("Ba", -0.2_f32, 0.6)] {
        let stops = stops(&table(&format!("W:Wa4/1:Ba4/2.75:H{heavy}")), "a@90/8");
        assert!((stops[0] - 2.0 - slide(striker) * striker.signum()).abs() < 0.05, "{stops:?}");
        assert!((stops[1] - 2.75 - slide(target)).abs() < 0.1, "{stops:?}");
    }
}

#[test]
fn a_peg_or_a_rail_sends_a_disc_back_at_four_fifths_of_its_speed() {
    for (obstacle, contact) in [("Lfar", 7.625), ("Gd8", 6.965)] {
        let stops = stops(&table(&format!("W:Wa3.5/5:Ba7/1:{obstacle}")), "a@90/12");
        let back = 0.64 * (144.0 - 20.0 * (contact - 5.0)) / 20.0;
        assert!((stops[0] - (contact - back)).abs() < 0.1, "{obstacle}: {stops:?}");
    }
}

#[test]
fn a_fall_is_foreseen_to_the_tick() {
    // It has two squares to go: 10t - 5t² = 2.
    let table = table("W:Wa4/6.5:Ba7/1");
    let falls = forecast_falls(&table, table.read_flick("a@90/10").unwrap());
    let [fall] = falls[..] else { panic!("{falls:?}") };
    assert!((fall.seconds - (1.0 - 0.6_f32.sqrt())).abs() <= TICK, "{fall:?}");
}
