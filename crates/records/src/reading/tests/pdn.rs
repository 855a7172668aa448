//! PDN, as programs and people write it.

use shashki_game::{NodeId, Notes};
use shashki_rules::board::{Outcome, Side};

use crate::test_support::*;

const END: &str = "W:Wa5,c1,d2,e1,f2,g1,h2:Ba7,b6,b8,c7,d8,h8,Ka1";

#[test]
fn every_way_to_write_one_game_gives_that_game() {
    for text in [
        "1.c3-d4 d6-c5 2.b2 - c3 e7-d6 3.a1- b2 d6- e5 4.g3-h4 c5-b4 5.aZ: c5 e5-f4 6.e3: e7 f8: b4 7.c3: a5 h6-g5 8.h4: f6 g7: a1",
        "1.c3-d4 d6-c5 2.b2-c3 e7-d6 3. a1- b2 d6-e5 4.g3-h4 c5-b4 5.a3: c5 e5-f4 6.e3 e7 f 8: b4 7.c3: a5 h6-g5 8.h4: f6 g7: a1",
        "1.cd4 dc5 2.bсЗ ed6 3.ab2 de5 4.gh4 cb4 5.ac5 ef4 6.e7 fb4 7.ca5 hg5 8.hf6 ga1",
        "1.C3-D4 D6-C5 2.B2-C3 E7-D6 3.A1-B2 D6-E5 4.G3-H4 C5-B4 5.A3XC5 E5-F4 6.E3:G5:E7 F8-B4 7.C:A5 HG5 8.HXF6 G7xE5xC3xA1 X",
        "1 с3—d4 d6–с5 2 b2−c3 е7-d6, 3. а1-b2 d6-e5; 4. g3-h4 c5-b4 5. a3хc5 e5-f4 6. e3×e7 6... f8:\nb4 7. c3a5 7. … h6-g5 8 . h4 f6 g7 e5 c3 a1.",
        "1. 22-18 10-14 2. 25-22 7-10 3. 29-25 10-15 4. 24-20 14-17 5. 21x14 15-19 6. 23x7 3x17 7. 22 13 12-16 8. 20x11 8x29 0-2",
        "cd4 dc5 bc3 ed6 ab2 de5 gh4 cb4 ac5 ef4 ee7 fb4 ca5 hg5 hf6 ga1 *",
    ] {
        let game = only_game(text);
        assert_eq!(
            (game.tree.plies(game.last_node()), end_of(&game).as_str()),
            (16, END),
            "{text}"
        );
    }
    let loose = records(include_str!("../../../test-data/loose.pdn"));
    let ends: Vec<_> = loose
        .iter()
        .map(|record| (record.fault.clone(), end_of(record.game.as_ref().unwrap())))
        .collect();
    assert_eq!(ends, [(None, END.to_owned()), (None, "W:W:BKc3".to_owned())]);
}

#[test]
fn every_result_is_read() {
    let white = Some(Outcome::Win(Side::White));
    let black = Some(Outcome::Win(Side::Black));
    let draw = Some(Outcome::Draw);
    let results = [
        ("1-0", white),
        ("2-0", white),
        ("1:0", white),
        ("0-1", black),
        ("0–2", black),
        ("1-1", draw),
        ("1/2-1/2", draw),
        ("1/2:1/2", draw),
        ("½-½", draw),
        ("0.5-0.5", draw),
        ("0-0", None),
        ("*", None),
    ];
    for (text, result) in results {
        assert_eq!(only_game(format!("1. cd4 {text}")).result(), result, "{text}");
        assert_eq!(only_game(format!("[Result \"{text}\"] 1. cd4")).result(), result, "{text}");
    }
    assert!(converted("[Result \"0-2\"] 1. cd4 0-2").starts_with("[Result \"0-2\"]"));
    assert_eq!(records("1. cd4 fg5\n1. ab4\n1... ba5").len(), 2);
    assert_eq!(
        end_of(&only_game("[GameType \"25\"] [FEN \"W:WK1:BK4\"] 1. 1-19 1-1")),
        "B:WKf4:BKh8"
    );
}

#[test]
fn later_moves_settle_a_short_move_and_nothing_else_does() {
    let start = "[FEN \"W:Wc3,c7,h2:Bb4,d4,d6,b6,h8\"]";
    assert_eq!(
        fault_in(&format!("{start}\n1. ca5 *")),
        "Game 1, line 2, move 1 (ca5): That fits several moves: c3:a5, c7:a5. Choose one, landing by landing."
    );
    let start = "[FEN \"W:Wc3,e3:Bh8,a7\"] 1. d4 hg7";
    assert_eq!(end_of(&only_game(format!("{start} 2. cb4"))), "B:Wb4,d4:Ba7,g7");
    assert_eq!(
        end_of(&only_game(format!("{start} (1... ab6 2. dc5) 2. de5 ab6 3. ef4"))),
        "B:We5,f4:Bb6,g7"
    );
    assert!(fault_in(&format!("{start} 2. de5")).contains("c3-d4, e3-d4"));
}

