//! The tab for the list's games that reach the position, and the moves that they played from it.

use bevy_egui::egui::{Align2, Color32, Rect, StrokeKind, Ui, vec2};
use shashki_game::Step;
use shashki_records::Results;
use shashki_words::say;

use crate::app::base::Action;
use crate::app::games::ui_of;
use crate::app::screens::game_list::{Explorer, GameList, ListRequest};
use crate::app::screens::my_games::MyGamesRequest;
use crate::app::session::{OpenGame, Request};
use crate::app::ui::outbox::Outbox;
use crate::app::ui::theme::{self, BRASS, CREAM, MUTED};
use crate::app::ui::widgets::{self, Button, line, paragraph, words};

const HEIGHT: f32 = 27.0;
const COLUMNS: [f32; 4] = [1.5, 0.9, 1.7, 0.9];

pub fn show(
    ui: &mut Ui,
    open: &OpenGame,
    list: &GameList,
    explorer: &Explorer,
    is_short: bool,
    outbox: &mut Outbox,
) {
    let (position, statistics) = (open.shown_position(), &explorer.statistics);
    if explorer.searched == 0 && !list.is_loading() {
        paragraph(ui, &say!("explorer-empty"), theme::text(14.0), MUTED);
        return outbox.buttons(ui, HEIGHT, [(Button::new(say!("open-file")), Action::Open)]);
    }
    let (found, count, sought) = (statistics.all.games, explorer.searched, Box::new(*position));
    if list.name.is_some() {
        let games = Button::new(say!("explorer-games", found = found, count = count));
        outbox.buttons(ui, HEIGHT, [(games.enabled(found > 0), ListRequest::Reaching(sought))]);
    } else {
        let games = Button::new(say!("explorer-own-games", found = found, count = count));
        outbox.buttons(ui, HEIGHT, [(games.enabled(found > 0), MyGamesRequest::Reaching(sought))]);
    }
    widgets::scrolling(ui, "explorer", |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        let cells = widgets::cells(ui, 16.0, &[COLUMNS[0], COLUMNS[1], COLUMNS[2] + COLUMNS[3]]);
        for (cell, title) in [(cells[1], say!("game-list")), (cells[2], say!("explorer-score"))] {
            line(ui, cell, Align2::RIGHT_CENTER, &words(ui, &title), theme::text(13.0), MUTED);
        }
        for (place, (played, results)) in statistics.moves.iter().enumerate() {
            let cells = widgets::cells(ui, 24.0, &COLUMNS);
            if widgets::list_row(ui, cells[0].union(cells[3]), place).clicked()
                && open.is_local_turn()
            {
                outbox.send(Request::Take(Step::Move(played.clone())));
            }
            let text = words(ui, &ui_of(position.kind()).move_text(position, played, is_short));
            line(
                ui,
                cells[0].shrink2(vec2(6.0, 0.0)),
                Align2::LEFT_CENTER,
                &text,
                theme::bold(14.0),
                CREAM,
            );
            line(
                ui,
                cells[1],
                Align2::RIGHT_CENTER,
                &results.games.to_string(),
                theme::text(14.0),
                CREAM,
            );
            bar(
                ui,
                Rect::from_center_size(cells[2].center(), vec2(cells[2].width(), 10.0)),
                *results,
            );
            let score =
                results.score().map_or("–".to_owned(), |share| format!("{:.0}%", 100.0 * share));
            line(
                ui,
                cells[3].shrink2(vec2(4.0, 0.0)),
                Align2::RIGHT_CENTER,
                &score,
                theme::text(14.0),
                BRASS,
            );
        }
    });
}

/// White's wins, the draws and Black's wins, side by side.
fn bar(ui: &Ui, mut rest: Rect, Results { white_wins, draws, black_wins, .. }: Results) {
    let (whole, unit) = (rest, rest.width() / (white_wins + draws + black_wins).max(1) as f32);
    for (count, colour) in
        [(white_wins, CREAM), (draws, Color32::GRAY), (black_wins, Color32::BLACK)]
    {
        let part;
        (part, rest) = rest.split_left_right_at_x(rest.left() + unit * count as f32);
        ui.painter().rect_filled(part, 0.0, colour);
    }
    ui.painter().rect_stroke(whole, 0.0, (1.0, theme::EDGE), StrokeKind::Outside);
}
