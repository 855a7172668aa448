//! The sign above the board in a game with a friend: whether they are there, the score, and what
//! has just been said.

use bevy::prelude::{Res, ResMut, Resource};
use web_time::Instant;

use crate::app::play::friend::{Friends, Link, Speech};
use crate::app::session::Session;
use crate::app::ui::OverBoard;
use crate::app::ui::announcements::announce_if_new;
use crate::app::ui::prelude::*;

const SIZE: Vec2 = vec2(420.0, TARGET);

/// Whether the panel offers the things that can be said.
#[derive(Resource, Default)]
pub struct ShowsSayings(pub bool);

/// A lesson borrows the table, and hides the friend's game meanwhile.
pub fn link_on_screen<'a>(friends: &'a Friends, session: &Session) -> Option<&'a Link> {
    friends.at_table().filter(|_| !session.is_lesson())
}

pub fn show(
    mut over_board: OverBoard,
    friends: Res<Friends>,
    session: Res<Session>,
    mut shows_sayings: ResMut<ShowsSayings>,
) {
    let link = link_on_screen(&friends, &session);
    shows_sayings.0 &= link.is_some_and(|link| link.view.is_connected);
    let Some(link) = link else { return };
    let Some((ref mut ui, strip)) = over_board.strip("sign", SIZE) else { return };
    let (plate, button) = strip.split_left_right_at_x(strip.right() - TARGET);
    let plate = plate.with_max_x(plate.right() - GAP);
    match friends.speech.filter(|speech| speech.until > Instant::now()) {
        Some(said) => speech(ui, plate, said),
        None => presence(ui, plate, link),
    }
    let say = Button::icon(Icon::Speech, say!("online-say")).toggle(shows_sayings.0);
    shows_sayings.0 ^= say.enabled(link.view.is_connected).clicked(ui, button);
}

fn presence(ui: &Ui, plate: Rect, link: &Link) {
    ui.painter().rect_filled(plate, 10.0, PANEL);
    let (text, colour, fill) = match (link.view.is_connected, link.view.is_friend_seated) {
        (true, true) => (say!("online-sign-here"), SUCCESS, SUCCESS),
        (true, false) => (say!("online-sign-elsewhere"), BRASS, WELL),
        (false, _) => (say!("online-sign-away"), URGENT, WELL),
    };
    let lamp = plate.left_center() + vec2(16.0, 0.0);
    // The lamp differs in shape too, for those who cannot tell red from green.
    ui.painter().circle(lamp, 6.0, fill, Stroke::new(2.0, colour));
    let inside = Rect::from_min_max(plate.min + vec2(30.0, 3.0), plate.max - vec2(8.0, 3.0));
    let (state, score) = inside.split_left_right_at_x(inside.right() - 62.0);
    Label::new(&text, theme::text(14.0), CREAM).left(ui, state);
    Label::new(link.view.score.to_string(), theme::bold(18.0), BRASS).right(ui, score);
    announce_if_new(ui, &text);
}

fn speech(ui: &Ui, plate: Rect, speech: Speech) {
    ui.ctx().request_repaint_after(speech.until.saturating_duration_since(Instant::now()));
    let (fill, ink) = if speech.is_own { (PANEL, MUTED) } else { (CREAM, WELL) };
    let text = speech.phrase.phrase();
    ui.painter().rect_filled(plate, 10.0, fill);
    Label::new(&text, theme::bold(18.0), ink).centred(ui, plate.shrink(3.0));
    announce_if_new(ui, &text);
}
