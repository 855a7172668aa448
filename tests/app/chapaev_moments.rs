//! What makes a flick a moment: slow motion, sounds, flashes and the replay. None changes a result.

use bevy::prelude::*;
use shashki::app::base::Buzz;
use shashki::app::games::chapaev::flight::Flight;
use shashki::app::games::chapaev::marks::ChapaevMark;
use shashki::app::games::chapaev::physics::Body;
use shashki::app::scene::sound::Sound;
use shashki::app::scene::{OrbitCamera, Placement};
use shashki_game::Rules;
use shashki_rules::board::BySide;
use shashki_rules::chapaev::{self, Length};

use crate::support::*;

const LAST_DISC: &str = "W:Wa4/2:Ba4/6";
/// A double is there to be had, and then a single.
const THREE_DISCS: &str = "W:Wa4/6.5,b1/2:Ba3.55/8,b4.45/8,c1/6";

fn table(length: Length, position: &str) -> Headless {
    let rules = chapaev::Rules { length, steady: BySide::from_fn(|_| true), ..default() };
    let mut table = Headless::playing(game(Rules::Chapaev(rules), position));
    table.set_frame_rate(60.0);
    table.settle();
    table
}

/// What could be seen, heard and felt until all was still.
#[derive(Default)]
struct Film {
    frames: usize,
    is_slowed: bool,
    is_close: bool,
    is_low: bool,
    /// The frames in which a disc hung on the edge of the board.
    teetering: usize,
    flashes: Vec<f32>,
    buzzes: usize,
    pitches: Vec<f32>,
}

fn film(table: &mut Headless) -> Film {
    let mut film = Film::default();
    let mut sounds = table.resource::<Messages<Sound>>().get_cursor_current();
    let mut buzzes = table.resource::<Messages<Buzz>>().get_cursor_current();
    while let sight = table.frame()
        && (film.frames < 4 || !sight.is_settled)
    {
        let close_up = table.resource::<OrbitCamera>().close_up;
        let flight = table.app.world().get_resource::<Flight>();
        film.frames += 1;
        film.is_slowed |= flight.is_some_and(|flight| flight.tempo() < 0.5);
        film.is_close |= close_up.is_some();
        film.is_low |= close_up.is_some_and(|close| close.looking_along.is_some());
        let fallen =
            sight.pieces.iter().filter(|piece| matches!(piece.placement, Placement::Fallen(_)));
        film.teetering += fallen.filter(|piece| piece.at.y == 0.0).count();
        film.flashes.extend(sight.marks.iter().filter_map(|mark| match *mark.as_game()? {
            ChapaevMark::Flash { force, share: 0.0, .. } => Some(force),
            _ => None,
        }));
        film.buzzes += buzzes.read(table.resource()).count();
        film.pitches.extend(sounds.read(table.resource()).filter_map(|sound| sound.pitch));
        assert!(film.frames < 2_000, "it never goes idle");
    }
    film
}

fn film_flick(table: &mut Headless, text: &str) -> Film {
    table.enter(text);
    film(table)
}

#[test]
fn only_the_flick_that_takes_the_last_disc_is_slow_and_close() {
    for (position, flick, is_climax) in [
        (LAST_DISC, "a 90 14", true),
        (LAST_DISC, "a 90 10", false),
        (LAST_DISC, "a 270 14", false),
        ("W:Wa4/2:Ba4/6,b1/7", "a 90 14", false),
    ] {
        let mut table = table(Length::Full, position);
        let usual = table.settle().projection;
        let film = film_flick(&mut table, flick);
        assert_eq!((film.is_slowed, film.is_close), (is_climax, is_climax), "{position} {flick}");
        let corner = |sight: shashki::app::scene::BoardProjection| sight.screen_at(Vec2::ZERO, 0.0);
        assert!(corner(table.settle().projection).distance(corner(usual)) < 0.01);
    }
}

