//! Giveaway: the moves of Russian checkers, and the opposite goal.

use shashki_engines::search::Stop;
use shashki_game::{NodeId, Rules};
use shashki_learn::{Judgement, Review, gives_a_piece_away};
use shashki_records::{Reader, restore, saved_text, write};
use shashki_rules::board::{Outcome, Reason, Side};
use shashki_rules::checkers::{Position, Variety};

use crate::commands::json;
use crate::{game, result};

const GIVEAWAY: Rules = Rules::Checkers(Variety::Giveaway);

#[test]
fn the_moves_are_those_of_russian_checkers() {
    assert_eq!(
        Position::start(Variety::Giveaway).perft(7),
        Position::start(Variety::Russian).perft(7)
    );
}

#[test]
fn the_side_with_no_move_wins() {
    for (position, moves, reason, words) in [
        ("W:Wc3:Be5", "c3-d4 e5:c3", Reason::NoPieces, "White has given every piece away."),
        ("B:Wh6:Bg7,f8,b6", "b6-a5", Reason::NoMoves, "White has no move, and so wins."),
    ] {
        let ending = game(GIVEAWAY, position, moves).ending();
        assert_eq!(result(ending), Some((Outcome::Win(Side::White), reason)));
        assert_eq!(ending.unwrap().explanation().to_string(), words);
    }
}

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
