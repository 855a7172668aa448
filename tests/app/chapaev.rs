use bevy::input::ButtonState;
use bevy::prelude::*;
use bevy::window::WindowFocused;
use shashki::app::games::chapaev::demonstration::Demonstration;
use shashki::app::games::chapaev::marks::ChapaevMark;
use shashki::app::games::chapaev::physics::Body;
use shashki::app::games::chapaev::pull::flick_for;
use shashki::app::scene::space::{DISC_HEIGHT, centre_of};
use shashki::app::screens::navigation::Navigate;
use shashki::app::ui::art::hand::HandPose;
use shashki_game::{Intent, Kind, Position, Role, Rules, Step, Style};
use shashki_rules::RuleOption;
use shashki_rules::board::{BySide, Side};
use shashki_rules::chapaev::table::{RADIUS, slide_length};
use shashki_rules::chapaev::{Flick, Formation, Layout, Length};

use crate::support::*;

fn table(position: &str) -> Headless {
    let mut table = Headless::playing(game(chapaev(), position));
    table.settle();
    table
}

fn layout(sight: &Sight) -> Layout {
    let Position::Chapaev(position) = sight.game.position() else { unreachable!() };
    position.layout
}

fn flick(sight: &Sight, text: &str) -> Flick {
    let Ok(Intent::Flick(flick)) = sight.game.position().read_intent(text) else {
        panic!("{text}")
    };
    flick
}

fn cone(sight: &Sight) -> Option<(f32, f32)> {
    sight.marks.iter().find_map(|mark| match *mark.as_game()? {
        ChapaevMark::Aim(guide) => Some((guide.power, guide.spread)),
        _ => None,
    })
}

fn aim(table: &mut Headless, text: &str) -> Sight {
    let sight = table.settle();
    table.pull(&sight, flick(&sight, text));
    table.settle()
}

#[test]
fn a_whole_match_is_played_with_the_pointer() {
    let rules =
        Rules::Chapaev(shashki_rules::chapaev::Rules { length: Length::Short, ..default() });
    Headless::playing(against_computer(game(rules, ""), 1))
        .play_to_the_end()
        .assert_says("pushed off its last rank");
}

#[test]
fn a_straight_pull_knocks_one_off_and_keeps_the_turn() {
    let mut table = table("");
    aim(&mut table, "d1 90 20");
    table.release();
    let sight = table.settle();
    assert_eq!(layout(&sight).counts(), BySide { white: 8, black: 7 });
    sight.assert_says("flicks again");
    sight.assert_scene_equals_position();
}

#[test]
fn the_panel_says_why_the_turn_passes() {
    let mut table = table("W:Wa4/7,b1/1:Ba4/8,b7/1,c7/3");
    table.enter("b 90 3");
    table.settle().assert_says("White knocked nothing off, so the turn passes");
    table.keys(&[KeyCode::KeyZ]);
    table.settle();
    table.enter("a 65 30");
    table.settle().assert_says("White lost a disc of its own, so the turn passes");
}

#[test]
fn one_flick_that_clears_both_sides_draws_the_round() {
    let mut table = table("W:Wa4/7:Ba4/8");
    table.enter("a 65 30");
    table.settle().assert_says("The round is drawn");
    table.keys(&[KeyCode::Space]);
    let sight = table.settle();
    sight.assert_says("played again");
    sight.assert_says("Black to move");
    assert_eq!(layout(&sight).counts(), BySide { white: 8, black: 8 });
    sight.assert_scene_equals_position();
}

#[test]
fn the_cone_widens_with_power_unless_the_hand_is_steady() {
    let mut shaky = Headless::playing(game(Rules::Chapaev(default()), ""));
    let (_, narrow) = cone(&aim(&mut shaky, "d1 90 6")).unwrap();
    let (power, wide) = cone(&aim(&mut shaky, "d1 90 30")).unwrap();
    assert!(0.0 < narrow && narrow < wide && power > 0.99);
    assert_eq!(cone(&aim(&mut table(""), "d1 90 30")).unwrap().1, 0.0);
}

#[test]
fn nothing_fires_unless_a_pull_is_released() {
    let mut table = table("");
    let window = table.window;
    assert_eq!(table.click("d1").game.past().count(), 0);
    let cancels: [&dyn Fn(&mut Headless); 3] = [
        &|table| table.keys(&[KeyCode::Escape]),
        &|table| table.button(MouseButton::Right, ButtonState::Pressed),
        &|table| table.send(WindowFocused { window, focused: false }),
    ];
    for cancel in cancels {
        aim(&mut table, "d1 90 20");
        table.send(CursorLeft { window });
        table.point_at(Vec2::new(400.0, 900.0));
        assert!(cone(&table.settle()).is_some(), "leaving the window keeps the aim");
        cancel(&mut table);
        table.release();
        let sight = table.settle();
        assert_eq!((sight.game.past().count(), cone(&sight)), (0, None));
    }
}