#[test]
fn tags_are_read_however_they_are_quoted() {
    let header = "{before} [event Spring cup][Round 17]\n[Game # 612]\n[Round2 \"1.1]\n[White \"A \"B\" C\"]\n\n[BLACK \"[x] \\\"y\\\" \\\\\"]\n[Site \"C:\\\"]\n[Note \"two\nlines\"]";
    let game = only_game(format!("{header} 1. cd4 * {{after}}"));
    let expected = [
        ("Event", "Spring cup"),
        ("Round", "17"),
        ("Game", "# 612"),
        ("Round2", "1.1"),
        ("White", "A \"B\" C"),
        ("Black", "[x] \"y\" \\"),
        ("Site", "C:\\"),
        ("Note", "two\nlines"),
    ];
    assert_eq!(game.tags.iter().collect::<Vec<_>>(), expected);
    assert_eq!(
        [NodeId::START, game.last_node()].map(|node| game.tree.notes(node).comment.as_str()),
        ["before", "after"]
    );
}

#[test]
fn a_bad_game_is_named_and_spoils_no_other() {
    for (bad, message) in [
        ("1. cd4 dc5\n2. c3-b4 fe5 1-0", "line 5, move 2 (c3-b4): There is no piece on c3."),
        (
            "1. cd4 d6-c? *",
            "line 4, move 1 (d6-c?): “d6-c?” is not a move. Write it like c3-d4 or a3:c5.",
        ),
        ("1. cd4 {open dc5 *", "line 4: A comment is never closed, or is longer than 1 MB."),
        ("1. cd4 (1. ab4 dc5 *", "line 4: A variation is never closed."),
        ("1. cd4 ) dc5 *", "line 4: A bracket closes a variation that was never opened."),
        (
            "[FEN \"W:Wa2:Bh8\"] 1. cd4 *",
            "line 4: a2 is a light square, and play is on the dark ones.",
        ),
        ("[GameType \"40\"] 1. 32-28 *", "line 4: The game “40” is not played here."),
        (
            "[ShashkiFormat \"3\"] 1. cd4 *",
            "line 4: The game was saved by a newer version of Shashki.",
        ),
    ] {
        let file = format!(
            "[Event \"1\"]\n1. cd4 *\n[Event \"2\"]\n{bad}\n[Event \"3\"]\n1. ab4 {{fine}} *"
        );
        let faults: Vec<_> = records(file)
            .iter()
            .map(|record| record.fault.as_ref().map(ToString::to_string))
            .collect();
        assert_eq!(faults, [None, Some(format!("Game 2, {message}")), None]);
    }
}

#[test]
fn what_follows_a_fault_is_kept_as_text() {
    assert!(
        converted("1. cd4 (1. ab4 zz 2. bc5) dc5 2. h1-h8 ba5 1-0")
            .ends_with("1. c3-d4 (1. a3-b4 {zz 2. bc5}) 1... d6-c5 {h1-h8 ba5} 1-0\n")
    );
}

#[test]
fn the_signs_of_books_become_glyphs() {
    for (signs, glyph, shown) in [
        ("=", 10, " ="),
        ("∞", 13, " ∞"),
        ("+= +/= ⩲", 14, " +="),
        ("=+ =/+ ⩱", 15, " =+"),
        ("± +/- +/–", 16, " ±"),
        ("∓ -/+", 17, " ∓"),
        ("+- +− + X", 18, " +−"),
        ("-+ —+", 19, " −+"),
    ] {
        for (sign, gap) in signs.split(' ').flat_map(|sign| [(sign, ""), (sign, " ")]) {
            let text = format!("1. c3-d4{gap}{sign} 1... d6-c5");
            assert_eq!(moves_of(&text), format!("1. c3-d4 ${glyph} 1... d6-c5 *"), "{text}");
        }
        assert_eq!(Notes { glyphs: vec![glyph], ..Notes::default() }.symbols(), shown);
    }
}

