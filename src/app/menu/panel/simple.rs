//! The panel of pictures, for those who cannot read, and the strip that is left of a folded panel.

use bevy_egui::egui::{Align2, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};
use shashki_rules::board::{Outcome, Side};
use shashki_words::say;

use super::players::Players;
use super::status::Status;
use crate::app::base::Action;
use crate::app::screens::navigation::Navigate;
use crate::app::session::Session;
use crate::app::ui::art::Icon;
use crate::app::ui::outbox::Outbox;
use crate::app::ui::theme::{self, ALERT, BRASS, CREAM, GAP, GOLD, RAISED, WELL};
use crate::app::ui::widgets::{self, Button, line, paragraph, words};

pub const WIDTH: f32 = 170.0;
pub const FOLDED_WIDTH: f32 = 92.0;
const BUTTON: f32 = 80.0;

pub fn show(
    ui: &mut Ui,
    session: &Session,
    players: &Players,
    status: &Status,
    outbox: &mut Outbox,
) {
    let is_upright = widgets::is_upright(ui);
    let (ui, foot) =
        &mut widgets::foot(ui, if is_upright { BUTTON } else { 3.0 * BUTTON + 2.0 * GAP });
    let cards = if is_upright {
        widgets::cells(ui, (ui.available_height() - 50.0).min(170.0), &[1.0; 2])
    } else {
        let height = ((ui.available_height() - 56.0) / 2.0).min(170.0);
        [(); 2].map(|()| widgets::cells(ui, height, &[1.0])[0]).into()
    };
    for (side, card) in players.sides().into_iter().zip(cards) {
        turn_card(ui, card, session, players, side);
    }
    match (status.way_on(), status.unpictured_notice()) {
        (Some((label, action)), _) => {
            outbox.buttons(
                ui,
                theme::TARGET + 6.0,
                [(Button::icon(Icon::Play, label).lit(true), action)],
            );
        }
        (None, Some(text)) => {
            widgets::scrolling(ui, "notice", |ui| paragraph(ui, text, theme::text(13.0), ALERT))
        }
        (None, None) => {}
    }

    let cells = if is_upright {
        widgets::cells(foot, BUTTON, &[1.0; 3])
    } else {
        [(); 3].map(|()| widgets::cells(foot, BUTTON, &[1.0])[0]).into()
    };
    let button = |icon, label| Button::icon(icon, label).captioned();
    outbox.button(
        foot,
        cells[0],
        button(Icon::Undo, say!("undo")).enabled(session.can_undo()),
        Action::Undo,
    );
    if session.game().is_finished() {
        outbox.button(foot, cells[1], button(Icon::Again, say!("rematch")), Navigate::Rematch);
    } else {
        outbox.button(
            foot,
            cells[1],
            button(Icon::Hint, say!("hint")).enabled(session.can_ask_for_hint()),
            Action::Hint,
        );
    }
    outbox.button(foot, cells[2], button(Icon::Home, say!("menu")), Navigate::Title);
}

/// The side to move is large and lit, and the winner wears a crown.
fn turn_card(ui: &Ui, card: Rect, session: &Session, players: &Players, side: Side) {
    let has_won = session.shown_ending().is_some_and(|ending| ending.outcome == Outcome::Win(side));
    let is_lit = players.is_to_move(side);
    let (fill, edge) = if is_lit {
        (RAISED.lerp_to_gamma(BRASS, 0.3), Stroke::new(4.0, GOLD))
    } else {
        (WELL, Stroke::NONE)
    };
    ui.painter().rect(card, 14.0, fill, edge, StrokeKind::Inside);
    let has_clock = players.clock(side).is_some();
    let (picture, caption) =
        card.shrink(8.0).split_top_bottom_at_y(card.bottom() - if has_clock { 46.0 } else { 32.0 });
    // The disc stands out to the right of the face.
    let size = picture.height().min(0.8 * picture.width()) * if is_lit { 1.0 } else { 0.66 };
    let portrait = Rect::from_center_size(picture.center(), Vec2::splat(size));
    players.portrait(ui, portrait, side);
    if has_won {
        Icon::Crown.paint(
            ui.painter(),
            Rect::from_center_size(portrait.center_top(), Vec2::splat(0.55 * size)),
            GOLD,
        );
    }
    if has_clock {
        return players.show_clock(ui, caption, Align2::CENTER_CENTER, side);
    }
    let is_yours = is_lit && session.game().seating().own_side() == Some(side);
    let text = words(ui, &if is_yours { say!("turn-yours") } else { players.name(side) });
    line(ui, caption, Align2::CENTER_CENTER, &text, theme::bold(15.0), CREAM);
}

/// Whose turn it is, the clocks, and the button that unfolds the panel.
pub fn show_folded(ui: &mut Ui, players: &Players) -> bool {
    let (button, cards) = if widgets::is_upright(ui) {
        let cells = widgets::cells(ui, ui.available_height(), &[1.0, 1.0, 0.8]);
        (cells[2], [cells[0], cells[1]])
    } else {
        let button = widgets::cells(ui, 44.0, &[1.0])[0];
        (button, [(); 2].map(|()| widgets::cells(ui, 84.0, &[1.0])[0]))
    };
    for (side, card) in players.sides().into_iter().zip(cards) {
        if players.is_to_move(side) {
            ui.painter().rect(
                card,
                theme::ROUNDING,
                RAISED,
                Stroke::new(2.0, BRASS),
                StrokeKind::Inside,
            );
        }
        let portrait = Rect::from_min_size(card.min + vec2(8.0, 4.0), Vec2::splat(42.0));
        players.portrait(ui, portrait, side);
        let clock = if widgets::is_upright(ui) {
            card.with_min_x(portrait.right() + 6.0)
        } else {
            card.with_min_y(portrait.bottom())
        };
        players.show_clock(ui, clock.shrink2(vec2(3.0, 0.0)), Align2::CENTER_CENTER, side);
    }
    Button::icon(Icon::Unfold, say!("unfold")).clicked(ui, button)
}
