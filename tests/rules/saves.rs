//! The folder of saved games.

use std::fs;
use std::time::Duration;

use proptest::prelude::*;
use shashki::game::{Game, Mode, Player, TimeControl};
use shashki::record::{Library, Stored, restore, saved_text};

use crate::game::any_rules;
use crate::pdn::{awkward_texts, contents, random_tree};
use crate::{RUSSIAN, game, seeded};

fn state(game: &Game) -> String {
    let times = shashki::board::Side::BOTH.map(|side| game.dial(side));
    let luck: u64 = rand::RngExt::random(&mut game.rng(shashki::game::Purpose::Thinking));
    let cursor = game.tree.nodes().position(|node| node == game.cursor());
    format!("{:?} {:?} {times:?} {luck} {cursor:?} {}", game.mode, game.players, game.touch_move)
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_game_survives_being_saved(rules in any_rules(), seed: u64, texts in awkward_texts(), switches: [bool; 3]) {
        let mut game = random_tree(rules, seed, &texts);
        game.players.black = "7".parse().unwrap();
        game.clock = switches[0].then(|| TimeControl::WholeGame { base: 60, increment: 1 }.into());
        game.spend(Duration::from_millis(1234));
        (game.touch_move, game.mode) = (switches[1], if switches[2] { Mode::Play } else { Mode::Study });
        let restored = restore(saved_text(&game).as_bytes()).unwrap();
        prop_assert_eq!((contents(&restored), state(&restored)), (contents(&game), state(&game)));
    }
}

#[test]
fn saves_in_format_1_open_whole() {
    for (name, nodes, position) in SAMPLES {
        let path = format!("{}/tests/data/games/{name}-1.pdn", env!("CARGO_MANIFEST_DIR"));
        let (_, game) = Stored::open(path.as_ref()).unwrap();
        assert!(
            game.tree.size() == nodes && game.position().to_string().contains(position),
            "{name}"
        );
        assert_eq!(saved_text(&game), fs::read_to_string(path).unwrap());
    }
    let game = restore(&fs::read("tests/data/games/checkers-1.pdn").unwrap()).unwrap();
    assert_eq!((game.players.white, game.players.black), (Player::Person, "3".parse().unwrap()));
    assert!(game.clock.is_some() && game.can_redo());
}

/// Each sample's name, its count of nodes, and a part of its position.
const SAMPLES: [(&str, usize, &str); 4] = [
    ("checkers", 7, "h2,h4:Ba5,a7"),
    ("corners", 3, "c4,d1,d2,d3:Be6,e7,e8,f5"),
    ("chapaev", 4, "B:Wa0.619/4.787,"),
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
    let (library, mut first) = (Library::at(home.path()), None);
    library.save(&game(RUSSIAN, "", "c3-d4"), &mut first).unwrap();
    let mut second = first.clone();
    library.save(&game(RUSSIAN, "", "c3-d4 f6-g5"), &mut first).unwrap();
    library.save(&game(RUSSIAN, "", "c3-d4 b6-a5"), &mut second).unwrap();
    let ends =
        [&first, &second].map(|stored| Stored::open(&stored.as_ref().unwrap().path).unwrap().1);
    assert_eq!(
        ends.map(|game| game.past().next().unwrap().after.to_string().contains("g5")),
        [true, false]
    );

    let path = first.as_ref().unwrap().path.clone();
    let saved = fs::read_to_string(&path).unwrap();
    for (text, complaint) in [
        (saved.replace("Format \"1", "Format \"2"), "newer"),
        (saved.replace("f6", "f7"), "damaged"),
    ] {
        fs::write(&path, &text).unwrap();
        assert!(Stored::open(&path).unwrap_err().to_string().contains(complaint));
        library.save(&game(RUSSIAN, "", "a3-b4"), &mut first.clone()).unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
    assert_eq!(library.files().len(), 4);
}
