//! Over the board in a game with a friend: whether they are there, the score, sayings and offers.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::{DetectChangesMut, Local, Res, ResMut, State};
use shashki_online::{ChatPhrase, Command, Obstacle, Offer};
use web_time::Instant;

use crate::app::base::{Dialog, Question, Redraw, Screen};
use crate::app::play::friend::{Friends, Link, Speech};
use crate::app::scene::BoardMargins;
use crate::app::screens::lobby::LobbyRequest;
use crate::app::session::{Session, TellFriend};
use crate::app::ui::OverBoard;
use crate::app::ui::prelude::*;

const WIDTH: f32 = 236.0;
const MARGIN: f32 = 6.0;

#[derive(SystemParam)]
pub struct FriendCards<'w, 's> {
    friends: Res<'w, Friends>,
    session: Res<'w, Session>,
    shows_sayings: Local<'s, bool>,
}

impl FriendCards<'_, '_> {
    pub fn show(&mut self, ui: &Ui, finale: Option<Rect>, outbox: &mut Outbox) {
        let Some(link) = link_on_screen(&self.friends, &self.session) else {
            return;
        };
        // The board leaves its far corners free. In an upright window it leaves a strip below it
        // and one above. No card lies over the panel, which has the clocks.
        let room = ui.max_rect().shrink(MARGIN);
        let area = |name: &'static str, corner| {
            egui::Area::new(name.into()).fixed_pos(corner).fade_in(false)
        };
        let is_upright = widgets::is_upright(ui);
        let strip = room.with_min_y(room.bottom() - FINGER);
        if is_upright && finale.is_none_or(|card| !card.intersects(strip)) {
            area("friend's sign", strip.min).show(ui.ctx(), |ui| {
                ui.set_width(room.width());
                *self.shows_sayings ^= sign(ui, link, *self.shows_sayings);
            });
        }
        area("friend", room.left_top()).show(ui.ctx(), |ui| {
            ui.set_width(if is_upright { room.width() } else { WIDTH });
            if !is_upright {
                *self.shows_sayings ^= sign(ui, link, *self.shows_sayings);
            }
            if let Some(error) = &link.error {
                let retry = LobbyRequest::Retry(link.view.series.clone());
                return tell(
                    ui,
                    &error.phrase(),
                    ALERT,
                    Some((say!("online-retry"), retry)),
                    outbox,
                );
            }
            offers(ui, link, outbox);
            absence(ui, link, outbox);
            speech(ui, self.friends.speech);
            if *self.shows_sayings && link.view.is_connected {
                *self.shows_sayings =
                    !theme::frame(PANEL, 0.0).show(ui, |ui| sayings(ui, outbox)).inner;
            }
        });
    }
}

/// A lesson borrows the table, and hides the friend's game meanwhile.
fn link_on_screen<'a>(friends: &'a Friends, session: &Session) -> Option<&'a Link> {
    friends.at_table().filter(|_| !session.is_lesson())
}

