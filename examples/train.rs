//! Remakes a variety's evaluation by self-play, and plays it against the plain one.

use std::path::PathBuf;
use std::time::Instant;

use clap::Parser;
use shashki::checkers::Variety;
use shashki::checkers::engine::training::{Generation, PLAN, match_against_material, train};

const MATCH_OPENINGS: u64 = 100;

#[derive(Parser)]
struct Arguments {
    #[arg(default_value = "russian")]
    variety: Variety,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Play this many hundredths of the plan's games
    #[arg(long, default_value_t = 100)]
    percent: u64,
    /// Stop after this many generations
    #[arg(long, default_value_t = PLAN.len())]
    generations: usize,
    /// Where to write the weights, after each generation [default: in assets/weights]
    #[arg(long)]
    out: Option<PathBuf>,
}

fn main() {
    let (Arguments { variety, seed, percent, generations, out }, began) =
        (Arguments::parse(), Instant::now());
    let out = out.unwrap_or_else(|| format!("assets/weights/{}.bin", variety.name()).into());
    let plan = PLAN.map(|step| Generation { games: (step.games * percent / 100).max(1), ..step });
    let weights = train(variety, &plan[..generations.min(plan.len())], seed, |progress| {
        let seconds = began.elapsed().as_secs();
        eprintln!("{seconds} s: {} samples, squared error {:.5}", progress.samples, progress.error);
        if let Err(error) = std::fs::write(&out, progress.weights) {
            eprintln!("error: cannot write {}: {error}", out.display());
            std::process::exit(1);
        }
    });
    let [wins, draws, losses] = match_against_material(variety, &weights, 0..MATCH_OPENINGS);
    println!("{} against material alone: +{wins} ={draws} -{losses}", variety.name());
}
