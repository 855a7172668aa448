use proptest::prelude::*;
use shashki_game::{Rules, Step};
use shashki_rules::board::Side;
use shashki_rules::checkers::Variety;

use crate::test_support::*;
use crate::{restore, saved_text, write};

#[test]
fn a_tag_may_be_very_long() {
    let essay = "\"Word\" ".repeat(5_000);
    let mut game = game(RUSSIAN, "", "cd4");
    game.tags.set("Comment", &essay);
    assert_eq!(only_game(write(&game)).tags.get("Comment"), Some(essay.as_str()));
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
fn a_won_game_is_written_with_its_start_and_its_result() {
    assert_eq!(
        write(&game(RUSSIAN, "W:Wc3:Bd4", "c3:e5")),
        "[Result \"1-0\"]\n[GameType \"25,W,8,8,A0,0\"]\n[FEN \"W:Wc3:Bd4\"]\n\n1. c3:e5 1-0\n"
    );
}

fn movetext(pdn: &str) -> String {
    pdn.split_once("\n\n").unwrap().1.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn moves_that_were_taken_back_are_never_written_as_played() {
    let undone = |plies| {
        let mut game = game(RUSSIAN, "", "c3-d4 f6-g5 g3-h4");
        (0..plies).for_each(|_| game.undo());
        game
    };
    assert_eq!(movetext(&write(&undone(2))), "1. c3-d4 (1. c3-d4 f6-g5 2. g3-h4) *");
    for (plies, step, expected) in [
        (
            2,
            Step::Resign(Side::Black),
            "1. c3-d4 {[%end black resigns]} (1. c3-d4 f6-g5 2. g3-h4) 1-0",
        ),
        (1, Step::AgreeDraw, "1. c3-d4 f6-g5 {[%end draw agreed]} (1... f6-g5 2. g3-h4) 1/2-1/2"),
        (
            3,
            Step::OutOfTime(Side::White),
            "{[%end white out of time]} (1. c3-d4 f6-g5 2. g3-h4) 0-1",
        ),
    ] {
        let mut game = undone(plies);
        game.play(step).unwrap();
        assert_eq!([write(&game), saved_text(&game)].map(|pdn| movetext(&pdn)), [expected; 2]);
        assert_eq!(contents(&restore(saved_text(&game).as_bytes()).unwrap()), contents(&game));
    }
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
