//! A finished game never changes, and looking back moves only the view.

use std::fs;
use std::path::Path;

use bevy::prelude::*;
use shashki::app::base::Browse;
use shashki::app::scene::OrbitCamera;
use shashki::app::session::{Request, Session};
use shashki_game::{Game, Role, Step, Style};
use shashki_records::Library;
use shashki_rules::board::{Outcome, Side};

use crate::files::{ANNOTATED, paste};
use crate::saves::window;
use crate::support::*;

const WHITE_WINS: Option<Outcome> = Some(Outcome::Win(Side::White));

/// A window in which White has just beaten level 3, and the text of that game's save.
fn won(home: &Path) -> (Headless, String) {
    let mut table =
        window(Some(as_contest(against_computer(game(CHECKERS, "W:Wa1,c1,g1:Ba3"), 3))), home);
    table.click("a1 b2").assert_says("White wins");
    (table, fs::read_to_string(&save_files(home)[0]).unwrap())
}

fn saved(home: &Path) -> Vec<Game> {
    saved_games(&Library::at(home))
}

#[test]
fn looking_back_on_a_win_and_quitting_leaves_nothing_to_continue() {
    let home = tempfile::tempdir().unwrap();
    let (mut table, text) = won(home.path());
    table.keys(&[KeyCode::Comma]);
    assert_eq!(table.settle().position(), "W:Wa1,c1,g1:Ba3");
    table.write(AppExit::Success);
    table.frame();
    assert!(window(None, home.path()).settle().label("Continue").is_none());
    assert_eq!(fs::read_to_string(&save_files(home.path())[0]).unwrap(), text);
}

#[test]
fn what_follows_a_finished_game_has_a_save_of_its_own_and_is_not_counted() {
    for (way_back, role) in
        [(KeyCode::Comma, Role::Study), (KeyCode::KeyZ, Role::Practice(Style::Usual))]
    {
        let home = tempfile::tempdir().unwrap();
        let (mut table, text) = won(home.path());
        let original = save_files(home.path()).remove(0);
        table.keys(&[way_back]);
        assert!(table.settle().label("Resume").is_none());
        let game = table.click("g1 h2").game;
        // After an undo the computer plays on.
        assert_eq!((&game.role, game.past().count()), (&role, if game.is_study() { 1 } else { 2 }));
        assert_eq!(fs::read_to_string(&original).unwrap(), text);
        assert_eq!((saved(home.path()).len(), &saved(home.path())[0].role), (2, &role));

        if !game.is_study() {
            table.click_label("Resign");
            table.click_label("Resign");
            table.settle().assert_says("Black wins");
        }
        table.click_label("Menu");
        table.click_label("My games");
        table.settle().assert_says("1 win, 0 draws, 0 losses");
    }
}

#[test]
fn a_resignation_outlasts_stepping_back_and_pausing() {
    let home = tempfile::tempdir().unwrap();
    let mut table = window(Some(against_computer(game(CHECKERS, ""), 3)), home.path());
    table.click("c3 d4");
    table.click_label("Resign");
    table.click_label("Resign");
    table.settle();
    for key in [KeyCode::Comma, KeyCode::Comma, KeyCode::KeyP, KeyCode::KeyP] {
        table.keys(&[key]);
        assert!(table.settle().label("Resume").is_none());
    }
    assert_eq!(table.settle().game.past().count(), 1);
    let results: Vec<_> = saved(home.path()).iter().map(Game::result).collect();
    assert_eq!(results, [Some(Outcome::Win(Side::Black))]);
}

#[test]
fn looking_back_moves_only_the_view_and_writes_nothing() {
    let home = tempfile::tempdir().unwrap();
    let mut table = window(Some(against_computer(game(corners(), ""), 2)), home.path());
    let head = table.click("c3 c4").position();
    let written = || fs::metadata(&save_files(home.path())[0]).unwrap().modified().unwrap();
    let before = written();
    table.keys(&[KeyCode::Comma]);
    let sight = table.settle();
    sight.assert_says("Looking back");
    sight.assert_scene_equals_position();
    assert_eq!(sight.game.past().count(), 1);
    assert_eq!(table.resource::<Session>().game().position().to_string(), head);
    table.click_label("Back to the game");
    assert_eq!((table.settle().position(), written()), (head, before));
}

#[test]
fn the_game_lives_on_behind_every_screen() {
    let mut table = Headless::playing(game(chapaev(), ""));
    table.enter("d1 90 20");
    let played = table.settle().position();
    for label in
        ["Menu", "My games", "Menu", "Corners", "Options…", "Set up…", "Back", "Back", "Lessons"]
    {
        table.click_label(label);
        table.settle().assert_scene_equals_position();
        assert_eq!(table.resource::<Session>().game().position().to_string(), played);
    }
}

