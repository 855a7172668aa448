//! The paths with their lessons and tests, puzzles, the aids for a beginner, and the review.

use std::fs;

use bevy::prelude::*;
use shashki::app::base::{ChangeRoster, RosterFile, Screen};
use shashki::app::scene::{Mark, OrbitCamera};
use shashki::app::screens::learning::Learn;
use shashki::app::screens::navigation::Navigate;
use shashki::app::screens::tutor::{GuidingHand, Tutor};
use shashki::app::session::Request;
use shashki_game::{Intent, Kind, PersonId, Purpose, Step};
use shashki_learn::{Clue, Curriculum, Goal, Progress, RosterChange, Squares};
use shashki_rules::board::Side;

use crate::export::type_path;
use crate::files::paste;
use crate::layout::assert_meets_standard;
use crate::support::*;

/// Does the task on the board as its clues say, with the pointer.
pub fn do_task(table: &mut Headless) {
    table.settle();
    let place = table.resource::<Tutor>().task_index;
    while let (sight, tutor) = (table.settle(), table.resource::<Tutor>())
        && tutor.is_trying()
        && tutor.task_index == place
    {
        let squares = match (&tutor.task().goal, tutor.task().clue(&sight.game, &default())) {
            (Goal::Find(Squares(squares)), _) => squares.clone(),
            (_, Some(Clue::Play(advice))) => match advice.intent {
                Intent::Move(best) => best.squares(),
                Intent::Flick(flick) => {
                    table.pull(&sight, flick);
                    table.release();
                    Vec::new()
                }
            },
            stuck => panic!("{stuck:?}"),
        };
        table.click(&squares.iter().map(|square| format!("{square} ")).collect::<String>());
        let Tutor { attempt, course, .. } = table.resource::<Tutor>();
        assert!(
            attempt.remark.text.is_none() || attempt.remark.is_success,
            "task {place} of {}",
            course.title
        );
    }
}

pub fn progress(table: &Headless) -> Progress {
    table.resource::<RosterFile>().contents.current_person().progress.clone()
}

fn screen(table: &Headless) -> Screen {
    *table.resource::<State<Screen>>().get()
}

/// Does every task until the path is shown again.
fn do_courses(table: &mut Headless) {
    while screen(table) == Screen::Play {
        do_task(table);
        table.settle().assert_scene_equals_position();
        if table.resource::<Tutor>().is_done() {
            table.click_labels(&["Next"]);
        }
    }
}

#[test]
fn every_path_is_walked_on_the_board_to_its_end_and_remembered() {
    let home = tempfile::tempdir().unwrap();
    let mut table = Headless::new(bare_app(None, Some(home.path())));
    table.set_frame_rate(2.0);
    for kind in Kind::ALL {
        table.write(Navigate::Lessons(kind));
        while table.settle().control("All done! Play a game").is_none() {
            table.click_labels(&["Next step"]);
            if table.app.world().contains_resource::<Tutor>() {
                do_courses(&mut table);
                continue;
            }
            // A game counts once both sides have moved, however it ends.
            while table.settle().game.past().all(|turn| turn.before.turn() == Side::White) {
                let sight = table.settle();
                let intent =
                    sight.game.position().random_intent(&mut sight.game.rng(Purpose::RandomMove));
                table.enter(&intent.unwrap().to_string());
            }
            let left = table.settle().game;
            table.write(Navigate::Title);
            assert_eq!(table.click_labels(&["Next step"]).game.position(), left.position());
            table.write(Request::Take(Step::Resign(Side::White)));
            table.settle();
            table.click_labels(&["Next step"]);
            assert_eq!(screen(&table), Screen::Lessons);
        }
    }
    let progress = progress(&Headless::new(bare_app(None, Some(home.path()))));
    let Curriculum { lessons, stages, .. } = Curriculum::built_in();
    assert_eq!(
        (progress.lessons.len(), progress.stages.len(), progress.race),
        (lessons.len(), stages.len(), Some(18))
    );
}

#[test]
fn a_child_who_only_follows_the_hand_does_the_first_lessons() {
    for first in ["man", "step"] {
        let mut table = Headless::title();
        table.settings().reduced_motion = true;
        table.resize(360.0, 640.0);
        table.write(lesson(first));
        table.settle();
        while screen(&table) == Screen::Play {
            match table.resource::<GuidingHand>().pose {
                Some(hand) => table.click_at(hand.from.lerp(hand.to, hand.share)),
                None => table.click_label("Next"),
            }
            table.settle();
        }
        assert_eq!(progress(&table).lessons.len(), if first == "man" { 10 } else { 3 });
    }
}

