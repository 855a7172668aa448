use shashki_game::{Game, Rules};
use shashki_rules::checkers::Variety;
use shashki_words::Phrase;

use super::pseudo::pseudo_language;
use super::test_support::{RUSSIAN, game};
use crate::Opening;

fn name(game: &Game) -> Option<Phrase> {
    Opening::at(&game.tree, game.head()).map(Opening::name)
}

#[test]
fn every_opening_has_its_name_in_the_players_language() {
    for row in include_str!("../../data/openings.tsv").lines().skip(1) {
        let (id, moves) = row.split_once('\t').unwrap();
        let name = name(&game(RUSSIAN, "", moves)).unwrap();
        assert_eq!(name, Phrase::new(id));
        let text = name.in_language(pseudo_language());
        assert!(!text.contains(|c: char| c.is_ascii_alphabetic()), "{text}");
    }
}

#[test]
fn a_game_keeps_its_name_until_a_later_one_takes_over() {
    for (moves, expected) in [
        ("c3-d4 b6-a5 d4-c5 d6:b4 a3:c5", Some("Stake")),
        ("g3-h4 f6-g5 h4:f6", None),
        ("g3-f4 f6-g5 c3-b4 g7-f6 b2-c3 b6-c5", Some("Kosyak (Wedge)")),
    ] {
        let name = name(&game(RUSSIAN, "", moves));
        assert_eq!(name.map(|name| name.to_string()).as_deref(), expected);
    }
    assert_eq!(name(&game(Rules::Checkers(Variety::Brazilian), "", "e3-d4")), None);
}
