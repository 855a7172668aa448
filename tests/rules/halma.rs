//! Halma's files and commands.

use rand::SeedableRng;
use shashki_game::{Game, Rules};
use shashki_records::write;
use shashki_rules::board::BySide;
use shashki_rules::corners::{self, Jumps};

use crate::commands::{json, run};
use crate::files::piped;
use crate::pdn::only_game;

#[test]
fn a_game_on_all_sixteen_files_is_written_and_read_back() {
    let mut rules = corners::Rules::halma();
    rules.jumps = Jumps::Symmetric;
    let mut played = Game::new(Rules::Corners(rules).start(), BySide::default(), 1);
    let mut rng = rand::rngs::Xoshiro256PlusPlus::seed_from_u64(1);
    while played.ending().is_none() {
        played.carry_out(played.position().random_intent(&mut rng).unwrap()).unwrap();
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
