//! Finding games by position.

use std::collections::BTreeMap;
use std::fs;

use proptest::prelude::*;
use serde_json::{Value, json};
use shashki_game::{Game, Move, Purpose, Step};
use shashki_records::{GameIndex, Query, Results, write};

use crate::commands::{CommandOutput, program, run_in};
use crate::{RUSSIAN, seeded};

fn find_in(text: &str, arguments: &str) -> CommandOutput {
    let (file, mut command) = (tempfile::NamedTempFile::new().unwrap(), program());
    fs::write(&file, text).unwrap();
    command.arg("find").arg(file.path());
    run_in(command, arguments)
}

/// Each game's number, and its next move.
#[track_caller]
fn found(text: &str, arguments: &str) -> Value {
    let output = find_in(text, &format!("{arguments} --json"));
    assert_eq!(output.status, 0, "{}", output.messages);
    let lines = output.out.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    lines.map(|line| json!([line["game"], line["next"]])).collect()
}

const MIXED: &str = r#"
[White "Anna"] [GameType "25"] 1. c3-d4 d6-c5 2. g3-h4 f6-g5 *
[GameType "25"] 1. g3-h4 d6-c5 2. c3-d4 *
[GameType "25"] 1. c3-d4 d6-c5 2. b2-c3 (2. g3-h4) *
[GameType "20"] 1. 32-28 19-23 *
[GameType "corners"] 1. c3-d3 f6-e6 2. d3-c3 e6-f6 3. a3-a4 *
"#;

#[test]
fn any_order_of_moves_finds_a_game_but_a_variation_does_not() {
    assert_eq!(found(MIXED, "g3-h4 d6-c5 c3-d4"), json!([[1, "f6-g5"], [2, null]]));
    let plain = find_in(MIXED, "c3-d4 d6-c5 g3-h4").out;
    assert!(
        plain.starts_with("1. Anna - ?: 4 plies") && plain.contains("; next f6-g5\n2. "),
        "{plain}"
    );
}

#[test]
fn the_position_is_read_under_each_games_own_rules() {
    assert_eq!(found(MIXED, "32-28"), json!([[4, "19-23"]]));
    assert_eq!(found(MIXED, "a3-a4"), json!([[5, null]]));
    assert_eq!(found(MIXED, "--position W:Wc3:Bh8"), json!([]));
}

#[test]
fn a_position_that_fits_no_game_is_an_error() {
    for (arguments, cause) in [("c3-d4 c3-d4", "move 2"), ("--position W:Wz9", "bad position")] {
        let failed = find_in(MIXED, arguments);
        assert!(failed.status == 1 && failed.messages.contains(cause), "{}", failed.messages);
    }
}

fn random_game(seed: u64) -> Game {
    let mut game = Game::new(RUSSIAN.start(), Default::default(), seed);
    for _ in 0..8 {
        let intent = game.position().random_intent(&mut game.rng(Purpose::RandomMove));
        game.carry_out(intent.unwrap()).unwrap();
    }
    game
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn it_agrees_with_a_plain_replay_of_every_game(seed in 0..1_000_000_u64, ply in 0..5_usize) {
        let games: Vec<_> = (seed..seed + 300).map(random_game).collect();
        let sought = games[0].line()[ply].before.to_string();
        let by_text = |(number, game): (usize, &Game)| {
            let turn = game.line().into_iter().find(|turn| turn.before.to_string() == sought)?;
            let Step::Move(next) = turn.step else { return None };
            Some(json!([number, next.to_string()]))
        };
        let expected: Value = (1..).zip(&games).filter_map(by_text).collect();
        let text: String = games.iter().map(write).collect();
        prop_assert_eq!(found(&text, &format!("--position {sought}")), expected);
    }

    #[test]
    fn the_index_counts_as_a_plain_replay_does(seed in 0..1_000_000_u64, ply in 0..=8_usize) {
        let games: Vec<_> = (seed..seed + 300).map(random_game).collect();
        let sought = games[0].line().get(ply).map_or(*games[0].position(), |turn| *turn.before);
        let (mut reaching, mut moves) = (0, BTreeMap::new());
        for game in &games {
            let turn = game.line().into_iter().find(|turn| turn.before.to_string() == sought.to_string());
            reaching += usize::from(turn.is_some() || game.position().to_string() == sought.to_string());
            if let Some(turn) = turn {
                *moves.entry(turn.after.to_string()).or_insert(0) += 1;
            }
        }
        let indexes: Vec<_> = games.iter().map(|game| GameIndex::of(&game.tree)).collect();
        let counted = Query::new(&sought).statistics(indexes.iter().map(|index| (index, None)));
        let after = |(played, results): &(Move, Results)| {
            let mut game = Game::new(sought, Default::default(), 0);
            game.play(Step::Move(played.clone())).unwrap();
            (game.position().to_string(), results.games)
        };
        prop_assert_eq!((counted.all.games, counted.moves.iter().map(after).collect()), (reaching, moves));
    }
}
