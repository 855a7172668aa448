//! The speed of the checkers generator and search, and how promptly every engine answers and stops.

use std::thread;
use std::time::{Duration, Instant};

use shashki_engines::search::{Effort, Stop};
use shashki_engines::{Computer, checkers as engine};
use shashki_game::{Game, Level, Rules};
use shashki_rules::board::BySide;
use shashki_rules::checkers::{Position, Variety};

fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let began = Instant::now();
    (work(), began.elapsed().as_secs_f64())
}

fn main() {
    let (leaves, seconds) = timed(|| Position::start(Variety::Russian).perft(11));
    println!("perft 11: {:.0} million leaves a second", leaves as f64 / seconds / 1e6);
    println!("endgame tables: {:.2} s", timed(|| engine::tables::wait_for(Variety::Russian)).1);

    let checkers = Rules::Checkers(Variety::Russian);
    let new_game = |rules: Rules| Game::new(rules.start(), BySide::default(), 1);
    let strongest = Effort { time: Duration::from_secs(2), ..Effort::at(Level::STRONGEST) };
    let (result, seconds) =
        timed(|| Computer::default().choose(&new_game(checkers), strongest, &Stop::default()));
    println!(
        "search: {:.1} million nodes a second",
        result.expect("a move").nodes as f64 / seconds / 1e6
    );

    for rules in [checkers, Rules::Corners(Default::default()), Rules::Chapaev(Default::default())]
    {
        let (mut game, mut slowest_move, mut slowest_stop) = (new_game(rules), 0.0_f64, 0.0_f64);
        let counted = Effort::at(9.try_into().expect("a level"));
        while game.ending().is_none() && game.past().count() < 40 {
            slowest_stop = slowest_stop.max(time_to_stop(&game, strongest));
            let (result, seconds) =
                timed(|| Computer::default().choose(&game, counted, &Stop::default()));
            slowest_move = slowest_move.max(seconds);
            game.carry_out(result.expect("a move").choice).expect("a legal move");
        }
        let (kind, slowest_move, slowest_stop) =
            (game.position().kind(), 1e3 * slowest_move, 1e3 * slowest_stop);
        println!(
            "{kind:?}: level 9 takes up to {slowest_move:.0} ms, and level 10 stops within {slowest_stop:.1} ms"
        );
    }
}

fn time_to_stop(game: &Game, effort: Effort) -> f64 {
    let stop = Stop::default();
    thread::scope(|scope| {
        let search = scope.spawn(|| Computer::default().choose(game, effort, &stop));
        thread::sleep(Duration::from_millis(40));
        stop.raise();
        timed(|| search.join()).1
    })
}
