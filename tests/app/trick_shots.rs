//! The tables that are cleared alone: on the path, in the editor, and from a friend.

use bevy::prelude::*;
use shashki::app::base::{Action, ChangeRoster, RosterFile, Screen};
use shashki::app::games::chapaev::demonstration::Demonstration;
use shashki::app::games::chapaev::physics::Body;
use shashki::app::scene::Obstacles;
use shashki::app::screens::back::GoBack;
use shashki::app::screens::files::FileRequest;
use shashki::app::screens::table_editor::TableEditor;
use shashki_game::Position;
use shashki_learn::{Curriculum, PathStep, Progress, RosterChange, TrickShot};
use shashki_rules::chapaev::Edge;

use crate::layout::assert_meets_standard;
use crate::support::*;

fn open(table: &mut Headless, id: &str) -> Sight {
    table.write(path_step(PathStep::Shot(id.to_owned())));
    table.wait_until("the table", |sight| sight.is_settled && says("Par: ")(sight))
}

fn progress(table: &Headless) -> &Progress {
    &table.resource::<RosterFile>().contents.current_person().progress
}

fn flick(table: &mut Headless, text: &str) -> Sight {
    table.enter(text);
    table.settle()
}

/// Makes the solution's flicks with the pointer, each from where the last has left the discs.
fn clear(table: &mut Headless, shot: &TrickShot) -> Sight {
    for _ in 0..shot.par {
        let sight = table.settle();
        let Position::Chapaev(now) = sight.game.position() else { unreachable!() };
        table.pull(&sight, shot.next_flick(now).unwrap_or_else(|| panic!("{now} in {shot}")));
        table.release();
        table.settle().assert_scene_equals_position();
    }
    table.settle()
}

#[test]
fn every_table_gives_three_stars_to_the_pointer_at_a_phones_size() {
    let mut table = Headless::title();
    table.resize(390.0, 844.0);
    for shot in &Curriculum::built_in().trick_shots {
        let id = shot.id.as_ref().unwrap();
        open(&mut table, id);
        clear(&mut table, shot).assert_says("Three stars!");
        assert_eq!(progress(&table).trick_shots[id], 3);
    }
}

#[test]
fn stars_are_kept_for_their_player_and_a_worse_try_takes_none_away() {
    let home = tempfile::tempdir().unwrap();
    let mut table = Headless::new(bare_app(None, Some(home.path())));
    open(&mut table, "power-1");
    flick(&mut table, "a 90 2");
    flick(&mut table, "a 90 12").assert_says("For another star, do it in 1 flick");
    assert_meets_standard(&mut table);
    table.click_labels(&["Begin again"]);
    flick(&mut table, "a 90 2");
    flick(&mut table, "a 100 30").assert_says("Cleared!");
    table.click_labels(&["Next"]).assert_says("Power 2");
    drop(table);

    let mut table = Headless::new(bare_app(None, Some(home.path())));
    assert_eq!(progress(&table).trick_shots["power-1"], 2);
    table.write(ChangeRoster(RosterChange::Add));
    table.settle();
    assert!(progress(&table).trick_shots.is_empty());
}

#[test]
fn going_on_while_the_last_disc_falls_keeps_the_stars() {
    let mut table = Headless::title();
    let next = open(&mut table, "power-1").control("Next").unwrap().rect.center();
    table.set_frame_rate(60.0);
    table.enter("a 90 12");
    assert!(!table.wait_until("the flick", |sight| sight.game.is_finished()).is_settled);
    table.click_at(next);
    table.settle().assert_says("Power 2");
    assert_eq!(progress(&table).trick_shots["power-1"], 3);
}

#[test]
fn a_table_begins_again_in_the_middle_of_a_flick_and_when_no_disc_is_left() {
    let mut table = Headless::title();
    let start = open(&mut table, "straight-3").position();
    table.set_frame_rate(60.0);
    let again = table.settle().control("Begin again").unwrap().rect.center();
    table.enter("a 90 11");
    while table.count::<Body>() == 0 {
        table.frame();
    }
    table.click_at(again);
    (0..4).for_each(|_| _ = table.frame());
    assert_eq!((table.count::<Body>(), table.frame().position()), (0, start.clone()));
    let fallen = flick(&mut table, "a 270 20");
    fallen.assert_says("Your own disc flew off");
    fallen.assert_scene_equals_position();
    assert_eq!(fallen.position(), start);
}

