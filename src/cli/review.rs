//! `shashki review`: a file of games with mistakes marked and better lines added, or the coach's
//! remarks on them.

use std::io::Write;

use clap::Args;
use serde_json::{Value, json};
use shashki_engines::search::Stop;
use shashki_game::{Game, Move, Tree};
use shashki_learn::{Finding, Review};
use shashki_words::Language;

use super::Failure;
use super::convert::text_of;
use super::file::FileArguments;
use super::print::language_parser;

const STEPS: u64 = 1_000;

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    file: FileArguments,
    /// Print a line of JSON for each game, with the coach's remark on each marked move
    #[arg(long)]
    json: bool,
    /// The language of the coach's remarks
    #[arg(long, ignore_case = true, default_value = "english", value_parser = language_parser())]
    language: Language,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<(), Failure> {
    arguments.file.for_each_game(|mut record| {
        let number = record.source.number;
        let reviewed = record.game.as_mut().and_then(|game| Some((review(game, number)?, game)));
        if arguments.json {
            let moments = reviewed.iter().flat_map(|(review, game)| {
                let moment = |finding| moment(&game.tree, finding, arguments.language);
                review.findings.iter().filter_map(moment)
            });
            return writeln!(
                out,
                "{}",
                json!({ "game": number, "moments": Vec::from_iter(moments) })
            );
        }
        if let Some((review, game)) = reviewed {
            review.annotate(&mut game.tree);
        }
        writeln!(out, "{}", text_of(&record))
    })
}

fn review(game: &Game, number: usize) -> Option<Review> {
    if !game.kind().features().review {
        super::print_to_stderr(format!("note: game {number} is Chapaev, and is left as it is"));
        return None;
    }
    let progress = super::progress_bar(STEPS, "game {msg} {bar:30} {percent}%")
        .with_message(number.to_string());
    let report = |share| progress.set_position((share * STEPS as f32) as u64);
    let review = Review::of(&game.tree, &Stop::default(), report);
    progress.finish_and_clear();
    review
}

fn moment(tree: &Tree, finding: &Finding, language: Language) -> Option<Value> {
    let remark = finding.remark(tree)?;
    let texts = |moves: &[Move]| Vec::from_iter(moves.iter().map(Move::to_string));
    Some(json!({
        "ply": tree.plies(finding.node),
        "side": tree.turn_into(finding.node)?.before.turn().name(),
        "mark": finding.judgement.mark(),
        "text": remark.text.in_language(language),
        "idea": remark.idea,
        "line": texts(&remark.line),
        "loses": remark.loses,
        "better": finding.better.as_ref().map(|line| line.moves[0].to_string()),
        "missed": texts(&remark.missed),
        "moves_lost": finding.moves_lost(tree),
    }))
}
