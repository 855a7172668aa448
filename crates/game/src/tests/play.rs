//! The record of a game, and properties of all three kinds.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use shashki_rules::RuleOption;
use shashki_rules::board::{BySide, Outcome, Reason, Side};
use shashki_rules::chapaev;
use shashki_rules::checkers::Variety;

use crate::test_support::{RUSSIAN, game, halma, play_at_random, result};
use crate::{Game, Intent, Level, NodeId, Player, Position, Role, Rules, Step, Style};

/// The same cases in every run.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

fn any_rules() -> impl Strategy<Value = Rules> {
    prop_oneof![
        Just(RUSSIAN),
        prop::sample::select(Variety::ALL).prop_map(Rules::Checkers),
        Just(Rules::Corners(Default::default())),
        Just(halma()),
        Just(Rules::Chapaev(Default::default())),
        Just(Rules::Chapaev(chapaev::Rules {
            opener: chapaev::Opener::Turns,
            formation: chapaev::Formation::PARADE.in_first_edition(),
            ..Default::default()
        })),
        prop::sample::select(Vec::from_iter(chapaev::Formation::named_values())).prop_map(
            |(formation, _)| Rules::Chapaev(chapaev::Rules {
                formation,
                fair: true,
                ..Default::default()
            })
        ),
    ]
}

/// A random game, and each position in it at which a move was chosen or the game stopped.
fn random_game(rules: Rules, seed: u64) -> (Game, Vec<Position>) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut game = Game::new(rules.start(), BySide::default(), seed);
    let mut positions = vec![*game.position()];
    let plies = if matches!(rules, Rules::Chapaev(_)) { 20 } else { 170 };
    while game.ending().is_none() && positions.len() < plies {
        play_at_random(&mut game, &mut rng);
        positions.push(*game.position());
    }
    (game, positions)
}