#[test]
fn the_next_step_is_one_tap_from_the_title_and_belongs_to_the_player() {
    let mut table = Headless::title();
    table.click_labels(&["Lessons", "Corners", "Next step"]);
    do_task(&mut table);
    table.write(Navigate::Title);
    table.click_labels(&["Next step"]).assert_says("The symmetric jump");
    table.write(Navigate::Title);
    table.write(ChangeRoster(RosterChange::Add));
    table.click_labels(&["Next step"]).assert_says("The man");
}

#[test]
fn a_wrong_try_is_crossed_out_punished_and_taken_back() {
    let mut table = Headless::playing(game(CHECKERS, "W:Wc3:Bh8"));
    table.write(lesson("man"));
    for _ in 0..2 {
        do_task(&mut table);
        table.click_labels(&["Next"]);
    }
    let start = table.settle().position();
    table.click("c3 c4").assert_says("c4 is a light square");
    table.click_at(table.pixel("d4"));
    let punished = table.wait_until("the capture", |sight| sight.position() == "W:W:Bc3,h8");
    assert!(punished.marks.iter().any(|mark| matches!(mark, Mark::Refused(_))));
    let sight = table.settle();
    sight.assert_says("the black man jumps over yours");
    assert_eq!(sight.position(), start);
    assert_eq!(table.click_labels(&["Lessons", "Back", "Continue"]).position(), "W:Wc3:Bh8");
}

#[test]
fn a_stage_is_skipped_by_its_test_and_gives_a_certificate() {
    let folder = tempfile::tempdir().unwrap();
    let mut table = Headless::title();
    for hints in [2, 1] {
        table.write(Navigate::Lessons(Kind::Checkers));
        table.activate("Skip by a test: Simple shots");
        for task in 0..table.resource::<Tutor>().course.tasks.len() {
            if task > 0 {
                table.click_labels(&["Next"]);
            }
            if task < hints {
                table.click_labels(&["Hint"]);
            }
            do_task(&mut table);
        }
        table.settle().assert_says(if hints == 1 {
            "You have passed"
        } else {
            "A test allows one slip"
        });
        assert_eq!(progress(&table).stages.len(), 2 - hints);
    }
    assert_meets_standard(&mut table);
    table.activate("Certificate…");
    type_path(&mut table, &folder.path().join("mine"));
    assert!(fs::read(folder.path().join("mine.pdf")).unwrap().starts_with(b"%PDF"));
    table.click_labels(&["Next"]);
    assert_meets_standard(&mut table);
    table.click_labels(&["Next step"]).assert_says("The board");
}

#[test]
fn the_teacher_saves_the_table_and_a_hand_out() {
    let folder = tempfile::tempdir().unwrap();
    let mut table = Headless::title();
    table.write(ChangeRoster(RosterChange::Rename(PersonId(0), "=1+1".to_owned())));
    table.click_labels(&["Puzzles", "Hint"]);
    let weakest = progress(&table).weakest_ideas()[0].name().to_string();
    table.click_labels(&["Menu", "Lessons", "For a teacher"]).assert_says(&weakest);
    table.click_label("Save as CSV…");
    type_path(&mut table, &folder.path().join("club")).assert_says("club.csv");
    let csv = fs::read_to_string(folder.path().join("club.csv")).unwrap();
    assert!(csv.contains(&format!(r#""'=1+1","Checkers","1. The rules",0,"{weakest}""#)), "{csv}");
    table.click_labels(&["Hand-outs"]);
    table.activate("The fork");
    type_path(&mut table, &folder.path().join("forks"));
    assert!(fs::read(folder.path().join("forks.pdf")).unwrap().starts_with(b"%PDF"));
}

#[test]
fn a_puzzle_is_seen_from_the_side_to_move_and_the_days_is_everybodys() {
    let mut table = Headless::title();
    let mut seats = Vec::new();
    table.click_labels(&["Puzzles"]);
    for _ in 0..8 {
        let side = table.click_labels(&["Next puzzle"]).game.position().turn();
        assert_eq!(table.resource::<OrbitCamera>().seat(), side);
        seats.push(side);
    }
    assert!(Side::BOTH.iter().all(|side| seats.contains(side)));
    let daily = table.click_labels(&["Puzzle of the day"]).position();
    let mut other = Headless::title();
    other.write(Learn::DailyPuzzle);
    assert_eq!(other.settle().position(), daily);
}

#[test]
fn a_puzzle_counts_by_its_first_try() {
    let mut table = Headless::title();
    table.click_label("Puzzles");
    table.settle();
    do_task(&mut table);
    assert!(table.resource::<Tutor>().is_done());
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
    sight.assert_says("This move lets your opponent jump two pieces in one move.");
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
