//! The program itself, run as a user runs it.

use std::process::Command;

use serde_json::{Value, json};

use crate::rows;

pub struct CommandOutput {
    pub status: i32,
    pub out: String,
    pub messages: String,
}

pub fn run_in(mut command: Command, arguments: &str) -> CommandOutput {
    let output = command.args(arguments.split_whitespace()).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    CommandOutput {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        messages: text(output.stderr),
    }
}

pub fn program() -> Command {
    Command::new(env!("CARGO_BIN_EXE_shashki"))
}

pub fn run(arguments: &str) -> CommandOutput {
    run_in(program(), arguments)
}

#[track_caller]
pub fn json(arguments: &str) -> Value {
    let output = run(&format!("{arguments} --json"));
    assert_eq!((output.status, output.out.lines().count()), (0, 1), "{}", output.messages);
    serde_json::from_str(&output.out).unwrap()
}

#[test]
fn perft_prints_the_count_first() {
    for (arguments, count) in [
        ("perft checkers 5", "7482"),
        ("perft russian 0", "1"),
        ("perft russian 1 --position W:WKa1:BKh2", "7"),
        ("perft corners 3 --house 3x4 --jumps short --seed 4", "4412"),
    ] {
        assert_eq!(run(arguments).out.split_whitespace().next(), Some(count));
    }
    assert_eq!(json("perft corners 2")["leaves"], 144);
}

#[test]
fn moves_prints_the_board_and_the_legal_moves() {
    let out = run("moves russian --position W:Wc3:BKh8 c3-b4").out;
    assert!(out.starts_with(" 8    .   .   .   B\n"), "{out}");
    assert!(
        out.ends_with("B:Wb4:BKh8\nBlack to move: h8-a1 h8-b2 h8-c3 h8-d4 h8-e5 h8-f6 h8-g7\n"),
        "{out}"
    );
    assert!(
        run("moves russian --position W:Wc3:Bd4 c3:e5")
            .out
            .ends_with("White wins. Black has no pieces left.\n")
    );
}

#[test]
fn moves_keeps_its_json_keys() {
    let capture = json!({"from": "a3", "to": "e7", "captures": ["b4", "d6"], "text": "a3:c5:e7"});
    assert_eq!(
        json("moves checkers --position W:Wa3:Bb4,d6"),
        json!({"position": "W:Wa3:Bb4,d6", "result": null, "reason": null, "moves": [capture]})
    );
    assert_eq!(
        json("moves checkers --position W:Wa3:Bb4,d6 a3:e7"),
        json!({"position": "B:We7:B", "result": "white", "reason": "no-pieces", "moves": []})
    );
    assert_eq!(
        json("moves corners")["moves"][0],
        json!({"from": "b1", "to": "d1", "captures": [], "text": "b1-d1"})
    );
}

#[test]
fn an_automatic_move_may_be_written_or_left_out() {
    let start =
        "moves corners --position W:We6,f7,f8,g6,g7,g8,h6,h7,h8:Ba1,a2,a3,b1,b2,b3,c1,c2,c4:F30";
    let drawn = json(&format!("{start} e6-f6"));
    assert_eq!((&drawn["result"], &drawn["moves"]), (&json!("draw"), &json!([])));
    assert_eq!(json(&format!("{start} e6-f6 c4-c3")), drawn);
    assert_eq!(run(&format!("{start} e6-f6 c4-c3 c4-c3")).status, 1);
}

#[test]
fn a_fault_gets_one_line_that_names_it() {
    for (arguments, status, cause) in [
        ("moves russian c3-d4 c3-d4", 1, "move 2 (c3-d4): There is no piece on c3"),
        ("moves russian --position W:Wa2:Bh8", 1, "a2 is a light square"),
        ("play corners --position W:Wa1:Bh8", 1, "needs 9"),
        ("moves russian cd4 1-0 fg5", 1, "move 2 (fg5): The game is over"),
        ("moves chess", 2, "'chess'"),
        ("moves chapaev", 2, "not for Chapaev"),
        ("perft chapaev 1", 2, "not for Chapaev"),
        ("perft russian", 2, "<DEPTH>"),
        ("perft russian deep", 2, "'deep'"),
        ("perft russian 1 --house 4x4", 2, "--house is an option of corners only"),
        ("perft corners 1 --house 5x5", 2, "3x3, 3x4, 4x4, triangle"),
        ("play checkers --white 11", 2, "from 1 to 10"),
        ("mvoes russian", 2, "'mvoes' is not a command"),
        ("mvoes", 2, "neither a command nor a file"),
        ("--colour", 2, "'--colour'"),
    ] {
        let output = run(arguments);
        assert_eq!(
            (output.status, output.out.as_str(), output.messages.lines().count()),
            (status, "", 1),
            "{arguments}"
        );
        assert!(output.messages.contains(cause), "{arguments}: {}", output.messages);
    }
}

