use rand::SeedableRng;
use shashki::board::{BySide, Outcome, Reason, Side};
use shashki::chapaev::Length;
use shashki::game::{Game, Intent, Level, Player, Rules, Step, Stop, computer};

use crate::game::random_step;
use crate::{RUSSIAN, game};

const CORNERS: fn() -> Rules = || Rules::Corners(Default::default());

fn level(number: u8) -> Level {
    number.try_into().unwrap()
}

fn one_round() -> Rules {
    Rules::Chapaev(shashki::chapaev::Rules { length: Length::Round, ..Default::default() })
}

/// A person here moves at random.
fn play_out(rules: Rules, white: Player, black: Player, seed: u64) -> Game {
    let mut game = Game::new(rules.start(), BySide { white, black }, seed);
    let mut rng = rand::rngs::Xoshiro256PlusPlus::seed_from_u64(seed);
    while let Some(mover) = game.mover() {
        let step = match mover {
            Player::Person => random_step(game.position(), &mut rng),
            Player::Computer(level) => {
                let intent = computer::choose(&game, level, &Stop::default()).unwrap();
                Step::Move(game.position().carry_out(intent).unwrap())
            }
        };
        game.play(step).unwrap();
    }
    game
}

#[test]
fn a_middling_level_beats_a_random_mover_in_every_game() {
    for rules in [RUSSIAN, CORNERS(), one_round()] {
        for seed in 0..3 {
            let game = play_out(rules, Player::Person, Player::Computer(level(5)), seed);
            assert_eq!(
                game.ending().unwrap().outcome,
                Outcome::Win(Side::Black),
                "{rules:?} {seed}"
            );
        }
    }
}

fn assert_corners_is_finished(levels: std::ops::RangeInclusive<u8>) {
    for player in levels.map(|number| Player::Computer(level(number))) {
        for seed in 0..20 {
            let game = play_out(CORNERS(), player, player, seed);
            let reason = game.ending().unwrap().reason;
            let lost_at_home = matches!(reason, Reason::StayedHome | Reason::WentHome);
            assert!(!lost_at_home, "{player:?} {seed} {}", game.position());
        }
    }
}

#[test]
fn the_lower_levels_finish_corners() {
    assert_corners_is_finished(1..=6);
}

#[test]
#[ignore = "slow"]
fn the_higher_levels_finish_corners() {
    assert_corners_is_finished(7..=10);
}

#[test]
fn a_seed_repeats_a_game_and_another_varies_it() {
    let player = Player::Computer(level(3));
    for rules in [RUSSIAN, CORNERS(), one_round()] {
        let [first, again, other] = [1, 1, 2].map(|seed| {
            play_out(rules, player, player, seed)
                .past()
                .map(|turn| turn.step.clone())
                .collect::<Vec<_>>()
        });
        assert_eq!(first, again);
        assert_ne!(first, other);
    }
}

#[test]
fn it_sees_a_sacrifice_that_wins() {
    let game = game(RUSSIAN, "W:Wg3,h2:Be3,e5,e7,g5,g7", "");
    let Some(Intent::Move(chosen)) = computer::choose(&game, level(6), &Stop::default()) else {
        panic!()
    };
    assert_eq!(chosen.to_string(), "g3-f4");
}

#[test]
fn it_takes_a_draw_only_when_behind() {
    let game = game(RUSSIAN, "W:Wa1,c1,e1,g1,b2,d2:Bb8,d8,f8", "");
    assert!(computer::accepts_draw(&game, Side::Black));
    assert!(!computer::accepts_draw(&game, Side::White));
}