#[test]
fn the_solution_is_shown_after_a_few_tries_and_earns_nothing() {
    let mut table = Headless::title();
    let start = open(&mut table, "power-5").position();
    for _ in 0..4 {
        assert!(!table.settle().control("Show me").unwrap().is_enabled);
        table.write(Action::Hint);
        assert_eq!((table.settle().marks.iter()).filter(|mark| is_hint(mark)).count(), 0);
        flick(&mut table, "a 0 1");
    }
    table.click_label("Show me");
    table.wait_until("the solution", |sight| sight.position().ends_with(":B"));
    let after = table.settle();
    assert_eq!(after.position(), start);
    assert!(progress(&table).trick_shots.is_empty());
    table.wait_until("the arrow", |sight| sight.marks.iter().any(is_hint));
    table.settle();
    assert!(table.resource::<Demonstration>().hand.is_some());
    clear(&mut table, Curriculum::built_in().trick_shot("power-5")).assert_says("Three stars!");
}

fn is_hint(mark: &shashki::app::scene::Mark) -> bool {
    matches!(mark, shashki::app::scene::Mark::Hint(_))
}

#[test]
fn a_table_is_made_cleared_and_sent_to_a_friend() {
    let mut table = Headless::title();
    table
        .click_labels(&["Chapaev", "Options…", "Make a trick shot", "Clear"])
        .assert_says("a white disc");
    table.click("g7");
    table.click_labels(&["Heavy white disc"]);
    table.click("g2");
    table.click_labels(&["Peg", "Rails: Left"]);
    table.click("c4 d4 d4");
    let text = "trick-shot:W:Wa6.5/1.5:Ba6.5/6.5:HWa:Gc4:Lleft;par=1";
    assert_eq!(table.resource::<TableEditor>().text, text);
    assert_meets_standard(&mut table);

    table.click_labels(&["Play"]);
    flick(&mut table, "a 90 2");
    flick(&mut table, "a 90 12").assert_says("Cleared!");
    table.click_labels(&["Send to a friend"]).assert_says("on the clipboard");
    table.click_labels(&["Begin again"]).assert_says("Par: 2");
    table.click_labels(&["Edit"]).assert_says("The par is 2");
    let sent = table.resource::<TableEditor>().text.clone();
    assert_eq!(sent, text.replace("par=1", "par=2;solution=a@90/2,a@90/12"));

    let mut friend = Headless::playing(game(CHECKERS, "W:Wc3:Bh8"));
    friend.write(FileRequest::Read(format!("Beat this: https://example.org/#{sent}")));
    friend.settle().assert_says("Par: 2");
    let obstacles = Obstacles { pegs: vec![Vec2::new(2.5, 3.5)], rails: vec![Edge::Left] };
    assert_eq!(*friend.resource::<Obstacles>(), obstacles);
    flick(&mut friend, "a 90 12").assert_says("under par");
    assert!(progress(&friend).trick_shots.is_empty());
    assert_eq!(friend.click_labels(&["Menu", "Continue"]).position(), "W:Wc3:Bh8");
    assert_eq!(*friend.resource::<Obstacles>(), Obstacles::default());
}

#[test]
fn the_editor_refuses_what_has_no_room_and_keeps_its_table_over_a_try() {
    let mut table = Headless::title();
    table.click_labels(&["Chapaev", "Options…", "Make a trick shot"]);
    table.click("d7").assert_says("no room");
    table.click("a1 b1 c1 a3 b3 c3 a5 b5").assert_says("8 discs at most");
    let made = table.resource::<TableEditor>().text.clone();
    table.click_labels(&["Play"]);
    table.write(GoBack);
    table.settle();
    assert_eq!(*table.resource::<State<Screen>>().get(), Screen::NewGame);
    let sight = table.click_labels(&["Options…", "Make a trick shot"]);
    assert_eq!((&table.resource::<TableEditor>().text, sight.pieces.len()), (&made, 9));
}

#[test]
fn a_damaged_table_is_refused_and_the_game_stays() {
    let mut table = Headless::playing(game(CHECKERS, "W:Wc3:Bh8"));
    table.write(FileRequest::Read("trick-shot:W:Wa4/2:Ba4/".to_owned()));
    let sight = table.settle();
    sight.assert_says("This table cannot be opened");
    assert_eq!(sight.position(), "W:Wc3:Bh8");
}
