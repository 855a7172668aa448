//! What a game is for decides when it is stored, where it is offered and whether it counts.

use bevy::prelude::*;
use shashki::app::base::RosterFile;
use shashki::app::base::settings::NewGame;
use shashki::app::screens::navigation::Navigate;
use shashki::app::screens::tutor::Tutor;
use shashki::app::session::{Request, Session};
use shashki_game::{Edit, Kind, NodeId, Player, Step, TimeControl};
use shashki_learn::Progress;
use shashki_rules::board::{Outcome, Side};
use shashki_rules::checkers::Variety;

use crate::saves::window;
use crate::support::*;

fn end_by(table: &mut Headless, step: Step) {
    table.write(Request::Take(step));
    assert!(table.settle().game.is_finished());
}

fn assert_total(table: &mut Headless, total: &str) {
    table.write(Navigate::SavedGames);
    table.settle().assert_says(total);
}

#[test]
fn a_study_with_no_moves_is_listed_and_never_overwritten() {
    let home = tempfile::tempdir().unwrap();
    let mut table = window(None, home.path());
    table.click_labels(&["Study"]);
    assert!(save_files(home.path()).is_empty());
    let edits = [
        Edit::Comment(NodeId::START, "To look at later".to_owned()),
        Edit::Tag("White", "Anna".to_owned()),
        Edit::Result(Some(Outcome::Win(Side::Black))),
    ];
    for edit in edits {
        table.write(Request::Annotate(edit));
        table.click_labels(&["New"]);
    }
    let mut table = window(None, home.path());
    assert_eq!(table.settle().label("Continue"), None);
    assert_eq!(table.click_labels(&["Study"]).game.result(), Some(Outcome::Win(Side::Black)));
    let listed = table.click_labels(&["Menu", "My games"]);
    for text in ["3 games.", "To look at later", "Anna", "Black wins"] {
        listed.assert_says(text);
    }
}

#[test]
fn a_contest_is_stored_from_its_first_move_and_hides_no_game_before_that() {
    let home = tempfile::tempdir().unwrap();
    let mut table = window(None, home.path());
    table.click_labels(&["Checkers", "Start"]);
    let begun = table.click("c3 d4").position();
    table.click_labels(&["Menu", "Checkers", "Start", "Menu"]);
    assert_eq!(table.click_labels(&["Continue"]).position(), begun);
    assert_eq!(save_files(home.path()).len(), 1);
}

#[test]
fn only_a_contest_in_which_both_sides_moved_is_counted() {
    let mut table = Headless::title();
    let black_resigns = |table: &mut Headless| {
        table.settle();
        table.click("c3 d4");
        end_by(table, Step::Resign(Side::Black));
    };
    table.click_labels(&["Checkers", "Start"]);
    end_by(&mut table, Step::AgreeDraw);
    table.write(Navigate::PlayOn(NodeId::START));
    black_resigns(&mut table);
    table.write(Navigate::StartFrom(Box::new(CHECKERS.start())));
    black_resigns(&mut table);
    assert_total(&mut table, "0 wins, 0 draws, 0 losses");

    table.settings().new_game.odds.black = 2;
    table.write(Navigate::Start);
    black_resigns(&mut table);
    table.keys(&[KeyCode::KeyZ]);
    table.settle();
    end_by(&mut table, Step::AgreeDraw);
    assert_total(&mut table, "1 win, 0 draws, 0 losses");
}

#[test]
fn the_computers_clock_does_not_run_while_it_cannot_think() {
    // A tab that is hidden for an hour, and one that is hidden for a moment again and again.
    for (seconds, most_charged) in [(3_600.0, 0.2), (1.9, 1.26)] {
        let mut timed = against_computer(game(CHECKERS, ""), 10);
        timed.clock = Some(TimeControl::WholeGame { base: 5, increment: 0 }.into());
        let mut table = Headless::playing(timed);
        table.write(Request::Take(Step::Move(
            table.resource::<Session>().game().position().moves().remove(0),
        )));
        while table.frame().game.past().count() == 0 {}
        table.set_frame_rate(1.0 / seconds);
        let game = std::iter::repeat_with(|| table.frame().game)
            .find(|game| game.past().count() > 1)
            .unwrap();
        assert_eq!(game.ending(), None);
        let left = game.time_left(Side::Black).unwrap().as_secs_f32();
        assert!(left >= 5.0 - most_charged, "{left} s left after gaps of {seconds} s");
    }
}

#[test]
fn the_easy_game_is_the_plain_one_whatever_the_options() {
    let mut table = Headless::title();
    for variety in [Variety::Giveaway, Variety::English] {
        let corners = shashki_rules::corners::Rules::halma();
        table.settings().new_game = NewGame { variety, corners, ..default() };
        for (kind, name) in [(Kind::Checkers, "russian"), (Kind::Corners, "corners")] {
            table.write(Navigate::StartEasy(kind));
            assert_eq!(table.settle().game.start().rules().name(), name);
        }
    }
}

#[test]
fn the_easy_game_follows_the_player_up_and_down() {
    let home = tempfile::tempdir().unwrap();
    let mut levels = Vec::new();
    for loser in [Side::Black, Side::Black, Side::White, Side::White, Side::White] {
        let mut table = window(None, home.path());
        table.settle();
        table.write(Navigate::StartEasy(Kind::Checkers));
        levels.push(table.settle().game.players.black);
        table.click("c3 d4");
        end_by(&mut table, Step::Resign(loser));
    }
    assert_eq!(levels, [1, 2, 3, 3, 2].map(|number| Player::Computer(level(number))));

    let mut table = window(None, home.path());
    table.write(Navigate::StartEasy(Kind::Corners));
    assert_eq!(table.settle().game.players.black, Player::Computer(level(1)));
    table.click_labels(&["Menu", "Player 1", "+ New", "Done"]);
    table.write(Navigate::StartEasy(Kind::Checkers));
    assert_eq!(table.settle().game.players.black, Player::Computer(level(1)));
}

#[test]
fn a_double_tap_on_next_skips_nothing_and_an_untried_puzzle_costs_no_rating() {
    let puzzles_shown = |taps: usize| {
        let mut table = Headless::title();
        let next = table.click_labels(&["Puzzles"]).label("Next puzzle").unwrap().center();
        let mut shown = Vec::new();
        for _ in 0..4 {
            let puzzle = *table.resource::<Tutor>().task().game.start();
            assert!(!shown.contains(&puzzle));
            shown.push(puzzle);
            for _ in 0..taps {
                table.click_at(next);
                (0..3).for_each(|_| drop(table.frame()));
            }
            table.settle();
        }
        let roster = &table.resource::<RosterFile>().contents;
        assert_eq!(roster.current_person().progress, Progress::default());
        shown
    };
    assert_eq!(puzzles_shown(2), puzzles_shown(1));
}
