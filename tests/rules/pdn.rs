//! Reading and writing PDN.

use proptest::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use shashki_game::{Game, NodeId, Notes, Rules, Step};
use shashki_records::{Reader, Record, write};
use shashki_rules::board::{Outcome, Side};
use shashki_rules::checkers::Variety;

use crate::game::{any_rules, play_at_random};
use crate::{RUSSIAN, game, seeded};

pub const ANNOTATED: &str = include_str!("../data/games/annotated.pdn");
const END: &str = "W:Wa5,c1,d2,e1,f2,g1,h2:Ba7,b6,b8,c7,d8,h8,Ka1";

pub fn records(file: impl AsRef<[u8]>) -> Vec<Record> {
    Reader::new(file.as_ref(), None).map(Result::unwrap).collect()
}

fn russian_records(text: &str) -> Vec<Record> {
    Reader::new(text.as_bytes(), Some(RUSSIAN)).map(Result::unwrap).collect()
}

#[track_caller]
pub fn only_game(file: impl AsRef<[u8]>) -> Game {
    let [record] = <[_; 1]>::try_from(records(file)).ok().expect("one game");
    assert_eq!(record.fault.map(|fault| fault.to_string()), None);
    record.game.unwrap()
}

pub fn end_of(game: &Game) -> String {
    game.tree.position(game.last_node()).to_string()
}

pub fn converted(file: impl AsRef<[u8]>) -> String {
    records(file).iter().map(|record| write(record.game.as_ref().unwrap())).collect()
}

#[track_caller]
pub fn fault_in(text: &str) -> String {
    russian_records(text).remove(0).fault.expect(text).to_string()
}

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
    let loose = records(include_str!("../data/games/loose.pdn"));
    let ends: Vec<_> = loose
        .iter()
        .map(|record| (record.fault.clone(), end_of(record.game.as_ref().unwrap())))
        .collect();
    assert_eq!(ends, [(None, END.to_owned()), (None, "W:W:BKc3".to_owned())]);
}

