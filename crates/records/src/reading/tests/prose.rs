//! Which moves a text plays and which it only mentions, and what it says round them.

use shashki_rules::board::{Outcome, Side};
use shashki_rules::checkers::Variety;

use crate::test_support::*;
use crate::{FileError, Guess, Reader, result_text};

const EIGHT_PLIES: &str = "1. e3-d4 d6-c5 2. f2-e3 f6-g5 3. g3-h4 c7-d6 4. h4:f6 g7:e5";
const FOUR_PLIES: &str = "1. g3-h4 b6-a5 2. f2-g3 a7-b6";

/// The plies, the result and the players of the text's one game.
#[track_caller]
fn summary(text: &str) -> String {
    let game = only_game(text);
    let result = result_text(game.result(), game.start(), None);
    format!("{} {result} {}", game.tree.plies(game.last_node()), game.tags.players()).trim().into()
}

fn marked_word(text: &str) -> Option<String> {
    records(text).into_iter().find_map(|record| Some(record.fault?.excerpt.word))
}

#[test]
fn a_line_after_the_last_move_is_played_only_if_the_words_say_so() {
    for (tail, expected) in [
        (" и белые сдались, так как на 5. d4:f6 следует e7:g5.", "8 0-1"),
        (". Белые сдались: 5. d4:f6 e7:g5.", "8 0-1"),
        (" and White resigns, for if 5. d4:f6 then e7:g5.", "8 0-1"),
        (". Wit gaf op vanwege 5. d4:f6 e7:g5.", "8 0-1"),
        (" 0-1\nЕсли 5. d4:f6, то e7:g5.", "8 0-1"),
        (". Сдались ввиду\n5. d4:f6 e7:g5.", "8 *"),
        (". Грозит 5. d4:f6.", "8 *"),
        ("\nBetter was 4... e7:g5 5. c3-b4", "8 *"),
        (". 5. d4:f6 loses at once.", "8 *"),
        (" (0-2)", "8 0-1"),
        (". Ничья.", "8 1/2-1/2"),
        (". Белые упустили ничью.", "8 *"),
        (". Далее последовало 5. d4:f6 e7:g5.", "10 *"),
        (" a quiet move 5. d4:f6 e7:g5.", "10 *"),
        ("\n4... e7:g5 5. c3-b4 was better.\n5. d4:f6 e7:g5 1-0 1-0 *", "10 1-0"),
        ("\n4... e7:g5 5. c3-b4.\n5. d4:f6 e7:g5", "10 *"),
    ] {
        assert_eq!(summary(&format!("{EIGHT_PLIES}{tail}")), expected, "{tail}");
    }
}

#[test]
fn what_has_no_place_in_the_game_is_marked() {
    for (tail, word) in [
        (". Valkoinen luovutti 5. d4:f6 e7:g5.", "5. d4:f6"),
        (" После 5. d4:f6 e7:g5 игра равна.", "5. d4:f6"),
        (". White did not hesitate: 5. d4:f6 e7:g5.", "5. d4:f6"),
        (". Белые сдались. 5. d4:f6 e7:g5.", "5. d4:f6"),
        (" Good (they say\n5. d4:f6e7:g5", "d4:f6e7:g5"),
        ("\nA good move\n5. d4:f6e7:g5", "d4:f6e7:g5"),
        (" 5. d4:f6 eg", "eg"),
        (" 5. d4:f6 qg5 and wins", "qg5"),
        (" Good.\n3. d4:f6 e7:g5", "d4:f6"),
        (" 1-0 0-1", "0-1"),
        (" {a trap 5. d4:f6 e7:g5 {sprung}", "{a trap 5. d4:f6 e7:g5 {sprung}"),
        (" *\nW;Wc3,e3:Bb6", "Wc3,e3:Bb6"),
    ] {
        assert_eq!(marked_word(&format!("{EIGHT_PLIES}{tail}")).as_deref(), Some(word), "{tail}");
    }
    let twice = format!("[Result \"1-0\"]\n{FOUR_PLIES} 0-1");
    assert_eq!(marked_word(&twice).as_deref(), Some("[Result \"1-0\"]"));
}

#[test]
fn a_footnote_is_kept_and_not_played() {
    for solution in [
        "22-18(A) 7-11 27-24\n(A) 27-23, 6-10, 22-17",
        "Solution\n22-18 7-11 27-24 wins. Not 27-23.",
        "22-18A 7-11 27-24\nA: 27-23 6-10",
        "22-18 (a) 7-11 27-24\n\na) 27-23 6-10 draws",
        "22-18-A, 7-11, 27-24-B.\nA-27-23, 6-10\nB - Only move.",
        "22-18 7-11 27-24\nVar. 1\n27-23 6-10 22-17",
    ] {
        let text = format!("W:W22,27,31:B6,7,12\n{solution}");
        assert_eq!(summary(&text), "3 *", "{solution}");
        assert!(converted(&text).contains("27-23"), "{solution}");
    }
}

