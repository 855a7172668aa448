use std::time::Duration;

use shashki_game::{Intent, Level, Player, Position, Rules};
use shashki_rules::board::{BySide, Outcome, Reason, Side};
use shashki_rules::checkers::Variety;

use super::Computer;
use crate::search::{Effort, Stop, Verdict};
use crate::test_support::{
    RUSSIAN, game, halma, level, one_round, play_out, search, usual_corners,
};

#[test]
fn a_middling_level_beats_a_random_mover_in_every_game() {
    for rules in [RUSSIAN, usual_corners(), one_round()] {
        for seed in 0..3 {
            let game = play_out(rules, Player::Person, Player::Computer(level(7)), seed);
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
            let game = play_out(usual_corners(), player, player, seed);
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
    for rules in [RUSSIAN, usual_corners(), one_round()] {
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
    let result = search(&game(RUSSIAN, "W:Wg3,h2:Be3,e5,e7,g5,g7", ""), level(9));
    let Intent::Move(chosen) = result.choice else { panic!() };
    assert_eq!((chosen.to_string().as_str(), result.verdict), ("g3-f4", Some(Verdict::Win)));
}

#[test]
fn a_verdict_is_given_only_where_it_is_proved() {
    for (fen, moves, verdict) in [
        ("W:WKc3,Kd6,Ke3:BKh4", "", Some(Verdict::Win)),
        ("W:WKg5,Kc1,Ka3:BKh4", "", Some(Verdict::Win)),
        ("W:WKc1,Ke1,Kg1:BKh8", "", Some(Verdict::Draw)),
        ("W:WKf6:BKa1", "f6-h8", Some(Verdict::Loss)),
        ("", "", None),
    ] {
        assert_eq!(search(&game(RUSSIAN, fen, moves), level(9)).verdict, verdict, "{fen} {moves}");
    }
}

#[test]
fn a_win_that_the_count_will_cut_short_is_a_draw() {
    // Two kings catch one here in four moves, and three pieces are allowed five and three more.
    let fresh = game(RUSSIAN, "W:WKd8,Ka7:BKg1", "");
    assert_eq!(search(&fresh, level(9)).verdict, Some(Verdict::Win));
    let after = |moves| game(RUSSIAN, "W:WKd8,Ka7:BKg1", moves);
    assert_eq!(
        search(&after("d8-a5 g1-h2 a5-b4 h2-b8 b4-a5 b8-h2 a5-d8 h2-g1"), level(9)).verdict,
        Some(Verdict::Win)
    );
    let mut late = after("d8-a5 g1-h2 a5-b4 h2-b8 b4-a3 b8-c7 a3-e7 c7-h2 e7-d8 h2-g1");
    assert_eq!(late.position().to_string(), fresh.position().to_string());
    assert!(late.ending().is_some());
    late.undo();
    assert_eq!(search(&late, level(9)).verdict, Some(Verdict::Draw));
}

#[test]
fn the_top_level_finds_a_cut_and_a_double() {
    let taken = |position| {
        let mut game = game(one_round(), position, "");
        let unhurried = Effort { time: Duration::from_secs(600), ..Effort::at(level(10)) };
        let hint = Computer::default().choose(&game, unhurried, &Stop::default()).unwrap();
        game.carry_out(hint.choice).unwrap();
        let Position::Chapaev(table) = game.position() else { unreachable!() };
        table.layout.counts()
    };
    // Hit straight, the near disc would only knock White's own off the board.
    let left = taken("W:Wa4/3,b4/8.2:Ba4/5,b0/8");
    assert!(left.white == 2 && left.black < 2, "{left:?}");
    assert_eq!(taken("W:Wa4/4:Ba3.55/7.5,b4.45/7.5"), BySide { white: 1, black: 0 });
}

#[test]
fn the_easiest_level_is_easy() {
    let easiest = Player::Computer(Level::EASIEST);
    let beaten = |seed: &u64| {
        play_out(RUSSIAN, Player::Person, easiest, *seed).ending().unwrap().outcome
            == Outcome::Win(Side::White)
    };
    assert!((0..300).filter(beaten).count() >= 100);
    for seed in 0..20 {
        let round = play_out(one_round(), easiest, easiest, seed);
        assert!(round.past().any(|turn| turn.before.turn() == Side::Black));
    }
}

#[test]
fn it_leaves_every_house_in_time() {
    use shashki_rules::corners::House::*;
    use shashki_rules::corners::Jumps::*;
    for (house, jumps, number) in [ThreeByThree, ThreeByFour, FourByFour, Triangle]
        .into_iter()
        .flat_map(|house| [1, 2, 4, 7].map(|number| (house, number)))
        .flat_map(|(house, number)| [(house, Symmetric, number), (house, Short, number)])
    {
        for seed in 0..4 {
            let mut rules = shashki_rules::corners::Rules::default();
            rules.house = house;
            rules.jumps = jumps;
            rules.diagonals = seed == 2;
            rules.strict = seed == 3;
            let player = Player::Computer(level(number));
            let game = play_out(Rules::Corners(rules), player, player, seed);
            let at_home =
                matches!(game.ending().unwrap().reason, Reason::StayedHome | Reason::WentHome);
            assert!(!at_home, "level {number}, {rules:?}: {}", game.position());
        }
    }
}

#[test]
fn a_long_ending_is_won_inside_the_draw_counts() {
    let mut game = game(RUSSIAN, "W:WKg5,Kc1,Ka3:BKh4", "");
    while game.ending().is_none() {
        game.carry_out(search(&game, level(9)).choice).unwrap();
    }
    assert_eq!(game.ending().unwrap().outcome, Outcome::Win(Side::White));
}

#[test]
fn a_stopped_search_gives_up_however_much_time_it_has() {
    let (stop, effort) =
        (Stop::default(), Effort { time: Duration::from_secs(3600), ..Effort::at(level(10)) });
    stop.raise();
    for rules in [RUSSIAN, usual_corners(), halma(), one_round()] {
        let result = Computer::default().choose(&game(rules, "", ""), effort, &stop);
        assert!(result.unwrap().nodes < 2_000, "{rules:?}");
    }
}

#[test]
fn every_search_hears_a_stop_that_polls() {
    let effort = Effort { time: Duration::from_secs(3600), ..Effort::at(level(10)) };
    for rules in [RUSSIAN, usual_corners(), halma(), one_round()] {
        let result =
            Computer::default().choose(&game(rules, "", ""), effort, &Stop::polling(|| true));
        assert!(result.unwrap().nodes < 2_000, "{rules:?}");
    }
}

#[test]
fn one_computer_serves_every_game_and_its_lower_levels_repeat() {
    let mut short_jumps = shashki_rules::corners::Rules::default();
    short_jumps.jumps = shashki_rules::corners::Jumps::Short;
    let giveaway = Rules::Checkers(Variety::Giveaway);
    let mut games = [RUSSIAN, giveaway, usual_corners(), Rules::Corners(short_jumps), halma()]
        .map(|rules| game(rules, "", ""));
    let mut computer = Computer::default();
    let brief = Effort { time: Duration::from_millis(5), ..Effort::at(level(10)) };
    for _ in 0..4 {
        for game in &mut games {
            let hint = computer.hint(game, brief, &Stop::default()).unwrap();
            for level in [level(8), level(9)] {
                let chosen = computer.choose(game, Effort::at(level), &Stop::default());
                assert_eq!(chosen, Some(search(game, level)), "{}", game.position());
            }
            game.carry_out(hint).unwrap();
        }
    }
}

#[test]
fn what_it_remembers_of_a_win_does_not_outlast_the_count() {
    let mut computer = Computer::default();
    let mut verdict = |moves| {
        let effort = Effort { time: Duration::from_secs(600), ..Effort::at(level(10)) };
        let game = game(RUSSIAN, "W:WKd8,Ka7:BKg1", moves);
        computer.choose(&game, effort, &Stop::default()).unwrap().verdict
    };
    assert_eq!(verdict(""), Some(Verdict::Win));
    assert_eq!(
        verdict("d8-a5 g1-h2 a5-b4 h2-b8 b4-a3 b8-c7 a3-e7 c7-h2 e7-d8"),
        Some(Verdict::Draw)
    );
    assert_eq!(verdict(""), Some(Verdict::Win));
}
