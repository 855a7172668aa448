//! The Hub protocol, from both ends.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use crate::commands::program;

/// Sends each line, and then reads up to the answer that begins as given, if one is.
fn converse(exchanges: &[(&str, &str)]) -> Vec<String> {
    let mut engine =
        program().arg("hub").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut input = engine.stdin.take().unwrap();
    let mut lines = BufReader::new(engine.stdout.take().unwrap()).lines().map(Result::unwrap);
    let mut answers = Vec::new();
    for (line, awaited) in exchanges {
        writeln!(input, "{line}").unwrap();
        if !awaited.is_empty() {
            answers.push(
                lines
                    .find(|line| {
                        !line.starts_with("info")
                            && (line.starts_with(awaited) || line.starts_with("done"))
                    })
                    .unwrap(),
            );
        }
    }
    drop(input);
    assert!(engine.wait().unwrap().success());
    answers
}

#[test]
fn a_capture_is_written_in_either_numbering() {
    // c3-d4 f6-e5 leaves White only d4:f6.
    let answers = converse(&[
        ("hub", "wait"),
        ("nonsense a=b", ""),
        ("level depth=3", ""),
        ("pos pos=Wbbbbbbbbbbbbeeeeeeeewwwwwwwwwwww moves=\"10-14 23-19\"", ""),
        ("go think", "done"),
        ("set-param name=numbering value=b8", ""),
        ("pos pos=Wbbbbbbbbbbbbeeeeeeeewwwwwwwwwwww moves=\"22-18 11-15\"", ""),
        ("go think", "done"),
        ("pos pos=Wbb", "error"),
    ]);
    assert!(
        answers[1].starts_with("done move=14x23x19")
            && answers[2].starts_with("done move=18x11x15"),
        "{answers:?}"
    );
}

#[test]
fn it_answers_while_it_thinks_and_finishes_when_told() {
    let answers = converse(&[
        ("level infinite", ""),
        ("go analyze", ""),
        ("ping", "pong"),
        ("stop", "done"),
        ("level time=-3", ""),
        ("go ponder", ""),
        ("ping", "pong"),
        ("ponder-hit", "done"),
    ]);
    assert_eq!(
        answers.iter().map(|answer| &answer[..4]).collect::<Vec<_>>(),
        ["pong", "done", "pong", "done"]
    );
    assert!(answers[3].contains("move="));
}

fn against(engine: &str) -> (String, String) {
    let arguments =
        ["match", "checkers", "1", &format!("hub:{engine}"), "--games=2", "--time=5", "--seed=1"];
    let output = program().args(arguments).output().unwrap();
    (String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn our_own_engine_plays_a_match_from_outside() {
    let (score, messages) = against(&format!("'{}' hub", env!("CARGO_BIN_EXE_shashki")));
    assert!(score.starts_with("+0 =0 -2") && !messages.contains("forfeits"), "{score}{messages}");
    assert!(against("no-such-engine").1.contains("cannot run no-such-engine"));
}

#[test]
#[cfg(unix)]
fn an_engine_that_crashes_hangs_or_cheats_forfeits() {
    for (on_go, why) in [
        ("exit", "exited before"),
        (":", "did not say 'done'"),
        ("echo done move=1-32", "illegal move '1-32'"),
    ] {
        let script = format!(
            "while read c r; do case $c in hub) echo wait;; init) echo ready;; go) {on_go};; esac; done"
        );
        let (score, messages) = against(&format!("sh -c '{script}'"));
        assert!(
            score.starts_with("+2 =0 -0")
                && messages.contains("game 2: B forfeits")
                && messages.contains(why),
            "{messages}"
        );
    }
}

#[test]
fn a_limit_is_read_with_a_decimal_comma_and_never_taken_for_none() {
    let answers = converse(&[
        ("level moves=75 time=5,000", ""),
        ("go think", "done"),
        ("level move-time=soon", "error"),
        ("go think", "done"),
        ("level", "error"),
        ("hub", "param name=ponder"),
    ]);
    assert_eq!(answers[1], "error message=\"move-time cannot be soon\"");
    assert!(answers[0].starts_with("done move=") && answers[2].starts_with("done move="));
}

#[test]
fn a_proved_result_is_scored_as_scan_scores_it() {
    let last_score = |position: &str| {
        let mut engine =
            program().arg("hub").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut input = engine.stdin.take().unwrap();
        writeln!(input, "init\npos pos={position}\nlevel depth=6\ngo think").unwrap();
        let lines = BufReader::new(engine.stdout.take().unwrap()).lines().map(Result::unwrap);
        let last = lines.take_while(|line| !line.starts_with("done")).last().unwrap();
        drop(input);
        engine.wait().unwrap();
        last.split(' ').find_map(|word| word.strip_prefix("score=")).unwrap().to_owned()
    };
    // White's c3 takes d4. Black's only move from h8 lets f6 take it on g7.
    assert_eq!(last_score(&format!("W{}b{}w{}", "e".repeat(17), "eee", "e".repeat(10))), "99.99");
    assert_eq!(last_score(&format!("Beeeb{}w{}", "e".repeat(6), "e".repeat(21))), "-99.98");
}

#[test]
#[cfg(unix)]
fn an_engine_that_cannot_start_or_lacks_the_variety_is_refused() {
    let answering = |hub, init| {
        format!(
            "sh -c 'while read c r; do case $c in hub) {hub}; echo wait;; init) {init}; echo ready;; esac; done'"
        )
    };
    for (engine, why) in [
        ("true".to_owned(), "exited before saying 'wait'"),
        (
            answering("echo param name=variant values=normal", ":"),
            "does not play russian, only: normal",
        ),
        (answering(":", "echo error message=lost"), "reports an error: lost"),
        (r"C:\engines\scan.exe hub".to_owned(), r"cannot run C:\engines\scan.exe"),
    ] {
        let (score, messages) = against(&engine);
        assert!(
            score.is_empty() && messages.starts_with("error: ") && messages.contains(why),
            "{messages}"
        );
    }
}

#[test]
#[cfg(unix)]
fn an_engine_can_run_in_its_own_folder() {
    let folder = tempfile::tempdir().unwrap();
    std::os::unix::fs::symlink("/bin/sh", folder.path().join("an engine")).unwrap();
    std::fs::write(
        folder.path().join("engine.ini"),
        format!("exec '{}' hub", env!("CARGO_BIN_EXE_shashki")),
    )
    .unwrap();
    let engine = format!(r"hub:{}/an\ engine engine.ini", folder.path().display());
    let plays = |flags: &[&str]| {
        let arguments =
            ["match", "checkers", "1", &engine, "--games=1", "--time=1", "--max-moves=2"];
        program().args(arguments).args(flags).output().unwrap().status.success()
    };
    assert_eq!([plays(&[]), plays(&["--own-folder"])], [false, true]);
}

#[test]
#[cfg(target_os = "linux")]
fn no_command_panics_on_a_full_standard_error() {
    for (arguments, status) in [
        ("match checkers 1 random --games=2 --seed=1", 0),
        ("replay tests/data/reading/18-two-columns.txt", 1),
        ("moves nothing", 2),
    ] {
        let full = std::fs::File::create("/dev/full").unwrap();
        let output = program().args(arguments.split(' ')).stderr(full).output().unwrap();
        assert_eq!(output.status.code(), Some(status), "{arguments}");
    }
}
