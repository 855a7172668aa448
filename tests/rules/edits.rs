//! Annotating a game, and changing one game of a collection.

use encoding_rs::{Encoding, IBM866, UTF_8, UTF_16LE, WINDOWS_1251};
use proptest::prelude::*;
use shashki_game::{Edit, Game, LineEdit, NodeId, Notes, Step};
use shashki_records::{
    AmendError, Amendment, Reader, count_games, in_utf8, restore, saved_text, write,
};
use shashki_rules::board::{Outcome, Side};

use crate::{RUSSIAN, seeded};

pub fn read(text: &str) -> Game {
    let record = Reader::new(text.as_bytes(), Some(RUSSIAN)).next().unwrap().unwrap();
    assert_eq!(record.fault, None, "{text}");
    record.game.unwrap()
}

fn moves_of(game: &Game) -> String {
    write(game).split_once("\n\n").unwrap().1.trim().replace('\n', " ")
}

/// The moves after an edit at the first node, in the order of the text, that `at` leads to.
fn edited(text: &str, at: &str, edit: LineEdit) -> String {
    let mut game = read(text);
    let is_it = |&node: &NodeId| {
        let step = game.tree.turn_into(node).map(|turn| turn.step);
        matches!(step, Some(Step::Move(played)) if played.to_string() == at)
    };
    let node = game.tree.nodes().find(is_it).unwrap();
    assert!(game.edit(&Edit::Line(node, edit)));
    moves_of(&game)
}

#[test]
fn a_line_is_deleted_cut_or_promoted_one_level_at_a_time() {
    const GAME: &str = "1. c3-d4 (1. a3-b4 b6-a5 (1... h6-g5 2. b4-a5)) 1... f6-g5 *";
    for (at, edit, left) in [
        ("h6-g5", LineEdit::Delete, "1. c3-d4 (1. a3-b4 b6-a5) 1... f6-g5 *"),
        ("c3-d4", LineEdit::Delete, "1. a3-b4 b6-a5 (1... h6-g5 2. b4-a5) *"),
        ("a3-b4", LineEdit::Cut, "1. c3-d4 (1. a3-b4) 1... f6-g5 *"),
        (
            "b4-a5",
            LineEdit::Promote,
            "1. c3-d4 (1. a3-b4 h6-g5 (1... b6-a5) 2. b4-a5) 1... f6-g5 *",
        ),
    ] {
        assert_eq!(edited(GAME, at, edit), left);
    }
}

#[test]
fn a_slip_is_replaced_and_what_no_longer_fits_is_kept() {
    let fits = "1. a3-b4 {Oops} (1. c3-b4) 1... h6-g5! 2. g3-h4 {Good} *";
    assert_eq!(
        edited(fits, "c3-b4", LineEdit::Substitute),
        "1. c3-b4 {Oops} 1... h6-g5! 2. g3-h4 {Good} *"
    );
    assert_eq!(
        edited("1. a3-b4 (1. c3-b4) 1... h6-g5 2. b2-a3 *", "c3-b4", LineEdit::Substitute),
        "1. c3-b4 (1. a3-b4 h6-g5 2. b2-a3) 1... h6-g5 *"
    );
}

#[test]
fn a_new_mark_or_result_takes_the_place_of_the_old() {
    let mut game = read("1. c3-d4 $2 $16 {[%end black resigns]} 1-0");
    let node = game.tree.children(NodeId::START)[0];
    for edit in
        [Edit::Mark(node, "!"), Edit::Evaluation(node, Some(10)), Edit::Result(Some(Outcome::Draw))]
    {
        assert!(game.edit(&edit));
    }
    assert_eq!(moves_of(&game), "1. c3-d4! $10 1/2-1/2");
}

