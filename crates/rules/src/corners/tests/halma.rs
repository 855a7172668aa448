use shashki_words::Language;

use super::played;
use crate::board::{Outcome, Reason, Side};
use crate::corners::{House, Jumps, Limit, Position, Rules};
use crate::test_support::{BLACK, WHITE, result, rows};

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
    result(played(Rules::halma(), position, moves).ending)
}

#[test]
fn leaf_counts_equal_a_separate_implementations() {
    let rules = Rules::halma();
    assert_eq!([1, 2, 3].map(|depth| Position::start(rules).perft(depth)), [40, 1_600, 85_440]);
    let mut checked = 0;
    for row in rows(include_str!("../../../test-data/halma-perft.tsv")) {
        let leaves = Position::from_fen(rules, row[0]).unwrap().perft(row[1].parse().unwrap());
        assert_eq!(leaves.to_string(), row[2], "{}", row[0]);
        checked += 1;
    }
    assert_eq!(checked, 30);
}

#[test]
fn a_symmetric_jump_may_span_the_board() {
    let fen = format!("W:Wa1,{}:Bh1,{}", afield(7, 1), afield(9, 1));
    let mut rules = Rules::halma();
    assert!(played(rules, &fen, "").refusal("a1-o1").contains("over a neighbour"));
    rules.jumps = Jumps::Symmetric;
    played(rules, &fen, "a1-o1");
    assert!(played(rules, &fen, "").refusal("a1-p1").contains("as far beyond"));
}

#[test]
fn the_other_options_are_ignored() {
    let mut rules = Rules::halma();
    rules.diagonals = false;
    rules.limit = Limit::Forty;
    rules.strict = true;
    assert_eq!(Position::start(rules), Position::start(Rules::halma()));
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
    let game = played(Rules::halma(), "", &"e1-f1 l16-k16 f1-e1 k16-l16 ".repeat(25));
    assert!(game.ending.is_none() && game.position.to_string().ends_with("p16:F51"));
}

#[test]
fn a_refusal_names_its_rule() {
    for (text, why) in
        [("e1-h1", "over a neighbour"), ("e1-q1", "off the board"), ("p12-p11", "White's turn")]
    {
        let said = played(Rules::halma(), "", "").refusal(text);
        assert!(said.contains(why), "{text}: {said}");
    }
    assert!(
        Position::from_fen(Rules::halma(), "W:Wa1:Bp16")
            .unwrap_err()
            .to_string()
            .contains("needs 19")
    );
}

#[test]
fn the_summary_states_halmas_own_rules() {
    for language in [Language::English, Language::Russian] {
        let sentences = Rules::halma().summary();
        let text: String =
            sentences.iter().map(|sentence| sentence.in_language(language)).collect();
        assert!(text.contains("200") && !text.contains("40"), "{text}");
    }
}
