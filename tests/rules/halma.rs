//! Halma's rules, files and commands.

use rand::SeedableRng;
use shashki_game::{Game, Rules, Sketch};
use shashki_records::write;
use shashki_rules::board::{BySide, Outcome, Reason, Side, Square};
use shashki_rules::corners::{self, House, Jumps, Limit, Position};
use shashki_words::Language;

use crate::commands::{json, run};
use crate::files::piped;
use crate::game::play_at_random;
use crate::pdn::only_game;
use crate::{game, refusal, result, rows};

const WHITE: Outcome = Outcome::Win(Side::White);
const BLACK: Outcome = Outcome::Win(Side::Black);

pub fn halma() -> Rules {
    Rules::Corners(corners::Rules::halma())
}

/// The squares of the side's house, with some taken away and others added.
fn house(side: Side, without: &str, with: &str) -> String {
    let all = House::Halma.squares(side).map(|square| square.to_string());
    let kept = all.filter(|name| !without.split(' ').any(|gone| gone == name));
    kept.chain(with.split_whitespace().map(str::to_owned)).collect::<Vec<_>>().join(",")
}

/// Nineteen men on the ranks 7 and 8, or 9 and 10, out of everybody's way, less `missing` of them.
fn afield(first_rank: u8, missing: usize) -> String {
    let names =
        (first_rank..).flat_map(|rank| ('a'..='p').map(move |file| format!("{file}{rank}")));
    names.take(19 - missing).collect::<Vec<_>>().join(",")
}

#[track_caller]
fn ending(position: &str, moves: &str) -> Option<(Outcome, Reason)> {
    result(game(halma(), position, moves).ending())
}

#[test]
fn leaf_counts_equal_a_separate_implementations() {
    let rules = corners::Rules::halma();
    assert_eq!([1, 2, 3].map(|depth| Position::start(rules).perft(depth)), [40, 1_600, 85_440]);
    let mut checked = 0;
    for row in rows(include_str!("../data/halma-perft.tsv")) {
        let leaves = Position::from_fen(rules, row[0]).unwrap().perft(row[1].parse().unwrap());
        assert_eq!(leaves.to_string(), row[2], "{}", row[0]);
        checked += 1;
    }
    assert_eq!(checked, 30);
}

#[test]
fn a_symmetric_jump_may_span_the_board() {
    let fen = format!("W:Wa1,{}:Bh1,{}", afield(7, 1), afield(9, 1));
    let mut rules = corners::Rules::halma();
    assert!(refusal(&game(Rules::Corners(rules), &fen, ""), "a1-o1").contains("over a neighbour"));
    rules.jumps = Jumps::Symmetric;
    game(Rules::Corners(rules), &fen, "a1-o1");
    assert!(refusal(&game(Rules::Corners(rules), &fen, ""), "a1-p1").contains("as far beyond"));
}

#[test]
fn the_other_options_are_ignored() {
    let mut rules = corners::Rules::halma();
    rules.diagonals = false;
    rules.limit = Limit::Forty;
    rules.strict = true;
    assert_eq!(Position::start(rules), Position::start(corners::Rules::halma()));
}

#[test]
fn a_full_target_wins_at_once_with_no_last_reply() {
    let (white, black) = (house(Side::Black, "m14", "l13"), house(Side::White, "d3", "e4"));
    let position = format!("W:W{white}:B{black}:F60");
    assert_eq!(ending(&position, "l13-m14"), Some((WHITE, Reason::FullHouse)));
    assert_eq!(ending(&position, "l13-l12 e4-d3"), Some((BLACK, Reason::FullHouse)));
}

#[test]
fn a_man_at_home_counts_for_the_other_side_once_one_of_its_own_is_there() {
    let position = format!("W:Wl13,{}:B{}:F9", afield(7, 1), house(Side::Black, "m14", "k9"));
    assert_eq!(ending(&position, "l13-m14"), Some((WHITE, Reason::FullHouse)));
    assert_eq!(ending(&position.replace("k9", "m13"), "l13-l12 m13-m14"), None);
    // Black fills its own house for White.
    let position =
        format!("B:Wp16,{}:B{}:F9", afield(7, 1), house(Side::Black, "m14 p16", "m13 k9"));
    assert_eq!(ending(&position, "m13-m14"), Some((WHITE, Reason::FullHouse)));
}