fn review(table: &mut Headless) -> Vec<String> {
    table.click_labels(&["Coach", "Graph and lines"]);
    table.wait_until("the review", |sight| sight.control(REVIEW_GRAPH).is_some());
    table.settle();
    graph(table)
}

/// The position at each point of the graph.
fn graph(table: &Headless) -> Vec<String> {
    let session = table.resource::<Session>();
    let points =
        session.review().iter().flat_map(|review| review.chances.clone()).collect::<Vec<_>>();
    points.into_iter().map(|(node, _)| session.game().tree.position(node).to_string()).collect()
}

#[test]
fn a_graph_is_of_the_ending_that_was_played_last() {
    let mut table = Headless::playing(game(CHECKERS, "W:Wc3:Bd6"));
    table.settle();
    table.click("c3 d4 d6 c5 d4 b6");
    assert_eq!(review(&mut table).last().unwrap(), "B:Wb6:B");
    table.keys(&[KeyCode::KeyZ, KeyCode::KeyZ]);
    table.settle();
    table.click("d6 e5 d4 f6").assert_says("White wins");
    assert!(graph(&table).is_empty());
    assert_eq!(review(&mut table).last().unwrap(), "B:Wf6:B");
}

#[test]
fn a_reviewed_game_keeps_its_graph_and_hides_no_game_in_progress() {
    let home = tempfile::tempdir().unwrap();
    window(Some(game(CHECKERS, "W:Wa1,c3:Be5")), home.path()).click("c3 d4 e5 c3 a1 b2 c3 a1");
    let in_progress = window(Some(against_computer(game(CHECKERS, ""), 1)), home.path())
        .click("c3 d4")
        .position();
    let reopen = || {
        let mut table = window(None, home.path());
        table.click_label("My games");
        table.click_label("Guest");
        table.settle();
        table
    };
    let mut table = reopen();
    table.click_label("Review the game");
    table.wait_until("the review", |sight| {
        sight.is_settled && sight.control(REVIEW_GRAPH).is_some()
    });
    let findings = |table: &Headless| {
        format!(
            "{:?}",
            table
                .resource::<Session>()
                .review()
                .unwrap()
                .findings
                .iter()
                .map(|finding| (finding.judgement, &finding.better))
                .collect::<Vec<_>>()
        )
    };

    let mut again = reopen();
    again.settle().assert_says("is a blunder");
    assert_eq!((graph(&again), findings(&again)), (graph(&table), findings(&table)));
    assert_eq!((graph(&again).len(), saved(home.path()).len()), (5, 2));
    let mut table = window(None, home.path());
    table.click_label("Continue");
    assert_eq!(table.settle().position(), in_progress);
}

#[test]
fn undo_and_redo_at_the_end_of_a_game_make_no_second_win() {
    let home = tempfile::tempdir().unwrap();
    let (mut table, _) = won(home.path());
    table.keys(&[KeyCode::KeyZ]);
    table.settle().assert_says("Your move");
    table.keys(&[KeyCode::KeyY]);
    table.settle().assert_says("White wins");
    assert_eq!(
        saved(home.path()).iter().map(Game::counted_result).collect::<Vec<_>>(),
        [None, WHITE_WINS]
    );
}

#[test]
fn stepping_through_a_game_never_turns_the_board() {
    let mut table = Headless::playing(game(CHECKERS, ""));
    table.settings().turn_board = true;
    table.click("c3 d4");
    table.keys(&[KeyCode::Comma]);
    table.settle();
    assert_eq!(table.resource::<OrbitCamera>().seat(), Side::Black);
    paste(&mut table, ANNOTATED, "2 games.");
    table.click_label("1.  Белых, \"Стриж\" – Чернов");
    table.click_label("Open");
    for plies in 0..3 {
        assert_eq!(table.settle().game.past().count(), plies);
        assert_eq!(table.resource::<OrbitCamera>().seat(), Side::White);
        table.keys(&[KeyCode::Period]);
    }
}

#[test]
fn a_resignation_that_has_been_taken_back_cannot_be_browsed_to() {
    let mut table = Headless::playing(game(CHECKERS, ""));
    table.write(Request::Take(Step::Resign(Side::White)));
    let resignation = table.settle().game.head();
    table.write(Request::Undo);
    table.write(Request::Browse(Browse::To(resignation)));
    assert_eq!(table.settle().game.ending(), None);
}
