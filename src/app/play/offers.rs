//! Resigning, and offering a draw.

use bevy::prelude::*;

use crate::app::base::{Action, Dialog, Notice, Phase};
use crate::app::session::{Request, Session, TellFriend};
use crate::game::{Player, Seating, Step, computer};
use crate::online::{Command, Offer};
use crate::words::say;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, answer.run_if(on_message::<Action>).in_set(Phase::Decide));
}

fn answer(
    mut actions: MessageReader<Action>,
    session: Res<Session>,
    (mut dialog, mut notice): (ResMut<Dialog>, ResMut<Notice>),
    (mut requests, mut friend): (MessageWriter<Request>, MessageWriter<TellFriend>),
) {
    let (game, side) = (session.game(), session.acting_side());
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
                if computer::accepts_draw(game, !side) {
                    requests.write(Request::Take(Step::AgreeDraw));
                } else {
                    *notice = say!("draw-declined").into();
                }
            }
            (Action::OfferDraw, Seating::OneSide { opponent: Player::Remote, .. }) => {
                friend.write(TellFriend(Command::Offer(Offer::Draw)));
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