#[test]
fn full_power_is_in_reach_in_the_smallest_window() {
    let mut table = table("");
    let projection = table.resize(480.0, 360.0).projection;
    let disc = projection.screen_at(centre_of(square("a1")), DISC_HEIGHT);
    for edge in [Vec2::new(0.0, disc.y), Vec2::new(disc.x, 359.0), Vec2::new(0.0, 359.0)] {
        table.point_at(disc);
        table.press();
        table.point_at(edge);
        assert_eq!(cone(&table.settle()).unwrap().0, 1.0);
    }
}

#[test]
fn the_keyboard_alone_flicks() {
    use KeyCode::*;
    let mut table = table("");
    table.keys(&[Space, ArrowLeft, Space, ArrowRight, ArrowLeft, ArrowUp, Space]);
    let sight = table.settle();
    let Step::Move(played) = sight.game.past().next().unwrap().step else { unreachable!() };
    assert_eq!(played.to_string(), "d@90/19.5");
    sight.assert_says("knocked off 1");
}

#[test]
fn discs_rest_in_the_same_places_at_any_frame_rate_or_when_skipped() {
    let rest = |frames_a_second, skips| {
        let mut table = table("");
        table.set_frame_rate(frames_a_second);
        table.enter("c1 77 27");
        if skips {
            table.wait_until("the flick", |sight| sight.piece_on("c1").is_none());
            table.keys(&[KeyCode::Space]);
            assert_eq!(table.frame().game.past().count(), 1);
        }
        layout(&table.settle())
    };
    let slow = rest(5.0, false);
    assert!(slow.counts().black < 8);
    assert_eq!(rest(240.0, false), slow);
    assert_eq!(rest(60.0, true), slow);
}

#[test]
fn a_flick_can_be_watched_again_without_changing_the_game() {
    let mut table = table("");
    table.enter("d1 90 20");
    let played = table.settle();
    table.keys(&[KeyCode::KeyV]);
    table.wait_until("the discs to go back", |sight| sight.piece_on("d8").is_some());
    let watched = table.settle();
    assert_eq!((watched.position(), watched.game.past().count()), (played.position(), 1));
    watched.assert_scene_equals_position();
}

#[test]
fn the_computer_shows_its_aim_and_undo_breaks_off_its_flick() {
    let mut table = Headless::playing(against_computer(game(chapaev(), ""), 5));
    table.enter("d1 90 3");
    table.wait_until("the computer's aim", |sight| {
        sight.game.past().count() == 1 && cone(sight).is_some()
    });
    while table.count::<Body>() == 0 {
        table.frame();
    }
    table.keys(&[KeyCode::KeyZ]);
    let undone = table.settle();
    assert_eq!((undone.game.position(), table.count::<Body>()), (undone.game.start(), 0));
    undone.assert_scene_equals_position();
}

#[test]
fn a_round_ends_with_a_banner_that_waits_for_a_tap() {
    let mut table = table("W:Wa4/5:Ba4/7");
    table.settle().assert_says("Round 1");
    table.enter("a 90 12");
    table.settle();
    for _ in 0..100 {
        table.frame();
    }
    let waiting = table.settle();
    waiting.assert_says("White wins the round");
    assert!(waiting.waits_for_tap && waiting.piece_on("a2").is_none());
    let next = table.click("d2");
    next.assert_says("Round 2");
    next.assert_scene_equals_position();
    assert_eq!((next.waits_for_tap, next.game.past().count()), (false, 1));
}

#[test]
fn a_double_is_cheered_and_a_single_is_not() {
    for (position, is_double) in
        [("W:Wa4/6.5:Ba3.55/8,b4.45/8,c0.5/7", true), ("W:Wa4/6.5:Ba4/8,c0.5/7", false)]
    {
        let mut table = table(position);
        table.enter("a 90 14");
        table.wait_until("the flick", |sight| sight.game.past().count() == 1);
        assert_eq!(table.frame().label("Double!").is_some(), is_double, "{position}");
        assert_eq!(table.settle().label("Double!"), None);
    }
}

