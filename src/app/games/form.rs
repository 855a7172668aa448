//! The controls that a game's options are made of. The menu draws them.

use shashki_words::Phrase;

pub trait Form {
    /// One button for each label. Returns the place of the one that is clicked.
    fn buttons(
        &mut self,
        layout: ChoiceLayout,
        lit: Option<usize>,
        labels: Vec<Phrase>,
    ) -> Option<usize>;

    fn tick_box(&mut self, label: Phrase, value: &mut bool);

    fn note(&mut self, text: Phrase);

    fn separator(&mut self);
}

pub enum ChoiceLayout {
    /// A row that begins with this label.
    Labelled(Phrase),
    /// A row of the full width.
    Row,
    Columns(usize),
}

impl dyn Form + '_ {
    pub fn choice<T: PartialEq>(
        &mut self,
        layout: ChoiceLayout,
        value: &mut T,
        options: impl IntoIterator<Item = (T, Phrase)>,
    ) {
        let (mut values, labels): (Vec<_>, Vec<_>) = options.into_iter().unzip();
        let lit = values.iter().position(|option| option == value);
        if let Some(clicked) = self.buttons(layout, lit, labels) {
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
        self.choice(ChoiceLayout::Labelled(label), value, options);
    }
}
