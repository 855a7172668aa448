//! A real window, with real pointer events. Run it under `xvfb-run`, with `xdotool` installed.

use std::f32::consts::FRAC_PI_4;
use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, WinitPlugin, WinitUserEvent};
use shashki::app::base::settings::{Settings, SystemLanguage};
use shashki::app::scene::Mark;
use shashki::app::scene::space::{DISC_HEIGHT, centre_of};
use shashki::app::{ShashkiPlugin, engine_plugins};
use shashki::board::{Side, Square};
use shashki::words::Language;

use crate::support::*;

struct AtTheWindow(Watcher);

fn xdotool(arguments: &str) {
    assert!(
        Command::new("xdotool").args(arguments.split(' ')).status().expect("xdotool").success()
    );
}

impl Person for AtTheWindow {
    /// With no window manager, the window lies at the corner of the screen.
    fn point_at(&mut self, pixel: Vec2) {
        xdotool(&format!("mousemove {:.0} {:.0}", pixel.x, pixel.y));
    }

    fn press(&mut self) {
        xdotool("mousedown 1");
    }

    fn release(&mut self) {
        xdotool("mouseup 1");
    }

    fn wait_until(&mut self, what: &str, holds: impl Fn(&Sight) -> bool) -> Sight {
        let began = Instant::now();
        loop {
            if let Some(sight) = self.0.sight().filter(&holds) {
                return sight;
            }
            assert!(began.elapsed() < Duration::from_secs(120), "waited in vain for {what}");
            thread::sleep(Duration::from_millis(20));
        }
    }
}

/// The green of each pixel, from 0 to 1. With `SHASHKI_PHOTOS` set to a folder, the picture is kept there.
fn photograph(name: &str) -> impl Fn(Vec2) -> f32 {
    let folder = tempfile::tempdir().unwrap();
    let kept = std::env::var_os("SHASHKI_PHOTOS").map(std::path::PathBuf::from);
    let file = kept.as_deref().unwrap_or(folder.path()).join(format!("{name}.png"));
    assert!(
        Command::new("import")
            .args(["-window", "root"])
            .arg(&file)
            .status()
            .expect("import")
            .success()
    );
    let ppm =
        Command::new("convert").arg(&file).args(["-depth", "8", "ppm:-"]).output().unwrap().stdout;
    let parts: Vec<_> = ppm.splitn(5, u8::is_ascii_whitespace).collect();
    let width: usize = str::from_utf8(parts[1]).unwrap().parse().unwrap();
    let pixels = parts[4].to_vec();
    move |at| f32::from(pixels[3 * (at.y as usize * width + at.x as usize) + 1]) / 255.0
}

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
            Mark::Rank(_, rank) => square.rank() == rank,
            _ => false,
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
    xdotool("search --sync --onlyvisible --name Shashki windowfocus --sync");
    for name in ["Checkers", "Chapaev", "Corners"] {
        person.click_label(name);
        person.click_label("★ Play an easy game now");
        let start = person
            .wait_until("the game", |sight| sight.is_settled && sight.label("Hint").is_some());
        assert_drawn(&start, "Your move", &format!("{name}-start"));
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
    let watcher = Watcher::default();
    let mut app = App::new();
    app.add_plugins(engine_plugins().set(WinitPlugin { run_on_any_thread: true }))
        .add_plugins((ShashkiPlugin::default(), watcher.clone()))
        .insert_resource(SystemLanguage(Language::English))
        .insert_resource(Settings { animation_speed: 400.into(), muted: true, ..default() });
    let event_loop = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    let is_done = Arc::new(AtomicBool::new(false));
    let done = Arc::clone(&is_done);
    let player = thread::spawn(move || {
        let played = thread::spawn(|| play_all_three(AtTheWindow(watcher))).join();
        done.store(true, Ordering::Relaxed);
        // The window may have seen the flag and closed already.
        let _ = event_loop.send_event(WinitUserEvent::WakeUp);
        played
    });
    app.add_systems(Update, move |mut exit: MessageWriter<AppExit>| {
        if is_done.load(Ordering::Relaxed) {
            exit.write(AppExit::Success);
        }
    });
    assert!(app.run().is_success());
    assert!(player.join().unwrap().is_ok());
}
