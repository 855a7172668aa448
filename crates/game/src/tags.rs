//! What is written about a game as a whole.

use serde::{Deserialize, Serialize};

/// A game's tags, such as `Event`, in their order. The case of a name does not matter.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tags(Vec<(String, String)>);

impl Tags {
    pub fn get(&self, name: &str) -> Option<&str> {
        self.place_of(name).map(|place| self.0[place].1.as_str())
    }

    /// The year of the date, or else one that the event names.
    pub fn year(&self) -> Option<u16> {
        let texts = ["Date", "Event"].into_iter().filter_map(|name| self.get(name));
        let mut numbers = texts.flat_map(|text| text.split(|c: char| !c.is_ascii_digit()));
        numbers.find(|number| number.len() == 4)?.parse().ok()
    }

    /// The tag's value, unless it is a question mark or the like.
    pub fn known(&self, name: &str) -> Option<&str> {
        self.get(name).map(str::trim).filter(|text| text.contains(char::is_alphanumeric))
    }

    /// `Ivanov – Petrov`, or the one name that is known.
    pub fn players(&self) -> String {
        Vec::from_iter(["White", "Black"].into_iter().filter_map(|name| self.known(name)))
            .join(" – ")
    }

    /// The event, the place and the year, as far as they are known.
    pub fn occasion(&self) -> String {
        let mut parts =
            Vec::from_iter(["Event", "Site"].into_iter().filter_map(|name| self.known(name)));
        let year = self.year().map(|year| year.to_string());
        let is_said = |year: &&str| parts.iter().any(|part| part.contains(year));
        parts.extend(year.as_deref().filter(|year| !is_said(year)));
        parts.join(", ")
    }

    /// Keeps any earlier tag of that name.
    pub fn push(&mut self, name: &str, value: String) {
        self.0.push((name.to_owned(), value));
    }

    pub fn set(&mut self, name: &str, value: impl ToString) {
        match self.place_of(name) {
            Some(place) => self.0[place].1 = value.to_string(),
            None => self.push(name, value.to_string()),
        }
    }

    /// Removes every tag of that name, and returns the first.
    pub fn take(&mut self, name: &str) -> Option<String> {
        let (_, value) = self.0.remove(self.place_of(name)?);
        self.0.retain(|(other, _)| !other.eq_ignore_ascii_case(name));
        Some(value)
    }

    /// Gives each tag the name that `new_name` has for it, if any.
    pub fn rename(&mut self, new_name: impl Fn(&str) -> Option<String>) {
        for (name, _) in &mut self.0 {
            if let Some(renamed) = new_name(name) {
                *name = renamed;
            }
        }
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    fn place_of(&self, name: &str) -> Option<usize> {
        self.0.iter().position(|(other, _)| other.eq_ignore_ascii_case(name))
    }
}
