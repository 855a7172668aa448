use std::fs;
use std::path::Path;

use ab_glyph::{Font, FontRef};
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::egui::accesskit::Role;
use shashki::app::base::Page;
use shashki::app::games::chapaev::physics::Body;
use shashki::app::play::computer::ComputerTurn;
use shashki::app::scene::Mark;
use shashki::app::screens::navigation::Navigate;
use shashki::app::session::Request;
use shashki::app::ui::theme;
use shashki_game::{Game, Level, Player, Position};
use shashki_rules::board::{BySide, Side};
use shashki_words::Language;

use crate::support::*;

#[test]
fn two_clicks_start_a_gentle_game() {
    for name in ["Checkers", "Chapaev", "Corners"] {
        let mut table = Headless::title();
        table.click_label(name);
        table.click_label("★ Play an easy game now");
        let game = table.settle().game;
        assert_eq!(
            game.players,
            BySide { white: Player::Person, black: Player::Computer(Level::EASIEST) }
        );
        match (name, game.position()) {
            ("Checkers", Position::Checkers(_)) => {}
            ("Corners", Position::Corners(position)) => {
                assert_eq!(position.rules().limit.moves(), None)
            }
            ("Chapaev", Position::Chapaev(position)) => {
                assert!(
                    position.rules.steady.white
                        && position.rules.fair
                        && position.rules.length == shashki_rules::chapaev::Length::Round
                );
            }
            other => panic!("{other:?}"),
        }
    }
}

#[test]
fn the_chosen_options_make_the_game() {
    let mut table = Headless::title();
    for label in ["Corners", "Options…", "Short", "Triangle", "Players and clocks", "7", "Start"]
    {
        table.click_label(label);
    }
    let sight = table.settle();
    let Position::Corners(position) = sight.game.position() else { panic!() };
    assert_eq!(
        (position.rules().jumps, sight.pieces.len()),
        (shashki_rules::corners::Jumps::Short, 20)
    );
    assert_eq!(sight.game.players.black, Player::Computer(level(7)));
}

#[test]
fn a_slow_press_is_still_a_click() {
    let mut table = Headless::title();
    let card = table.settle().label("Corners").unwrap();
    table.point_at(card.center());
    table.press();
    for _ in 0..30 {
        table.frame();
    }
    table.release();
    table.settle().assert_says("Options…");
}

#[test]
fn the_lot_gives_either_colour() {
    let mut table = Headless::title();
    table.settings().new_game.by_lot = true;
    let sides: Vec<_> = (0..40)
        .map(|_| {
            table.app.world_mut().write_message(Navigate::Start);
            table.frame().game.seating().own_side()
        })
        .collect();
    assert!(sides.contains(&Some(Side::White)) && sides.contains(&Some(Side::Black)));
}

#[test]
fn the_keyboard_alone_goes_from_the_title_to_a_game() {
    let mut table = Headless::title();
    for key in
        [KeyCode::ArrowDown, KeyCode::ArrowDown, KeyCode::Enter, KeyCode::ArrowDown, KeyCode::Enter]
    {
        table.keys(&[key]);
        table.settle();
    }
    table.enter("d1 90 3");
    assert!(table.settle().game.past().count() > 1);
}

#[test]
fn looking_at_another_game_keeps_the_one_in_progress() {
    let mut table = Headless::playing(game(CHECKERS, ""));
    table.settle();
    let played = table.click("c3 d4").position();
    for label in ["Menu", "Corners", "Back", "Continue"] {
        table.click_label(label);
    }
    let sight = table.settle();
    assert_eq!(sight.position(), played);
    sight.assert_scene_equals_position();
}

#[test]
fn resigning_and_offering_a_draw_are_answered() {
    let mut table = Headless::playing(game(CHECKERS, ""));
    for label in ["Offer a draw", "Accept the draw"] {
        table.click_label(label);
    }
    table.settle().assert_says("agreed to a draw");
    let mut table = Headless::playing(against_computer(game(CHECKERS, ""), 3));
    table.click_label("Offer a draw");
    table.settle().assert_says("declines");
    table.click_label("Resign");
    table.settle().assert_says("Resign the game for White?");
    table.click_label("Resign");
    table.settle().assert_says("White resigned");
}

