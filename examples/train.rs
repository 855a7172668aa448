//! Remakes the checkers evaluation by self-play.

use std::path::PathBuf;
use std::time::Instant;

use clap::Parser;
use shashki::checkers::Variety;
use shashki::checkers::engine::training::{PLAN, train};

#[derive(Parser)]
struct Arguments {
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Stop after this many generations
    #[arg(long, default_value_t = PLAN.len())]
    generations: usize,
    /// Where to write the weights, after each generation
    #[arg(long, default_value = "assets/weights/russian.bin")]
    out: PathBuf,
}

fn main() {
    let (arguments, began) = (Arguments::parse(), Instant::now());
    let plan = &PLAN[..arguments.generations.min(PLAN.len())];
    train(Variety::Russian, plan, arguments.seed, |progress| {
        let seconds = began.elapsed().as_secs();
        eprintln!("{seconds} s: {} samples, squared error {:.5}", progress.samples, progress.error);
        if let Err(error) = std::fs::write(&arguments.out, progress.weights) {
            eprintln!("error: cannot write {}: {error}", arguments.out.display());
            std::process::exit(1);
        }
    });
}
