//! The names of the values that a game's options can take.

/// An option of a game's rules that has a few named values, such as the shape of a house.
pub trait RuleOption: Copy + PartialEq + 'static {
    /// Each value that a player can choose, with its name as commands and files spell it.
    fn named_values() -> impl Iterator<Item = (Self, &'static str)>;

    /// The value's name, if a player can choose it.
    fn name(self) -> Option<&'static str> {
        Self::named_values().find(|(value, _)| *value == self).map(|(_, name)| name)
    }

    /// The value of that name, in capital or small letters.
    fn from_name(text: &str) -> Option<Self> {
        let found = Self::named_values().find(|(_, name)| name.eq_ignore_ascii_case(text));
        found.map(|(value, _)| value)
    }
}
