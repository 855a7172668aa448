//! The controls that a game's options are made of. The menu draws them.

use shashki_words::Phrase;

use crate::app::ui::widgets::Button;

pub trait Form {
    /// One radio button for each label. Returns the place of the one that is clicked.
    fn radio_buttons(
        &mut self,
        name: Option<Phrase>,
        layout: ChoiceLayout,
        chosen: Option<usize>,
        labels: Vec<Phrase>,
    ) -> Option<usize>;

    /// The same with a picture on each, under the name of the choice.
    fn picture_buttons(&mut self, name: Phrase, buttons: Vec<Button>) -> Option<usize>;

    fn tick_box(&mut self, label: Phrase, value: &mut bool);

    fn note(&mut self, text: Phrase);

    fn separator(&mut self);
}

pub enum ChoiceLayout {
    /// A row that begins with the name of the choice.
    Labelled,
    /// A row of the full width.
    Row,
    Columns(usize),
}

impl dyn Form + '_ {
    /// A choice whose options speak for themselves.
    pub fn choice<T: PartialEq>(
        &mut self,
        layout: ChoiceLayout,
        value: &mut T,
        options: impl IntoIterator<Item = (T, Phrase)>,
    ) {
        self.named_choice(None, layout, value, options);
    }

    /// A screen reader says the name, even where the layout does not show it.
    pub fn named_choice<T: PartialEq>(
        &mut self,
        name: impl Into<Option<Phrase>>,
        layout: ChoiceLayout,
        value: &mut T,
        options: impl IntoIterator<Item = (T, Phrase)>,
    ) {
        let (mut values, labels): (Vec<_>, Vec<_>) = options.into_iter().unzip();
        let chosen = values.iter().position(|option| option == value);
        if let Some(clicked) = self.radio_buttons(name.into(), layout, chosen, labels) {
            *value = values.swap_remove(clicked);
        }
    }

    /// A choice whose options are shown as pictures.
    pub fn picture_choice<T: PartialEq>(
        &mut self,
        name: Phrase,
        value: &mut T,
        options: impl IntoIterator<Item = (T, Button)>,
    ) {
        let radio = |(option, button): (T, Button)| (button.radio(option == *value), option);
        let (buttons, mut values): (Vec<_>, Vec<_>) = options.into_iter().map(radio).unzip();
        if let Some(clicked) = self.picture_buttons(name, buttons) {
            *value = values.swap_remove(clicked);
        }
    }

    /// A labelled choice.
    pub fn field<T: PartialEq>(
        &mut self,
        label: Phrase,
        value: &mut T,
        options: impl IntoIterator<Item = (T, Phrase)>,
    ) {
        self.named_choice(label, ChoiceLayout::Labelled, value, options);
    }
}