#[test]
fn a_title_gives_the_players_and_the_result() {
    for (title, expected) in [
        ("Громов — Шилова (0:2)", "0-1 Громов – Шилова"),
        ("Громов — Шилова, ничья", "1/2-1/2 Громов – Шилова"),
        ("Громов 0-2 Шилова", "0-1 Громов – Шилова"),
        ("**Gromov - Shilova**, 1961, 1/2-1/2", "1/2-1/2 Gromov – Shilova"),
        (
            "Турнир: Кубок\nБелые: И. Черных\nЧерные: Д. Белых\nРезультат: 1-0",
            "1-0 И. Черных – Д. Белых",
        ),
        ("Black - Hal Finch\nWhite - Ida Moss", "* Ida Moss – Hal Finch"),
        ("Wit: Jan de Wit, Zwart: Piet Zwart", "* Jan de Wit – Piet Zwart"),
        ("[Red \"Hal\"] [White \"Ida\"]", "* Ida – Hal"),
        ("[Black \"Hal\"] [Red \"Ida\"]", "* Ida – Hal"),
        ("[Dark \"Hal\"] [Light \"Ida\"]", "* Ida – Hal"),
        ("Матч 3:1, 12-05-1961, начало в 10:30", "*"),
        ("BLACK: TO MOVE AND WIN", "*"),
    ] {
        assert_eq!(summary(&format!("{title}\n{FOUR_PLIES}")), format!("4 {expected}"), "{title}");
    }
}

#[test]
fn a_result_between_two_games_belongs_to_the_first() {
    for closing in ["", " 0-2"] {
        let text = format!("{FOUR_PLIES}{closing}\nРезультат: 0-2\nЗуев — Лапин\n{FOUR_PLIES} bad");
        let results =
            records(&text).into_iter().map(|record| (record.fault, record.game.unwrap().result()));
        assert_eq!(
            Vec::from_iter(results),
            [(None, Some(Outcome::Win(Side::Black))), (None, None)],
            "{text}"
        );
    }
}

#[test]
fn the_markup_of_lists_and_chats_changes_nothing() {
    let clean = end_of(&only_game(FOUR_PLIES));
    let numbers = "N)|N.)|(N)|N:|N\\.|- N.|* N.|> N.|**N.**|[b]N.[/b]|<b>N.</b>|N|•";
    let lists = numbers.split('|').map(|number| {
        format!(
            "{} g3-h4 b6-a5\n{} f2-g3 a7-b6",
            number.replace('N', "1"),
            number.replace('N', "2")
        )
    });
    let others = [
        "[12:30] Anna: 1. **g3-h4** b6-a5 2. *f2-g3* a7-b6",
        "| 1. | g3-h4 | b6-a5 |\n| 2. | f2-g3 | a7-b6 |",
        "```\n1. g3-h4 (b6-a5!) 2. f2-g3 (a7-b6)\n```",
        "g3-h4 (b6-a5) f2-g3 (a7-b6)",
        "«1. g3-h4 b6-a5 2. f2-g3 a7-b6»",
        "Moves: gh4 ba5 fg3 ab6",
        "1. g3-h4\nРедкое начало.\n1. . . . b6-a5 2. f2-g3 a7-b6",
        "1. g3-h4\nРедкое начало.\n1. - b6-a5 2. f2-g3 a7-b6",
    ];
    for text in lists.chain(others.map(String::from)) {
        assert_eq!(end_of(&only_game(&text)), clean, "{text}");
    }
    assert_eq!(
        records("Game 1: 9-14, 22-18, 5-9\nGame 2: 11-15, 23-19")
            .iter()
            .filter(|record| record.fault.is_none())
            .count(),
        2
    );
}

#[test]
fn a_text_with_no_game_says_what_it_has() {
    let error = |text: &str| Reader::new(text.as_bytes(), None).next().unwrap().err().unwrap();
    for empty in ["", " \r\n", "\u{feff}"] {
        assert!(matches!(error(empty), FileError::Empty), "{empty:?}");
    }
    for (text, found) in [
        ("\n---\nHello there", "Line 3 has “Hello there”"),
        ("An opening\nSome play 9-14 here, and others do not.", "Line 2 has “9-14”"),
    ] {
        assert!(error(text).to_string().contains(found), "{}", error(text));
    }
}

#[test]
fn one_slip_is_a_fault_and_not_another_variety() {
    let missed = "W:Wa1,e3,g1:Bb8,c7,d6\n1. e3-f4 d6-c5 2. f4-e5 c5-d4 3. a1-b2\n";
    let guess = |text: &str| {
        let mut reader = Reader::new(text.as_bytes(), None);
        (reader.next().unwrap().unwrap().fault.is_some(), reader.guess().unwrap())
    };
    let russian = |rival| Guess { variety: Variety::Russian, rival };
    assert_eq!(guess(missed), (true, russian(Some(Variety::English))));
    assert_eq!(guess("d6-c5 c3-d4 e7-d6"), (true, russian(Some(Variety::English))));
    assert_eq!(guess(FOUR_PLIES), (false, russian(None)));
    // The first figure of a result is Black's in English checkers, and White's in Italian.
    let (_, either) = guess("W:W22,23:B9\n1. 22-18 1-0");
    assert_eq!((either.variety, either.rival), (Variety::English, Some(Variety::Italian)));
}

#[test]
fn an_encoding_that_fails_late_in_a_file_is_a_guess() {
    let mut file = format!("[Event \"Кубок\"] {FOUR_PLIES} *\n").repeat(12_000).into_bytes();
    file.extend(b"[Event \"\xca\xf3\xe1\xee\xea\"] *");
    assert_eq!(crate::guessed_encoding(&file[..100], None), None);
    let mut reader = Reader::new(&file[..], None);
    assert_eq!(reader.by_ref().count(), 12_001);
    assert_eq!(reader.guessed_encoding(), Some(encoding_rs::UTF_8));
}
