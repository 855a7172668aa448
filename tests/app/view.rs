use bevy::input::ButtonState;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use shashki::app::base::Action;
use shashki::app::base::settings::Quality;
use shashki::app::scene::{BoardProjection, Mark, OrbitCamera, space};
use shashki_rules::board::Side;

use crate::support::*;

#[track_caller]
fn assert_whole_and_centred(projection: &BoardProjection) {
    let seen = space::extremes(projection.shows_piles())
        .fold(Rect::EMPTY, |seen, point| seen.union_point(projection.project(point)));
    assert!(
        projection.area.contains(seen.min) && projection.area.contains(seen.max),
        "{seen:?} in {:?}",
        projection.area
    );
    assert!(seen.center().distance(projection.area.center()) < 1.0);
    assert!((seen.size() / projection.area.size()).max_element() > 0.9);
}

fn table() -> Headless {
    let mut table = Headless::playing(game(CHECKERS, ""));
    table.settle();
    table
}

#[test]
fn the_board_is_whole_and_centred_beside_the_panel() {
    let mut table = table();
    for (width, height) in
        [(480.0, 360.0), (800.0, 600.0), (1100.0, 1000.0), (2400.0, 500.0), (3840.0, 2160.0)]
    {
        let sight = table.resize(width, height);
        assert_whole_and_centred(&sight.projection);
        assert!(sight.projection.area.max.x < sight.label("Menu").unwrap().min.x);
        assert_eq!(sight.projection.area.height().round(), height);
    }
}

#[test]
fn the_lens_agrees_with_the_camera_that_draws() {
    let mut table = table();
    table.keys(&[KeyCode::KeyA, KeyCode::KeyS, KeyCode::Equal]);
    let projection = table.settle().projection;
    let world = table.app.world_mut();
    let (camera, eye) = world.query::<(&Camera, &GlobalTransform)>().single(world).unwrap();
    let corner = space::world(Vec2::new(8.0, 1.0), 0.2);
    assert!(
        camera.world_to_viewport(eye, corner).unwrap().distance(projection.project(corner)) < 0.5
    );
}

#[test]
fn a1_is_at_whites_near_left_until_the_board_is_flipped() {
    let mut table = table();
    let way = |table: &Headless| (table.pixel("a1") - table.pixel("h8")).signum();
    assert_eq!(way(&table), Vec2::new(-1.0, 1.0));
    table.keys(&[KeyCode::KeyF, KeyCode::KeyT]);
    assert_whole_and_centred(&table.settle().projection);
    assert_eq!(way(&table), Vec2::new(1.0, -1.0));
    assert!(table.resource::<OrbitCamera>().is_from_above());
}

#[test]
fn the_camera_cannot_get_lost() {
    let mut table = table();
    let usual = table.pixel("a1");
    table.point_at(Vec2::splat(300.0));
    table.button(MouseButton::Right, ButtonState::Pressed);
    table.point_at(Vec2::splat(-9000.0));
    table.button(MouseButton::Right, ButtonState::Released);
    assert_whole_and_centred(&table.settle().projection);
    assert!(table.pixel("a1").distance(usual) > 50.0);
    assert_eq!(table.click("c3 d4").game.past().count(), 1);
    table.keys(&[KeyCode::Equal; 50]);
    table.keys(&[KeyCode::KeyR]);
    table.settle();
    assert!(table.pixel("a1").distance(usual) < 0.5);
}

#[test]
fn two_fingers_zoom_and_move_nothing() {
    let mut table = table();
    let (c3, e3, e5) = (table.pixel("c3"), table.pixel("e3"), table.pixel("f4"));
    for (id, phase, position) in [
        (1, TouchPhase::Started, c3),
        (2, TouchPhase::Started, e3),
        (2, TouchPhase::Moved, e5),
        (2, TouchPhase::Ended, e5),
        (1, TouchPhase::Ended, table.pixel("d4")),
    ] {
        table.send(TouchInput { phase, position, window: table.window, force: None, id });
    }
    assert_eq!(table.settle().game.past().count(), 0);
    assert!(table.pixel("c3").distance(table.pixel("e3")) > 1.2 * c3.distance(e3));
}

#[test]
fn the_board_can_turn_to_the_side_to_move() {
    let mut table = table();
    table.settings().turn_board = true;
    table.click("c3 d4");
    assert_eq!(table.resource::<OrbitCamera>().seat(), Side::Black);
}

