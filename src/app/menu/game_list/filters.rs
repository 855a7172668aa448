//! The controls that narrow and sort a file's games.

use bevy_egui::egui::{Id, Ui};
use shashki_game::Position;
use shashki_rules::board::{Outcome, Side};
use shashki_words::{Phrase, say};

use crate::app::screens::game_list::{Filter, Order};
use crate::app::ui::widgets::{self, Button, choice};

const HEIGHT: f32 = 28.0;

pub fn show(ui: &mut Ui, filter: &mut Filter) {
    let cells = if widgets::is_upright(ui) {
        (0..3).map(|_| widgets::cells(ui, HEIGHT, &[1.0])[0]).collect()
    } else {
        widgets::cells(ui, HEIGHT, &[3.0, 4.3, 1.3])
    };
    let sides = Side::BOTH.map(|side| (Some(side), say!("list-colour", side = side)));
    let colours = [(None, say!("list-any-colour"))].into_iter().chain(sides);
    filter.colour = choice(ui, cells[0], &filter.colour, colours).unwrap_or(filter.colour);
    let outcomes = [Outcome::Win(Side::White), Outcome::Draw, Outcome::Win(Side::Black)];
    let outcomes = outcomes
        .map(|outcome| (Some(outcome), say!("list-result", winner = outcome.name().to_owned())));
    let results = [(None, say!("list-any-result"))].into_iter().chain(outcomes);
    filter.result = choice(ui, cells[1], &filter.result, results).unwrap_or(filter.result);
    if let (_, Some(years)) =
        widgets::bound_field(ui, cells[2], Id::new("years"), &filter.years, &say!("list-years"))
    {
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
        let label = say!("side-by-side", first = label, second = arrow.to_owned());
        (Button::new(label).flat().lit(order == filter.order), order)
    };
    let columns = if widgets::is_upright(ui) { 4 } else { orders.len() };
    if let Some(order) = widgets::tiles(ui, HEIGHT, columns, orders.map(button).into()) {
        filter.is_reversed = order == filter.order && !filter.is_reversed;
        filter.order = order;
    }
}

/// Says that only the games through a position are shown, and lets that be lifted.
pub fn position(ui: &mut Ui, position: &mut Option<Position>) {
    if position.is_some()
        && widgets::buttons(ui, HEIGHT, [(Button::new(say!("list-position")).lit(true), ())])
            .is_some()
    {
        *position = None;
    }
}
