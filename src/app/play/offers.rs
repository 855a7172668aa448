//! Resigning and offering a draw, by a person or by the computer.

use bevy::prelude::*;
use shashki_game::{Player, Seating, Step};
use shashki_online::{Command, Offer};
use shashki_service::ConsiderDraw;
use shashki_words::say;

use crate::app::base::{Action, Dialog, EngineCall, EngineService, Notice, Phase, Question};
use crate::app::session::{Change, Request, Session, TellFriend};

pub(super) fn plugin(app: &mut App) {
    let systems = (
        (handle_actions.run_if(on_message::<Action>), receive_answer).in_set(Phase::Decide),
        (withdraw, forget_computers_offers).run_if(on_message::<Change>).in_set(Phase::Show),
    );
    app.init_resource::<DrawOffer>()
        .init_resource::<ComputersOffers>()
        .add_systems(Update, systems);
}

/// A draw that the computer is thinking over.
#[derive(Resource, Default)]
pub struct DrawOffer(Option<EngineCall<ConsiderDraw>>);

impl DrawOffer {
    pub fn is_open(&self) -> bool {
        self.0.is_some()
    }
}

/// What the computer has offered in the open game. It does not ask twice.
#[derive(Resource, Default)]
pub struct ComputersOffers(Vec<shashki_engines::Offer>);

impl ComputersOffers {
    /// The question to put, if it is new and there is a person to answer it.
    pub fn make(&mut self, offer: shashki_engines::Offer, session: &Session) -> Option<Dialog> {
        let Seating::OneSide { side, opponent: Player::Computer(level) } = session.game().seating()
        else {
            return None;
        };
        if !session.is_live() || self.0.contains(&offer) {
            return None;
        }
        self.0.push(offer);
        let name = say!("level-name", level = u8::from(level));
        let (question, yes, step) = match offer {
            shashki_engines::Offer::Draw => {
                (say!("computer-offers-draw", name = name), say!("accept-draw"), Step::AgreeDraw)
            }
            shashki_engines::Offer::Resignation => (
                say!("computer-offers-resignation", name = name),
                say!("accept-win"),
                Step::Resign(!side),
            ),
        };
        Some(Dialog::Confirm { question, yes, step })
    }
}

fn withdraw(mut offer: ResMut<DrawOffer>) {
    offer.0 = None;
}

fn forget_computers_offers(mut changes: MessageReader<Change>, mut made: ResMut<ComputersOffers>) {
    if changes.read().any(|change| matches!(change, Change::Opened)) {
        made.0.clear();
    }
}

fn receive_answer(
    mut offer: ResMut<DrawOffer>,
    mut notice: ResMut<Notice>,
    mut requests: MessageWriter<Request>,
) {
    let Some(&accepts) = offer.0.as_ref().and_then(|call| call.output()) else { return };
    offer.0 = None;
    if accepts {
        requests.write(Request::Take(Step::AgreeDraw));
    } else {
        *notice = say!("draw-declined").into();
    }
}

fn handle_actions(
    mut actions: MessageReader<Action>,
    session: Res<Session>,
    engines: Res<EngineService>,
    mut dialog: ResMut<Dialog>,
    mut offer: ResMut<DrawOffer>,
) {
    let game = session.game();
    let side = session.acting_side();
    for action in actions.read() {
        match (action, game.seating()) {
            _ if !session.is_live() => {}
            (_, Seating::Watching) => {}
            (Action::Resign, _) => {
                let question = say!("ask-resign", side = side);
                *dialog =
                    Dialog::Confirm { question, yes: say!("resign"), step: Step::Resign(side) };
            }
            (Action::OfferDraw, Seating::OneSide { opponent: Player::Computer(_), .. }) => {
                offer.0 = Some(engines.ask(ConsiderDraw, game));
            }
            (Action::OfferDraw, Seating::OneSide { opponent: Player::Remote, .. }) => {
                let question = Question::new(say!("online-ask-offer-draw"));
                let offer = TellFriend(Command::Offer(Offer::Draw));
                *dialog = Dialog::Ask(question.answer(say!("offer-draw"), offer));
            }
            (Action::OfferDraw, Seating::BothSides) => {
                let question = say!("ask-draw", side = side);
                *dialog =
                    Dialog::Confirm { question, yes: say!("accept-draw"), step: Step::AgreeDraw };
            }
            _ => {}
        }
    }
}
