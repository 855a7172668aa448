//! Every screen and dialog, at every size and in every language. None is listed here: a walk finds
//! them by pressing each control that it meets.

mod contrast;
mod inspection;
#[path = "../../../crates/words/src/tests/pseudo.rs"]
mod pseudo;
mod standard;
mod walk;

use bevy::prelude::IntoScheduleConfigs;
use bevy_egui::EguiPrimaryContextPass;
pub use inspection::assert_meets_standard;
use inspection::{Faults, inspect};
use shashki::app::base::{Action, ChangeRoster, Dialog, RosterFile, Screen};
use shashki::app::screens::files::FileRequest;
use shashki::app::screens::navigation::Navigate;
use shashki::app::session::OpenGame;
use shashki::app::ui::prelude::{Button, EDGE, Icon, Label, pos2, say, square, theme};
use shashki::app::ui::{DrawOrder, OverBoard};
use shashki_game::{Game, PersonId, TimeControl};
use shashki_learn::RosterChange;
use walk::Walk;

use crate::support::*;

/// Its names and comments are not in English, so that they cannot be taken for the menu's words.
const TWO_GAMES: &str = r#"
[White "Иванов"] [Black "Петров"] [Event "Клуб"] [GameType "25"] [Result "2-0"]
1. c3-d4 {Начало} (1. g3-h4 b6-a5) f6-g5 2. b2-c3 g7-f6 2-0

[White "Петров"] [Black "Иванов"] [Event "Клуб"] [GameType "25"] [Result "1-1"]
1. c3-b4 b6-a5 1-1
"#;

fn family(home: &std::path::Path) -> Headless {
    let mut table = Headless::new(bare_app(None, Some(home)));
    table.write(ChangeRoster(RosterChange::Add));
    for (id, name) in [(0, "Аня"), (1, "Константин Петрович")] {
        table.write(ChangeRoster(RosterChange::Rename(PersonId(id), name.to_owned())));
    }
    table.settle();
    table
}

fn play(table: &mut Headless, game: Game, moves: &[&str]) {
    let mut game = as_contest(game);
    table.resource::<RosterFile>().contents.seat(&mut game);
    table.write(Navigate::Open(Box::new(OpenGame::begin(game)), None));
    table.settle();
    for typed in moves {
        table.enter(typed);
        table.settle();
    }
}

#[test]
fn everything_that_can_be_reached_by_pressing_meets_the_standard() {
    let home = tempfile::tempdir().unwrap();
    let mut walk = Walk::new(family(home.path()));
    walk.explore_from(|_| {});
    // What follows cannot be brought about by the menu alone.
    walk.explore_from(|table| table.write(FileRequest::Read(TWO_GAMES.to_owned())));
    walk.explore_from(|table| {
        let start = game(CHECKERS, "W:Wa1,b4,c1,c3,g1,h2:Ba7,b8,d8,e5,f8,h8");
        play(table, start, &["a1-b2", "a7-b6", "c3-d4", "e5:c3:a5"]);
    });
    // The walk is not told of these. They only show that it has not got stuck on the way.
    use Screen::*;
    for screen in [NewGame, Play, GameList, MyGames, Editor, Lessons, Teacher, People, Lobby] {
        assert!(walk.screens.contains(&screen), "{screen:?} was not reached");
    }
    assert!(walk.faults.is_empty(), "{}", walk.faults);
}

#[test]
fn what_only_play_brings_about_meets_the_standard() {
    let home = tempfile::tempdir().unwrap();
    let table = &mut family(home.path());
    let mut timed = game(CHECKERS, "W:Wc3,e3,a1:Bd6,h8");
    timed.clock = Some(TimeControl::WholeGame { base: 5400, increment: 5 }.into());
    play(table, timed, &["c3-d4", "h8-g7"]);
    assert_meets_standard(table);
    table.write(Action::Analyse);
    table.wait_until("the analysis", says("depth"));
    assert_meets_standard(table);
    play(table, against_computer(game(CHECKERS, "W:Wc3:Bd4"), 3), &["c3:e5"]);
    assert_meets_standard(table);
    play(table, against_computer(game(CHECKERS, "W:Wc3:Bc5"), 3), &["c3-d4"]);
    assert_meets_standard(table);
    let near_limit = "W:Wa1,a2,f7,d4,g6,g7,g8,h6,h7:Bh8,a3,a4,b1,b2,b3,c1,e5,f5:F35";
    play(table, game(corners(), near_limit), &[]);
    assert_meets_standard(table);
    play(table, game(chapaev(), "W:Wa4/1,b1/1:Ba4/6"), &["a 90 20"]);
    assert!(table.settle().waits_for_tap);
    assert_meets_standard(table);
    table.write(Action::Skip);
    crate::files::paste(table, "1. c3-d4 d6-c5 2. b2-c3 e7-d7 3. a1-b2", "e7-d7");
    assert_meets_standard(table);
    crate::files::paste(table, "W:Wc3,e4:Bb6", "e4");
    assert_meets_standard(table);
    for dialog in [Dialog::Message(say!("file-not-text")), Dialog::SystemFiles] {
        table.app.insert_resource(dialog);
        assert_meets_standard(table);
    }
}

#[test]
fn a_badly_made_screen_is_found_out() {
    let scribble = |mut over_board: OverBoard| {
        let Some(ui) = &mut over_board.ui("scribble") else { return };
        let at = |x, y, side| square(pos2(x, y), side);
        for (label, rect) in [
            (say!("back"), at(40.0, 40.0, 60.0)),
            (say!("start"), at(60.0, 60.0, 60.0)),
            (say!("close"), at(-5.0, 150.0, 70.0)),
        ] {
            Button::new(label).clicked(ui, rect);
        }
        Button::icon(Icon::Pause, say!("pause")).clicked(ui, at(150.0, 40.0, 30.0));
        Button::new(say!("tournament-title")).clicked(ui, at(150.0, 100.0, 44.0));
        Label::new("Faint".to_owned(), theme::text(15.0), EDGE).left(ui, at(250.0, 40.0, 60.0));
    };
    let mut app = bare_app(Some(game(CHECKERS, "")), None);
    app.add_systems(EguiPrimaryContextPass, scribble.in_set(DrawOrder::Cards));
    let mut faults = Faults::default();
    inspect(&mut Headless::new(app), &mut faults);
    for fault in [
        r#""Back" overlaps "Start""#,
        r#""Close" is clipped"#,
        r#""Pause" is too small to touch"#,
        r#""Clocks, odds and help" is cut short"#,
        r#""Faint" has a contrast of"#,
        r#""Faint" is English"#,
    ] {
        assert!(faults.to_string().contains(fault), "no {fault} in {faults}");
    }
}
