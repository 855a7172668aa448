//! One saved game's row: its board, its players with a crown on the winner, and when it was played.

use bevy_egui::egui::{Align2, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};
use jiff::Zoned;
use shashki_game::Role;
use shashki_learn::Roster;
use shashki_rules::board::{Outcome, Side};
use shashki_words::{Phrase, say};

use super::when;
use crate::app::games::ui_of;
use crate::app::play::saves::{SavedGame, Summary};
use crate::app::scene::render::Palette;
use crate::app::ui::art::{Face, Icon, board};
use crate::app::ui::theme::{self, ALERT, BRASS, CREAM, GOLD, MUTED, ROUNDING};
use crate::app::ui::widgets::{self, elided, line, words};

pub const HEIGHT: f32 = 86.0;
const FACE: f32 = 25.0;
/// The width of the column for the time and the result.
const RIGHT: f32 = 104.0;

pub struct Context<'a> {
    pub roster: &'a Roster,
    pub palette: Palette,
    pub now: Zoned,
}

/// `is_ticked` is `None` unless games are being selected.
pub fn describe(ui: &Ui, row: Rect, saved: &SavedGame, is_ticked: Option<bool>, context: &Context) {
    let inside = row.shrink(5.0);
    let picture = Rect::from_min_size(inside.min, Vec2::splat(inside.height()));
    let text = inside.with_min_x(picture.right() + 8.0).with_max_x(inside.right() - 3.0);
    match &saved.summary {
        Ok(game) => {
            let (position, game_ui) = (&game.last_position, ui_of(game.last_position.kind()));
            let (grid, _) = game_ui.board(position.rules());
            let pieces = game_ui.arrangement(position);
            board::thumbnail(ui.painter(), picture, grid, &pieces, &context.palette);
            describe_game(ui, text, saved, game, context);
        }
        Err(why) => line(ui, text, Align2::LEFT_CENTER, &words(ui, why), theme::text(13.0), ALERT),
    }
    if let Some(is_ticked) = is_ticked {
        let square = Rect::from_min_size(picture.min, Vec2::splat(26.0));
        widgets::tick(ui, square, is_ticked, CREAM);
        if is_ticked {
            ui.painter().rect_stroke(row, ROUNDING, Stroke::new(2.0, BRASS), StrokeKind::Inside);
        }
    }
}

fn describe_game(ui: &Ui, room: Rect, saved: &SavedGame, game: &Summary, context: &Context) {
    let (players, details) = room.split_top_bottom_at_y(room.top() + 2.0 * (FACE + 1.0));
    let (names, right) = players.split_left_right_at_x(players.right() - RIGHT);
    let lines: [Rect; 2] = names.split_top_bottom_at_fraction(0.5).into();
    for (side, row) in Side::BOTH.into_iter().zip(lines) {
        player(ui, row, game, side, context);
    }
    let (above, below) = right.split_top_bottom_at_fraction(0.5);
    let time = match saved.deletion {
        Some(deletion) => say!("deleted-days-left", days = deletion.days_left()),
        None => when::phrase(saved.written, &context.now),
    };
    line(ui, above, Align2::RIGHT_CENTER, &words(ui, &time), theme::text(13.0), MUTED);
    let (state, colour) = match (game.result, &game.role) {
        (Some(result), _) => (result.phrase(), BRASS),
        (None, Role::Study) => (say!("my-games-study"), MUTED),
        (None, _) => (say!("no-result"), MUTED),
    };
    line(ui, below, Align2::RIGHT_CENTER, &words(ui, &state), theme::text(14.0), colour);
    let parts: Vec<_> = details_of(game).map(|part| words(ui, &part)).collect();
    elided(ui, details, &parts.join("  ·  "), theme::text(13.0), MUTED);
}

fn player(ui: &Ui, row: Rect, game: &Summary, side: Side, context: &Context) {
    let portrait = Rect::from_min_size(row.min, Vec2::splat(FACE));
    if game.role == Role::Study {
        board::disc_on_square(ui.painter(), portrait.shrink(1.5), side, &context.palette);
    } else {
        Face::of_participant(&game.participants[side]).paint(ui.painter(), portrait);
        let centre = portrait.lerp_inside(vec2(0.92, 0.8));
        ui.painter().circle_filled(centre, 6.0, BRASS);
        board::disc(ui.painter(), centre, 5.0, side, &context.palette);
    }
    let mut room = row.with_min_x(portrait.right() + 9.0);
    let has_won = game.result == Some(Outcome::Win(side));
    if has_won {
        let crown = Rect::from_center_size(room.left_center() + vec2(9.0, 0.0), Vec2::splat(19.0));
        Icon::Crown.paint(ui.painter(), crown, GOLD);
        room = room.with_min_x(crown.right() + 4.0);
    }
    let name = words(ui, &context.roster.name_of_participant(&game.participants[side]));
    elided(ui, room, &name, if has_won { theme::bold(15.0) } else { theme::text(15.0) }, CREAM);
}

fn details_of(game: &Summary) -> impl Iterator<Item = Phrase> {
    let (rules, ui) = (game.last_position.rules(), ui_of(game.last_position.kind()));
    let role = match game.role {
        Role::Practice(_) => Some(say!("my-games-practice")),
        Role::Friend(_) => Some(say!("online-short")),
        Role::Study if game.result.is_some() => Some(say!("my-games-study")),
        Role::Contest(_) | Role::Study | Role::Exercise => None,
    };
    let length = (game.plies > 0).then(|| ui.length_text(game.plies));
    let remark = (!game.remark.is_empty()).then(|| say!("verbatim", text = game.remark.clone()));
    [Some(ui.title(rules)), role, length, remark].into_iter().flatten()
}
