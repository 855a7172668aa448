//! `shashki review`.

use serde_json::{Value, json};

use crate::files::piped;

#[test]
fn a_review_marks_the_blunder_and_keeps_the_files_own_notes() {
    let file = "[Event \"x\"] 1. c3-d4 {mine} d6-e5!? 2. g3-f4 e5:c3 3. b2:d4 f6-g5 4. d4-c5 {also mine} b6:d4 5. e3:c5 g5:e3 6. f2:d4 *";
    let blunder = "[FEN \"W:Wa1,b4,c1,c3,g1,h2:Ba7,b8,d8,e5,f8,h8\"] 1. c3-d4 {oops} e5:a5 *";
    let output = piped("review -", &format!("{blunder}\n{file}"));
    assert_eq!(output.status, 0, "{}", output.messages);
    assert!(output.out.contains("1. c3-d4?? {oops} (1. "), "{}", output.out);
    assert!(
        ["{mine}", "d6-e5!?", "{also mine}"].iter().all(|note| output.out.contains(note)),
        "{}",
        output.out
    );
    let reviewed = piped("review -", blunder).out;
    assert_eq!(piped("review -", &reviewed).out, reviewed);
}

#[test]
fn a_review_of_corners_marks_the_move_that_loses_the_race() {
    let file = "[GameType \"corners\"] [FEN \"W:We5,f7,f8,g6,g7,g8,h6,h7,h8:Ba1,a2,a3,b1,b2,b3,c1,c2,c6:F30\"] \
        30. e5-d5 c6-c5 31. d5-d4 c5-c4 32. d4-e4 c4-c3 0-1";
    let output = piped("review -", file);
    assert!(output.out.contains("e5-d5?? (30. e5-"), "{}{}", output.out, output.messages);
    assert_eq!(piped("review -", &output.out).out, output.out);
}

#[test]
fn the_coachs_remarks_are_printed_as_json_in_either_language() {
    let file = "[FEN \"W:Wa1,b4,c1,c3,g1,h2:Ba7,b8,d8,e5,f8,h8\"] 1. c3-d4 e5:a5 *\n[GameType \"chapaev\"] *";
    let output = piped("review - --json", file);
    let games =
        Vec::from_iter(output.out.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()));
    assert_eq!(games[1], json!({ "game": 2, "moments": [] }));
    let moment = &games[0]["moments"][0];
    for (key, value) in [
        ("ply", json!(1)),
        ("side", json!("white")),
        ("mark", json!("??")),
        ("text", json!("This move lets your opponent jump two pieces in one move.")),
        ("idea", json!("gaps")),
        ("line", json!(["e5:c3:a5"])),
        ("loses", json!(2)),
    ] {
        assert_eq!(moment[key], value, "{key}");
    }
    assert!(moment["better"].is_string());
    assert!(
        piped("review - --json --language ru", file).out.contains("одним ходом побить две шашки")
    );
}

#[test]
fn the_best_move_comes_with_its_ideas() {
    let output = piped("best russian --level 8 --position W:Wc5,e1:Bc7,e5 --json", "");
    assert_eq!(serde_json::from_str::<Value>(&output.out).unwrap()["ideas"][0], "fork");
}