#[test]
fn a_hundred_switches_leave_nothing_behind() {
    let mut table = Headless::playing(game(CHECKERS, ""));
    let entities = |table: &mut Headless| {
        table.app.world_mut().write_message(Request::start(game(CHECKERS, "")));
        table.settle().assert_scene_equals_position();
        table.app.world().entities().count_spawned()
    };
    let (mut after_one_round, mut searches, mut broken_flicks) = (0, Vec::new(), 0);
    for switch in 0..100 {
        let rules = [chapaev(), corners(), CHECKERS][switch % 3];
        let computers = BySide::from_fn(|_| Player::Computer(level(4)));
        table.app.world_mut().write_message(Request::start(Game::new(rules.start(), computers, 1)));
        // Switches fall at all moments: in an animation, in a search, and in a flick.
        for _ in 0..=switch % 7 {
            table.frame();
        }
        while switch % 6 == 0 && table.count::<Body>() == 0 {
            table.frame();
        }
        broken_flicks += usize::from(table.count::<Body>() > 0);
        if let ComputerTurn::Thinking(search) = table.resource() {
            searches.push(search.stop.clone());
        }
        if switch == 6 {
            after_one_round = entities(&mut table);
        }
    }
    assert_eq!(entities(&mut table), after_one_round);
    assert_eq!(table.count::<Body>() + table.count::<AudioPlayer>(), 0);
    assert!(
        broken_flicks > 10 && searches.len() > 10 && searches.iter().all(|stop| stop.is_raised())
    );
}

#[test]
fn a_hint_is_shown_in_every_game_until_the_position_changes() {
    for (rules, text) in [(CHECKERS, "c3-d4"), (corners(), "c3-c4"), (chapaev(), "d1 90 3")] {
        let has_hint = |sight: &Sight| sight.marks.iter().any(|mark| matches!(mark, Mark::Hint(_)));
        let mut table = Headless::playing(game(rules, ""));
        let hinted = table.ask_for_the_move();
        hinted.assert_says(if rules == chapaev() { "Pull the disc back" } else { "Try " });
        assert_eq!(hinted.game.past().count(), 0);
        table.enter(text);
        assert!(!has_hint(&table.settle()));
    }
}

#[test]
fn a_search_that_undo_breaks_off_is_never_played() {
    let mut table = Headless::playing(against_computer(game(CHECKERS, ""), 10));
    table.enter("c3-d4");
    table.frame();
    let ComputerTurn::Thinking(search) = table.resource() else { panic!("no search") };
    let stop = search.stop.clone();
    table.keys(&[KeyCode::KeyZ]);
    table.frame();
    assert!(stop.is_raised());
    assert_eq!(table.settle().game.future().count(), 1);
}

#[test]
fn a_still_table_asks_for_no_frames() {
    let mut table = Headless::playing(game(CHECKERS, ""));
    table.settle();
    table.click("c3");
    for _ in 0..10 {
        table.frame();
    }
    assert!(table.resource::<Messages<RequestRedraw>>().is_empty());
}

fn text_under(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| text_under(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path).unwrap(),
    }
}

#[test]
fn the_fonts_have_every_letter() {
    let [text, bold, heading, symbols] =
        theme::font_files().map(|(_, file)| FontRef::try_from_slice(file).unwrap());
    let folders = ["crates/words/locales", "src/app/menu", "src/app/games", "src/app/input"];
    let sources =
        folders.map(|folder| text_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)));
    for letter in sources.concat().chars().filter(|letter| !letter.is_control()) {
        let has = |font: &FontRef| font.glyph_id(letter).0 != 0;
        assert!(
            [&text, &bold, &heading].into_iter().all(has)
                || (has(&symbols) && !letter.is_alphabetic()),
            "{letter}"
        );
    }
}

#[test]
fn russian_counts_take_the_right_plural() {
    let mut table = Headless::playing(game(CHECKERS, "W:Wa1,c1,e1:Bh8"));
    table.settings().language = Some(Language::Russian);
    let sight = table.settle();
    assert!(sight.label("3 шашки").is_some() && sight.label("1 шашка").is_some());
    table.app.world_mut().write_message(Request::start(game(CHECKERS, "")));
    assert!(table.settle().label("12 шашек").is_some());
}

#[test]
fn no_options_scroll_in_a_small_desktop_window() {
    let mut table = Headless::title();
    table.settings().new_game.computer.white = true;
    table.resize(800.0, 600.0);
    table.click_labels(&["Checkers", "Options…"]);
    for game in ["Checkers", "Chapaev", "Corners"] {
        for page in ["Rules", "Players and clocks"] {
            let sight = table.click_labels(&[game, page]);
            let scrolls = sight.controls.iter().any(|control| control.role == Role::ScrollBar);
            assert!(!scrolls, "{game}: {page}");
        }
    }
}

#[test]
fn an_apple_device_has_its_own_name_for_the_command_key() {
    for (is_on_apple_device, keys) in [(false, "Ctrl + O"), (true, "Cmd + O")] {
        let mut table = Headless::title();
        let page = Page {
            address: String::new(),
            may_erase_data: false,
            can_share: false,
            is_on_apple_device,
        };
        table.app.insert_resource(page);
        table.click_labels(&["Keys"]).assert_says(keys);
    }
}