/// Each line with its notes, whatever the numbers of the nodes.
fn contents(game: &Game) -> Vec<String> {
    let node = |node| {
        let notes = game.tree.notes(node);
        let (depth, position) = (game.tree.depth(node), game.tree.position(node));
        format!("{depth} {position} {} {}", notes.symbols(), notes.comment)
    };
    let tags = ["White", "Event"].map(|name| format!("{:?}", game.tags.get(name)));
    game.tree.nodes().map(node).chain(tags).chain([format!("{:?}", game.result())]).collect()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn random_edits_survive_a_file_and_a_save(
        steps in prop::collection::vec(
            (0..16_usize, any::<prop::sample::Index>(), 0..42_usize, r#"[a-zЖё{}\[\]()%&#;"\\<1.*-]{1,9}"#),
            1..70,
        ),
    ) {
        let mut game = read("[Event \"x\"] *");
        for (kind, place, choice, text) in steps {
            let node = *place.get(&Vec::from_iter(game.tree.nodes()));
            let lines = [LineEdit::Delete, LineEdit::Cut, LineEdit::Promote, LineEdit::Substitute];
            let results = [None, Some(Outcome::Draw), Some(Outcome::Win(Side::Black))];
            let edit = match kind {
                0..4 => Edit::Line(node, lines[kind]),
                4 => Edit::Comment(node, text),
                5 => Edit::Mark(node, Notes::MARKS[choice % 6]),
                6 => Edit::Evaluation(node, Some(Notes::EVALUATIONS[choice % 14].1)),
                7 => Edit::Tag(["White", "Event"][choice % 2], text),
                8 => Edit::Result(results[choice % 3]),
                _ => {
                    game.go_to(if kind < 12 { node } else { game.head() });
                    let moves = game.position().moves();
                    game.play(Step::Move(moves[choice % moves.len()].clone())).unwrap();
                    continue;
                }
            };
            game.edit(&edit);
            prop_assert!(game.tree.contains(game.head()));
        }
        prop_assert_eq!(contents(&read(&write(&game))), contents(&game), "{}", write(&game));
        let restored = restore(saved_text(&game).as_bytes()).unwrap();
        prop_assert_eq!((contents(&restored), restored.position()), (contents(&game), game.position()));
    }

    #[test]
    fn an_amendment_leaves_every_other_game_byte_for_byte(
        encoding in prop::sample::select(vec![UTF_8, UTF_16LE, IBM866, WINDOWS_1251]),
        line_end in prop::sample::select(vec!["\n", "\r\n"]),
        has_mark in any::<bool>(),
        changes in prop::collection::vec((0..3, any::<prop::sample::Index>()), 1..6),
    ) {
        let mark = if encoding == UTF_16LE || (has_mark && encoding == UTF_8) { "\u{feff}" } else { "" };
        let bytes = |games: &[String]| encoded(&format!("{mark}{}\n", games.join("\n\n")).replace('\n', line_end), encoding);
        let odd = |number: usize| format!("[White   \"Ёлкин {number}\"]\n1.cd4   fg5 {{тихий\nход{}}}\t1-0", " и".repeat(40 * number));
        let mut games: Vec<_> = (0..7).map(odd).collect();
        let new = "[White \"Новиков\"]\n\n1. a3-b4 *";
        for (kind, place) in changes {
            let (file, place) = (bytes(&games), place.index(games.len()));
            let change = match kind {
                0 => Amendment::Add(format!("{new}\n")),
                1 => Amendment::Replace(place, format!("{new}\n")),
                _ => Amendment::Delete(place),
            };
            match change {
                Amendment::Add(_) => games.push(new.to_owned()),
                Amendment::Replace(..) => new.clone_into(&mut games[place]),
                Amendment::Delete(_) => drop(games.remove(place)),
            }
            prop_assert_eq!(change.apply(&file, Some(encoding)).unwrap(), bytes(&games));
        }
    }
}

fn encoded(text: &str, encoding: &'static Encoding) -> Vec<u8> {
    match encoding == UTF_16LE {
        true => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        false => encoding.encode(text).0.into_owned(),
    }
}

#[test]
fn a_letter_that_the_encoding_lacks_is_named_and_fits_in_utf8() {
    let old = "[White \"Соков Василий\"]\r\n1. c3-d4 {Сильный и надёжный ход} *\r\n";
    let (file, change) = (encoded(old, IBM866), Amendment::Add("[White \"Işık\"] *\n".to_owned()));
    assert_eq!(change.apply(&file, None), Err(AmendError::Lacks('ş', IBM866)));
    let converted = change.apply(&in_utf8(&file, None), None).unwrap();
    assert_eq!(String::from_utf8(converted).unwrap(), format!("{old}\r\n[White \"Işık\"] *\r\n"));
}

#[test]
fn a_deletion_that_would_join_two_games_is_refused() {
    let file = b"[Event \"a\"] 1. c3-d4\n[Event \"b\"] 1. a3-b4 *\n{A note} 1... f6-g5 *";
    assert_eq!(count_games(file), 3);
    assert!(matches!(Amendment::Delete(1).apply(file, None), Err(AmendError::Refused(_))));
}
