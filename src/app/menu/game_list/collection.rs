//! What can be done with a file's games: with all that are listed, and with the chosen one.

use bevy_egui::egui::{Align2, Ui};
use shashki_game::{Game, NodeId, Step};
use shashki_records::line_text;
use shashki_words::say;

use crate::app::base::Action;
use crate::app::games::ui_of;
use crate::app::screens::files::{FileRequest, HandoutRequest};
use crate::app::screens::game_list::{GameList, ListRequest};
use crate::app::screens::navigation::Navigate;
use crate::app::screens::tutor::Course;
use crate::app::ui::outbox::Outbox;
use crate::app::ui::theme::{self, CREAM, GAP, MUTED};
use crate::app::ui::widgets::{self, Button, ROW, line, words};

const HEIGHT: f32 = 28.0;
/// Two lines of the chosen game's moves, which hold no more than this many.
const MOVES: (f32, usize) = (40.0, 40);

pub fn tools(ui: &mut Ui, list: &GameList, outbox: &mut Outbox) {
    let cells = widgets::cells(ui, HEIGHT, &[1.0; 3]);
    let reading = Button::new(say!("reading-open")).enabled(list.overrides().is_some());
    outbox.button(ui, cells[0], reading, Action::ShowReading);
    let sheet = Button::new(say!("list-sheet")).enabled(!list.shown.is_empty());
    outbox.button(ui, cells[1], sheet, HandoutRequest::SaveListed);
    if Button::new(say!("list-solve")).enabled(list.first_exercise.is_some()).clicked(ui, cells[2])
    {
        let chosen = list
            .chosen
            .as_ref()
            .and_then(|(chosen, _)| list.exercises().find(|place| place == chosen));
        if let Some(course) =
            chosen.or(list.first_exercise).and_then(|place| Course::exercise(list, place))
        {
            outbox.send(Navigate::Learn(course));
        }
    }
}

pub fn preview_height(ui: &Ui) -> f32 {
    widgets::row_height(ui, MOVES.0) + GAP + widgets::row_height(ui, ROW)
}

/// The board beside the list shows the chosen game too.
pub fn preview(ui: &mut Ui, list: &GameList, outbox: &mut Outbox) {
    let (text, colour) = match &list.chosen {
        Some((_, Some(game))) => (first_moves(ui, game), CREAM),
        _ => (words(ui, &say!("list-choose")), MUTED),
    };
    let room = widgets::cells(ui, MOVES.0, &[1.0])[0];
    line(ui, room, Align2::LEFT_CENTER, &text, theme::text(13.0), colour);
    let (cells, place) =
        (widgets::cells(ui, ROW, &[1.0, 1.0, 1.4]), list.chosen.as_ref().map(|(place, _)| *place));
    outbox.button(ui, cells[0], Button::new(say!("back")), Navigate::Back);
    let delete =
        Button::new(say!("list-delete")).enabled(place.is_some() && list.collection().is_some());
    outbox.button(ui, cells[1], delete, FileRequest::DeleteGame(place.unwrap_or_default()));
    let open = Button::new(say!("path-open")).lit(true).enabled(place.is_some());
    outbox.button(ui, cells[2], open, ListRequest::Open(place.unwrap_or_default()));
}

fn first_moves(ui: &Ui, game: &Game) -> String {
    let Some(&first) = game.tree.children(NodeId::START).first() else { return String::new() };
    line_text(&game.tree, first, MOVES.1, |turn| match turn.step {
        Step::Move(played) => words(ui, &ui_of(game.kind()).move_text(turn.before, played, false)),
        _ => String::new(),
    })
}
