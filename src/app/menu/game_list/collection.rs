//! What can be done with a file's games: with all that are listed, and with the chosen one.

use shashki_game::{Game, NodeId, Step};
use shashki_records::line_text;

use crate::app::base::Action;
use crate::app::games::ui_of;
use crate::app::screens::back::GoBack;
use crate::app::screens::files::{FileRequest, HandoutRequest};
use crate::app::screens::game_list::{GameList, ListRequest};
use crate::app::screens::navigation::Navigate;
use crate::app::ui::prelude::*;

/// A line for the chosen game's moves, which holds no more than so many.
const MOVES_HEIGHT: f32 = 20.0;
const MOST_MOVES: usize = 40;
pub const PREVIEW_HEIGHT: f32 = MOVES_HEIGHT + GAP + TARGET;

pub fn tools(ui: &mut Ui, list: &GameList, outbox: &mut Outbox) {
    let cells = widgets::cells(ui, TARGET, &[1.0; 3]);
    let reading = Button::new(say!("reading-open")).enabled(list.overrides().is_some());
    outbox.button(ui, cells[0], reading, Action::ShowReading);
    let sheet = Button::new(say!("list-sheet")).enabled(!list.shown.is_empty());
    outbox.button(ui, cells[1], sheet, HandoutRequest::SaveListed);
    let solve = Button::new(say!("list-solve")).enabled(list.first_exercise.is_some());
    if solve.clicked(ui, cells[2]) {
        let chosen = list.exercises().find(|&place| Some(place) == chosen_place(list));
        if let Some(course) = chosen.or(list.first_exercise).and_then(|place| list.exercise(place))
        {
            outbox.send(Navigate::from(course));
        }
    }
}

pub fn chosen_place(list: &GameList) -> Option<usize> {
    list.chosen.as_ref().map(|(place, _)| *place)
}

/// The board beside the list shows the chosen game too.
pub fn preview(ui: &mut Ui, list: &GameList, outbox: &mut Outbox) {
    let (text, colour) = match &list.chosen {
        Some((_, Some(game))) => (first_moves(ui, game), CREAM),
        _ => (translate(ui, &say!("list-choose")), MUTED),
    };
    let room = widgets::strip(ui, MOVES_HEIGHT);
    Label::new(text, theme::text(13.0), colour).elided(ui, room);
    let cells = widgets::cells(ui, TARGET, &[1.0; 3]);
    let place = chosen_place(list);
    outbox.button(ui, cells[0], Button::new(say!("back")), GoBack);
    let delete =
        Button::new(say!("list-delete")).enabled(place.is_some() && list.collection().is_some());
    outbox.button(ui, cells[1], delete, FileRequest::DeleteGame(place.unwrap_or_default()));
    let open = Button::new(say!("path-open")).primary(true).enabled(place.is_some());
    outbox.button(ui, cells[2], open, ListRequest::Open(place.unwrap_or_default()));
}

fn first_moves(ui: &Ui, game: &Game) -> String {
    let Some(&first) = game.tree.children(NodeId::START).first() else { return String::new() };
    line_text(&game.tree, first, MOST_MOVES, |turn| match turn.step {
        Step::Move(played) => {
            translate(ui, &ui_of(game.kind()).move_text(turn.before, played, false))
        }
        _ => String::new(),
    })
}