#[test]
fn move_two_hundred_counts_each_sides_own_men() {
    let position = |black: &str, number| {
        format!("B:Wp16,o16,{}:B{black},{}:F{number}", afield(7, 2), afield(9, 2))
    };
    for (black, number, expected) in [
        ("a1,f1", 199, None),
        ("a1,f1", 200, Some(WHITE)),
        ("a1,b1", 200, Some(Outcome::Draw)),
        ("a1,p15", 200, Some(WHITE)),
    ] {
        let expected = expected.map(|outcome| (outcome, Reason::MostMenArrived));
        assert_eq!(ending(&position(black, number), "a10-a11"), expected, "{black} {number}");
    }
}

#[test]
fn copying_and_going_home_are_free() {
    let game = game(halma(), "", &"e1-f1 l16-k16 f1-e1 k16-l16 ".repeat(25));
    assert!(game.ending().is_none() && game.position().to_string().ends_with("p16:F51"));
}

#[test]
fn a_refusal_names_its_rule() {
    for (text, why) in
        [("e1-h1", "over a neighbour"), ("e1-q1", "off the board"), ("p12-p11", "White's turn")]
    {
        let said = refusal(&game(halma(), "", ""), text);
        assert!(said.contains(why), "{text}: {said}");
    }
    assert!(halma().read_position("W:Wa1:Bp16").unwrap_err().to_string().contains("needs 19"));
}

#[test]
fn a_game_on_all_sixteen_files_is_written_and_read_back() {
    let mut rules = corners::Rules::halma();
    rules.jumps = Jumps::Symmetric;
    let mut played = Game::new(Rules::Corners(rules).start(), BySide::default(), 1);
    let mut rng = rand::rngs::Xoshiro256PlusPlus::seed_from_u64(1);
    while played.ending().is_none() {
        play_at_random(&mut played, &mut rng);
    }
    let text = write(&played);
    assert!(
        text.contains("[GameType \"halma\"]") && text.contains("[Options \"jumps=symmetric\"]")
    );
    let read = only_game(&text);
    assert_eq!(read.tree.position(read.last_node()), played.position());
    let refused = piped("replay -", &text.replace("jumps=symmetric", "house=4x4"));
    assert!(refused.status == 1 && refused.messages.contains("house=4x4"), "{}", refused.messages);
}

#[test]
fn the_editor_takes_only_whole_armies() {
    let mut sketch = Sketch::of(&halma().start()).unwrap();
    let man = sketch.pieces.remove(&Square::named("a1").unwrap()).unwrap();
    assert!(sketch.position().unwrap_err().to_string().contains("needs 19"));
    sketch.pieces.insert(Square::named("p1").unwrap(), man);
    assert!(sketch.position().unwrap().to_string().contains(",p1:B"));
}

#[test]
fn the_commands_take_halma() {
    assert_eq!(json("perft halma 2")["leaves"], 1_600);
    assert_eq!(
        json("moves halma c3-e3 n14-l14")["position"].as_str().unwrap().split(':').next_back(),
        Some("F2")
    );
    assert!(run("moves halma").out.starts_with("16  . . . . . . . . . . . b b b b b\n"));
    assert!(json("best halma --jumps symmetric --level 8")["move"]["text"].is_string());
    for option in ["--house 4x4", "--diagonals", "--limit 60", "--strict"] {
        let output = run(&format!("moves halma {option}"));
        assert!(output.status == 2 && output.messages.contains("only --jumps"), "{option}");
    }
}

#[test]
fn the_summary_states_halmas_own_rules() {
    for language in [Language::English, Language::Russian] {
        let sentences = corners::Rules::halma().summary();
        let text: String =
            sentences.iter().map(|sentence| sentence.in_language(language)).collect();
        assert!(text.contains("200") && !text.contains("40"), "{text}");
    }
}

#[test]
fn the_large_board_does_not_make_every_position_larger() {
    assert!(size_of::<Position>() < size_of::<shashki_rules::chapaev::Position>());
    assert!(
        size_of::<shashki_game::Position>() <= size_of::<shashki_rules::chapaev::Position>() + 16
    );
}
