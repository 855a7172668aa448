//! The job that reads a list's games.

use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;
use std::{fs, mem};

use encoding_rs::Encoding;
use web_time::Instant;

use super::Entry;
use super::entry::Fields;
use crate::app::base::{Work, platform};
use crate::board::fen;
use crate::game::{Position, Rules, Stop};
use crate::record::{self, Library, Overrides, Reader, Refusal};
use crate::words::Phrase;

/// The list grows this often, and a smaller file arrives whole.
const BATCH: Duration = Duration::from_millis(250);
/// The job makes way for a frame this often.
const TURN: Duration = Duration::from_millis(40);
/// No position's text is longer, in bytes.
const LONGEST_POSITION: usize = 4_000;

#[derive(Clone)]
pub enum Source {
    File(PathBuf),
    /// A file's name and bytes, as a browser hands them over.
    Contents(PathBuf, Arc<[u8]>),
    StandardInput,
    Text(String),
    Saves(Library),
}

#[derive(Clone)]
pub struct LoadGames {
    pub source: Source,
    /// If the source is one position, this is the game that it is first tried as.
    pub likeliest: Rules,
    pub overrides: Overrides,
}

/// What has been read since the last report.
#[derive(Default)]
pub struct Batch {
    pub entries: Vec<Entry>,
    pub guess: Option<Phrase>,
    pub encoding: Option<&'static Encoding>,
    pub hash: Option<blake3::Hash>,
}

#[derive(Clone)]
pub enum Loaded {
    AllGames,
    /// Why the source was not read to its end.
    Refused(Phrase),
    /// The source was one position, or was meant for one.
    Position(Result<Box<Position>, Phrase>),
}

impl Work for LoadGames {
    type Progress = Batch;
    type Output = Loaded;

    async fn run(self, stop: &Stop, report: &dyn Fn(Batch)) -> Option<Loaded> {
        if let Some(position) = self.as_position() {
            return Some(Loaded::Position(position));
        }
        let now = Instant::now();
        let (batch, fields) = (Batch { hash: self.hash(), ..Batch::default() }, Fields::default());
        let mut batcher = Batcher { stop, report, batch, fields, sent: now, resumed: now };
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
            Source::Saves(library) => {
                batcher.read_saves(&library).await;
                Ok(())
            }
        };
        report(batcher.batch);
        Some(read.map_or_else(|why| Loaded::Refused(why.phrase()), |()| Loaded::AllGames))
    }
}

impl LoadGames {
    /// It is taken before the games are read, so a change during the reading counts as a later one.
    fn hash(&self) -> Option<blake3::Hash> {
        match &self.source {
            Source::File(path) if is_file_under(path, record::MAX_FILE_BYTES) => Some(
                blake3::Hasher::new().update_reader(fs::File::open(path).ok()?).ok()?.finalize(),
            ),
            Source::Contents(_, bytes) => Some(blake3::hash(bytes)),
            _ => None,
        }
    }

    fn as_position(&self) -> Option<Result<Box<Position>, Phrase>> {
        let text = match &self.source {
            Source::Text(text) if text.len() < LONGEST_POSITION => text.clone(),
            Source::File(path) if is_file_under(path, LONGEST_POSITION as u64) => {
                record::decoded(&fs::read(path).ok()?, self.overrides.encoding)
            }
            Source::Contents(_, bytes) if bytes.len() < LONGEST_POSITION => {
                record::decoded(bytes, self.overrides.encoding)
            }
            _ => return None,
        };
        if record::is_more_than_a_position(&text) {
            return None;
        }
        let read = match self.overrides.rules {
            Some(rules) => rules.read_position(&text),
            None => Position::of_any_game(&text, self.likeliest),
        };
        match read {
            Ok(position) => Some(Ok(Box::new(position))),
            Err(why) => fen::is_meant(&text).then(|| Err(why.phrase())),
        }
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
    sent: Instant,
    resumed: Instant,
}

impl Batcher<'_> {
    async fn read(&mut self, mut games: Reader<impl Read>) -> Result<(), Refusal> {
        while !self.stop.is_raised()
            && let Some(record) = games.next()
        {
            self.batch.guess = games.guess().map(|variety| variety.name_in_full());
            self.batch.encoding = games.encoding();
            let entry = self.fields.of_record(record?);
            self.add(entry).await;
        }
        Ok(())
    }

    async fn read_saves(&mut self, library: &Library) {
        for (number, key) in (1..).zip(library.keys()) {
            if self.stop.is_raised() {
                break;
            } else if let Some(entry) = self.fields.of_save(number, library, &key) {
                self.add(entry).await;
            }
        }
    }

    async fn add(&mut self, entry: Entry) {
        self.batch.entries.push(entry);
        if self.sent.elapsed() >= BATCH {
            (self.report)(mem::take(&mut self.batch));
            self.sent = Instant::now();
        }
        if self.resumed.elapsed() >= TURN {
            platform::sleep(Duration::ZERO).await;
            self.resumed = Instant::now();
        }
    }
}
