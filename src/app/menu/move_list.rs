//! The moves so far. Those that were undone stay in the list, faintly, until another is played.

use bevy_egui::egui::{Align2, Id, ScrollArea, Ui, vec2};

use super::theme::{self, BRASS, CREAM, EDGE, MUTED, RAISED};
use super::widgets::{self, line, words};
use crate::board::{BySide, Side};
use crate::chapaev::table::square_under;
use crate::corners;
use crate::game::{Game, Move, Position, Step, Turn};
use crate::words::say;

const ROW: f32 = 24.0;

/// A numbered line, with an index into the turns for each side that has moved in it.
struct Row {
    number: u32,
    turns: BySide<Option<usize>>,
}

pub fn show(ui: &mut Ui, game: &Game) {
    let is_move = |turn: &Turn| matches!(turn.step, Step::Move(_));
    let mut turns: Vec<_> = game.past().filter(is_move).collect();
    let played = turns.len();
    turns.reverse();
    turns.extend(game.future().filter(is_move));
    let rows = rows(game.start(), &turns);

    let mut list =
        ScrollArea::vertical().id_salt("moves").auto_shrink(false).min_scrolled_height(0.0);
    // It follows the game, but stays where the player has scrolled it until the next change.
    let (followed, now) = (Id::new("followed"), (played, ui.available_height().round() as i32));
    if ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(followed), now)) != now {
        let is_reached =
            |row: &&Row| row.turns.white.or(row.turns.black).is_some_and(|turn| turn < played);
        let foot = rows.iter().take_while(is_reached).count() as f32 * ROW;
        list = list.vertical_scroll_offset((foot - ui.available_height()).max(0.0));
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    list.show_rows(ui, ROW, rows.len(), |ui, visible| {
        widgets::scroll_by_page_keys(ui);
        for row in &rows[visible] {
            let cells = widgets::cells(ui, ROW, &[0.28, 1.0, 1.0]);
            line(
                ui,
                cells[0],
                Align2::RIGHT_CENTER,
                &format!("{}.", row.number),
                theme::text(14.0),
                MUTED,
            );
            for (side, cell) in Side::BOTH.into_iter().zip(&cells[1..]) {
                let Some(index) = row.turns[side] else { continue };
                let (font, colour) = if index + 1 == played {
                    ui.painter().rect_filled(cell.shrink2(vec2(0.0, 1.0)), 5.0, RAISED);
                    (theme::bold(15.0), BRASS)
                } else {
                    (
                        theme::text(15.0),
                        if index < played { CREAM } else { EDGE.lerp_to_gamma(MUTED, 0.5) },
                    )
                };
                line(
                    ui,
                    cell.shrink2(vec2(6.0, 0.0)),
                    Align2::LEFT_CENTER,
                    &describe(ui, &turns[index]),
                    font,
                    colour,
                );
            }
        }
    });
}

/// A side that moves twice running, as in Chapaev, begins a new row.
fn rows(start: &Position, turns: &[Turn]) -> Vec<Row> {
    let first = match start {
        Position::Corners(position) => position.move_number(),
        _ => 1,
    };
    let mut rows: Vec<Row> = Vec::new();
    for (index, turn) in turns.iter().enumerate() {
        let side = turn.before.turn();
        match rows.last_mut() {
            Some(row) if side == Side::Black && row.turns.black.is_none() => {
                row.turns.black = Some(index)
            }
            _ => rows.push(Row {
                number: first + rows.len() as u32,
                turns: BySide::from_fn(|column| (column == side).then_some(index)),
            }),
        }
    }
    rows
}

fn describe(ui: &Ui, turn: &Turn) -> String {
    match (turn.before, turn.step) {
        (Position::Chapaev(before), Step::Move(Move::Chapaev(shot))) => {
            let (fell, side) = (before.after(&shot.rest).1.fell, before.turn);
            let square = square_under(before.layout[shot.flick.disc].unwrap_or_default());
            words(
                ui,
                &say!("flick-in-list", square = square, taken = fell[!side], lost = fell[side]),
            )
        }
        (_, Step::Move(Move::Checkers(long))) if long.route().len() > 4 => {
            format!("{}:…:{}", long.from(), long.to())
        }
        (_, Step::Move(Move::Corners(corners::Move::Pass))) => words(ui, &say!("pass")),
        (_, Step::Move(played)) => played.to_string(),
        (_, Step::Resign(_) | Step::AgreeDraw) => String::new(),
    }
}
