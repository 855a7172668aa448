//! Which of a list's games are shown, in what order, and how a player did in them.

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use shashki_game::Position;
use shashki_learn::Tally;
use shashki_records::Query;
use shashki_rules::board::{Outcome, Side};

use super::Entry;
use super::entry::folded;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Filter {
    /// Words of the names, the event, the place or the date.
    pub search: String,
    /// The side of the player whom the search names.
    pub colour: Option<Side>,
    pub result: Option<Outcome>,
    /// One year, or a first and a last, as they are typed.
    pub years: String,
    /// The main line has to reach it.
    pub position: Option<Position>,
    pub order: Order,
    pub is_reversed: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Order {
    #[default]
    Number,
    Name(Side),
    Event,
    Date,
    Result,
    Length,
}

/// The results of the one player whom the search names.
#[derive(Clone, Debug, PartialEq)]
pub struct PlayerScore {
    pub name: String,
    pub tally: Tally,
}

impl Filter {
    /// The indices of the matching entries, from `first` on.
    pub(super) fn matching(&self, entries: &[Entry], first: usize) -> Vec<usize> {
        let words = self.words();
        let years = self.year_range();
        let query = self.position.as_ref().map(Query::new);
        let fits = |&index: &usize| {
            let entry = &entries[index];
            let fields =
                [&entry.names.white, &entry.names.black, &entry.event, &entry.site, &entry.date];
            self.result.is_none_or(|result| entry.result == Some(result))
                && years
                    .as_ref()
                    .is_none_or(|years| entry.year.is_some_and(|year| years.contains(&year)))
                && words.iter().all(|word| fields.iter().any(|field| field.folded.contains(word)))
                && (words.is_empty()
                    || self.colour.is_none_or(|side| side_named(entry, &words) == Some(side)))
                && query.as_ref().is_none_or(|query| query.is_in(&entry.index))
        };
        (first..entries.len()).filter(fits).collect()
    }

    pub(super) fn compare(&self, one: &Entry, other: &Entry) -> Ordering {
        let points = |entry: &Entry| match entry.result {
            Some(Outcome::Win(Side::White)) => 0,
            Some(Outcome::Draw) => 1,
            Some(Outcome::Win(Side::Black)) => 2,
            None => 3,
        };
        let order = match self.order {
            Order::Number => Ordering::Equal,
            Order::Name(side) => one.names[side].folded.cmp(&other.names[side].folded),
            Order::Event => one.event.folded.cmp(&other.event.folded),
            Order::Date => (one.year, &one.date.text).cmp(&(other.year, &other.date.text)),
            Order::Result => points(one).cmp(&points(other)),
            Order::Length => one.plies.cmp(&other.plies),
        }
        .then(one.number.cmp(&other.number));
        if self.is_reversed { order.reverse() } else { order }
    }

    /// If the games spell the player's name in several ways, the search text is used as the name.
    pub(super) fn score<'a>(&self, shown: impl Iterator<Item = &'a Entry>) -> Option<PlayerScore> {
        let words = self.words();
        let mut tally = Tally::default();
        let mut name = None;
        for entry in shown {
            let Some(side) = side_named(entry, &words) else { continue };
            let own = &*entry.names[side].text;
            name = Some(if name.is_none_or(|name| name == own) { own } else { self.search.trim() });
            entry.result.into_iter().for_each(|result| tally.count(result, side));
        }
        Some(PlayerScore { name: name?.to_owned(), tally })
    }

    fn words(&self) -> Vec<String> {
        folded(&self.search).split_whitespace().map(str::to_owned).collect()
    }

    /// A year that is half typed, such as `19`, stands for all that begin so. `1950-` has no end.
    fn year_range(&self) -> Option<RangeInclusive<u16>> {
        let mut ends = self.years.trim().split(|letter: char| !letter.is_ascii_digit());
        let first = ends.next().filter(|_| self.years.contains(|c: char| c.is_ascii_digit()))?;
        let last = ends.next_back().unwrap_or(first);
        let year = |padded: String| padded.parse().unwrap_or(u16::MAX);
        Some(year(format!("{first:0<4}"))..=year(format!("{last:9<4}")))
    }
}

/// The side that the search names. The first word that is in only one player's name decides.
fn side_named(entry: &Entry, words: &[String]) -> Option<Side> {
    words.iter().find_map(|word| {
        match Side::BOTH.map(|side| entry.names[side].folded.contains(word)) {
            [true, false] => Some(Side::White),
            [false, true] => Some(Side::Black),
            _ => None,
        }
    })
}
