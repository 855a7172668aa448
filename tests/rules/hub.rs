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