#[test]
fn every_result_is_read() {
    let (white, black, draw) =
        (Some(Outcome::Win(Side::White)), Some(Outcome::Win(Side::Black)), Some(Outcome::Draw));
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
    assert_eq!(end_of(&only_game("[FEN \"W:WK1:BK4\"] 1. 1-19 1-1")), "B:WKf4:BKh8");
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
fn a_tag_may_be_very_long() {
    let essay = "\"Word\" ".repeat(5_000);
    let mut game = game(RUSSIAN, "", "cd4");
    game.tags.set("Comment", &essay);
    assert_eq!(only_game(write(&game)).tags.get("Comment"), Some(essay.as_str()));
}

#[test]
fn a_clean_file_is_written() {
    let expected = "\
[Event \"Вечер в клубе\"]
[Site \"Тула\"]
[Date \"2026.03.14\"]
[White \"Белых, \\\"Стриж\\\"\"]
[Black \"Чернов\"]
[Result \"0-1\"]
[GameType \"25,W,8,8,A0,0\"]

{A short lesson in
what a king can do.} 1. c3-d4 d6-c5 2. b2-c3 (2. g3-h4!?
{quieter} 2... c5-b4 (2... f6-e5 $6) 3. a3:c5) 2... e7-d6 3. a1-b2 d6-e5
4. g3-h4? {[%clk 0:04:58] Now the shot is on.} 4... c5-b4! 5. a3:c5 e5-f4
6. e3:e7 f8:b4 7. c3:a5 h6-g5 8. h4:f6 g7:a1 0-1
";
    assert_eq!(write(records(ANNOTATED)[0].game.as_ref().unwrap()), expected);
}

#[test]
fn the_same_games_come_from_any_encoding_and_layout() {
    let clean = converted(ANNOTATED);
    let utf16 = |order: fn(u16) -> [u8; 2], mark: &str| -> Vec<u8> {
        format!("{mark}{ANNOTATED}").encode_utf16().flat_map(order).collect()
    };
    let legacy =
        |encoding: &'static encoding_rs::Encoding| encoding.encode(ANNOTATED).0.into_owned();
    let files = [
        utf16(u16::to_le_bytes, "\u{feff}"),
        utf16(u16::to_be_bytes, "\u{feff}"),
        legacy(encoding_rs::KOI8_R),
        legacy(encoding_rs::WINDOWS_1251),
        [legacy(encoding_rs::IBM866), vec![0x1a]].concat(),
        format!("\u{feff}{ANNOTATED}").into(),
        ANNOTATED.replace('\n', "\r\n").into(),
        ANNOTATED.replace('\n', "\r").into(),
        ANNOTATED.replace("]\n", "]  \n\n\t\n").into(),
        ANNOTATED.replace("\n\n", "\n").trim().into(),
        format!("Мои партии (1998-2000), 1. часть\n=====\n2026-12-25\n% exported\n\n{ANNOTATED}\nThe end").into(),
        ANNOTATED.replace("[Event \"A", "Round 2. Studies\n[EVENT \"A").replace("[FEN", "[fen").replace("c5", "C5").into(),
    ];
    for (index, file) in files.iter().enumerate() {
        assert_eq!(converted(file), clean, "file {index}");
    }
    // So long a file is decoded in several blocks, which may end anywhere.
    for index in [0, 3, 6, 7] {
        assert_eq!(
            converted(files[index].repeat(200)).replace('\u{feff}', ""),
            clean.repeat(200),
            "file {index}"
        );
    }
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

#[track_caller]
pub fn moves_of(text: &str) -> String {
    write(&only_game(text)).split_once("\n\n").unwrap().1.trim().replace('\n', " ")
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
fn a_capture_is_written_by_its_ends_only_where_that_is_clear() {
    for (position, played, written, end) in [
        ("W:WKa3:Bb4,f2,f4,f6", "a3:e7:h4:e1", "a3:e7:h4:e1", "B:WKe1:Bf4"),
        ("W:WKe3:Bc7,d2,d4,e7", "e3:c1", "e3:c1", "B:WKc1:Bc7,d4,e7"),
        ("W:Wd4:Be5,e7,b6,h2", "d4:f6:d8:a5", "d4:a5", "B:WKa5:Bh2"),
    ] {
        let text = write(&game(RUSSIAN, position, played));
        assert!(text.ends_with(&format!("\n1. {written} *\n")), "{text}");
        assert_eq!(end_of(&only_game(text)), end);
    }
    assert!(
        fault_in("[FEN \"W:WKa3:Bb4,f2,f4,f6\"] 1. a3:g1").contains("a3:c5:g1, a3:e7:g5:e3:g1")
    );
}

#[test]
fn a_long_capture_names_the_square_behind_a_piece_unless_it_turns() {
    let international = Rules::Checkers(Variety::International);
    for (played, written) in
        [("47x33x24x13x36", "47x38x24x13x36"), ("47x33x20x9x36", "47x38x20x9x36")]
    {
        let text = write(&game(international, "W:WK47:B14,19,29,31,42", played));
        assert!(text.ends_with(&format!("1. {written} *\n")), "{text}");
    }
}

#[test]
fn the_large_boards_count_two_points() {
    for (game_type, first) in [(20, "32-28"), (27, "44-38")] {
        for (read, written) in [("1-0", "2-0"), ("1/2-1/2", "1-1"), ("0-2", "0-2"), ("*", "*")] {
            let text = converted(format!(
                "[GameType \"{game_type}\"][Result \"{read}\"] 1. {first} {read}"
            ));
            assert!(text.starts_with(&format!("[Result \"{written}\"]")), "{text}");
            assert!(text.ends_with(&format!(" {written}\n")), "{text}");
        }
    }
}

#[test]
fn commands_that_are_not_ours_come_out_as_they_went_in() {
    for comment in [
        "[%clk w0:00:10 B0:00:03]",
        "[%clock W0:00:10 b0:00:15] and words",
        "[%eval -0.048]\n[%egt 0:0:9.56][%inbook]",
        "[%clk 1:05:23] [%emt 0:00:07]",
        "[%end of chapter]",
    ] {
        let text = converted(format!("1. cd4 {{{comment}}} *"));
        assert!(text.contains(&format!("{{{comment}}}")), "{text}");
    }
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
fn a_won_game_is_written_with_its_start_and_its_result() {
    assert_eq!(
        write(&game(RUSSIAN, "W:Wc3:Bd4", "c3:e5")),
        "[Result \"1-0\"]\n[GameType \"25,W,8,8,A0,0\"]\n[FEN \"W:Wc3:Bd4\"]\n\n1. c3:e5 1-0\n"
    );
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

/// A random game with moves taken back, and with these texts as its notes.
pub fn random_tree(rules: Rules, seed: u64, texts: &[String]) -> Game {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut game = Game::new(rules.start(), Default::default(), seed);
    for _ in 0..if matches!(rules, Rules::Chapaev(_)) { 12 } else { 120 } {
        match rng.random_range(0..20) {
            _ if game.ending().is_some() => game.go_to(game.tree.nodes().choose(&mut rng).unwrap()),
            0..3 => game.undo(),
            3 => game
                .play([Step::AgreeDraw, Step::Resign(Side::Black)][seed as usize % 2].clone())
                .unwrap(),
            _ => play_at_random(&mut game, &mut rng),
        }
    }
    for (index, text) in texts.iter().enumerate() {
        game.tags.set(&format!("Tag{index}"), text);
        let is_move = |&node: &NodeId| {
            game.tree.turn_into(node).is_some_and(|turn| turn.step.ending().is_none())
        };
        let node = game.tree.nodes().filter(is_move).choose(&mut rng).unwrap_or(NodeId::START);
        let notes = game.tree.notes_mut(node);
        notes.comment = text.trim().to_owned();
        if node != NodeId::START {
            notes.mark = Notes::MARKS[index].to_owned();
            notes.glyphs = vec![rng.random()];
        }
    }
    game
}

/// Everything that a tree holds, in its order.
pub fn contents(game: &Game) -> Vec<String> {
    let tree = &game.tree;
    let describe = |node| {
        let step = tree.turn_into(node).map(|turn| turn.step);
        format!(
            "{} {step:?} {} {:?} {:?}",
            tree.depth(node),
            tree.position(node),
            tree.ending(node),
            tree.notes(node)
        )
    };
    tree.nodes().map(describe).collect()
}

pub fn awkward_texts() -> impl Strategy<Value = Vec<String>> {
    prop::collection::vec(
        "([ -~\n\r\tёЖ“”½]|[{}\"\\\\\\]]|&#125;|\n\\[Event \"x\"\\]|\\[%clk 1\\]|\\[%end draw agreed\\]){0,12}",
        0..6,
    )
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn any_game_survives_being_written(rules in any_rules(), seed: u64, texts in awkward_texts()) {
        let game = random_tree(rules, seed, &texts);
        let game = game.at(game.last_node());
        let read = only_game(write(&game));
        prop_assert_eq!(contents(&read), contents(&game));
        prop_assert_eq!((read.result(), read.tags), (game.result(), game.tags));
    }
}