#[test]
#[cfg(all(feature = "gui", target_os = "linux"))]
fn with_no_display_it_says_what_to_do() {
    let mut command = program();
    for variable in ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"] {
        command.env_remove(variable);
    }
    command.env("RUST_BACKTRACE", "1");
    let output = run_in(command, "play checkers");
    assert_eq!((output.status, output.messages.lines().count()), (1, 1), "{}", output.messages);
    assert!(
        output.messages.contains("no display")
            && output.messages.contains("Start the game from a desktop")
    );
}

/// A tally against a level keeps its meaning only while the level is as strong. If this fails, tune
/// the levels against the last release before making the file again.
#[test]
fn levels_below_the_top_search_as_they_did_when_they_were_tuned() {
    for row in rows(include_str!("../data/levels.tsv")) {
        let [variety, position, level, text, depth, nodes] = row[..] else { panic!("{row:?}") };
        let best = json(&format!("best {variety} --position {position} --level {level} --seed 1"));
        assert_eq!(best["move"]["text"], text, "{row:?}");
        assert_eq!(
            [best["depth"].to_string(), best["nodes"].to_string()],
            [depth, nodes],
            "{row:?}"
        );
    }
}

#[test]
fn best_keeps_its_json_keys() {
    let forced = json("best checkers --level 3 --position W:Wa3:Bb4,d6");
    assert_eq!((&forced["move"]["text"], &forced["verdict"]), (&json!("a3:c5:e7"), &json!("win")));
    assert!(forced["depth"].is_u64() && forced["nodes"].is_u64());
    let flick = &json("best chapaev --level 5 --seed 1 d@90/20")["move"];
    assert_eq!(
        flick["text"],
        format!(
            "{}@{}/{}",
            flick["piece"].as_str().unwrap(),
            flick["angle"].as_f64().unwrap(),
            flick["speed"].as_f64().unwrap()
        )
    );
    assert!(json("best corners --time 20 c3-c4")["move"]["from"].is_string());
    assert!(run("best checkers --position B:We5:B").messages.contains("the game is over"));
}

#[test]
fn a_match_draws_a_game_that_goes_on_too_long() {
    assert_eq!(json("match corners random random --limit off --games 2 --seed 1")["draws"], 2);
    assert_eq!(json("match corners 5 1 --games 2 --seed 1 --max-moves 10")["draws"], 2);
    assert_eq!(json("match corners 5 1 --games 2 --seed 1 --max-moves 60")["wins"], 2);
}

#[test]
fn a_match_is_scored_for_the_first_player_and_a_seed_repeats_it() {
    let score = json("match checkers 7 1 --games 6 --seed 1");
    assert_eq!(
        ["wins", "draws", "losses", "white_wins"].map(|key| score[key].as_u64().unwrap()),
        [6, 0, 0, 3]
    );
    let [first, again] = [(); 2].map(|()| run("match corners 4 3 --games 10 --seed 2").out);
    assert!(first.contains("Elo (95%:") && first == again, "{first}");
}

#[test]
fn the_computer_plays_every_formation() {
    let names = "infantry cavalry tanks artillery aircraft fortress scouts fleet parade";
    for formation in names.split(' ') {
        let options = format!("--formation {formation} --opener turns --length round --fair");
        let played = json(&format!("match chapaev 6 random --games 4 --seed 1 {options}"));
        assert_eq!(played["wins"], 4, "{formation}");
    }
    assert!(run("best corners --opener loser").messages.contains("--opener"));
    assert!(run("best corners --fair").messages.contains("--fair is an option of chapaev"));
}
