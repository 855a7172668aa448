use std::time::Duration;

use shashki::board::Side::{Black, White};
use shashki::game::{Dial, Game};

use crate::{RUSSIAN, game};

fn timed(control: &str) -> Game {
    let mut game = game(RUSSIAN, "", "");
    game.clock = Some(control.parse::<shashki::game::TimeControl>().unwrap().into());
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
    let dial = |left, is_called| Some(Dial { left: Duration::from_secs(left), is_called });
    let mut game = timed("1/300");
    game.spend(Duration::from_secs(299));
    assert_eq!(game.dial(White), dial(1, false));
    game.spend(Duration::from_secs(11));
    assert_eq!((game.dial(White), game.dial(Black)), (dial(50, true), dial(300, false)));
    after(&mut game, 0, "c3-d4");
    after(&mut game, 0, "f6-g5");
    assert_eq!(game.dial(White), dial(300, false));
}

#[test]
fn the_computers_allowance_never_empties_its_clock() {
    for control in ["1+0", "2+30", "60+1"] {
        let mut game = timed(control);
        for _ in 0..50 {
            let (left, allowed) = (game.time_left(White).unwrap(), game.time_to_think().unwrap());
            assert!(allowed <= left / 4 && !allowed.is_zero(), "{control}");
            game.spend(allowed);
        }
    }
}