proptest! {
    #![proptest_config(seeded(45))]

    #[test]
    fn undo_and_redo_retrace_the_game(rules in any_rules(), seed: u64) {
        let (mut game, positions) = random_game(rules, seed);
        let ending = game.ending();
        for earlier in positions.iter().rev().skip(1) {
            game.undo();
            prop_assert_eq!((game.position(), game.ending()), (earlier, None));
        }
        prop_assert!(!game.can_undo());
        for later in &positions[1..] {
            game.redo();
            prop_assert_eq!(game.position(), later);
        }
        prop_assert!(!game.can_redo());
        prop_assert_eq!(game.ending(), ending);
    }

    #[test]
    fn positions_and_moves_survive_being_written(rules in any_rules(), seed: u64) {
        for position in random_game(rules, seed).1 {
            let read = rules.read_position(&position.to_string()).unwrap();
            match (read, position) {
                // The draw counts are no part of FEN.
                (Position::Checkers(read), Position::Checkers(written)) => prop_assert_eq!(read.position, written.position),
                _ => prop_assert_eq!(read, position),
            }
            for legal in position.moves() {
                prop_assert_eq!(position.read_intent(&legal.to_string()), Ok(Intent::Move(legal)));
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(6000))]

    #[test]
    fn any_text_is_read_or_refused_in_one_line(
        rules in any_rules(),
        text in "([WB]:W)?[a-iKWBRQFS0-9:,/@x. \nсЗ–-]{0,16}(:B[a-h0-9,/]{0,6})?|.{0,12}",
    ) {
        let refusals = [rules.read_position(&text).err().map(|e| e.to_string()), rules.start().read_intent(&text).err().map(|e| e.to_string())];
        for refusal in refusals.into_iter().flatten() {
            prop_assert_eq!(refusal.lines().count(), 1);
        }
    }

    #[test]
    fn any_route_is_played_or_refused(seed in 0..40_u64, ply in 0..60_usize, text in "([a-h][1-8][-:]){1,4}[a-h][1-8]") {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut game = game(RUSSIAN, "W:Wa1,c3,e3,g3,Kd4,Kh2:Bb6,d6,f6,e7,g7,Kb8,Kh6", "");
        while game.ending().is_none() && game.past().count() < ply % 8 {
            play_at_random(&mut game, &mut rng);
        }
        // Begun as a legal move begins, the text reaches every kind of refusal.
        let legal = game.position().moves().choose(&mut rng).map(ToString::to_string).unwrap_or_default();
        let before = game.past().count();
        let played = game.play_text(&format!("{}:{text}", &legal[..legal.len().min(2 + 3 * (ply % 3))])).is_ok();
        prop_assert_eq!(game.past().count(), before + usize::from(played));
    }
}

#[test]
fn undo_brings_back_the_victims_and_takes_off_the_crown() {
    let mut game = game(RUSSIAN, "W:Wa1,f6:Bb6,e7,h8", "f6:d8:a5");
    game.undo();
    assert_eq!(game.position().to_string(), "W:Wa1,f6:Bb6,e7,h8");
}

#[test]
fn undo_takes_back_the_computers_reply_too() {
    let mut game = game(Rules::Corners(Default::default()), "", "c3-c4 f6-e6");
    game.players.black = Player::Computer(Level::EASIEST);
    game.undo();
    assert_eq!((game.position(), game.mover()), (game.start(), Some(Player::Person)));
    game.redo();
    assert_eq!(game.past().count(), 2);
}

#[test]
fn another_move_after_undo_loses_nothing() {
    let mut game = game(RUSSIAN, "", "c3-d4 d6-c5");
    game.undo();
    game.undo();
    game.play_text("g3-h4").unwrap();
    assert!(!game.can_redo());
    game.undo();
    game.play_text("c3-d4").unwrap();
    assert_eq!(game.future().count(), 1);
}

#[test]
fn a_resignation_ends_the_game_and_can_be_undone_alone() {
    let mut game = game(RUSSIAN, "", "c3-d4");
    game.players.black = Player::Computer(Level::EASIEST);
    game.play(Step::Resign(Side::White)).unwrap();
    assert_eq!(result(game.ending()), Some((Outcome::Win(Side::Black), Reason::Resignation)));
    assert!(game.play(Step::AgreeDraw).is_err());
    game.undo();
    assert_eq!((game.past().count(), game.ending()), (1, None));
}

#[test]
fn a_move_from_another_position_is_refused() {
    let mut game = game(RUSSIAN, "W:Wc3:Bh8", "");
    let step = Step::Move(game.position().moves()[1].clone());
    game.play(step.clone()).unwrap();
    assert!(game.play(step).is_err());
    assert_eq!(game.position().to_string(), "B:Wd4:Bh8");
}

#[test]
fn a_rematch_swaps_the_players_and_the_steady_hand() {
    let steady = BySide { white: true, black: false };
    let rules = chapaev::Rules { steady, ..Default::default() };
    let players = BySide { white: Player::Person, black: Player::Computer(Level::EASIEST) };
    let rematch = Game::new(Rules::Chapaev(rules).start(), players, 1).rematch();
    assert_eq!(rematch.players, players.swapped());
    assert_eq!(
        *rematch.start(),
        Rules::Chapaev(chapaev::Rules { steady: steady.swapped(), ..rules }).start()
    );
}

#[test]
fn in_play_the_new_move_is_the_main_line_and_in_study_a_variation() {
    for (role, main) in [(Role::Practice(Style::Usual), "B:Wb4:Bh8"), (Role::Study, "W:Wd4:Bg7")] {
        let mut game = game(RUSSIAN, "W:Wc3:Bh8", "c3-d4 h8-g7");
        game.role = role;
        game.go_to(NodeId::START);
        game.play_text("c3-b4").unwrap();
        assert_eq!(game.tree.position(game.last_node()).to_string(), main);
        assert_eq!(game.tree.nodes().count(), 4);
    }
}

#[test]
fn a_refusal_leaves_the_game_as_it_was() {
    for (rules, position, text, why) in [
        (RUSSIAN, "W:Wa3,g3:Bb4,h8", "g3-h4", "Capturing is compulsory"),
        (RUSSIAN, "B:We5:B", "e5-f6", "game is over"),
        (Rules::Corners(Default::default()), "", "c3-d4", "not diagonals"),
        (Rules::Chapaev(Default::default()), "", "d8 90 5", "no disc"),
    ] {
        let mut game = game(rules, position, "");
        let said = game.play_text(text).unwrap_err().to_string();
        assert!(said.contains(why), "{text}: {said}");
        assert_eq!((game.position(), game.tree.size()), (game.start(), 1));
    }
}

#[test]
fn a_draw_by_repetition_or_by_a_count_is_undone_with_its_move() {
    let there_and_back = "e1-f2 h6-g5 f2-e1 g5-h6 ".repeat(2);
    let ten_plies = "a1-f6 h2-c7 f6-g7 c7-h2 g7-c3 h2-c7 c3-a5 c7-b8 a5-b4 b8-g3";
    for (position, moves, reason) in [
        ("W:Wa1,c1,g1,Ke1:Bb8,f8,h8,Kh6", there_and_back.as_str(), Reason::Repetition),
        ("W:WKa1:BKh2", ten_plies, Reason::BalanceUnchanged),
    ] {
        let mut game = game(RUSSIAN, position, moves);
        assert_eq!(result(game.ending()), Some((Outcome::Draw, reason)));
        game.undo();
        assert_eq!(game.ending(), None);
    }
}
