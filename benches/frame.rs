//! What a frame costs the processor with no drawing, and whether memory grows over many games.

#[allow(dead_code, unused_imports, reason = "the tests use the rest")]
#[path = "../tests/app/support/mod.rs"]
mod support;

use std::path::Path;
use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy_egui::EguiPrimaryContextPass;
use shashki::app::base::Phase;
use shashki::app::games::chapaev::physics::Body;
use shashki::app::play::computer::ComputerTurn;
use shashki::app::scene::Animator;
use shashki::app::session::{Request, Session};
use shashki::app::ui;
use shashki_game::{Game, Player, Rules};
use shashki_rules::board::BySide;
use support::{CHECKERS, bare_app, chapaev, corners, game, level};

const FRAME: Duration = Duration::from_micros(16_667);

fn main() {
    time_frames(&mut new_app(None));
    // With nowhere to save them, the games would all be kept in memory.
    let home = tempfile::tempdir().unwrap();
    watch_memory(&mut new_app(Some(home.path())));
}

fn new_app(home: Option<&Path>) -> App {
    let mut app = bare_app(Some(computers(CHECKERS, 1, 0)), home);
    add_stopwatch(&mut app);
    app.finish();
    app.cleanup();
    app
}

fn computers(rules: Rules, number: u8, seed: u64) -> Game {
    Game::new(rules.start(), BySide::from_fn(|_| Player::Computer(level(number))), seed)
}

fn start(app: &mut App, game: Game) {
    app.world_mut().write_message(Request::start(game));
    app.update();
}

/// The time spent in the game's own systems in this frame.
#[derive(Resource)]
struct Stopwatch {
    started: Instant,
    total: Duration,
}

/// `Update` holds only the game's systems, rapier's ticks among them. The menu is laid out in
/// egui's pass.
fn add_stopwatch(app: &mut App) {
    let start = |mut watch: ResMut<Stopwatch>| watch.started = Instant::now();
    let stop = |mut watch: ResMut<Stopwatch>| watch.total = watch.total + watch.started.elapsed();
    app.insert_resource(Stopwatch { started: Instant::now(), total: Duration::ZERO })
        .add_systems(Update, (start.before(Phase::Listen), stop.after(Phase::Draw)))
        .add_systems(EguiPrimaryContextPass, (start.before(ui::Layout), stop.after(ui::Layout)));
}

fn time_frames(app: &mut App) {
    app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
    let mut times =
        [("pieces moving", vec![]), ("a flick", vec![]), ("the computer thinking", vec![])];
    // At level 9 a round soon comes to its last disc, which falls in slow motion.
    let last_discs = *game(chapaev(), "W:Wa2/1,b4/1,c6/1:Ba2/6,b4/6:Gd4,e4:Lleft").start();
    let games = [
        computers(CHECKERS, 10, 1),
        computers(corners(), 4, 1),
        computers(chapaev(), 4, 1),
        Game::new(last_discs, BySide::from_fn(|_| Player::Computer(level(9))), 1),
    ];
    for game in games {
        start(app, game);
        for _ in 0..900 {
            let began = Instant::now();
            app.update();
            let spent = began.elapsed();
            let world = app.world_mut();
            let ours = std::mem::take(&mut world.resource_mut::<Stopwatch>().total);
            let state = if world.query::<&Body>().iter(world).next().is_some() {
                1
            } else if world.resource::<Animator>().is_busy() {
                0
            } else if matches!(world.resource(), ComputerTurn::Thinking(_)) {
                2
            } else {
                continue;
            };
            times[state].1.push(ours.as_secs_f64() * 1e3);
            std::thread::sleep(FRAME.saturating_sub(spent));
        }
    }
    for (state, mut times) in times {
        times.sort_by(f64::total_cmp);
        let [median, high] = [50, 95].map(|percent| times[times.len() * percent / 100]);
        println!(
            "{state}: median {median:.2} ms, 95th percentile {high:.2} ms, of {} frames",
            times.len()
        );
    }
}

fn watch_memory(app: &mut App) {
    app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(250)));
    let one_round = shashki_rules::chapaev::Rules {
        length: shashki_rules::chapaev::Length::Round,
        ..default()
    };
    for number in 1..=500 {
        start(
            app,
            computers(
                [CHECKERS, corners(), Rules::Chapaev(one_round)][number % 3],
                3,
                number as u64,
            ),
        );
        while app.world().resource::<Session>().game().ending().is_none() {
            app.update();
        }
        let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
        if let Some(line) = status
            .lines()
            .find(|line| line.starts_with("VmRSS") && (number == 10 || number % 50 == 0))
        {
            println!("after {number} games: {line}");
        }
    }
}
