use shashki_game::{Game, NodeId};

use crate::{Reader, write};

fn read(text: &str) -> Game {
    Reader::new(text.as_bytes(), None).next().unwrap().unwrap().game.unwrap()
}

#[test]
fn arrows_and_rings_are_read_and_written_in_each_games_own_names() {
    for (game_type, given, written) in [
        ("25", "[%cal Gc3d4, re3F4] [%csl Yd4]", "[%csl Yd4] [%cal Gc3d4,Re3f4]"),
        ("20", "[%csl B05] [%cal G3228,Rc1d2]", "[%csl B05] [%cal G3228,R4742]"),
        ("halma", "[%cal Ga1a10,Gp16b2]", "[%cal Ga1a10,Gp16b2]"),
    ] {
        let game = read(&format!("[GameType \"{game_type}\"] {{{given} Look}} *"));
        assert_eq!(game.tree.notes(NodeId::START).comment, "Look");
        assert!(write(&game).contains(&format!("{{{written} Look}}")), "{}", write(&game));
        assert_eq!(write(&read(&write(&game))), write(&game));
    }
}

#[test]
fn a_command_that_is_not_understood_stays_as_text() {
    for command in ["[%cal Gc3j9]", "[%csl Xd4]", "[%cal Gc3d4,G]", "[%csl Gé4]"] {
        let game = read(&write(&read(&format!("[GameType \"25\"] {{{command}}} *"))));
        let notes = game.tree.notes(NodeId::START);
        assert_eq!((notes.comment.as_str(), notes.figures.len()), (command, 0));
    }
}

#[test]
fn a_typed_command_stays_text() {
    let mut game = read("1. c3-d4 *");
    game.tree.notes_mut(NodeId::START).comment = "[%csl Gd4]".to_owned();
    let again = read(&write(&game));
    assert_eq!(again.tree.notes(NodeId::START), game.tree.notes(NodeId::START));
}
