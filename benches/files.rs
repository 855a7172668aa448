//! How fast `replay` and `convert` go through large files, and in how much memory.

use std::io::{BufWriter, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use shashki_game::{Game, Purpose, Rules};
use shashki_records::{label, write};

/// A file repeats this many different games.
const DISTINCT_GAMES: u64 = 1_000;

fn random_game(seed: u64) -> Game {
    let mut game = Game::new(Rules::Checkers(Default::default()).start(), Default::default(), seed);
    while let Some(intent) = game.position().random_intent(&mut game.rng(Purpose::RandomMove))
        && game.carry_out(intent).is_ok()
    {}
    label(&mut game);
    game
}

/// Seconds, and on Linux the most memory in MB.
fn measure(command: &str, file: &Path) -> (f64, f64) {
    let began = Instant::now();
    let mut program = Command::new(env!("CARGO_BIN_EXE_shashki"));
    let mut child =
        program.arg(command).arg(file).stdout(Stdio::null()).spawn().expect("the program");
    let mut peak = f64::NAN;
    while child.try_wait().expect("a status").is_none() {
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let kilobytes = status
            .split("VmHWM:")
            .nth(1)
            .and_then(|rest| rest.split_whitespace().next()?.parse().ok());
        peak = peak.max(kilobytes.unwrap_or(f64::NAN) / 1024.0);
        thread::sleep(Duration::from_millis(5));
    }
    assert!(child.wait().expect("a status").success());
    (began.elapsed().as_secs_f64(), peak)
}

fn main() {
    let games: Vec<_> = (0..DISTINCT_GAMES).map(random_game).collect();
    let plies: usize = games.iter().map(|game| game.past().count()).sum();
    println!("random Russian games of {} plies on average", plies / games.len());
    let text: String = games.iter().map(write).collect();
    for count in [10_000, 100_000, 1_000_000] {
        let file = tempfile::NamedTempFile::new().expect("a scratch file");
        let mut out = BufWriter::new(file.as_file());
        (0..count / DISTINCT_GAMES)
            .try_for_each(|_| out.write_all(text.as_bytes()))
            .and(out.flush())
            .expect("room");
        for command in ["replay", "convert"] {
            let (seconds, megabytes) = measure(command, file.path());
            println!("{command}, {count} games: {seconds:.2} s, {megabytes:.0} MB");
        }
    }
}
