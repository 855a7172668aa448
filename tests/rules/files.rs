//! `replay` and `convert`.

use std::fs;
use std::io::Write;
use std::process::Stdio;

use serde_json::{Value, json};
use shashki_game::Rules;
use shashki_records::Library;

use crate::commands::{self, CommandOutput, program, run_in};
use crate::pdn::ANNOTATED;
use crate::{RUSSIAN, game};

pub fn piped(arguments: &str, input: &str) -> CommandOutput {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_bytes()).and_then(|()| std::io::Seek::rewind(&mut file)).unwrap();
    let mut command = program();
    command.stdin(Stdio::from(file));
    run_in(command, arguments)
}

pub fn lines(output: &CommandOutput) -> Vec<Value> {
    output.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn replay_keeps_its_json_keys() {
    let output = piped("replay - --json", ANNOTATED);
    let study = json!({
        "game": 2, "plies": 3, "position": "B:WKe1:B", "result": "white", "reason": "no-pieces",
        "error": null, "rules": "russian", "white": "Composer", "black": "?",
        "opening": null,
    });
    assert_eq!((output.status, output.messages.as_str(), &lines(&output)[1]), (0, "", &study));
    assert!(
        piped("replay -", ANNOTATED)
            .out
            .ends_with("2. Composer - ?: 3 plies, white wins, B:WKe1:B\n")
    );
}

#[test]
fn a_bad_game_keeps_its_place_and_fails_the_command_at_the_end() {
    let file = format!("[FEN \"W:Wi9:B\"] 1. cd4 *\n{ANNOTATED}");
    let converted = piped("convert -", &file);
    assert!(
        converted.messages.contains("Game 1, line 1: i9 is off the board."),
        "{}",
        converted.messages
    );
    let [before, after] = [&file, &converted.out].map(|text| piped("replay - --json", text));
    assert_eq!((converted.status, before.status, lines(&before).len()), (1, 1, 3));
    assert_eq!(before.out, after.out);
}

#[test]
fn a_file_that_cannot_be_read_is_refused_with_its_cause() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    fs::File::create(path("huge")).unwrap().set_len((1 << 30) + 1).unwrap();
    fs::write(path("packed"), (0..=255).collect::<Vec<u8>>()).unwrap();
    fs::write(path("letter"), "Dear Anna,\nsee you at 7.").unwrap();
    for (name, cause) in [
        ("huge", "1 GB"),
        ("packed", "not a text file"),
        ("letter", "no games"),
        ("absent", "cannot be read"),
        ("", "cannot be read"),
    ] {
        let output = commands::run(&format!("convert {}", path(name).display()));
        assert_eq!(
            (output.status, output.out.as_str(), output.messages.lines().count()),
            (1, "", 1)
        );
        assert!(output.messages.contains(cause), "{}", output.messages);
    }
}

#[test]
fn replay_alone_shows_the_game_in_progress() {
    let home = tempfile::tempdir().unwrap();
    let replay = |arguments| {
        let mut command = program();
        command.env("SHASHKI_HOME", home.path());
        run_in(command, arguments)
    };
    assert!(replay("replay").messages.contains("no game in progress"));
    let mut checkers = game(RUSSIAN, "W:Wc3:Bh8", "c3-d4 h8-g7");
    checkers.undo();
    Library::at(home.path()).save(&checkers, None).unwrap();
    assert_eq!(lines(&replay("replay --json"))[0]["position"], "B:Wd4:Bh8");
    Library::at(home.path())
        .save(&game(Rules::Corners(Default::default()), "", "c3-c4 f6-e6"), None)
        .unwrap();
    let plies = ["replay --json --game corners", "replay --json --game checkers"]
        .map(|asked| lines(&replay(asked))[0]["plies"].clone());
    assert_eq!(plies, [2, 1]);
}

#[test]
fn the_commands_take_moves_as_a_book_prints_them() {
    let end = commands::json("moves russian 1.cd4 dc5 2.b2 - c3 ed6 3. a1 b2");
    assert_eq!(end, commands::json("moves russian c3-d4 d6-c5 b2-c3 e7-d6 a1-b2"));
}

#[test]
fn a_guessed_encoding_is_named_with_the_flag_that_overrides_it() {
    const GAME: &str = "[GameType \"25\"] [White \"Соков\"] [Black \"Городецкий\"] 1. c3-d4 *";
    let file = tempfile::NamedTempFile::new().unwrap();
    let messages = |bytes: &[u8], command: &str, flags: &str| {
        std::fs::write(&file, bytes).unwrap();
        let mut program = crate::commands::program();
        program.arg(command).arg(file.path());
        crate::commands::run_in(program, flags).messages
    };
    let windows = encoding_rs::WINDOWS_1251.encode(GAME).0;
    for command in ["replay", "convert", "find"] {
        assert!(messages(&windows, command, "").contains("guessed to be windows-1251; --encoding"));
    }
    assert_eq!(messages(&windows, "replay", "--encoding cp1251"), "");
    assert_eq!(messages(GAME.as_bytes(), "replay", ""), "");
}

#[test]
fn an_encoding_can_be_given() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, encoding_rs::WINDOWS_1254.encode("[White \"Işık\"] 1. cd4 *").0).unwrap();
    let run =
        |label| commands::run(&format!("replay {} --encoding {label}", file.path().display()));
    assert!(run("windows-1254").out.starts_with("1. Işık - ?"));
    assert!(run("latin1").out.starts_with("1. Iþýk - ?"));
    assert_eq!(run("klingon").status, 2);
}
