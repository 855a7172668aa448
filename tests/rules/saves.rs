//! The sample saves of format 1, which the tests of backups and of the site use too.

use std::fs;

use shashki_game::{Game, Player};
use shashki_records::{Reader, restore, saved_text};

/// Each sample's name, its count of nodes, and a part of its position.
const SAMPLES: [(&str, usize, &str); 5] = [
    ("checkers", 7, "h2,h4:Ba5,a7"),
    ("corners", 3, "c4,d1,d2,d3:Be6,e7,e8,f5"),
    ("chapaev", 4, "B:Wa0.619/4.787,"),
    ("friend", 3, "d4,e1"),
    ("study", 22, "B:Wa1,b2,b4"),
];

fn state(game: &Game) -> String {
    let times = shashki_rules::board::Side::BOTH.map(|side| game.clock_reading(side));
    let luck: u64 = rand::RngExt::random(&mut game.rng(shashki_game::Purpose::Thinking));
    let cursor = game.tree.nodes().position(|node| node == game.head());
    let Game { role, players, people, owner, source, touch_move, .. } = game;
    format!(
        "{role:?} {players:?} {people:?} {owner:?} {source:?} {times:?} {luck} {cursor:?} {touch_move}"
    )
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

#[test]
fn a_parade_of_the_last_release_goes_on_as_it_began() {
    let text = fs::read_to_string("tests/data/games/parade-1.pdn").unwrap();
    let record = Reader::new(text.as_bytes(), None).next().unwrap().unwrap();
    assert!(record.fault.is_none());
    let mut game = record.game.unwrap();
    game.go_to(game.last_node());
    let end = "B:Wa0.5/2.5,c2.5/2.5,d3.5/2.5,e4.583/2.865,f5.5/2.5,g6.841/2.813\
               :Ba0.5/3.5,b1.678/3.135,c2.5/3.5,d3.5/3.5,f5.5/3.5,g6.5/3.5:R3-4:Q0:OB:P3";
    assert_eq!(game.position().to_string(), end);
    assert_eq!(restore(saved_text(&game).as_bytes()).unwrap().position(), game.position());
}
