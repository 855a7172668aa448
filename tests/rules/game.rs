//! Random games of all three kinds, for other tests.

use proptest::prelude::*;
use shashki_game::{Game, Rules};
use shashki_rules::checkers::Variety;

use crate::RUSSIAN;

pub fn any_rules() -> impl Strategy<Value = Rules> {
    prop_oneof![
        Just(RUSSIAN),
        prop::sample::select(Variety::ALL).prop_map(Rules::Checkers),
        Just(Rules::Corners(Default::default())),
        Just(crate::halma::halma()),
        Just(Rules::Chapaev(Default::default())),
        Just(Rules::Chapaev(shashki_rules::chapaev::Rules {
            opener: shashki_rules::chapaev::Opener::Turns,
            formation: shashki_rules::chapaev::Formation::Parade,
            ..Default::default()
        })),
    ]
}

pub fn play_at_random(game: &mut Game, rng: &mut impl rand::Rng) {
    game.carry_out(game.position().random_intent(rng).unwrap()).unwrap();
}
