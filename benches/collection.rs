//! A large collection in a real window: the time to its list and to its index, the time to answer
//! a position, and the memory. It takes a count of games, and reads Linux's `/proc`.

use std::io::{BufWriter, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use bevy::prelude::*;
use shashki::app::base::Redraw;
use shashki::app::screens::files::FileRequest;
use shashki::app::screens::game_list::{Filter, GameList, Order};
use shashki::app::{ShashkiPlugin, engine_plugins};
use shashki_game::{Game, Purpose, Rules};
use shashki_records::write;
use shashki_rules::board::Side;

/// The window is left this long to load all that it needs when empty.
const WARM_UP: Duration = Duration::from_secs(5);
/// Tournament games are about this long.
const PLIES: usize = 60;
const PLAYERS: u64 = 5_000;

#[derive(Resource)]
struct Trial {
    file: PathBuf,
    launched: Instant,
    /// When the file was asked for, and the megabytes in use until then.
    opened: Option<(Instant, f64)>,
    is_listed: bool,
}

fn random_game(seed: u64) -> Game {
    let mut game = Game::new(Rules::default().start(), default(), seed);
    while game.past().count() < PLIES
        && let Some(intent) = game.position().random_intent(&mut game.rng(Purpose::RandomMove))
        && game.carry_out(intent).is_ok()
    {}
    game.tags.set("White", format!("Шашист {}", seed * 7_919 % PLAYERS));
    game.tags.set("Black", format!("Шашист {}", seed * 104_729 % PLAYERS));
    game.tags.set("Event", format!("Первенство города № {}", seed / 60));
    game.tags
        .set("Date", format!("{}.{:02}.{:02}", 1920 + seed % 100, 1 + seed % 12, 1 + seed % 28));
    game
}

fn main() {
    let count = std::env::args().find_map(|word| word.parse().ok()).unwrap_or(100_000);
    let file = tempfile::NamedTempFile::new().expect("a scratch file");
    let mut out = BufWriter::new(file.as_file());
    (0..count)
        .try_for_each(|seed| writeln!(out, "{}", write(&random_game(seed))))
        .and(out.flush())
        .expect("room");
    println!("{count} games, {} MB", file.as_file().metadata().expect("a size").len() >> 20);
    let trial = Trial {
        file: file.path().to_owned(),
        launched: Instant::now(),
        opened: None,
        is_listed: false,
    };
    App::new()
        .add_plugins((engine_plugins(), ShashkiPlugin::default()))
        .insert_resource(trial)
        .add_systems(First, measure)
        .run();
}

fn measure(
    mut trial: ResMut<Trial>,
    mut list: ResMut<GameList>,
    mut redraw: ResMut<Redraw>,
    mut requests: MessageWriter<FileRequest>,
    mut exit: MessageWriter<AppExit>,
) {
    let Some((opened, empty)) = trial.opened else {
        if trial.launched.elapsed() > WARM_UP {
            trial.opened = Some((Instant::now(), megabytes("VmRSS:")));
            requests.write(FileRequest::Open(trial.file.clone(), default()));
        }
        return redraw.request();
    };
    if !list.shown.is_empty() && !std::mem::replace(&mut trial.is_listed, true) {
        println!("the list has been drawn after {:.2?}", opened.elapsed());
        redraw.request();
    } else if trial.is_listed && !list.is_loading() {
        println!("all games are read and indexed after {:.1?}", opened.elapsed());
        answer_positions(&mut list);
        println!(
            "memory above the empty window, at its peak: {:.0} MB",
            megabytes("VmHWM:") - empty
        );
        exit.write(AppExit::Success);
    }
}

fn answer_positions(list: &mut GameList) {
    let timed = |work: &mut dyn FnMut()| {
        let began = Instant::now();
        work();
        began.elapsed()
    };
    let (mut moves, mut games) = (Duration::ZERO, Duration::ZERO);
    for turn in random_game(1).line() {
        moves = moves.max(timed(&mut || assert!(list.statistics(turn.before).all.games > 0)));
        let filter = Filter { position: Some(*turn.before), ..default() };
        games = games.max(timed(&mut || list.set_filter(filter.clone())));
    }
    println!(
        "the slowest of a game's positions: its moves in {moves:.1?}, its games in {games:.1?}"
    );
    let filter =
        Filter { search: "шашист".to_owned(), order: Order::Name(Side::White), ..default() };
    println!(
        "a search that all games fit, sorted by name: {:.1?}",
        timed(&mut || list.set_filter(filter.clone()))
    );
}

fn megabytes(field: &str) -> f64 {
    let status = std::fs::read_to_string("/proc/self/status").expect("Linux");
    let kilobytes = status
        .split(field)
        .nth(1)
        .and_then(|rest| rest.split_whitespace().next()?.parse::<f64>().ok());
    kilobytes.expect("a figure") / 1024.0
}
