//! Lessons, puzzles, the aids for a beginner, and the review.

use bevy::prelude::*;
use shashki::app::base::RosterFile;
use shashki::app::scene::Mark;
use shashki::app::screens::navigation::Navigate;
use shashki::app::screens::tutor::{Course, Tutor};
use shashki_game::{Intent, Move};
use shashki_learn::{Clue, Goal, Progress, lessons};

use crate::files::paste;
use crate::support::*;

/// Does the task on the board as its clues say, with the pointer.
fn do_task(table: &mut Headless) {
    let place = table.resource::<Tutor>().task_index;
    while let (sight, tutor) = (table.settle(), table.resource::<Tutor>())
        && tutor.is_trying()
        && tutor.task_index == place
    {
        assert_eq!(tutor.remark.text, None, "task {place} of {:?}", tutor.course);
        let squares = match (&tutor.task.goal, tutor.task.clue(&sight.game, &default())) {
            (Goal::Find(squares), _) => squares.clone(),
            (_, Some(Clue::Play(Intent::Move(Move::Checkers(best))))) => best.route().to_vec(),
            (_, Some(Clue::Play(Intent::Move(best)))) => {
                <[_; 2]>::from(best.ends().unwrap()).into()
            }
            (_, Some(Clue::Play(Intent::Flick(flick)))) => {
                table.pull(&sight, flick);
                table.release();
                continue;
            }
            stuck => panic!("{stuck:?}"),
        };
        table.click(&squares.iter().map(|square| format!("{square} ")).collect::<String>());
    }
}

fn progress(table: &Headless) -> Progress {
    table.resource::<RosterFile>().contents.current_person().progress.clone()
}

#[test]
fn every_lesson_is_played_on_the_board_and_remembered() {
    let home = tempfile::tempdir().unwrap();
    let mut table = Headless::new(bare_app(None, Some(home.path())));
    table.set_frame_rate(2.0);
    table.click_label("Lessons");
    for game in ["Checkers", "Chapaev", "Corners"] {
        table.click_label(game);
        table.click_label("Begin the next lesson");
        while table.settle().label("All done! Play a game").is_none() {
            do_task(&mut table);
            table.settle().assert_scene_equals_position();
            if table.resource::<Tutor>().is_done() {
                table.keys(&[KeyCode::Enter]);
            }
        }
    }
    let table = Headless::new(bare_app(None, Some(home.path())));
    assert_eq!(
        (progress(&table).lessons.len(), progress(&table).race),
        (lessons().len(), Some(18))
    );
    assert!(!home.path().join("games").exists());
}

#[test]
fn a_wrong_try_is_explained_and_taken_back() {
    let mut table = Headless::playing(game(CHECKERS, "W:Wc3:Bh8"));
    let lesson = lessons().iter().position(|lesson| lesson.id == "backwards").unwrap();
    table.app.world_mut().write_message(Navigate::Learn(Course::Lesson(lesson)));
    let start = table.settle().position();
    table.click("a3 a4").assert_says("a4 is a light square");
    let sight = table.click("b4");
    sight.assert_says("cannot take it");
    assert_eq!(sight.position(), start);
    table.keys(&[KeyCode::KeyH]);
    assert!(table.settle().marks.iter().any(|mark| matches!(mark, Mark::Hint(_))));
    for label in ["Lessons", "Back", "Continue"] {
        table.click_label(label);
    }
    assert_eq!(table.settle().position(), "W:Wc3:Bh8");
}

#[test]
fn a_puzzle_counts_by_its_first_try() {
    let mut table = Headless::title();
    table.click_label("Puzzles");
    table.settle();
    do_task(&mut table);
    table.settle().assert_says("Solved!");
    let risen = progress(&table).rating;
    table.click_label("Next puzzle");
    table.click_label("Hint");
    do_task(&mut table);
    let now = progress(&table);
    assert!(
        Progress::default().rating < risen
            && now.rating < risen
            && (now.solved.len(), now.missed.len()) == (1, 1)
    );
}

#[test]
fn a_parent_gives_odds_and_a_beginner_is_warned() {
    let mut table = Headless::title();
    for label in [
        "Checkers",
        "Options…",
        "Players and clocks",
        "Clocks, odds…",
        "Warn before a checkers move that loses a piece for nothing",
        "3",
        "Close",
        "Start",
    ] {
        table.click_label(label);
    }
    table.settle().assert_says("9 pieces");
    table
        .app
        .world_mut()
        .write_message(Navigate::StartFrom(Box::new(*game(CHECKERS, "W:Wc3,a1:Be5,h8").start())));
    table.settle();
    table.click("c3 d4").assert_says("e5:c3, and you lose a piece");
    table.click_label("Think again");
    assert_eq!(table.settle().game.past().count(), 0);
    table.click("c3 d4");
    table.click_label("Play it anyway");
    assert_eq!(table.settle().game.past().count(), 2);
}

#[test]
fn a_review_leads_to_the_blunder_and_to_another_try() {
    let mut table = Headless::title();
    paste(
        &mut table,
        "[FEN \"W:Wa1,b4,c1,c3,g1,h2:Ba7,b8,d8,e5,f8,h8\"] 1. a1-b2 a7-b6 2. c3-d4 e5:a5 0-1",
        "Play from here",
    );
    for label in ["Review the game", "Cancel", "Review the game"] {
        table.click_label(label);
    }
    let sight = table.wait_until("the review", |sight| sight.control(REVIEW_GRAPH).is_some());
    table.click_at(sight.control(REVIEW_GRAPH).unwrap().rect.center() + Vec2::new(56.0, 0.0));
    let sight = table.settle();
    sight.assert_says("White: c3-d4?? is a blunder");
    sight.assert_says("Punished by: 2.\u{a0}c3-d4 e5:c3:a");
    let count = |is_it: fn(&&Mark) -> bool| sight.marks.iter().filter(is_it).count();
    assert_eq!(
        (
            sight.game.past().count(),
            count(|mark| matches!(mark, Mark::Hint(_))),
            count(|mark| matches!(mark, Mark::Mistake(_)))
        ),
        (2, 1, 2)
    );
    table.click_label("Try again from here");
    let game = table.settle().game;
    assert!(game.past().count() == 2 && game.seating().own_side() == Some(game.position().turn()));
}

#[test]
fn the_analysis_follows_the_position() {
    let mut table = Headless::playing(game(CHECKERS, "W:WKc3,Kd6,Ke3:BKh4"));
    table.keys(&[KeyCode::KeyL]);
    table
        .wait_until("a win", |sight| sight.label("White wins").is_some())
        .assert_says("Analysis, depth");
    table.click_label("White wins");
    let sight = table.wait_until("Black's moves", says("1...\u{a0}h4"));
    assert!(sight.label("White wins").is_some() && sight.label("Black wins").is_none());
}

#[test]
fn a_move_tried_in_a_finished_game_leaves_its_result() {
    let mut table = Headless::playing(game(CHECKERS, "W:Wc3:Be5"));
    table.settle();
    table.click("c3 d4 e5 c3");
    table.keys(&[KeyCode::Home]);
    table.settle();
    let game = table.click("c3 b4").game;
    assert_eq!(
        (game.past().count(), game.result().map(|result| result.phrase().to_string())),
        (1, Some("Black wins".to_owned()))
    );
}
