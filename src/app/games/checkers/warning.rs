//! Accepts checkers moves, and asks a beginner first about one that loses a piece for nothing.

use bevy::prelude::*;
use shashki_game::{Intent, Move, Position};
use shashki_learn::gives_a_piece_away;
use shashki_words::say;

use crate::app::base::settings::Settings;
use crate::app::games::move_gate::MoveGate;
use crate::app::session::Proposal;

pub fn accept_moves(
    mut proposals: MessageReader<Proposal>,
    mut gate: MoveGate,
    settings: Res<Settings>,
) {
    for Proposal { intent, by } in proposals.read() {
        let (Intent::Move(Move::Checkers(chosen)), Position::Checkers(standing)) =
            (intent, *gate.session.shown_position())
        else {
            continue;
        };
        let is_warned = settings.warn_of_losses
            && by.is_local()
            && gate.session.is_live()
            && gate.session.allows_help();
        if is_warned && gives_a_piece_away(&standing.position, chosen) {
            let replies = standing.position.after(chosen).moves();
            let reply = replies.iter().max_by_key(|reply| reply.captures().len());
            let reply = reply.map(ToString::to_string).unwrap_or_default();
            gate.ask_first(say!("ask-give-away", reply = reply), Move::Checkers(chosen.clone()));
        } else {
            gate.play(Move::Checkers(chosen.clone()));
        }
    }
}
