use std::time::Duration;

use proptest::prelude::*;
use shashki_game::{Game, NodeId, PersonId, Role, Rules, Step, Style, TimeControl};
use shashki_rules::board::{Outcome, Side};
use shashki_rules::checkers::Variety;

use crate::test_support::*;
use crate::{Reader, fingerprint, restore, saved_text, write};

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
        let usual = Style::Usual; let easy = Style::Easy;
        let roles = [Role::Contest(usual), Role::Contest(easy), Role::Practice(usual), Role::Practice(easy), Role::Study];
        game.role = roles[role].clone();
        game.owner = game.is_study().then_some(PersonId(3));
        game.source = game.is_study().then(|| fingerprint(&game));
        let restored = restore(saved_text(&game).as_bytes()).unwrap();
        prop_assert_eq!((contents(&restored), state(&restored)), (contents(&game), state(&game)));
    }
}

#[test]
fn a_save_that_is_cut_short_anywhere_is_reported() {
    let text = saved_text(&game(RUSSIAN, "", "c3-d4 f6-e5 d4:f6"));
    for length in 0..text.trim_end().len() {
        assert!(restore(&text.as_bytes()[..length]).is_err(), "{}", &text[..length]);
    }
}

#[test]
fn a_finished_game_that_was_saved_while_looked_back_on_opens_finished() {
    let won = saved_text(&game(RUSSIAN, "W:Wa1,c1,g1:Ba3", "a1-b2"));
    let looked_back_on = won.replace("[Cursor \"1\"]", "[Cursor \"0\"]");
    assert_ne!(looked_back_on, won);
    assert_eq!(saved_text(&restore(looked_back_on.as_bytes()).unwrap()), won);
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
fn an_older_save_that_went_past_a_lone_kings_count_keeps_its_result() {
    let moves = "47-42 5-10 42-47 10-14 48-43 14-19 43-48 19-23 49-44 23-46";
    let drawn = game(Rules::Checkers(Variety::International), "W:WK47,K48,K49:BK5", moves);
    let mut unfinished = drawn.clone();
    unfinished.tree.waive_draw(drawn.head());
    let mut resigned = unfinished.clone();
    resigned.play(Step::Resign(Side::Black)).unwrap();
    let results = [drawn, unfinished, resigned]
        .map(|game| restore(saved_text(&game).as_bytes()).unwrap().result());
    assert_eq!(results, [Some(Outcome::Draw), None, Some(Outcome::Win(Side::White))]);
}
