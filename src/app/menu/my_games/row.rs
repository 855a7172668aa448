//! One saved game's row: its board, its players with a crown on the winner, and when it was played.

use jiff::Zoned;
use shashki_game::Role;
use shashki_learn::Roster;
use shashki_rules::board::{Outcome, Side};

use super::when;
use crate::app::games::ui_of;
use crate::app::play::saves::{SavedGame, Summary};
use crate::app::scene::render::Palette;
use crate::app::ui::prelude::*;

pub const HEIGHT: f32 = 86.0;
const FACE: f32 = 25.0;

pub struct Context<'a> {
    pub roster: &'a Roster,
    pub palette: Palette,
    pub now: Zoned,
}

/// `is_ticked` is `None` unless games are being selected.
pub fn paint(ui: &Ui, row: Rect, saved: &SavedGame, is_ticked: Option<bool>, context: &Context) {
    let inside = row.shrink(5.0);
    let picture = Rect::from_min_size(inside.min, Vec2::splat(inside.height()));
    let text = inside.with_min_x(picture.right() + 8.0).with_max_x(inside.right() - 3.0);
    match &saved.summary {
        Ok(game) => {
            let position = &game.last_position;
            let game_ui = ui_of(position.kind());
            let (grid, _) = game_ui.board(position.rules());
            let pieces = game_ui.arrangement(position);
            board::thumbnail(ui.painter(), picture, grid, &pieces, &context.palette);
            paint_game(ui, text, saved, game, context);
        }
        Err(why) => Label::new(why, theme::text(13.0), ALERT).left(ui, text),
    }
    if let Some(is_ticked) = is_ticked {
        let square = Rect::from_min_size(picture.min, Vec2::splat(26.0));
        widgets::tick(ui, square, is_ticked, CREAM);
        if is_ticked {
            widgets::plate(ui, row, Color32::TRANSPARENT, Stroke::new(2.0, BRASS));
        }
    }
}

fn paint_game(ui: &Ui, room: Rect, saved: &SavedGame, game: &Summary, context: &Context) {
    let (players, details) = room.split_top_bottom_at_y(room.top() + 2.0 * (FACE + 1.0));
    let time = match saved.deletion {
        Some(deletion) => say!("deleted-days-left", days = deletion.days_left()),
        None => when::phrase(saved.written, &context.now),
    };
    let (state, colour) = match (game.result, &game.role) {
        (Some(result), _) => (result.phrase(), BRASS),
        (None, Role::Study) => (say!("my-games-study"), MUTED),
        (None, _) => (say!("no-result"), MUTED),
    };
    let width = |text| widgets::text_width(ui, translate(ui, text), theme::text(13.0));
    let column = width(&time).max(width(&state)) + GAP;
    let (names, right) = players.split_left_right_at_x(players.right() - column);
    let lines: [Rect; 2] = names.split_top_bottom_at_fraction(0.5).into();
    for (side, row) in Side::BOTH.into_iter().zip(lines) {
        player(ui, row, game, side, context);
    }
    let (above, below) = right.split_top_bottom_at_fraction(0.5);
    Label::new(&time, theme::text(13.0), MUTED).right(ui, above);
    Label::new(&state, theme::text(14.0), colour).right(ui, below);
    let parts: Vec<_> = details_of(game).map(|part| translate(ui, &part)).collect();
    Label::new(parts.join("  ·  "), theme::text(13.0), MUTED).elided(ui, details);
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
        let crown = square(room.left_center() + vec2(9.0, 0.0), 19.0);
        Icon::Crown.paint(ui.painter(), crown, GOLD);
        room = room.with_min_x(crown.right() + 4.0);
    }
    let name = context.roster.name_of_participant(&game.participants[side]);
    let font = if has_won { theme::bold } else { theme::text };
    Label::new(&name, font(15.0), CREAM).elided(ui, room);
}

fn details_of(game: &Summary) -> impl Iterator<Item = Phrase> {
    let rules = game.last_position.rules();
    let ui = ui_of(rules.kind());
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