#[test]
fn a_click_on_the_panel_never_reaches_the_board() {
    let mut table = Headless::playing(game(CHECKERS, "W:Wg1:Bb8"));
    table.keys(&[KeyCode::Equal; 10]);
    table.keys(&[KeyCode::KeyT]);
    table.keys(&[KeyCode::KeyA; 3]);
    let area = table.resize(800.0, 600.0).projection.area;
    table.keys(&[KeyCode::Space, KeyCode::Space]);
    assert!(!area.contains(table.pixel("h2")), "zoomed in, h2 lies under the panel");
    let sight = table.click("h2");
    assert!(sight.marks.contains(&Mark::Landing(square("h2"))));
    assert_eq!(sight.game.past().count(), 0);
}

#[test]
fn with_reduced_motion_pieces_are_never_between_squares() {
    let mut table = table();
    table.settings().reduced_motion = true;
    table.set_frame_rate(60.0);
    table.enter("c3-d4");
    for _ in 0..30 {
        let between = |at: Vec3| (space::place(at).fract() - 0.5).length() > 0.001;
        assert!(!table.frame().pieces.iter().any(|piece| between(piece.at)));
    }
    assert!(table.settle().piece_on("d4").is_some());
}

#[test]
fn in_an_upright_window_the_board_is_as_wide_as_the_window_and_above_the_panel() {
    let mut table = table();
    let sight = table.resize(390.0, 844.0);
    let seen = space::extremes(false)
        .fold(Rect::EMPTY, |seen, point| seen.union_point(sight.projection.project(point)));
    assert!(seen.min.x >= 0.0 && seen.max.x <= 390.0 && seen.width() > 370.0, "{seen:?}");
    assert!(seen.max.y < sight.control("Undo").unwrap().rect.min.y);
    assert!(table.pixel("a1").distance(table.pixel("b1")) > 40.0);
    assert_eq!(table.click("c3 d4").game.past().count(), 1);
}

#[test]
fn a_folded_panel_leaves_the_window_to_the_board() {
    let mut table = table();
    table.settings().panel_folded = true;
    let sight = table.resize(800.0, 600.0);
    assert_whole_and_centred(&sight.projection);
    assert!(sight.projection.area.width() > 700.0 && sight.control("Undo").is_none());
    table.click_label("Show the panel");
    assert!(table.settle().control("Undo").is_some());
}

#[test]
fn with_the_simple_panel_the_camera_cannot_be_knocked_away() {
    let mut table = table();
    table.settings().simple_panel = true;
    table.settle();
    let usual = table.pixel("a1");
    table.point_at(Vec2::splat(300.0));
    table.button(MouseButton::Right, ButtonState::Pressed);
    table.point_at(Vec2::splat(100.0));
    table.button(MouseButton::Right, ButtonState::Released);
    table.keys(&[KeyCode::Equal, KeyCode::KeyA]);
    table.settle();
    assert!(table.pixel("a1").distance(usual) < 0.5);
}

#[test]
fn asking_for_the_review_unfolds_the_panel() {
    let mut table = table();
    table.click_labels(&["More", "Fold the panel away"]);
    table.write(Action::Resign);
    table.click_labels(&["Resign", "Coach", "Graph and lines"]).assert_says("Analysis");
}

#[test]
fn lost_pieces_are_beside_the_board_or_else_in_the_panel() {
    let mut table = Headless::playing(game(CHECKERS, "W:Wa1,c1,e1:Bh8"));
    for (width, height, is_in_panel) in [(1280.0, 720.0, false), (360.0, 640.0, true)] {
        let sight = table.resize(width, height);
        let pictures = all_elements(table.app.world_mut());
        assert_eq!(pictures.iter().any(|seen| seen.name == "Pieces taken: 11"), is_in_panel);
        assert_eq!(sight.projection.shows_piles(), !is_in_panel);
    }
}

#[test]
fn on_a_short_phone_the_board_keeps_its_size_for_a_review_and_for_the_ending() {
    let mut table = table();
    table.resize(360.0, 640.0);
    for step in [&["Offer a draw", "Accept the draw"][..], &["Coach"], &["Graph and lines"]] {
        let sight = table.click_labels(step);
        assert!(table.pixel("a1").distance(table.pixel("b1")) > 38.0);
        let board = sight.projection.area;
        assert!(sight.controls.iter().all(|control| control.rect.min.y >= board.max.y));
    }
}

#[test]
fn automatic_quality_steps_down_only_when_frames_are_slow() {
    for (frames_a_second, quality, expected) in [
        (30.0, Quality::Auto, Msaa::Sample4),
        (15.0, Quality::Auto, Msaa::Off),
        (15.0, Quality::Full, Msaa::Sample4),
    ] {
        let mut table =
            Headless::at_frame_rate(bare_app(Some(game(CHECKERS, "")), None), frames_a_second);
        table.settings().quality = quality;
        table.keys(&[KeyCode::KeyF]);
        table.settle();
        let world = table.app.world_mut();
        assert_eq!(*world.query::<&Msaa>().single(world).unwrap(), expected, "{frames_a_second}");
    }
}
