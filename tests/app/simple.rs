//! The easy game and its panel of pictures.

use shashki::app::scene::Mark;
use shashki::app::scene::space::centre_of;
use shashki_game::{Game, Role, Style};

use crate::support::*;

fn easy(mut game: Game) -> Headless {
    game.role = Role::Contest(Style::Easy);
    let mut table = Headless::playing(game);
    table.settle();
    table
}

#[test]
fn one_click_on_the_title_starts_the_easy_game() {
    let mut table = Headless::title();
    table.click_label("Easy game");
    let sight = table.settle();
    assert!(sight.game.role == Role::Contest(Style::Easy));
    sight.assert_says("Your move");
}

#[test]
fn the_panel_has_no_notation_and_its_buttons_work() {
    let mut table = easy(against_computer(game(CHECKERS, ""), 1));
    table.click("c3 d4");
    table.click_label("Hint");
    table.wait_until("the piece", |now| {
        now.marks.iter().any(|it| matches!(it, Mark::HintedPiece(_)))
    });
    let sight = table.ask_for_the_move();
    let notation = sight.labels.iter().find(|label| label.text.contains(['-', ':']));
    assert!(notation.is_none(), "{notation:?}");
    table.click_label("Undo");
    assert_eq!(table.settle().game.past().count(), 0);
    table.click_label("Menu");
    table.settle().assert_says("Quit");
}

#[test]
fn every_refusal_shows_on_the_board() {
    for (rules, clicks, refused) in [
        (CHECKERS, "b6", "b6"),
        (CHECKERS, "a1", "a1"),
        (CHECKERS, "c3 c4", "c4"),
        (CHECKERS, "c3 e5", "e5"),
        (corners(), "h8", "h8"),
        (corners(), "c3 e5", "e5"),
        (chapaev(), "d8", "d8"),
    ] {
        let sight = easy(game(rules, "")).click(clicks);
        let is_there = |mark: &Mark| matches!(mark, Mark::Refused(at) if at.distance(centre_of(square(refused))) < 0.5);
        assert!(sight.marks.iter().any(is_there), "{clicks}: {:?}", sight.marks);
    }
}

#[test]
fn it_is_still_the_easy_game_in_the_next_run() {
    let home = tempfile::tempdir().unwrap();
    let mut table = Headless::new(bare_app(None, Some(home.path())));
    for label in ["Checkers", "★ Play an easy game now"] {
        table.click_label(label);
    }
    table.settle();
    table.click("c3 d4");
    drop(table);
    let mut table = Headless::new(bare_app(None, Some(home.path())));
    table.click_label("Continue");
    let sight = table.settle();
    assert!(sight.game.role == Role::Contest(Style::Easy) && sight.label("Resign").is_none());
}
