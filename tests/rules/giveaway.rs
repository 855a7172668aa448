//! Giveaway, as files, the computer and the coach handle it.

use shashki_engines::search::Stop;
use shashki_game::{NodeId, Rules};
use shashki_learn::{Judgement, Review, gives_a_piece_away};
use shashki_records::{Reader, restore, saved_text, write};
use shashki_rules::checkers::{Position, Variety};

use crate::commands::json;
use crate::game;

const GIVEAWAY: Rules = Rules::Checkers(Variety::Giveaway);

#[test]
fn it_is_named_in_a_file_and_never_guessed() {
    let played = game(GIVEAWAY, "", "c3-d4 d6-e5");
    let text = write(&played);
    assert!(text.contains("[GameType \"giveaway\"]"));
    let rules = |text: &str| {
        Reader::new(text.as_bytes(), None).next().unwrap().unwrap().game.unwrap().start().rules()
    };
    assert_eq!(
        (rules(&text), rules(&text.replace("GameType", "Event"))),
        (GIVEAWAY, Rules::default())
    );
    assert_eq!(restore(saved_text(&played).as_bytes()).unwrap().position(), played.position());
}

#[test]
fn the_computer_gives_away_and_the_review_blames_a_player_who_does_not() {
    let best = json("best giveaway --position W:Wa1,c3:Be5");
    assert_eq!(
        (best["move"]["text"].as_str(), best["verdict"].as_str()),
        (Some("c3-d4"), Some("win"))
    );
    let tree = game(GIVEAWAY, "W:Wc3:Be5,h8", "c3-b4").tree;
    let review = Review::of(&tree, &Stop::default(), |_| {}).unwrap();
    let finding = review.finding_after(&tree, NodeId::START).unwrap();
    assert_eq!(finding.judgement, Judgement::Blunder);
}

#[test]
fn a_beginner_is_not_warned_of_giving_a_piece_away() {
    let position = Position::from_fen(Variety::Giveaway, "W:Wc3,a1:Be5,h8").unwrap();
    assert!(!gives_a_piece_away(&position, &position.read_move("c3-d4").unwrap()));
}
