//! Remakes a game's evaluation by self-play, and plays it against the one that it began with.

use std::path::{Path, PathBuf};
use std::process::exit;
use std::time::Instant;

use clap::Parser;
use shashki::checkers::engine::training as checkers;
use shashki::cli::RulesArguments;
use shashki::corners::engine::training::{self as corners, Generation, Origin, Progress};
use shashki::game::Rules;

const MATCH_OPENINGS: u64 = 100;

#[derive(Parser)]
#[command(mut_arg("game", |game| game.required(false).default_value("russian")))]
struct Arguments {
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Play this many hundredths of the plan's games
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u64).range(..=1_000_000))]
    percent: u64,
    /// Stop after this many generations
    #[arg(long)]
    generations: Option<usize>,
    /// Where to write the weights, after each generation [default: in assets/weights]
    #[arg(long)]
    out: Option<PathBuf>,
    /// For corners and Halma: the size of a new network
    #[arg(long, default_value_t = 128, conflicts_with = "from")]
    hidden: u16,
    /// For corners and Halma: go on from these weights
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    #[command(flatten)]
    rules: RulesArguments,
}

fn main() {
    let arguments = Arguments::parse();
    let [wins, draws, losses] = match arguments.rules.rules().unwrap_or_else(|why| fail(&why)) {
        Rules::Checkers(_) if arguments.from.is_some() => fail("--from is for corners and Halma"),
        Rules::Checkers(variety) => {
            let (plan, report) =
                (arguments.share_of(&checkers::PLAN), arguments.saver(variety.name()));
            let weights = checkers::train(variety, &plan, arguments.seed, report);
            checkers::match_against_material(variety, &weights, 0..MATCH_OPENINGS)
        }
        Rules::Corners(rules) => {
            let earlier = arguments.from.as_deref().map(read);
            let scratch = Origin::Scratch { hidden: arguments.hidden.into() };
            let origin = earlier.as_deref().map_or(scratch, Origin::Weights);
            let plan = arguments.share_of(&corners::PLAN);
            let report = arguments.saver(&corners::file_name(rules));
            let weights = corners::train(rules, origin, &plan, arguments.seed, report)
                .unwrap_or_else(|why| fail(&why));
            corners::test_match(rules, &weights, &earlier.unwrap_or_default(), 0..MATCH_OPENINGS)
        }
        Rules::Chapaev(_) => fail("Chapaev has no weights to learn"),
    };
    println!("against the evaluation that it began with: +{wins} ={draws} -{losses}");
}

impl Arguments {
    fn share_of(&self, plan: &[Generation]) -> Vec<Generation> {
        let share = |&step: &Generation| Generation {
            games: (step.games * self.percent / 100).max(1),
            ..step
        };
        plan.iter().map(share).take(self.generations.unwrap_or(usize::MAX)).collect()
    }

    /// Reports each generation, and writes its weights.
    fn saver(&self, name: &str) -> impl FnMut(Progress) + use<> {
        let out = self.out.clone().unwrap_or_else(|| format!("assets/weights/{name}.bin").into());
        let began = Instant::now();
        move |Progress { samples, error, weights }| {
            eprintln!(
                "{} s: {samples} samples, squared error {error:.5}",
                began.elapsed().as_secs()
            );
            if let Err(error) = std::fs::write(&out, weights) {
                fail(&format!("cannot write {}: {error}", out.display()));
            }
        }
    }
}

fn read(path: &Path) -> Vec<u8> {
    std::fs::read(path)
        .unwrap_or_else(|error| fail(&format!("cannot read {}: {error}", path.display())))
}

fn fail(why: &str) -> ! {
    eprintln!("error: {why}");
    exit(1)
}
