//! The other varieties, as the computer, files and commands handle them.

use shashki_engines::Computer;
use shashki_engines::search::{Effort, Stop};
use shashki_game::{Game, Rules};
use shashki_records::{Reader, write};
use shashki_rules::board::{Outcome, Side};
use shashki_rules::checkers::Variety::{self, *};

use crate::commands;
use crate::pdn::only_game;

fn game(variety: Variety, position: &str, moves: &str) -> Game {
    crate::game(Rules::Checkers(variety), position, moves)
}

#[test]
fn a_command_numbers_the_squares_as_the_variety_does() {
    let capture = &commands::json("moves american --position B:W18:B14")["moves"][0];
    assert_eq!(
        *capture,
        serde_json::json!({"from": "14", "to": "23", "captures": ["18"], "text": "14x23"})
    );
}

fn played_out(variety: Variety, levels: [u8; 2], seed: u64) -> Game {
    let mut game = game(variety, "", "").reseeded(seed);
    loop {
        let level = levels[usize::from(game.position().turn() == Side::Black)].try_into().unwrap();
        let Some(result) = Computer::default().choose(&game, Effort::at(level), &Stop::default())
        else {
            return game;
        };
        game.carry_out(result.choice).unwrap();
    }
}

#[test]
fn a_strong_level_beats_a_weak_one_at_each_and_the_file_says_which_it_is() {
    for &variety in Variety::ALL {
        let game = played_out(variety, [1, 8], 1);
        assert_eq!(game.result(), Some(Outcome::Win(Side::Black)), "{variety:?}");
        let text = write(&game);
        let result = match variety.first_side() {
            Side::Black => "1-0\n",
            Side::White if variety.board_size() > 8 => "0-2\n",
            Side::White => "0-1\n",
        };
        assert!(text.ends_with(result), "{text}");
        let read = only_game(text);
        assert_eq!(
            (read.start().rules(), read.result()),
            (Rules::Checkers(variety), game.result())
        );
    }
}

#[test]
fn a_file_with_no_game_type_is_read_as_what_most_of_it_fits() {
    let guess = |text: &str| {
        let mut reader = Reader::new(text.as_bytes(), None);
        reader.next().and(reader.guess()).map(|guess| guess.variety)
    };
    for &variety in Variety::ALL.iter().filter(|variety| !variety.is_giveaway()) {
        let games: String = (0..12).map(|seed| write(&played_out(variety, [1, 1], seed))).collect();
        let untyped = format!("1. c3-d4 f6-g5 *\n{}", games.replace("[GameType", "[Was"));
        // These two differ only in the board's colours.
        assert_eq!(guess(&untyped), Some(if variety == Portuguese { Spanish } else { variety }));
    }
    assert_eq!(
        [guess("1. c3-d4 f6-g5 *"), guess("1. 11-15 23-19 *")],
        [Some(Russian), Some(English)]
    );
    let forced = crate::files::piped("replay - --json --game pool", "[GameType \"21\"] 1. 11-15 *");
    assert_eq!(crate::files::lines(&forced)[0]["rules"], "pool");
}

#[test]
fn hub_plays_each_variety_against_itself() {
    for variety in ["english", "italian", "spanish", "turkish", "international"] {
        let mut command = commands::program();
        let engine = format!("hub:'{}' hub", env!("CARGO_BIN_EXE_shashki"));
        let output = command
            .args(["match", variety, &engine, "1", "--games", "1", "--time", "5"])
            .output()
            .unwrap();
        let (out, messages) =
            (String::from_utf8_lossy(&output.stdout), String::from_utf8_lossy(&output.stderr));
        assert!(
            output.status.success() && !messages.contains("forfeits"),
            "{variety}: {out} {messages}"
        );
    }
}
