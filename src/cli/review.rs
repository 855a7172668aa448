//! `shashki review`: a file of games, with mistakes marked and better lines added.

use std::io::Write;

use shashki_engines::search::Stop;
use shashki_learn::Review;

use super::Failure;
use super::convert::text_of;
use super::file::FileArguments;

const STEPS: u64 = 1_000;

pub fn run(arguments: &FileArguments, out: &mut impl Write) -> Result<(), Failure> {
    arguments.for_each_game(|mut record| {
        let number = record.source.number;
        match &mut record.game {
            Some(game) if game.kind().features().review => {
                let progress = super::progress_bar(STEPS, "game {msg} {bar:30} {percent}%")
                    .with_message(number.to_string());
                let report = |share| progress.set_position((share * STEPS as f32) as u64);
                if let Some(review) = Review::of(&game.tree, &Stop::default(), report) {
                    review.annotate(&mut game.tree);
                }
                progress.finish_and_clear();
            }
            Some(_) => super::print_to_stderr(format!(
                "note: game {number} is Chapaev, and is left as it is"
            )),
            None => {}
        }
        writeln!(out, "{}", text_of(&record))
    })
}
