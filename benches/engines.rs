//! The speed of the checkers generator and search, and how promptly every engine answers and stops.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use shashki_engines::Computer;
use shashki_engines::checkers::tables;
use shashki_engines::search::{Effort, Stop};
use shashki_game::{Game, Level, Rules};
use shashki_rules::board::BySide;
use shashki_rules::checkers::{Position, Variety};
use shashki_rules::corners;

const RUSSIAN: Rules = Rules::Checkers(Variety::Russian);
/// The armies have passed each other, and are far from home.
const HALMA_RACE: &str = "W:Wg11,h10,i9,j8,k7,g12,h11,i10,j9,k8,l7,h12,i11,j10,k9,l8,i12,j11,k10\
    :Bj6,i7,h8,g9,f10,j5,i6,h7,g8,f9,e10,i5,h6,g7,f8,e9,h5,g6,f7:F50";
/// Three kings against one on the main road, where a count soon runs out.
const KINGS_ENDING: &str = "W:WKc1,Ke1,Kg1:BKh8";

fn main() {
    let (leaves, seconds) = timed(|| Position::start(Variety::Russian).perft(11));
    println!("perft 11: {:.0} million leaves a second", leaves as f64 / seconds / 1e6);

    // As in a browser, this thread builds the tables. It is stopped once, and then goes on.
    let build = |stop: &Stop| tables::build_plain(Variety::Brazilian, stop);
    let (latency, seconds) = timed(|| {
        stop_latency(Duration::from_millis(200), build).max(stop_latency(Duration::MAX, build))
    });
    println!("endgame tables: built in {seconds:.2} s, and a stop takes up to {latency:.0?}");

    let effort = Effort { time: Duration::from_secs(2), ..Effort::at(Level::STRONGEST) };
    let game = Game::new(RUSSIAN.start(), BySide::default(), 1);
    let (result, seconds) = timed(|| Computer::default().choose(&game, effort, &Stop::default()));
    let nodes = result.expect("a move").nodes;
    println!("search: {:.1} million nodes a second", nodes as f64 / seconds / 1e6);

    let halma = Rules::Corners(corners::Rules::halma());
    let international = Rules::Checkers(Variety::International);
    let corners = Rules::Corners(Default::default());
    for rules in [RUSSIAN, international, corners, halma, Rules::Chapaev(Default::default())] {
        play(rules.name(), rules.start(), 160, Duration::from_millis(25));
    }
    let position = |rules: Rules, text| rules.read_position(text).expect("a position");
    play("russian, kings", position(RUSSIAN, KINGS_ENDING), 20, Duration::from_millis(25));
    let pool = Rules::Checkers(Variety::Pool);
    play(
        "pool, with no tables yet",
        position(pool, "W:WK29,30:BK1,2"),
        20,
        Duration::from_millis(25),
    );
    play("halma, a long race", position(halma, HALMA_RACE), 1, Duration::from_secs(5));
}

/// Level 9 plays a game. Before each move level 10 thinks about it, for 50 ms, and then until
/// it is stopped.
fn play(name: &str, start: shashki_game::Position, plies: usize, stop_after: Duration) {
    let level_9 = Effort::at(9.try_into().expect("a level"));
    let level_10 = Effort { time: Duration::from_secs(60), ..Effort::at(Level::STRONGEST) };
    let mut computer = Computer::default();
    let mut game = Game::new(start, BySide::default(), 1);
    let mut slowest_move = 0.0_f64;
    let brief = Effort { time: Duration::from_millis(50), ..level_10 };
    let mut slowest_brief_move = 0.0_f64;
    let mut latency = Duration::ZERO;
    while game.ending().is_none() && game.past().count() < plies {
        let (_, seconds) = timed(|| computer.choose(&game, brief, &Stop::default()));
        slowest_brief_move = slowest_brief_move.max(1e3 * seconds);
        latency =
            latency.max(stop_latency(stop_after, |stop| computer.choose(&game, level_10, stop)));
        let (result, seconds) = timed(|| computer.choose(&game, level_9, &Stop::default()));
        slowest_move = slowest_move.max(1e3 * seconds);
        game.carry_out(result.expect("a move").choice).expect("a legal move");
    }
    println!(
        "{name}: level 9 takes up to {slowest_move:.0} ms, a move of 50 ms up to \
         {slowest_brief_move:.0}, and a stop up to {latency:.0?}"
    );
}

/// The longest that a stop could have had to wait, whenever it came, if the work hears of it by
/// polling as it does in a browser. A plain flag is heard up to 15 ms sooner.
fn stop_latency<T>(stop_after: Duration, work: impl FnOnce(&Stop) -> T) -> Duration {
    let began = Instant::now();
    let polls = Arc::new(Mutex::new(vec![began]));
    let recorded = polls.clone();
    work(&Stop::polling(move || {
        // The poll that stops the work is left out, so the last gap lasts until the work returns.
        let stops = began.elapsed() >= stop_after;
        recorded.lock().expect("the lock").extend((!stops).then(Instant::now));
        stops
    }));
    let mut polls = polls.lock().expect("the lock");
    polls.push(Instant::now());
    polls.windows(2).map(|pair| pair[1] - pair[0]).max().unwrap_or_default()
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let began = Instant::now();
    (work(), began.elapsed().as_secs_f64())
}