#[test]
fn the_guide_reaches_to_the_first_disc_in_the_way() {
    let mut table = table("W:Wa4/1:Ba4/5,b4/7");
    let mut guide = |text| {
        let found =
            aim(&mut table, text).marks.into_iter().find_map(|mark| match *mark.as_game()? {
                ChapaevMark::Aim(guide) => Some(guide),
                _ => None,
            });
        found.unwrap()
    };
    let ahead = guide("a 90 10");
    assert!(
        ahead.meets_something && (ahead.reach - (4.0 - 2.0 * RADIUS)).abs() < 0.01,
        "{ahead:?}"
    );
    assert!(!guide("a 45 10").meets_something);
}

#[test]
fn a_pull_of_the_same_pixels_slides_as_far_for_either_side_and_grows_evenly() {
    let sight = table("").settle();
    let slides = |side, backwards: Vec2| {
        let (disc, from) = layout(&sight).discs_of(side).nth(3).unwrap();
        let centre = sight.projection.screen_at(from, DISC_HEIGHT);
        [35.0, 45.0, 55.0, 65.0].map(|pixels| {
            let pulled = flick_for(&sight.projection, disc, from, centre + pixels * backwards);
            slide_length(pulled.unwrap().speed)
        })
    };
    let (white, black) = (slides(Side::White, Vec2::Y), slides(Side::Black, Vec2::NEG_Y));
    for step in 1..4 {
        assert!((white[step] - black[step]).abs() < 0.1, "{white:?} and {black:?}");
        assert!((0.5..1.2).contains(&(white[step] - white[step - 1])), "{white:?}");
    }
}

#[test]
fn a_drag_at_the_target_is_caught_in_the_easy_game_only() {
    for is_easy in [true, false] {
        let mut game = game(chapaev(), "");
        game.role = Role::Contest(if is_easy { Style::Easy } else { Style::Usual });
        let mut table = Headless::playing(game);
        table.settle();
        let sight = table.drag(table.pixel("b1"), table.pixel("b5"));
        assert_eq!(sight.game.past().count(), usize::from(!is_easy));
        let hand = table.resource::<Demonstration>().hand;
        let pulls_b1_back = |hand: HandPose| {
            hand.from.distance(table.pixel("b1")) < 25.0 && hand.to.y > hand.from.y
        };
        assert_eq!(hand.is_some_and(pulls_b1_back), is_easy);
    }
}

fn quota(sight: &Sight) -> Option<(Side, u8)> {
    sight.marks.iter().find_map(|mark| match *mark.as_game()? {
        ChapaevMark::Quota(side, count) => Some((side, count)),
        _ => None,
    })
}

#[test]
fn the_board_shows_how_many_discs_a_fair_turn_may_take() {
    let mut table = Headless::title();
    table.click_labels(&["Chapaev", "A friend", "Options…", "Both", "Start"]);
    assert_eq!(quota(&table.settle()), Some((Side::White, 1)));
    for (flick, left) in [
        ("a 90 20", (Side::Black, 2)),
        ("c 270 20", (Side::Black, 1)),
        ("e 270 20", (Side::White, 2)),
    ] {
        table.enter(flick);
        assert_eq!(quota(&table.settle()), Some(left));
    }
    table.keys(&[KeyCode::KeyN]);
    let classic = table.click_labels(&["Options…", "Classic", "Start"]);
    assert_eq!(quota(&classic), None);
}

#[test]
fn options_from_before_the_fair_rule_get_it_and_a_choice_against_it_is_kept() {
    let home = tempfile::tempdir().unwrap();
    let stored = "version = 1\n[new_game.chapaev]\nlength = \"short\"\nformation = \"tanks\"\n";
    std::fs::write(home.path().join("settings.toml"), stored).unwrap();
    let window = || Headless::new(bare_app(None, Some(home.path())));
    let mut first = window();
    let started = first.click_labels(&["Chapaev", "Start"]).position();
    assert!(started.starts_with("W:Wa1.62/2.158,") && started.ends_with(":T1"), "{started}");
    first.keys(&[KeyCode::KeyN]);
    first.click_labels(&["Options…", "Classic"]);
    drop(first);
    assert!(!window().settings().new_game.chapaev.fair);
}

#[test]
fn every_formation_is_chosen_by_its_picture_and_played_by_the_computer() {
    let mut table = Headless::title();
    table.settings().new_game.chapaev.length = Length::Round;
    for (formation, _) in Formation::named_values() {
        table.write(Navigate::NewGame(Kind::Chapaev));
        let sight = table.click_labels(&["Options…", &formation.title().to_string(), "Start"]);
        assert_eq!(layout(&sight), formation.line_up(0, BySide { white: 0, black: 7 }).0);
        sight.assert_scene_equals_position();
        assert!(table.play_to_the_end().game.is_finished());
    }
}
