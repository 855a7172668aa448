//! A real window, with real pointer events. Run it under `xvfb-run`, with `xdotool` installed.

use std::f32::consts::FRAC_PI_4;

use bevy::prelude::*;
use shashki::app::ShashkiPlugin;
use shashki::app::games::chapaev::marks::ChapaevMark;
use shashki::app::scene::Mark;
use shashki::app::scene::space::{DISC_HEIGHT, centre_of};
use shashki_rules::board::{Side, Square};

use crate::support::*;

/// Checks the picture against the position: each piece in its colour, bare wood on every square
/// that none covers, and a label of the panel.
fn assert_drawn(sight: &Sight, headline: &str, name: &str) {
    let green = photograph(name);
    let pieces = sight.pieces_of_position();
    assert!(!pieces.is_empty());
    for &(side, place, is_king) in &pieces {
        let height = if is_king { 2.0 * DISC_HEIGHT } else { DISC_HEIGHT };
        // Of three points along a radius, one misses both a groove's shade and a ridge's gleam.
        let plainest = if side == Side::White { f32::max } else { f32::min };
        let ray = |eighth: u8| {
            let way = Vec2::from_angle(f32::from(eighth) * FRAC_PI_4);
            let points = [0.26, 0.3, 0.34].map(|radius| place + radius * way);
            points
                .into_iter()
                .map(|at| green(sight.projection.screen_at(at, height)))
                .reduce(plainest)
        };
        let mut face: Vec<_> = (0..8).filter_map(ray).collect();
        face.sort_by(f32::total_cmp);
        let expected = if side == Side::White { 0.8..1.01 } else { 0.0..0.25 };
        assert!(expected.contains(&face[4]), "{name}: {side:?} at {place} is {}", face[4]);
    }
    let last_move = sight.marks.iter().filter_map(|mark| match mark {
        Mark::LastMove(route) => Some(route.iter().copied().map(centre_of)),
        _ => None,
    });
    let covered: Vec<_> = pieces.iter().map(|piece| piece.1).chain(last_move.flatten()).collect();
    let is_tinted = |square: &Square| {
        sight.marks.iter().any(|mark| match *mark {
            Mark::Goal(_, ref squares) => squares.contains(square),
            _ => {
                matches!(mark.as_game(), Some(&ChapaevMark::Rank(_, rank)) if square.rank() == rank)
            }
        })
    };
    let squares = (0..64).map(|index| Square::from_file_rank(index % 8, index / 8).unwrap());
    let squares = squares.filter(|square| !is_tinted(square));
    for square in
        squares.filter(|&square| covered.iter().all(|at| at.distance(centre_of(square)) > 1.1))
    {
        // Off the middle and the diagonals, where marks lie.
        let wood =
            green(sight.projection.screen_at(centre_of(square) + Vec2::new(0.32, 0.14), 0.0));
        let expected = if square.is_dark() { 0.25..0.55 } else { 0.55..0.86 };
        assert!(expected.contains(&wood), "{name}: {square} is {wood}");
    }
    assert_lettered(sight, headline, &green);
}

/// Checks that a line through the label crosses both letters and their ground.
fn assert_lettered(sight: &Sight, text: &str, green: &impl Fn(Vec2) -> f32) {
    let label = sight.label(text).unwrap();
    let across =
        (0..label.width() as u32).map(|x| Vec2::new(label.min.x + x as f32, label.center().y));
    let (light, dark): (Vec<_>, Vec<_>) = across.partition(|&at| green(at) > 0.5);
    assert!(light.len() > 8 && dark.len() > 8, "no {text:?}");
}

fn play_all_three(mut person: AtTheWindow) {
    for name in ["Checkers", "Chapaev", "Corners"] {
        person.click_label(name);
        person.click_label("★ Play an easy game now");
        let start = person
            .wait_until("the game", |sight| sight.is_settled && sight.label("Hint").is_some());
        assert_drawn(&start, "Your move", &format!("{name}-start"));
        if name == "Checkers" {
            person.lose_graphics_device();
        }
        let card = person.play_to_the_end();
        assert_lettered(&card, "Play again", &photograph(&format!("{name}-card")));
        xdotool("key Escape");
        let end = person.wait_until("the board", |sight| {
            sight.is_settled && sight.label("Play again").is_none()
        });
        assert_drawn(&end, "Rematch", &format!("{name}-end"));
        person.click_label("Menu");
        person.wait_until("the title", |sight| sight.label("Quit").is_some());
    }
}

#[test]
#[ignore = "needs a display"]
fn each_game_is_started_from_the_menu_and_played_to_its_end() {
    in_a_window(ShashkiPlugin::default(), play_all_three);
}