#[test]
fn the_result_is_the_same_in_slow_motion_when_skipped_and_with_reduced_motion() {
    let flick = "a 93 14";
    let mut slow = table(Length::Round, LAST_DISC);
    let whole = film_flick(&mut slow, flick);
    assert!(whole.is_slowed && whole.teetering > 20 && whole.buzzes == 1);

    let mut skipped = table(Length::Round, LAST_DISC);
    skipped.enter(flick);
    while skipped.resource::<OrbitCamera>().close_up.is_none() {
        skipped.frame();
    }
    skipped.keys(&[KeyCode::Space]);
    assert_eq!(skipped.frame().position(), slow.settle().position());
    assert_eq!(skipped.resource::<OrbitCamera>().close_up, None);

    let mut calm = table(Length::Round, LAST_DISC);
    calm.settings().reduced_motion = true;
    let film = film_flick(&mut calm, flick);
    assert!(!film.is_slowed && !film.is_close && film.flashes.is_empty());
    assert_eq!((film.teetering, film.buzzes), (0, 0));
    assert_eq!(calm.settle().position(), slow.settle().position());
}

#[test]
fn a_harder_hit_flashes_more_and_a_run_rises_in_pitch() {
    let mut table = table(Length::Full, "W:Wa1/2,b4/2,c7/2:Ba1/6,b4/6,c7/6,d2.5/7.5");
    let [soft, hard, harder] =
        ["a 90 13", "b 90 20", "c 90 28"].map(|flick| film_flick(&mut table, flick));
    assert!(
        soft.flashes.len() == 1 && soft.flashes < hard.flashes && hard.flashes < harder.flashes
    );
    assert_eq!([soft.pitches, hard.pitches, harder.pitches], [[1.0], [1.125], [1.25]]);
}

#[test]
fn a_rounds_best_flick_is_watched_from_low_down_and_the_banner_comes_back() {
    for length in [Length::Full, Length::Round] {
        let mut table = table(length, THREE_DISCS);
        film_flick(&mut table, "a 90 14");
        assert!(table.settle().control("Best flick").is_none());
        film_flick(&mut table, "b 90 14");
        let before = table.settle();
        crate::layout::assert_meets_standard(&mut table);
        table.click_label("Best flick");
        let replay = film(&mut table);
        assert_eq!((replay.is_low, replay.is_slowed), (true, true));
        assert_eq!(replay.pitches.last(), Some(&1.125), "it is the double");
        let after = table.settle();
        assert_eq!(
            (after.position(), after.waits_for_tap),
            (before.position(), length == Length::Full)
        );

        table.click_label("Best flick");
        while table.count::<Body>() == 0 {
            table.frame();
        }
        table.keys(&[KeyCode::Space]);
        assert!(!film(&mut table).is_low, "{length:?}");
        assert_eq!(table.settle().waits_for_tap, length == Length::Full);
        table.keys(&[KeyCode::Space]);
        table.settle().assert_scene_equals_position();
    }
}

#[test]
fn the_strip_names_the_round_that_the_banner_does() {
    let mut table = table(Length::Full, LAST_DISC);
    table.enter("a 90 14");
    let banner = table.wait_until("the banner", |sight| {
        assert!(sight.label("Round 2").is_none());
        sight.is_settled
    });
    assert!(banner.label("White wins the round").is_some() && banner.label("Round 1").is_some());
    assert!(describes(&mut table, "White stands on rank 2, and Black on rank 8."));
    table.click_labels(&["Next round"]).assert_says("Round 2");
}

#[test]
fn the_strip_shows_a_match_that_is_won_as_won() {
    let mut table = table(Length::Full, "W:Wa4/2:Ba4/6:R7-8");
    film_flick(&mut table, "a 90 14");
    table.settle().assert_says("Round 1");
    assert!(!describes(&mut table, "White stands on rank 7, and Black on rank 8."));
}

fn describes(table: &mut Headless, text: &str) -> bool {
    all_elements(table.app.world_mut()).iter().any(|element| element.name == text)
}
