//! Feeds damaged game files to every reader, and stops at the first panic, hang or loss.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{fs, process, thread};

use clap::Parser;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt, SeedableRng};
use shashki_game::Rules;
use shashki_records::{Reader, restore, write};

const HANG_TIMEOUT: Duration = Duration::from_secs(10);
const FRAGMENTS: &str = "{ } ( ) [ ] \" \\ \n \n[ % ; * $ $255 / - : x X . ... ! (?) = + 1-0 1/2 0 1 9 255 999999999999 K W: :B \
    &# &#125; [%clk [%end [%rest pass З с ½ \u{feff} \r /FEN @ [Event [FEN [GameType White: д. пр. \
    (1. (2... ± -+ draw ничья Белые: чёрные: — Anna 2. ,B,8,8,N3,1 [Variant";

#[derive(Parser)]
struct Arguments {
    #[arg(long, default_value_t = 600)]
    seconds: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn main() {
    let Arguments { seconds, seed } = Arguments::parse();
    let files_in = |folder| fs::read_dir(folder).expect("run from the project's folder").flatten();
    let samples = ["tests/data/games", "tests/data/reading", "crates/records/test-data"]
        .into_iter()
        .flat_map(files_in);
    let mut samples: Vec<_> = samples.flat_map(|file| fs::read(file.path())).collect();
    samples.sort();
    let (announce, announced) = mpsc::sync_channel(0);
    let reader = thread::spawn(move || {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let began = Instant::now();
        while began.elapsed().as_secs() < seconds {
            let input = mutate(&samples, &mut rng);
            announce.send(input.clone()).expect("a watcher");
            read_every_way(&input);
        }
    });
    let mut last = Vec::new();
    let mut count = 0_u64;
    let hangs = loop {
        match announced.recv_timeout(HANG_TIMEOUT) {
            Ok(input) => {
                last = input;
                count += 1;
            }
            Err(why) => break why == RecvTimeoutError::Timeout,
        }
    };
    if hangs || reader.join().is_err() {
        let kept = std::env::temp_dir().join("shashki-fuzz.pdn");
        fs::write(&kept, last).expect("room for the input");
        eprintln!("input {count} failed, and is in {}", kept.display());
        process::exit(1);
    }
    println!("{count} inputs, with no panic and no hang");
}

fn mutate(samples: &[Vec<u8>], rng: &mut impl Rng) -> Vec<u8> {
    let fragments: Vec<_> = FRAGMENTS.split(' ').chain([" "]).collect();
    let mut input = samples.choose(rng).expect("a sample").clone();
    for _ in 0..rng.random_range(1..8) {
        let at = rng.random_range(0..=input.len());
        let end = (at + rng.random_range(0..3_usize).pow(4)).min(input.len());
        let other = samples.choose(rng).expect("a sample");
        let from = rng.random_range(0..other.len());
        let insert = match rng.random_range(0..40) {
            0 => other[from..].iter().take(9).copied().collect::<Vec<_>>().repeat(300),
            1..5 => vec![rng.random()],
            5..10 => Vec::new(),
            10..20 => other[from..].iter().take(rng.random_range(1..60)).copied().collect(),
            _ => fragments.choose(rng).expect("a piece").as_bytes().to_vec(),
        };
        input.splice(at..end, insert);
    }
    input
}

fn read_every_way(input: &[u8]) {
    let _ = restore(input);
    for game in Reader::new(input, None).flatten().filter_map(|record| record.game) {
        // Whatever was read is written as a game that reads back to the same end.
        let written = write(&game);
        let again = Reader::new(written.as_bytes(), None).flatten().find_map(|record| record.game);
        let end = |game: &shashki_game::Game| game.tree.position(game.last_node()).to_string();
        assert_eq!(again.as_ref().map(end), Some(end(&game)));
    }
    let games = [
        Rules::Checkers(Default::default()),
        Rules::Corners(Default::default()),
        Rules::Corners(shashki_rules::corners::Rules::halma()),
        Rules::Chapaev(Default::default()),
    ];
    for text in String::from_utf8_lossy(input).split(['"', '\n']).take(24) {
        for rules in games {
            let _ = (rules.read_position(text), rules.start().read_intent(text));
        }
    }
}
