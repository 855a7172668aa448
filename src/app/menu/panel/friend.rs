//! The panel's cards in a game with a friend: offers, their absence, and things to say.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::{Res, ResMut};
use shashki_online::{ChatPhrase, Command, Obstacle, Offer};

use crate::app::base::{Dialog, Question};
use crate::app::menu::overlay::sign::{ShowsSayings, link_on_screen};
use crate::app::play::friend::{Friends, Link};
use crate::app::screens::lobby::LobbyRequest;
use crate::app::session::{Session, TellFriend};
use crate::app::ui::prelude::*;

#[derive(SystemParam)]
pub struct FriendCards<'w> {
    friends: Res<'w, Friends>,
    session: Res<'w, Session>,
    shows_sayings: ResMut<'w, ShowsSayings>,
}

impl FriendCards<'_> {
    /// Whether there is any card.
    pub fn has_news(&self) -> bool {
        link_on_screen(&self.friends, &self.session).is_some_and(|link| {
            self.has_question()
                || link.view.own_offer.is_some()
                || link.view.is_claimed
                || link.claim_in().is_some()
                || link.obstacle.is_some()
                || waits_for_absent_friend(link)
        })
    }

    /// Whether one of them waits for the player.
    pub fn has_question(&self) -> bool {
        link_on_screen(&self.friends, &self.session).is_some_and(|link| {
            link.view.friends_offer.is_some_and(|offer| offer != Offer::NewGame)
                || link.claim_in() == Some(Duration::ZERO)
                || link.error.is_some()
                || self.shows_sayings.0
        })
    }

    pub fn show(&mut self, ui: &mut Ui, outbox: &mut Outbox) {
        let Some(link) = link_on_screen(&self.friends, &self.session) else { return };
        if let Some(error) = &link.error {
            let retry = (say!("online-retry"), LobbyRequest::Retry(link.view.series.clone()));
            return tell(ui, &error.phrase(), ALERT, Some(retry), outbox);
        }
        offers(ui, link, outbox);
        absence(ui, link, outbox);
        if self.shows_sayings.0 {
            let sayings = ChatPhrase::ALL.map(|phrase| (Button::new(phrase.phrase()), phrase));
            if let Some(said) = widgets::button_columns(ui, 3, sayings.into()) {
                outbox.send(TellFriend(Command::Say(said)));
                self.shows_sayings.0 = false;
            }
        }
    }
}

fn waits_for_absent_friend(link: &Link) -> bool {
    !link.view.is_connected && link.view.game.as_ref().is_some_and(|game| game.is_in_progress())
}

fn card(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    theme::frame(WELL, 6.0).stroke(Stroke::new(1.0, BRASS)).show(ui, |ui| {
        ui.set_width(ui.available_width());
        contents(ui);
    });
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
            // It changes every second, so it is not announced.
            let text = say!("online-claim-in", seconds = wait.as_secs() as u32 + 1);
            card(ui, |ui| paragraph(ui, &text, theme::text(14.0), CREAM));
            None
        }
        None if !view.is_connected && view.pending_flick.is_some() => {
            Some(say!("online-flick-waits"))
        }
        None => {
            (waits_for_absent_friend(link) && link.obstacle.is_none()).then(|| say!("online-away"))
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
    card(ui, |ui| {
        news(ui, text, theme::text(14.0), ink);
        if let Some((label, request)) = button {
            outbox.wide_button(ui, TARGET, Button::new(label), request);
        }
    });
}

/// Returns whether the answer that is clicked is the second.
fn ask(ui: &mut Ui, question: &Phrase, [first, second]: [Button; 2]) -> Option<bool> {
    let mut answer = None;
    card(ui, |ui| {
        news(ui, question, theme::bold(15.0), CREAM);
        answer = widgets::button_columns(ui, 2, vec![(first, false), (second, true)]);
    });
    answer
}

/// Whatever ends the game takes a second tap, in another place.
fn confirm(question: Phrase, yes: Phrase, command: Command, outbox: &mut Outbox) {
    let question = Question::new(question).answer(yes, TellFriend(command));
    outbox.queue(|world| *world.resource_mut::<Dialog>() = Dialog::Ask(question));
}
