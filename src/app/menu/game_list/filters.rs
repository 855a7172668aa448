//! The controls that narrow and sort a file's games.

use shashki_game::Position;
use shashki_rules::board::{Outcome, Side};

use crate::app::screens::game_list::{Filter, Order};
use crate::app::ui::prelude::*;

pub fn show(ui: &mut Ui, filter: &mut Filter) {
    let is_wide = ui.available_width() >= 700.0;
    let cells = widgets::cells_or_strips(ui, is_wide, TARGET, &[3.0, 4.3, 1.3]);
    let sides = Side::BOTH.map(|side| (Some(side), say!("list-colour", side = side)));
    let colours = [(None, say!("list-any-colour"))].into_iter().chain(sides);
    let colours = RadioGroup::new(None, &filter.colour, colours);
    filter.colour = colours.at(ui, cells[0]).unwrap_or(filter.colour);
    let outcomes = [Outcome::Win(Side::White), Outcome::Draw, Outcome::Win(Side::Black)];
    let outcomes = outcomes
        .map(|outcome| (Some(outcome), say!("list-result", winner = outcome.name().to_owned())));
    let results = [(None, say!("list-any-result"))].into_iter().chain(outcomes);
    let results = RadioGroup::new(None, &filter.result, results);
    filter.result = results.at(ui, cells[1]).unwrap_or(filter.result);
    if let Some(years) = TextField::new(say!("list-years")).edit_copy(ui, cells[2], &filter.years) {
        filter.years = years;
    }
    orders(ui, filter);
}

/// A second click on an order turns it round.
fn orders(ui: &mut Ui, filter: &mut Filter) {
    let tag = |name: &str| say!("tag-name", name = name.to_owned());
    let orders = [
        (Order::Number, say!("list-number")),
        (Order::Name(Side::White), tag("White")),
        (Order::Name(Side::Black), tag("Black")),
        (Order::Event, tag("Event")),
        (Order::Date, tag("Date")),
        (Order::Result, tag("Result")),
        (Order::Length, say!("list-length")),
    ];
    let button = |(order, label): (Order, Phrase)| {
        let arrow = match (order == filter.order, filter.is_reversed) {
            (false, _) => "↕",
            (true, false) => "↓",
            (true, true) => "↑",
        };
        let button =
            Button::new(say!("side-by-side", first = label.clone(), second = arrow.to_owned()));
        (button.key(("order", label)).flat().radio(order == filter.order), order)
    };
    let orders = RadioGroup::of_buttons(say!("list-order"), orders.map(button));
    if let Some(order) = orders.rows(ui) {
        filter.is_reversed = order == filter.order && !filter.is_reversed;
        filter.order = order;
    }
}

/// Says that only the games through a position are shown, and lets that be lifted.
pub fn position(ui: &mut Ui, position: &mut Option<Position>) {
    if position.is_some()
        && Button::new(say!("list-position")).primary(true).clicked_in_row(ui, TARGET)
    {
        *position = None;
    }
}