#[test]
fn a_variation_out_of_place_goes_where_its_number_says() {
    let early = "1. c3-d4 f6-g5 (1... d6-c5 2. b2-c3) 2. g3-f4 *";
    for (text, moves) in [
        ("1. cd4 (1... dc5 2. bc3) 1... fg5 2. gf4", early),
        ("1. cd4 (1. … dc5 2. bc3) fg5 2. gf4", early),
        ("1. cd4 fg5 2. gf4 (1... d6-c5 2. bc3)", early),
        ("1. cd4 dc5 (1. c3-b4 ba5) 2. bc3", "1. c3-d4 (1. c3-b4 b6-a5) 1... d6-c5 2. b2-c3 *"),
        ("[Event \"\"] (1. ab4) 1. cd4", "1. c3-d4 (1. a3-b4) *"),
        // The game did not go on so.
        ("1. cd4 (1... dc5 2. bc3) 1-0", "1. c3-d4 {(1... dc5 2. bc3)} 1-0"),
        // Where it can replace the last move, a wrong number does not move it.
        ("1. cd4 dc5 (1. ba5)", "1. c3-d4 d6-c5 (1... b6-a5) *"),
    ] {
        assert_eq!(moves_of(text), moves, "{text}");
    }
    assert!(fault_in("1. cd4 (1. d6-c5) fg5").contains("White's turn"));
}

#[test]
fn a_record_goes_on_past_a_counted_draw() {
    let game =
        only_game(format!("[FEN \"W:WKa1:BKh2\"] {} 1-0", "a1-b2 h2-g1 b2-a1 g1-h2 ".repeat(6)));
    assert_eq!(
        (game.tree.plies(game.last_node()), game.result()),
        (24, Some(Outcome::Win(Side::White)))
    );
    assert!(game.tree.nodes().all(|node| game.tree.ending(node).is_none()));
}

#[test]
fn the_limits_are_exact() {
    let long = |plies| {
        let moves = ["a1-b2 ", "h2-g1 ", "b2-a1 ", "g1-h2 "].into_iter().cycle().take(plies);
        format!("[FEN \"W:WKa1:BKh2\"] {}*", moves.collect::<String>())
    };
    let deep = |depth| format!("1. cd4 {}{} *", "(1. ab4 ".repeat(depth), ")".repeat(depth));
    assert_eq!(
        [long(10_000), deep(200)].map(|text| only_game(text).tree.nodes().count()),
        [10_001, 202]
    );
    assert!(fault_in(&long(10_001)).contains("limit of 10000 plies"));
    assert!(fault_in(&deep(201)).contains("limit of 200"));
    assert!(fault_in(&deep(100_000)).contains("past the limits"));
}

#[test]
fn a_flick_may_not_leave_one_disc_on_another() {
    let fault = |rest| {
        let text = format!("[GameType \"chapaev\"] 1. d@90/9 {{[%rest {rest}]}} *");
        records(text).remove(0).fault.map(|fault| fault.cause.to_string())
    };
    assert_eq!(fault("Wd3.5/5"), None);
    for rest in ["Wd3.5/7.5", "Wd3.5/7.1", "Wd3/4 Bd3.2/4"] {
        assert_eq!(fault(rest).as_deref(), Some("The flick leaves one disc on another."), "{rest}");
    }
}

#[test]
fn the_book_form_is_a_position() {
    let read = |text| {
        RUSSIAN
            .read_position(text)
            .map(|position| position.to_string())
            .map_err(|why| why.to_string())
    };
    for text in [
        "White: K e1, c1, f2; Black: K h6, b6, e5, e7, g7",
        "Белые: д. e1, пр. c1, f2; Чёрные: д. h6, пр. b6, e5, e7, g7",
        "White: D. e1, np.c1, f 2; Black: D.h6, pr.b6,\ne5, e7, g7",
        "ЧЕРНЫЕ: дамка h6, простые b6, е5, е7, g7 (5). Белые: Ke1, с1, f2 (3). Белые начинают и выигрывают.",
        "[FEN \"W:WKe1,c1,f2:BKh6,b6,e5,e7,g7\"]",
    ] {
        assert_eq!(read(text).as_deref(), Ok("W:Wc1,f2,Ke1:Bb6,e5,e7,g7,Kh6"), "{text}");
    }
    assert_eq!(
        read("Белые: д. e1, c1, пр. f2; чёрные: h6. Ход чёрных").as_deref(),
        Ok("B:Wf2,Kc1,Ke1:Bh6")
    );
    assert_eq!(read("Black to play. White: K 31, 27; Black: 12").as_deref(), Ok("B:Wf2,Ke1:Bh6"));
    assert!(read("White: c3").unwrap_err().contains("Black's pieces is missing"));
    assert!(read("White: c3, queen d4; Black: h8").unwrap_err().contains("“queen”"));
}

#[test]
fn a_typed_move_may_have_its_number_and_marks() {
    for text in ["1. c3-d4!", "1.cd4 (?)", "c 3 d 4", "22 18", "сЗ — d4 X", "cd4±"] {
        assert_eq!(
            game(RUSSIAN, "", "").position().read_intent(text),
            RUSSIAN.start().read_intent("c3-d4"),
            "{text}"
        );
    }
}
