//! The panel of pictures, for those who cannot read, and the strip that is left of a folded panel.

use bevy_egui::egui::StrokeKind;
use shashki_rules::board::{Outcome, Side};

use super::players::Players;
use super::status::Status;
use crate::app::base::Action;
use crate::app::screens::navigation::Navigate;
use crate::app::session::Session;
use crate::app::ui::prelude::*;

pub const SIZE: Vec2 = vec2(270.0, 270.0);
pub const FOLDED_SIZE: Vec2 = vec2(92.0, 66.0);
const BUTTON: f32 = 76.0;
const TALLEST_CARD: f32 = 220.0;

pub fn show(
    ui: &mut Ui,
    session: &Session,
    players: &Players,
    status: &Status,
    outbox: &mut Outbox,
) {
    let (ui, footer) = &mut widgets::split_footer(ui, BUTTON);
    let has_words =
        status.way_on().is_some() || status.unpictured_notice().is_some() || status.is_typing();
    let room = ui.available_size() - vec2(0.0, if has_words { TARGET + GAP } else { 0.0 });
    let is_row = room.x > 1.4 * room.y;
    let height = if is_row { room.y } else { (room.y - GAP) / 2.0 };
    let cards = widgets::cells_or_strips(ui, is_row, height.min(TALLEST_CARD), &[1.0; 2]);
    for (side, card) in players.sides().into_iter().zip(cards) {
        turn_card(ui, card, session, players, side);
    }
    match (status.way_on(), status.unpictured_notice()) {
        (Some((label, action)), _) => {
            outbox.wide_button(ui, TARGET, Button::icon(Icon::Play, label).primary(true), action);
        }
        (None, Some(text)) => {
            widgets::scrolling(ui, "notice", |ui| paragraph(ui, text, theme::text(13.0), ALERT))
        }
        (None, None) => status.show_typed(ui),
    }

    let button = |icon, label| Button::icon(icon, label).captioned();
    let middle = if session.game().is_finished() {
        button(Icon::Again, say!("rematch")).primary(true).sends(Navigate::Rematch)
    } else {
        button(Icon::Hint, say!("hint")).enabled(session.can_ask_for_hint()).sends(Action::Hint)
    };
    let undo = button(Icon::Undo, say!("undo")).enabled(session.can_undo()).sends(Action::Undo);
    outbox.buttons(
        footer,
        BUTTON,
        [undo, middle, button(Icon::Home, say!("menu")).sends(Navigate::Title)],
    );
}

/// The side to move is large and lit, and the winner wears a crown.
fn turn_card(ui: &Ui, card: Rect, session: &Session, players: &Players, side: Side) {
    let has_won = session.shown_ending().is_some_and(|ending| ending.outcome == Outcome::Win(side));
    let is_lit = players.is_to_move(side);
    let (fill, edge) = if is_lit {
        (RAISED.lerp_to_gamma(BRASS, 0.2), Stroke::new(4.0, GOLD))
    } else {
        (WELL, Stroke::NONE)
    };
    ui.painter().rect(card, 14.0, fill, edge, StrokeKind::Inside);
    let has_clock = players.clock(side).is_some();
    let (picture, caption) =
        card.shrink(8.0).split_top_bottom_at_y(card.bottom() - if has_clock { 46.0 } else { 32.0 });
    let (taken, picture) = picture.split_top_bottom_at_y(picture.top() + 14.0);
    players.taken_by(ui, taken.expand2(vec2(0.0, 1.0)), side);
    // The disc stands out to the right of the face.
    let size = picture.height().min(0.72 * picture.width()) * if is_lit { 1.0 } else { 0.66 };
    let portrait = square(picture.center(), size);
    players.portrait(ui, portrait, side);
    if has_won {
        Icon::Crown.paint(ui.painter(), square(portrait.center_top(), 0.55 * size), GOLD);
    }
    if has_clock {
        return players.show_clock(ui, caption, Align2::CENTER_CENTER, side);
    }
    let is_yours = is_lit && session.game().seating().own_side() == Some(side);
    let text = if is_yours { say!("turn-yours") } else { players.name(side) };
    Label::new(&text, theme::bold(15.0), CREAM).centred_or_elided(ui, caption);
}

/// Whose turn it is, the clocks, and the button that unfolds the panel.
pub fn show_folded(ui: &mut Ui, players: &Players) -> bool {
    let is_row = ui.available_width() > ui.available_height();
    let (button, cards) = if is_row {
        let cells = widgets::cells(ui, ui.available_height(), &[1.0, 1.0, 0.8]);
        (cells[2], [cells[0], cells[1]])
    } else {
        let button = widgets::strip(ui, TARGET);
        (button, [(); 2].map(|()| widgets::strip(ui, 84.0)))
    };
    for (side, card) in players.sides().into_iter().zip(cards) {
        if players.is_to_move(side) {
            widgets::plate(ui, card, RAISED, Stroke::new(2.0, BRASS));
        }
        let portrait = Rect::from_min_size(card.min + vec2(8.0, 4.0), Vec2::splat(42.0));
        players.portrait(ui, portrait, side);
        let clock = if is_row {
            card.with_min_x(portrait.right() + 6.0)
        } else {
            card.with_min_y(portrait.bottom())
        };
        players.show_clock(ui, clock.shrink2(vec2(3.0, 0.0)), Align2::CENTER_CENTER, side);
    }
    Button::icon(Icon::Unfold, say!("unfold")).clicked(ui, button)
}
