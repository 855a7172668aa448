use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use shashki_rules::board::Side::{Black, White};

use crate::test_support::{RUSSIAN, game, play_at_random};
use crate::{ClockReading, Game, TimeControl};

fn timed(control: &str) -> Game {
    let mut game = game(RUSSIAN, "", "");
    game.clock = Some(control.parse::<TimeControl>().unwrap().into());
    game
}

fn after(game: &mut Game, seconds: u64, text: &str) {
    game.spend(Duration::from_secs(seconds));
    game.play_text(text).unwrap();
}

fn seconds(game: &Game) -> [u64; 2] {
    [White, Black].map(|side| game.time_left(side).unwrap().as_secs())
}

#[test]
fn a_move_earns_the_increment_and_undo_turns_the_clocks_back() {
    let mut game = timed("300+3");
    after(&mut game, 10, "c3-d4");
    after(&mut game, 20, "f6-g5");
    game.spend(Duration::from_secs(5));
    assert_eq!(seconds(&game), [288, 283]);
    game.undo();
    assert_eq!(seconds(&game), [293, 300]);
    game.redo();
    assert_eq!(seconds(&game), [288, 283]);
}

#[test]
fn five_minutes_a_move_end_in_a_call_and_one_more_minute() {
    let dial = |left, is_called| Some(ClockReading { left: Duration::from_secs(left), is_called });
    let mut game = timed("1/300");
    game.spend(Duration::from_secs(299));
    assert_eq!(game.clock_reading(White), dial(1, false));
    game.spend(Duration::from_secs(11));
    assert_eq!(
        (game.clock_reading(White), game.clock_reading(Black)),
        (dial(50, true), dial(300, false))
    );
    after(&mut game, 0, "c3-d4");
    after(&mut game, 0, "f6-g5");
    assert_eq!(game.clock_reading(White), dial(300, false));
}

#[test]
fn the_computer_is_allowed_a_small_share_of_its_time() {
    for (control, milliseconds) in [("1+0", 25), ("60+1", 2_000), ("2+30", 500), ("1/300", 9_000)] {
        let allowed = timed(control).time_to_think();
        assert_eq!(allowed, Some(Duration::from_millis(milliseconds)), "{control}");
    }
}

#[test]
fn a_move_in_doubt_gets_more_time_but_never_over_a_quarter_of_what_is_left() {
    for (control, usual, extra) in [("60+1", 1_000, 2_000), ("2+30", 200, 300), ("2+30", 500, 0)] {
        let allowed = timed(control).time_for_doubt(Duration::from_millis(usual));
        assert_eq!(allowed, Duration::from_millis(extra), "{control}");
    }
}

#[test]
fn the_computers_allowance_never_empties_its_clock() {
    // A move reaches the board a little after its search has ended.
    const LATENCY: Duration = Duration::from_millis(5);
    for control in ["1+0", "2+30", "60+1"] {
        let mut longest = 0;
        for seed in 0..20 {
            let (mut game, mut rng) = (timed(control), Xoshiro256PlusPlus::seed_from_u64(seed));
            while game.ending().is_none() {
                let (side, allowed) = (game.position().turn(), game.time_to_think().unwrap());
                assert!(!allowed.is_zero(), "{control}");
                game.spend(allowed + LATENCY);
                assert!(!game.time_left(side).unwrap().is_zero(), "{control}, seed {seed}");
                play_at_random(&mut game, &mut rng);
            }
            longest = longest.max(game.past().count());
        }
        assert!(longest >= 60, "no game was long enough to strain the clock");
    }
}
