//! The tab for the list's games that reach the position, and the moves that they played from it.

use bevy_egui::egui::StrokeKind;
use shashki_game::Step;
use shashki_records::Results;

use crate::app::base::Action;
use crate::app::games::ui_of;
use crate::app::screens::game_list::{Explorer, GameList, ListRequest};
use crate::app::screens::my_games::MyGamesRequest;
use crate::app::session::{OpenGame, Request};
use crate::app::ui::prelude::*;

const COLUMNS: [f32; 4] = [1.4, 1.3, 1.4, 0.9];

pub fn show(
    ui: &mut Ui,
    open: &OpenGame,
    list: &GameList,
    explorer: &Explorer,
    is_short: bool,
    outbox: &mut Outbox,
) {
    let position = open.shown_position();
    let statistics = &explorer.statistics;
    if explorer.searched == 0 && !list.is_loading() {
        paragraph(ui, &say!("explorer-empty"), theme::text(14.0), MUTED);
        return outbox.wide_button(ui, TARGET, Button::new(say!("open-file")), Action::Open);
    }
    let found = statistics.all.games;
    let count = explorer.searched;
    let sought = Box::new(*position);
    if list.name.is_some() {
        let games = Button::new(say!("explorer-games", found = found, count = count));
        outbox.wide_button(ui, TARGET, games.enabled(found > 0), ListRequest::Reaching(sought));
    } else {
        let games = Button::new(say!("explorer-own-games", found = found, count = count));
        outbox.wide_button(ui, TARGET, games.enabled(found > 0), MyGamesRequest::Reaching(sought));
    }
    widgets::scrolling(ui, "explorer", |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        let cells = widgets::cells(ui, 16.0, &[COLUMNS[0], COLUMNS[1], COLUMNS[2] + COLUMNS[3]]);
        for (cell, title) in [(cells[1], say!("game-list")), (cells[2], say!("explorer-score"))] {
            Label::new(&title, theme::text(13.0), MUTED).right(ui, cell);
        }
        for (place, (played, results)) in statistics.moves.iter().enumerate() {
            let cells = widgets::cells(ui, widgets::line_height(ui, 24.0), &COLUMNS);
            let text = ui_of(position.kind()).move_text(position, played, is_short);
            let control = Control::new(Role::Button, ("explored", place));
            let row = control.show_row(ui, cells[0].union(cells[3]), |ui| {
                paint_row(ui, &cells, &text, *results)
            });
            if row.clicked() && open.is_local_turn() {
                outbox.send(Request::Take(Step::Move(played.clone())));
            }
        }
    });
}

fn paint_row(ui: &Ui, cells: &[Rect], played: &Phrase, results: Results) {
    Label::new(played, theme::bold(14.0), CREAM).left(ui, cells[0].shrink2(vec2(6.0, 0.0)));
    Label::new(results.games.to_string(), theme::text(14.0), CREAM).right(ui, cells[1]);
    bar(ui, Rect::from_center_size(cells[2].center(), vec2(cells[2].width(), 10.0)), results);
    let score = results.score().map_or("–".to_owned(), |share| format!("{:.0}%", 100.0 * share));
    Label::new(score, theme::text(14.0), BRASS).right(ui, cells[3].shrink2(vec2(4.0, 0.0)));
}

/// White's wins, the draws and Black's wins, side by side.
fn bar(ui: &Ui, mut rest: Rect, Results { white_wins, draws, black_wins, .. }: Results) {
    let whole = rest;
    let unit = whole.width() / (white_wins + draws + black_wins).max(1) as f32;
    for (count, colour) in
        [(white_wins, CREAM), (draws, Color32::GRAY), (black_wins, Color32::BLACK)]
    {
        let part;
        (part, rest) = rest.split_left_right_at_x(rest.left() + unit * count as f32);
        ui.painter().rect_filled(part, 0.0, colour);
    }
    ui.painter().rect_stroke(whole, 0.0, (1.0, EDGE), StrokeKind::Outside);
}
