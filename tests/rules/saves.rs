//! The folder of saved games.

use std::time::Duration;
use std::{fs, io};

use proptest::prelude::*;
use shashki_game::{Game, NodeId, PersonId, Player, Role, Step, Style, TimeControl};
use shashki_records::storage::{retry_while_in_use, unless_unsupported, write_atomically};
use shashki_records::{
    Amendment, Library, NotAmended, Reader, count_games, fingerprint, restore, saved_text, write,
};
use shashki_rules::board::{Outcome, Side};

use crate::game::any_rules;
use crate::pdn::{awkward_texts, contents, random_tree};
use crate::{RUSSIAN, game, seeded};

fn state(game: &Game) -> String {
    let times = shashki_rules::board::Side::BOTH.map(|side| game.clock_reading(side));
    let luck: u64 = rand::RngExt::random(&mut game.rng(shashki_game::Purpose::Thinking));
    let cursor = game.tree.nodes().position(|node| node == game.head());
    let Game { role, players, people, owner, source, touch_move, .. } = game;
    format!(
        "{role:?} {players:?} {people:?} {owner:?} {source:?} {times:?} {luck} {cursor:?} {touch_move}"
    )
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_game_survives_being_saved(rules in any_rules(), seed: u64, texts in awkward_texts(), switches: [bool; 2], role in 0..5_usize) {
        let mut game = random_tree(rules, seed, &texts);
        game.players.black = "7".parse().unwrap();
        game.clock = switches[0].then(|| TimeControl::WholeGame { base: 60, increment: 1 }.into());
        game.spend(Duration::from_millis(1234));
        game.touch_move = switches[1];
        let (usual, easy) = (Style::Usual, Style::Easy);
        let roles = [Role::Contest(usual), Role::Contest(easy), Role::Practice(usual), Role::Practice(easy), Role::Study];
        game.role = roles[role].clone();
        game.owner = game.is_study().then_some(PersonId(3));
        game.source = game.is_study().then(|| fingerprint(&game));
        let restored = restore(saved_text(&game).as_bytes()).unwrap();
        prop_assert_eq!((contents(&restored), state(&restored)), (contents(&game), state(&game)));
    }
}

#[test]
fn saves_in_format_1_open_whole() {
    for (name, nodes, position) in SAMPLES {
        let path = format!("{}/tests/data/games/{name}-1.pdn", env!("CARGO_MANIFEST_DIR"));
        let game = restore(&fs::read(&path).unwrap()).unwrap();
        assert!(
            game.tree.size() == nodes && game.position().to_string().contains(position),
            "{name}"
        );
        // Written again, it differs only in the tags that format 2 has changed.
        let unchanged = |text: &str| {
            let is_changed = |line: &&str| {
                ["[ShashkiFormat", "[ShashkiRole", "[Mode", "[WhitePerson"]
                    .iter()
                    .any(|tag| line.starts_with(tag))
            };
            text.lines().filter(|line| !is_changed(line)).collect::<Vec<_>>().join("\n")
        };
        assert_eq!(unchanged(&saved_text(&game)), unchanged(&fs::read_to_string(path).unwrap()));
        assert_eq!(state(&restore(saved_text(&game).as_bytes()).unwrap()), state(&game));
    }
    let game = restore(&fs::read("tests/data/games/checkers-1.pdn").unwrap()).unwrap();
    assert_eq!((game.players.white, game.players.black), (Player::Person, "3".parse().unwrap()));
    assert!(game.clock.is_some() && game.can_redo());
}

/// Each sample's name, its count of nodes, and a part of its position.
const SAMPLES: [(&str, usize, &str); 5] = [
    ("checkers", 7, "h2,h4:Ba5,a7"),
    ("corners", 3, "c4,d1,d2,d3:Be6,e7,e8,f5"),
    ("chapaev", 4, "B:Wa0.619/4.787,"),
    ("friend", 3, "d4,e1"),
    ("study", 22, "B:Wa1,b2,b4"),
];

#[test]
fn a_save_that_is_cut_short_anywhere_is_reported() {
    let text = saved_text(&game(RUSSIAN, "", "c3-d4 f6-e5 d4:f6"));
    for length in 0..text.trim_end().len() {
        assert!(restore(&text.as_bytes()[..length]).is_err(), "{}", &text[..length]);
    }
}

