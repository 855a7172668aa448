//! The job that reads a list's games.

use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;
use std::{fs, mem};

use encoding_rs::Encoding;
use shashki_engines::search::Stop;
use shashki_game::{Position, Rules};
use shashki_records::{FileError, Guess, Overrides, Reader};
use shashki_rules::board::fen;
use shashki_words::{Phrase, say};

use super::Entry;
use super::entry::Fields;
use crate::app::base::{Misread, Pace};

/// The list grows this often, and a smaller file arrives whole.
const BATCH_INTERVAL: Duration = Duration::from_millis(250);
/// No position's text is longer, in bytes.
const MAX_POSITION_BYTES: usize = 4_000;

#[derive(Clone)]
pub enum Source {
    File(PathBuf),
    /// A file's name and bytes, as a browser hands them over.
    Contents(PathBuf, Arc<[u8]>),
    StandardInput,
    Text(String),
}

#[derive(Clone)]
pub struct LoadGames {
    pub source: Source,
    /// If the source is one position, this is the game that it is first tried as.
    pub preferred_rules: Rules,
    pub overrides: Overrides,
}

/// What has been read since the last report.
#[derive(Default)]
pub struct Batch {
    pub entries: Vec<Entry>,
    pub guess: Option<Phrase>,
    pub encoding: Option<&'static Encoding>,
    pub guessed_encoding: Option<&'static Encoding>,
    pub hash: Option<blake3::Hash>,
}

#[derive(Clone)]
pub enum Loaded {
    AllGames,
    /// Why the source was not read to its end.
    Refused(Misread),
    /// The source was one position, or was meant for one.
    Position(Result<Box<Position>, Misread>),
}

impl LoadGames {
    pub(super) async fn run(self, stop: &Stop, report: &dyn Fn(Batch)) -> Loaded {
        if let Some((text, guessed_encoding)) = self.short_text()
            && let Some(position) = self.as_position(&text)
        {
            report(Batch { encoding: guessed_encoding, guessed_encoding, ..Batch::default() });
            return Loaded::Position(position);
        }
        let batch = Batch { hash: self.hash(), ..Batch::default() };
        let pace = Pace::reporting_every(BATCH_INTERVAL);
        let mut batcher = Batcher { stop, report, batch, fields: Fields::default(), pace };
        let read = match self.source {
            Source::File(path) => match Reader::open(&path, self.overrides) {
                Ok(games) => batcher.read(games).await,
                Err(refusal) => Err(refusal),
            },
            Source::Contents(_, bytes) => {
                batcher.read(Reader::with_overrides(&*bytes, self.overrides)).await
            }
            Source::StandardInput => {
                batcher.read(Reader::with_overrides(io::stdin(), self.overrides)).await
            }
            Source::Text(text) => {
                batcher.read(Reader::new(text.as_bytes(), self.overrides.rules)).await
            }
        };
        report(batcher.batch);
        read.map_or_else(|why| Loaded::Refused(why.into()), |()| Loaded::AllGames)
    }

    /// It is taken before the games are read, so a change during the reading counts as a later one.
    fn hash(&self) -> Option<blake3::Hash> {
        match &self.source {
            Source::File(path) if is_file_under(path, shashki_records::MAX_FILE_BYTES) => Some(
                blake3::Hasher::new().update_reader(fs::File::open(path).ok()?).ok()?.finalize(),
            ),
            Source::Contents(_, bytes) => Some(blake3::hash(bytes)),
            _ => None,
        }
    }

    /// The text, if it is short enough to be a position, and any encoding that was guessed for it.
    fn short_text(&self) -> Option<(String, Option<&'static Encoding>)> {
        let given = self.overrides.encoding;
        let decode = |bytes: &[u8]| {
            let text = shashki_records::decoded(bytes, given);
            (text, shashki_records::guessed_encoding(bytes, given))
        };
        match &self.source {
            Source::Text(text) if text.len() < MAX_POSITION_BYTES => Some((text.clone(), None)),
            Source::File(path) if is_file_under(path, MAX_POSITION_BYTES as u64) => {
                Some(decode(&fs::read(path).ok()?))
            }
            Source::Contents(_, bytes) if bytes.len() < MAX_POSITION_BYTES => Some(decode(bytes)),
            _ => None,
        }
    }

    fn as_position(&self, text: &str) -> Option<Result<Box<Position>, Misread>> {
        if shashki_records::is_more_than_a_position(text) {
            return None;
        }
        let read = match self.overrides.rules {
            Some(rules) => rules.read_position(text),
            None => Position::of_any_game(text, self.preferred_rules),
        };
        match read {
            Ok(position) => Some(Ok(Box::new(position))),
            Err(why) => fen::looks_like_position(text).then(|| {
                // The reader knows where in the text the fault is.
                let record = Reader::new(text.as_bytes(), self.overrides.rules).flatten().next();
                let excerpt = record.and_then(|record| Some(record.fault?.excerpt));
                Err(Misread { cause: why.phrase(), excerpt, pasted: None })
            }),
        }
    }
}

fn name_of_guess(Guess { variety, rival }: Guess) -> Phrase {
    let name = variety.name_in_full();
    match rival {
        Some(rival) => say!("variety-or-rival", name = name, rival = rival.name_in_full()),
        None => name,
    }
}

fn is_file_under(path: &Path, bytes: u64) -> bool {
    fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() < bytes)
}

struct Batcher<'a> {
    stop: &'a Stop,
    report: &'a dyn Fn(Batch),
    batch: Batch,
    fields: Fields,
    pace: Pace,
}

impl Batcher<'_> {
    async fn read(&mut self, mut games: Reader<impl Read>) -> Result<(), FileError> {
        while !self.stop.is_raised()
            && let Some(record) = games.next()
        {
            self.batch.guess = games.guess().map(name_of_guess);
            self.batch.encoding = games.encoding();
            self.batch.guessed_encoding = games.guessed_encoding();
            self.batch.entries.push(self.fields.entry(record?));
            if self.pace.step().await {
                (self.report)(mem::take(&mut self.batch));
            }
        }
        Ok(())
    }
}
