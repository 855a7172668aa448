//! The games of a file, one at a time, each under the right rules.

use std::collections::VecDeque;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::draft::{Draft, Drafts, Source};
use super::replay::replay;
use super::{Fault, LARGEST_FILE, LARGEST_GAME, Refusal, header, save};
use crate::checkers::Variety;
use crate::game::{Game, Rules, Tags};
use crate::words::say;

/// A variety is chosen by this many games from the first that names none, or this many bytes.
const SAMPLE: (usize, usize) = (1_000, 2 << 20);

/// One game of a file.
pub struct Record {
    pub source: Source,
    /// As the file has them.
    pub tags: Tags,
    /// As far as it is legal. `None` if not even its start could be read.
    pub game: Option<Game>,
    pub fault: Option<Fault>,
}

pub struct Reader<R> {
    drafts: Drafts<R>,
    /// The games that were read ahead, and whatever stopped that.
    waiting: VecDeque<Result<Draft, Refusal>>,
    is_finished: bool,
    /// These hold for every game, whatever its tags say.
    given: Option<Rules>,
    guess: Option<Variety>,
}

impl Reader<File> {
    pub fn open(path: &Path, given: Option<Rules>) -> Result<Self, Refusal> {
        let file = File::open(path)?;
        if file.metadata()?.len() > LARGEST_FILE {
            return Err(Refusal::TooLarge);
        }
        Ok(Self::new(file, given))
    }
}

impl<R: Read> Reader<R> {
    pub fn new(input: R, given: Option<Rules>) -> Self {
        let (drafts, waiting) = (Drafts::new(input), VecDeque::new());
        Self { drafts, waiting, is_finished: false, given, guess: None }
    }

    /// The variety that was taken for the games that name none, once one has been met.
    pub fn guess(&self) -> Option<Variety> {
        self.guess
    }

    /// Returns whether there was anything more.
    fn read_ahead(&mut self) -> bool {
        if self.is_finished {
            return false;
        }
        let next = self.drafts.next().transpose();
        self.is_finished = !matches!(next, Some(Ok(_)));
        let next =
            next.or_else(|| self.drafts.has_found_nothing().then_some(Err(Refusal::NoGames)));
        next.map(|next| self.waiting.push_back(next)).is_some()
    }

    fn guess_variety(&mut self, first: &Draft) -> Variety {
        let mut bytes = 0;
        while self.waiting.len() + 1 < SAMPLE.0 && bytes < SAMPLE.1 && self.read_ahead() {
            bytes += self
                .waiting
                .iter()
                .next_back()
                .into_iter()
                .flatten()
                .map(Draft::weight)
                .sum::<usize>();
        }
        let others =
            self.waiting.iter().flatten().filter(|draft| header::game_type(&draft.tags).is_none());
        likeliest_variety(&[first].into_iter().chain(others).collect::<Vec<_>>())
    }

    fn record(&mut self, draft: Draft) -> Record {
        let replayed = self.rules_for(&draft).and_then(|rules| replay(&draft, rules, true));
        let (game, fault) =
            replayed.map_or_else(|fault| (None, Some(fault)), |(game, fault)| (Some(game), fault));
        let mut source = draft.source;
        if draft.is_too_large {
            source.text.clear();
        }
        Record { source, tags: draft.tags, game, fault }
    }

    fn rules_for(&mut self, draft: &Draft) -> Result<Rules, Fault> {
        if draft.is_too_large {
            let (megabytes, words) = (LARGEST_GAME.0 >> 20, LARGEST_GAME.1);
            let cause = say!(
                "pdn-too-large",
                megabytes = megabytes,
                words = words,
                plies = super::MOST_PLIES,
                depth = super::DEEPEST_VARIATION
            );
            return Err(draft.fault_in_tag("", cause));
        }
        if save::is_newer(&draft.tags) {
            return Err(draft.fault_in_tag(save::FORMAT, say!("pdn-newer")));
        }
        let named = match self.given {
            Some(rules) => header::with_options(rules, &draft.tags).map(Some),
            None => header::rules_named(&draft.tags),
        };
        let named = named.map_err(|cause| draft.fault_in_tag("GameType", cause))?;
        Ok(named.unwrap_or_else(|| {
            let variety = self.guess.unwrap_or_else(|| self.guess_variety(draft));
            Rules::Checkers(*self.guess.insert(variety))
        }))
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Record, Refusal>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.waiting.is_empty() {
            self.read_ahead();
        }
        Some(self.waiting.pop_front()?.map(|draft| self.record(draft)))
    }
}

/// The one under which most of the games are legal. A tie goes to the one listed first.
fn likeliest_variety(drafts: &[&Draft]) -> Variety {
    // Where no game is legal anywhere, the default stays unless it cannot even begin them.
    let can_begin = |plies| plies >= 2 * drafts.len();
    let mut best = (Variety::default(), (0, 0));
    for &variety in Variety::ALL {
        let (mut legal, mut plies) = (0, 0);
        for (index, draft) in drafts.iter().enumerate() {
            if legal + drafts.len() - index <= best.1.0 {
                break;
            }
            if let Ok((game, fault)) = replay(draft, Rules::Checkers(variety), true) {
                legal += usize::from(fault.is_none());
                plies += game.tree.depth(game.last_node());
            }
        }
        let reach =
            if variety == Variety::default() && can_begin(plies) { usize::MAX } else { plies };
        let merit = (legal, if legal == 0 { reach } else { 0 });
        if merit > best.1 {
            best = (variety, merit);
        }
    }
    best.0
}