/// In an upright window the board moves up, so that the sign does not cover the nearest pieces.
pub fn make_room_for_sign(
    mut over_board: OverBoard,
    friends: Res<Friends>,
    session: Res<Session>,
    screen: Res<State<Screen>>,
    mut margins: ResMut<BoardMargins>,
    mut redraw: ResMut<Redraw>,
) {
    let has_sign = *screen.get() == Screen::Play && link_on_screen(&friends, &session).is_some();
    let mut wanted = BoardMargins::default();
    if let Some(ui) = over_board.ui("room for the sign")
        && has_sign
        && widgets::is_upright(&ui)
    {
        let room = ui.max_rect().size() * ui.ctx().zoom_factor();
        let below = ((FINGER + 2.0 * MARGIN) * ui.ctx().zoom_factor()).min(room.y / 2.0);
        // What height is left over goes to the offers.
        wanted = BoardMargins { above: (room.y - below - room.x).max(0.0), below };
    }
    if margins.set_if_neq(wanted) {
        redraw.request();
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
    let say = Button::icon(Icon::Speech, say!("online-say")).toggle(shows_sayings);
    say.enabled(link.view.is_connected).clicked(ui, button)
}

fn speech(ui: &mut Ui, speech: Option<Speech>) {
    let Some(speech) = speech else { return };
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
    match (link.view.friends_offer, link.view.own_offer) {
        (Some(Offer::NewGame), _) => {}
        (Some(offer), _) => {
            let answers = [(say!("online-decline"), false), (say!("online-accept"), true)];
            // Each offer has buttons of its own, so that a press on one cannot end on another.
            let buttons = answers.map(|(label, accepts)| {
                Button::new(label).key((offer as u8, accepts)).primary(accepts)
            });
            let Some(accepts) = ask(ui, &offer.question(), buttons) else { return };
            let answer = Command::Answer { offer, accepts };
            if offer == Offer::Draw && accepts {
                confirm(say!("online-ask-accept-draw"), say!("accept-draw"), answer, outbox);
            } else {
                outbox.send(TellFriend(answer));
            }
        }
        (None, Some(offer)) => {
            let text = match offer {
                Offer::Draw => say!("online-offered-draw"),
                Offer::Takeback => say!("online-offered-takeback"),
                Offer::Rematch => say!("online-offered-rematch"),
                Offer::NewGame => say!("online-offered-new-game"),
            };
            tell(ui, &text, MUTED, None, outbox);
        }
        (None, None) => {}
    }
}

fn absence(ui: &mut Ui, link: &Link, outbox: &mut Outbox) {
    let view = &link.view;
    let is_live = view.game.as_ref().is_some_and(|game| game.is_in_progress());
    let text = match link.claim_in() {
        _ if view.is_claimed => Some(say!("online-claimed")),
        Some(Duration::ZERO) => {
            let claims = [say!("online-claim-draw"), say!("online-claim-win")];
            if let Some(wins) = ask(ui, &say!("online-can-claim"), claims.clone().map(Button::new))
            {
                let yes = claims[usize::from(wins)].clone();
                confirm(say!("online-ask-claim"), yes, Command::Claim { wins }, outbox);
            }
            None
        }
        Some(wait) => {
            ui.ctx().request_repaint_after(Duration::from_nanos(wait.subsec_nanos().into()));
            Some(say!("online-claim-in", seconds = wait.as_secs() as u32 + 1))
        }
        None if !view.is_connected && view.pending_flick.is_some() => {
            Some(say!("online-flick-waits"))
        }
        None => {
            (is_live && !view.is_connected && link.obstacle.is_none()).then(|| say!("online-away"))
        }
    };
    if let Some(text) = text {
        tell(ui, &text, CREAM, None, outbox);
    }
    if let Some(obstacle) = &link.obstacle {
        let button = match obstacle {
            Obstacle::NeedsConsent(_) => {
                Some((say!("online-connect"), LobbyRequest::Consent(view.series.clone())))
            }
            Obstacle::AddressChanged => Some((say!("lobby-copy"), LobbyRequest::CopyInvitation)),
            _ => None,
        };
        tell(ui, &obstacle.phrase(), ALERT, button, outbox);
    }
}

fn tell(
    ui: &mut Ui,
    text: &Phrase,
    ink: Color32,
    button: Option<(Phrase, LobbyRequest)>,
    outbox: &mut Outbox,
) {
    card(ui, PANEL, |ui| {
        paragraph(ui, text, theme::text(14.0), ink);
        if let Some((label, request)) = button {
            outbox.wide_button(ui, FINGER, Button::new(label), request);
        }
    });
}

/// Returns whether the answer that is clicked is the second.
fn ask(ui: &mut Ui, question: &Phrase, [first, second]: [Button; 2]) -> Option<bool> {
    let mut answer = None;
    card(ui, PANEL, |ui| {
        paragraph(ui, question, theme::bold(15.0), CREAM);
        answer = widgets::tiles(ui, FINGER, 2, vec![(first, false), (second, true)]);
    });
    answer
}

/// Whatever ends the game takes a second tap, in another place.
fn confirm(question: Phrase, yes: Phrase, command: Command, outbox: &mut Outbox) {
    let question = Question::new(question).answer(yes, TellFriend(command));
    outbox.queue(|world| *world.resource_mut::<Dialog>() = Dialog::Ask(question));
}
