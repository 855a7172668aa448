//! Back goes to where the player came from.

use bevy::ecs::system::RunSystemOnce;
use bevy::prelude::*;
use shashki::app::base::Screen::{self, *};
use shashki::app::screens::back::{GoBack, WayBack};

use crate::support::*;

/// A browser keeps an entry of history for each.
fn steps(table: &mut Headless) -> usize {
    table.app.world_mut().run_system_once(|way: WayBack| way.steps()).unwrap()
}

/// Takes every step back, and returns the screen after each.
fn way_back(table: &mut Headless) -> Vec<Screen> {
    let mut screens = Vec::new();
    for left in (0..steps(table)).rev() {
        table.write(GoBack);
        table.settle();
        assert_eq!(steps(table), left);
        screens.push(*table.resource::<State<Screen>>().get());
    }
    screens
}

#[test]
fn each_step_undoes_one_dialog_page_or_screen() {
    for (labels, screens) in [
        (
            &["Checkers", "Options…", "Players and clocks", "Clocks, odds…"][..],
            &[NewGame, NewGame, Title][..],
        ),
        (&["Checkers", "Start", "More", "Settings"], &[Play, Play, NewGame, Title]),
        (&["Checkers", "Start", "Menu", "Corners"], &[Title]),
        (&["Checkers", "Start", "Resign", "Resign", "Close", "New game"], &[Play, Title]),
        (&["Checkers", "Options…", "Set up…", "Start"], &[NewGame, Title]),
        (&["Lessons", "Next step"], &[Lessons, Title]),
        (&["Lessons", "For a teacher", "Hand-outs"], &[Teacher, Lessons, Title]),
        (&["Checkers", "Start", "Resign", "Resign", "Coach"], &[Play, NewGame, Title]),
        (&["My games", "By level…"], &[MyGames, Title]),
    ] {
        let mut table = Headless::title();
        table.click_labels(labels);
        assert_eq!(way_back(&mut table), screens, "{labels:?}");
    }
}

#[test]
fn two_steps_in_one_frame_are_both_taken() {
    let mut table = Headless::title();
    table.click_labels(&["Checkers", "Start", "More"]);
    table.write(GoBack);
    table.write(GoBack);
    table.settle().assert_says("Options…");
    assert_eq!(steps(&mut table), 1);
}