#[test]
fn a_file_that_someone_else_changed_is_never_overwritten() {
    let home = tempfile::tempdir().unwrap();
    let library = Library::at(home.path());
    let shared = library.save(&game(RUSSIAN, "", "c3-d4"), None).unwrap();
    let first = library.save(&game(RUSSIAN, "", "c3-d4 f6-g5"), Some(&shared)).unwrap();
    let second = library.save(&game(RUSSIAN, "", "c3-d4 b6-a5"), Some(&shared)).unwrap();
    let ends = [&first, &second].map(|stored| library.open(&stored.key).unwrap().1);
    assert_eq!(
        ends.map(|game| game.past().next().unwrap().after.to_string().contains("g5")),
        [true, false]
    );

    let key = first.key.clone();
    let path = home.path().join(&key);
    let saved = fs::read_to_string(&path).unwrap();
    for (text, complaint) in [
        (saved.replace("Format \"2", "Format \"3"), "newer"),
        (saved.replace("f6", "f7"), "damaged"),
    ] {
        fs::write(&path, &text).unwrap();
        assert!(library.open(&key).unwrap_err().to_string().contains(complaint));
        library.save(&game(RUSSIAN, "", "a3-b4"), Some(&first)).unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
    assert_eq!(library.keys().len(), 4);
}

#[test]
fn a_finished_game_that_was_saved_while_looked_back_on_opens_finished() {
    let won = saved_text(&game(RUSSIAN, "W:Wa1,c1,g1:Ba3", "a1-b2"));
    let looked_back_on = won.replace("[Cursor \"1\"]", "[Cursor \"0\"]");
    assert_ne!(looked_back_on, won);
    assert_eq!(saved_text(&restore(looked_back_on.as_bytes()).unwrap()), won);
}

#[test]
fn a_result_is_never_written_over() {
    let home = tempfile::tempdir().unwrap();
    let library = Library::at(home.path());
    let mut won = game(RUSSIAN, "W:Wa1,c1,g1:Ba3", "a1-b2");
    let file = library.save(&won, None).unwrap();
    won.undo();
    library.save(&won, Some(&file)).unwrap();
    assert_eq!(library.open(&file.key).unwrap().1.result(), Some(Outcome::Win(Side::White)));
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

#[test]
fn an_older_save_that_resigned_after_an_undo_opens_whole() {
    let mut game = game(RUSSIAN, "", "c3-d4 f6-g5");
    game.undo();
    game.play(Step::Resign(Side::Black)).unwrap();
    let older = saved_text(&game).replace("(1. c3-d4 f6-g5)", "1... f6-g5");
    assert_ne!(older, saved_text(&game));
    assert_eq!(saved_text(&restore(older.as_bytes()).unwrap()), saved_text(&game));
}

#[test]
fn a_files_own_tags_outlast_being_saved_whatever_their_names() {
    let tags =
        "[Mode \"OTB\"] [seed \"3rd\"] [OwnMode \"x\"] [BlackLevel \"master\"] [TouchMove \"no\"]";
    let text = format!("{tags} 1. c3-d4 *");
    let study = Reader::new(text.as_bytes(), None).next().unwrap().unwrap().game.unwrap();
    let restored = restore(saved_text(&study).as_bytes()).unwrap();
    assert_eq!(write(&restored), write(&study));
    assert_eq!(
        (restored.role.clone(), restored.touch_move, restored.head()),
        (Role::Study, false, NodeId::START)
    );
}

#[test]
fn a_game_is_added_to_a_file_in_its_own_encoding_and_line_ends() {
    let old = "[White \"Соков\"]\r\n[Black \"Городецкий\"]\r\n1. c3-d4 1-0\r\n";
    let new = "[White \"Ёлкин\"]\n\n1. a3-b4 *\n";
    let joined = format!("{old}\r\n{}", new.replace('\n', "\r\n"));
    let encodings: [fn(&str) -> Vec<u8>; 4] = [
        |text| text.into(),
        |text| encoding_rs::IBM866.encode(text).0.into(),
        |text| encoding_rs::WINDOWS_1251.encode(text).0.into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ];
    for encode in encodings {
        assert_eq!(Amendment::Add(new.to_owned()).apply(&encode(old), None), Ok(encode(&joined)));
        assert_eq!(count_games(&encode(&joined)), 2);
    }
    let joined = Amendment::Add(new.to_owned()).apply(b"[Event \"cut short\"]\n", None);
    assert!(
        matches!(joined, Err(NotAmended::Refused(why)) if why.to_string().contains("breaks off"))
    );
}

#[test]
fn a_rename_is_tried_again_while_the_file_is_in_use() {
    let tries_until = |error: io::ErrorKind, failures| {
        let mut tries = 0;
        let renamed = retry_while_in_use(|| {
            tries += 1;
            if tries <= failures { Err(error.into()) } else { Ok(()) }
        });
        (renamed.is_ok(), tries)
    };
    assert_eq!(tries_until(io::ErrorKind::PermissionDenied, 3), (true, 4));
    assert_eq!(tries_until(io::ErrorKind::PermissionDenied, 99), (false, 11));
    assert_eq!(tries_until(io::ErrorKind::StorageFull, 3), (false, 1));
}

#[cfg(unix)]
#[test]
fn writing_through_a_link_changes_the_file_and_keeps_the_link() {
    let folder = tempfile::tempdir().unwrap();
    let [file, link] = ["club.pdn", "link.pdn"].map(|name| folder.path().join(name));
    fs::write(&file, "old").unwrap();
    std::os::unix::fs::symlink(&file, &link).unwrap();
    write_atomically(&link, b"new").unwrap();
    assert_eq!((fs::read_to_string(file).unwrap().as_str(), link.is_symlink()), ("new", true));
}

#[test]
fn a_file_system_that_cannot_sync_does_not_fail_a_save_and_a_failing_disk_does() {
    use io::ErrorKind::{InvalidInput, Other, StorageFull, Unsupported};
    let is_let_pass = |kind: io::ErrorKind| unless_unsupported(Err(kind.into())).is_ok();
    assert_eq!(
        [Unsupported, InvalidInput, StorageFull, Other].map(is_let_pass),
        [true, true, false, false]
    );
}

#[test]
fn a_write_protected_file_is_never_replaced() {
    let home = tempfile::tempdir().unwrap();
    let library = Library::at(home.path());
    let file = library.save(&game(RUSSIAN, "", "c3-d4"), None).unwrap();
    let path = home.path().join(&file.key);
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    assert!(write_atomically(&path, b"new").unwrap_err().to_string().contains("write-protected"));
    let next = library.save(&game(RUSSIAN, "", "c3-d4 f6-g5"), Some(&file)).unwrap();
    assert!(next.key != file.key && fs::read(&path).unwrap() == *file.contents);
}
