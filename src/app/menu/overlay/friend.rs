//! Over the board in a game with a friend: whether they are there, the score, sayings and offers.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::{Local, Res};
use shashki_online::{ChatPhrase, Command, Offer, Score};
use web_time::Instant;

use crate::app::play::friend::{Friend, Link, Reconnect};
use crate::app::session::{Session, TellFriend};
use crate::app::ui::prelude::*;

const WIDTH: f32 = 236.0;
const MARGIN: f32 = 6.0;

#[derive(SystemParam)]
pub struct FriendCards<'w, 's> {
    friend: Res<'w, Friend>,
    session: Res<'w, Session>,
    shows_sayings: Local<'s, bool>,
}

impl FriendCards<'_, '_> {
    pub fn show(&mut self, ui: &Ui, outbox: &mut Outbox) {
        let friend = &*self.friend;
        if self.session.game().remote().is_none()
            || (friend.link.is_none() && friend.error.is_none())
        {
            return;
        }
        // The board leaves its far corners free. In an upright window it leaves a strip below it,
        // and the cards hang from there over the panel, so that they hide no piece.
        let room = ui.max_rect().shrink(MARGIN);
        let (corner, width) = if widgets::is_upright(ui) {
            (room.left_bottom() - vec2(0.0, FINGER), room.width())
        } else {
            (room.left_top(), WIDTH)
        };
        let area = egui::Area::new("friend".into()).fixed_pos(corner);
        area.fade_in(false).show(ui.ctx(), |ui| {
            ui.set_width(width);
            if let Some(error) = &friend.error {
                return card(ui, PANEL, |ui| {
                    paragraph(ui, &error.phrase(), theme::text(14.0), ALERT);
                    outbox.wide_button(ui, FINGER, Button::new(say!("online-retry")), Reconnect);
                });
            }
            let Some(link) = &friend.link else { return };
            *self.shows_sayings ^= sign(ui, link, *self.shows_sayings);
            speech(ui, friend);
            offers(ui, link, outbox);
            absence(ui, link, outbox);
            if *self.shows_sayings && link.view.is_connected {
                *self.shows_sayings =
                    !theme::frame(PANEL, 0.0).show(ui, |ui| sayings(ui, outbox)).inner;
            }
        });
    }
}

fn card(ui: &mut Ui, fill: Color32, contents: impl FnOnce(&mut Ui)) {
    let frame = theme::frame(fill, 8.0).stroke(Stroke::new(1.0, EDGE)).corner_radius(10.0);
    frame.show(ui, |ui| {
        ui.set_width(ui.available_width());
        contents(ui);
    });
}

/// Returns whether its button for the sayings is clicked.
fn sign(ui: &mut Ui, link: &Link, shows_sayings: bool) -> bool {
    let strip = widgets::strip(ui, FINGER);
    let (plate, button) = strip.split_left_right_at_x(strip.right() - FINGER);
    let plate = plate.with_max_x(plate.right() - 4.0);
    ui.painter().rect_filled(plate, 10.0, PANEL);
    let (text, colour, fill) = match link.view.is_connected {
        true => (say!("online-sign-here"), SUCCESS, SUCCESS),
        false => (say!("online-sign-away"), URGENT, WELL),
    };
    let lamp = plate.left_center() + vec2(16.0, 0.0);
    // The lamp differs in shape too, for those who cannot tell red from green.

    ui.painter().circle(lamp, 6.0, fill, Stroke::new(2.0, colour));
    let inside = Rect::from_min_max(plate.min + vec2(30.0, 3.0), plate.max - vec2(8.0, 3.0));
    let (state, score) = inside.split_left_right_at_x(inside.right() - 62.0);
    Label::new(&text, theme::text(14.0), CREAM).left(ui, state);
    Label::new(score_text(link.view.score), theme::bold(18.0), BRASS).right(ui, score);
    let say = Button::icon(Icon::Speech, say!("online-say")).toggle(shows_sayings);
    say.enabled(link.view.is_connected).clicked(ui, button)
}

/// The player's own points come first.
fn score_text(Score { wins, draws, losses }: Score) -> String {
    let points = |won: u32| match (won + draws / 2, draws % 2) {
        (whole, 0) => whole.to_string(),
        (0, _) => "½".to_owned(),
        (whole, _) => format!("{whole}½"),
    };
    format!("{} : {}", points(wins), points(losses))
}

fn speech(ui: &mut Ui, friend: &Friend) {
    let Some(speech) = friend.speech else { return };
    let Some(left) = speech.until.checked_duration_since(Instant::now()) else { return };
    ui.ctx().request_repaint_after(left);
    let (fill, ink) = if speech.is_own { (PANEL, MUTED) } else { (CREAM, WELL) };
    card(ui, fill, |ui| paragraph(ui, &speech.phrase.phrase(), theme::bold(18.0), ink));
}

/// Returns whether one is said.
fn sayings(ui: &mut Ui, outbox: &mut Outbox) -> bool {
    let tiles = ChatPhrase::ALL.map(|phrase| (Button::new(phrase.phrase()), phrase));
    let said = widgets::tiles(ui, 38.0, 2, tiles.into());
    said.map(|phrase| outbox.send(TellFriend(Command::Say(phrase)))).is_some()
}

fn offers(ui: &mut Ui, link: &Link, outbox: &mut Outbox) {
    if let Some(offer) = link.view.friends_offer {
        let question = match offer {
            Offer::Draw => say!("online-offers-draw"),
            Offer::Takeback => say!("online-offers-takeback"),
            Offer::Rematch => say!("online-offers-rematch"),
        };
        let answers = [(say!("online-decline"), false), (say!("online-accept"), true)];
        let answer = |(label, accepts)| {
            (Button::new(label).primary(accepts), Command::Answer { offer, accepts })
        };
        ask(ui, &question, answers.map(answer), outbox);
    } else if let Some(offer) = link.view.own_offer {
        let text = match offer {
            Offer::Draw => say!("online-offered-draw"),
            Offer::Takeback => say!("online-offered-takeback"),
            Offer::Rematch => say!("online-offered-rematch"),
        };
        card(ui, PANEL, |ui| paragraph(ui, &text, theme::text(14.0), MUTED));
    }
}

fn absence(ui: &mut Ui, link: &Link, outbox: &mut Outbox) {
    let text = match link.claim_in() {
        _ if link.view.is_claimed => say!("online-claimed"),
        Some(Duration::ZERO) => {
            let claims = [(say!("online-claim-draw"), false), (say!("online-claim-win"), true)];
            let buttons = claims.map(|(label, wins)| (Button::new(label), Command::Claim { wins }));
            return ask(ui, &say!("online-can-claim"), buttons, outbox);
        }
        Some(wait) => {
            ui.ctx().request_repaint_after(Duration::from_nanos(wait.subsec_nanos().into()));
            say!("online-claim-in", seconds = wait.as_secs() as u32 + 1)
        }
        None if link.view.is_connected
            || link.view.game.as_ref().is_none_or(|game| !game.is_in_progress()) =>
        {
            return;
        }
        None => say!("online-away"),
    };
    card(ui, PANEL, |ui| paragraph(ui, &text, theme::text(14.0), CREAM));
}

fn ask(ui: &mut Ui, question: &Phrase, answers: [(Button, Command); 2], outbox: &mut Outbox) {
    card(ui, PANEL, |ui| {
        paragraph(ui, question, theme::bold(15.0), CREAM);
        outbox.buttons(ui, FINGER, answers.map(|(button, command)| (button, TellFriend(command))));
    });
}
