//! Corners and Halma in the window.

mod board;
mod countdown;
pub mod marks;
mod options;
pub mod race;
mod summary;

use bevy::prelude::*;
use shashki_game::{Intent, Kind, Level, Move, Position, Rules, Step};
use shashki_rules::board::{BySide, Square};
use shashki_rules::corners;
use shashki_words::{Phrase, say};

use super::move_gate::MoveGate;
use super::{Aids, Form, GameSummary, GameUi, MoveRows};
use crate::app::base::settings::NewGame;
use crate::app::base::{ActiveGame, Phase, Playing};
use crate::app::input::{self, SquareGame};
use crate::app::scene::{Animator, Arrangement, Grid, SquareNumbers, space};
use crate::app::session::{OpenGame, Played, Proposal};
use crate::app::ui::art::board::Illustration;

pub struct CornersPlugin;

impl Plugin for CornersPlugin {
    fn build(&self, app: &mut App) {
        let in_play =
            (accept_moves.in_set(Phase::Referee), board::mark_last_move.in_set(Phase::Animate));
        app.add_plugins((input::plugin_for::<corners::Position>, race::plugin)).add_systems(
            Update,
            (
                in_play.distributive_run_if(in_state(Playing(Kind::Corners))),
                board::mark_houses
                    .run_if(in_state(ActiveGame(Kind::Corners)))
                    .in_set(Phase::Animate),
            ),
        );
    }
}

impl GameUi for CornersPlugin {
    fn name(&self) -> Phrase {
        say!("name-corners")
    }

    fn variety_name(&self, rules: Rules) -> Option<Phrase> {
        matches!(rules, Rules::Corners(rules) if rules.is_halma()).then(|| say!("name-halma"))
    }

    fn varieties(&self) -> Vec<(Rules, Phrase)> {
        Vec::new()
    }

    fn blurb(&self) -> Phrase {
        say!("blurb-corners")
    }

    fn opponents_style(&self, level: Level, name: Phrase) -> Phrase {
        say!("style-corners", level = u8::from(level), name = name)
    }

    fn illustration(&self) -> Illustration {
        Illustration {
            discs: BySide {
                white: &[(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (2.0, 1.0)],
                black: &[(4.0, 3.0), (3.0, 3.0), (4.0, 2.0), (2.0, 3.0)],
            },
            jumps: &[(0.0, 0.0), (2.0, 0.0), (2.0, 2.0)],
            streaks: &[],
        }
    }

    fn options(&self, form: &mut dyn Form, choices: &mut NewGame) {
        options::show(form, &mut choices.corners);
    }

    fn aids(&self) -> Option<Aids> {
        None
    }

    fn start(&self, choices: &NewGame) -> Position {
        Rules::Corners(choices.corners).start()
    }

    fn describe(&self, rules: Rules) -> Vec<Phrase> {
        let Rules::Corners(rules) = rules else { return Vec::new() };
        rules.summary()
    }

    fn easy_choices(&self, mut choices: NewGame) -> NewGame {
        choices.corners.limit = corners::Limit::Off;
        choices
    }

    fn board(&self, rules: Rules) -> (Grid, SquareNumbers) {
        let Rules::Corners(rules) = rules else { return default() };
        (Grid { size: rules.size(), ..default() }, default())
    }

    fn arrangement(&self, position: &Position) -> Arrangement {
        corners::Position::of(position).map(board::arrangement).unwrap_or_default()
    }

    fn animate(&self, played: &Played, _: &[Square], animator: &mut Animator) {
        if let (Position::Corners(before), Step::Move(Move::Corners(played))) =
            (&played.before, &played.step)
        {
            animator.extend(board::hops(&before.route(*played)));
        }
    }

    fn arrow(&self, position: &Position, intent: &Intent) -> Option<Vec<Vec2>> {
        let Intent::Move(Move::Corners(best)) = intent else { return None };
        let route = corners::Position::of(position)?.route(*best);
        Some(route.into_iter().map(space::centre_of).collect())
    }

    fn summary(&self, open: &OpenGame) -> GameSummary {
        summary::of(open)
    }

    fn move_text(&self, _: &Position, played: &Move, _: bool) -> Phrase {
        match played {
            Move::Corners(corners::Move::Pass) => say!("pass"),
            _ => say!("verbatim", text = played.to_string()),
        }
    }

    fn spoken_move(&self, _: &Position, played: &Move) -> Phrase {
        let between = |(from, to): (Square, Square)| say!("spoken-move", from = from, to = to);
        played.ends().map_or(say!("pass"), between)
    }

    fn hint_text(&self, intent: &Intent) -> Phrase {
        say!("hint-move", text = intent.to_string())
    }

    fn move_rows(&self) -> MoveRows {
        MoveRows::Pairs
    }

    fn typing_help(&self, _: Rules) -> Phrase {
        say!("type-corners")
    }
}

/// A person is asked before a move that loses by going home.
fn accept_moves(mut proposals: MessageReader<Proposal>, mut gate: MoveGate) {
    for Proposal { intent, by } in proposals.read() {
        let (Intent::Move(Move::Corners(chosen)), Position::Corners(position)) =
            (intent, gate.session.shown_position())
        else {
            continue;
        };
        if by.is_local() && position.loses_by_going_home(*chosen) {
            gate.ask_first(say!("ask-go-home"), Move::Corners(*chosen));
        } else {
            gate.play(Move::Corners(*chosen));
        }
    }
}
