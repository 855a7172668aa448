//! Remakes a game's evaluation by self-play, and plays it against the one that it began with.

use std::path::{Path, PathBuf};
use std::process::exit;
use std::time::Instant;

use clap::Parser;
use shashki::cli::RulesArguments;
use shashki_engines::checkers::training::{self as checkers, Checkpoints, Inputs, Training};
use shashki_engines::corners::training::{self as corners, FirstWeights, Fitted};
use shashki_engines::search::training::{Generation, MatchScore};
use shashki_game::Rules;
use shashki_records::storage::write_atomically;
use shashki_rules::checkers::Variety;

const MATCH_OPENINGS: u64 = 100;

#[derive(Parser)]
#[command(mut_arg("game", |game| game.required(false).default_value("russian")))]
struct Arguments {
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Play this many hundredths of the plan's games
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u64).range(..=1_000_000))]
    percent: u64,
    /// A generation to play in place of the plan. It may be given several times
    #[arg(long, value_name = "GAMES,NODES,EPOCHS,WINDOW")]
    generation: Vec<Generation>,
    /// Stop after this many generations
    #[arg(long)]
    generations: Option<usize>,
    /// Where to write the weights, after each generation [default: in crates/engines/weights]
    #[arg(long)]
    out: Option<PathBuf>,
    /// The size of the network. Corners and Halma keep that of --from
    #[arg(long, default_value_t = 128)]
    hidden: u16,
    /// For checkers: also learn from patterns of men and from counts
    #[arg(long)]
    rich: bool,
    /// Go on from these weights
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// For checkers: keep the games and weights here, so that the same command goes on after a stop
    #[arg(long, value_name = "FOLDER")]
    work: Option<PathBuf>,
    #[command(flatten)]
    rules: RulesArguments,
}

fn main() {
    let arguments = Arguments::parse();
    let first_weights = arguments.from.as_deref().map(read).unwrap_or_default();
    let trained =
        arguments.rules.rules().map_err(|why| why.to_string()).and_then(|rules| match rules {
            Rules::Checkers(variety) => arguments.train_checkers(variety, &first_weights),
            Rules::Corners(rules) => arguments.train_corners(rules, &first_weights),
            Rules::Chapaev(_) => Err("Chapaev has no weights to learn".to_owned()),
        });
    let score = trained.unwrap_or_else(|why| fail(&why));
    println!("against the evaluation that it began with: {score}");
}

impl Arguments {
    fn train_checkers(&self, variety: Variety, first_weights: &[u8]) -> Result<MatchScore, String> {
        let plan = self.plan(&checkers::PLAN);
        let began = Instant::now();
        let inputs = if self.rich { Inputs::Rich } else { Inputs::Pieces };
        let training = Training {
            variety,
            first_weights,
            inputs,
            hidden: self.hidden.into(),
            plan: &plan,
            seed: self.seed,
        };
        let mut scores = Folder(self.work.clone());
        let mut number = 0;
        let weights = training.run(&mut Folder(self.work.clone()), &mut |progress| {
            let checkers::Progress { samples, held_out_errors: [before, after], earlier, weights } = progress;
            number += 1;
            let score = scores.get_or_make(&format!("match-{number}"), &mut || {
                let score = checkers::test_match(variety, weights, earlier, MATCH_OPENINGS);
                score.to_string().into_bytes()
            });
            eprintln!(
                "{} s: {samples} samples, held-out error from {before:.5} to {after:.5}, {} against the last",
                began.elapsed().as_secs(),
                String::from_utf8_lossy(&score),
            );
            self.save(variety.name(), weights);
        })?;
        Ok(checkers::test_match(variety, &weights, first_weights, MATCH_OPENINGS))
    }

    fn train_corners(
        &self,
        rules: shashki_rules::corners::Rules,
        earlier: &[u8],
    ) -> Result<MatchScore, String> {
        let first = match self.from {
            Some(_) => FirstWeights::File(earlier),
            None => FirstWeights::Random { hidden: self.hidden.into() },
        };
        let plan = self.plan(&corners::PLAN);
        let began = Instant::now();
        let weights = corners::train(rules, first, &plan, self.seed, &mut |fitted| {
            let Fitted { samples, error, weights } = fitted;
            eprintln!(
                "{} s: {samples} samples, squared error {error:.5}",
                began.elapsed().as_secs()
            );
            self.save(&corners::file_name(rules), weights);
        })?;
        Ok(corners::test_match(rules, &weights, earlier, MATCH_OPENINGS))
    }

    fn plan(&self, usual: &[Generation]) -> Vec<Generation> {
        let plan = if self.generation.is_empty() { usual } else { &self.generation };
        let share = |&step: &Generation| Generation {
            games: (step.games * self.percent / 100).max(1),
            ..step
        };
        plan.iter().map(share).take(self.generations.unwrap_or(usize::MAX)).collect()
    }

    fn save(&self, name: &str, weights: &[u8]) {
        let usual = PathBuf::from(format!("crates/engines/weights/{name}.bin"));
        write(self.out.as_ref().unwrap_or(&usual), weights);
    }
}

/// With no folder, nothing is kept.
struct Folder(Option<PathBuf>);

impl Checkpoints for Folder {
    fn get_or_make(&mut self, name: &str, make: &mut dyn FnMut() -> Vec<u8>) -> Vec<u8> {
        let Some(path) = self.0.as_ref().map(|folder| folder.join(name)) else { return make() };
        if !path.exists() {
            write(&path, &make());
        }
        read(&path)
    }
}

fn write(path: &Path, bytes: &[u8]) {
    path.parent()
        .map_or(Ok(()), std::fs::create_dir_all)
        .and_then(|()| write_atomically(path, bytes))
        .unwrap_or_else(|error| fail(&format!("cannot write {}: {error}", path.display())));
}

fn read(path: &Path) -> Vec<u8> {
    std::fs::read(path)
        .unwrap_or_else(|error| fail(&format!("cannot read {}: {error}", path.display())))
}

fn fail(why: &str) -> ! {
    eprintln!("error: {why}");
    exit(1)
}
