//! Checkers in the window.

mod board;
mod options;
mod summary;
mod warning;

use bevy::prelude::*;
use shashki_game::{Intent, Kind, Level, Move, Position, Rules, Step};
use shashki_rules::board::{BySide, Square};
use shashki_rules::checkers::{self, Variety};
use shashki_words::{Phrase, say};

use super::{Aids, Form, GameSummary, GameUi, MoveRows};
use crate::app::base::settings::NewGame;
use crate::app::base::{Phase, Playing};
use crate::app::input::{self, SquareGame};
use crate::app::scene::{Animator, Arrangement, Grid, SquareNumbers, space};
use crate::app::session::{OpenGame, Played};
use crate::app::ui::art::board::Illustration;

pub struct CheckersPlugin;

impl Plugin for CheckersPlugin {
    fn build(&self, app: &mut App) {
        let systems = (
            warning::accept_moves.in_set(Phase::Referee),
            board::mark_last_move.in_set(Phase::Animate),
        );
        app.add_plugins(input::plugin_for::<checkers::Position>)
            .add_systems(Update, systems.distributive_run_if(in_state(Playing(Kind::Checkers))));
    }
}

impl GameUi for CheckersPlugin {
    fn name(&self) -> Phrase {
        say!("name-checkers")
    }

    fn variety_name(&self, rules: Rules) -> Option<Phrase> {
        match rules {
            Rules::Checkers(variety) if variety != Variety::default() => Some(variety.title()),
            _ => None,
        }
    }

    fn varieties(&self) -> Vec<(Rules, Phrase)> {
        Variety::ALL.iter().map(|&variety| (Rules::Checkers(variety), variety.title())).collect()
    }

    fn blurb(&self) -> Phrase {
        say!("blurb-checkers")
    }

    fn opponents_style(&self, level: Level, name: Phrase) -> Phrase {
        say!("style-checkers", level = u8::from(level), name = name)
    }

    fn illustration(&self) -> Illustration {
        Illustration {
            discs: BySide {
                white: &[(0.0, 0.0), (2.0, 0.0)],
                black: &[(1.0, 1.0), (3.0, 1.0), (1.0, 3.0), (3.0, 3.0)],
            },
            jumps: &[(0.0, 0.0), (2.0, 2.0), (4.0, 0.0)],
            streaks: &[],
        }
    }

    fn options(&self, form: &mut dyn Form, choices: &mut NewGame) {
        options::varieties(form, &mut choices.variety);
    }

    fn aids(&self) -> Option<Aids> {
        let summary = |choices: &NewGame| (choices.odds != default()).then(|| say!("odds-short"));
        Some(Aids { show: options::aids, summary })
    }

    fn start(&self, choices: &NewGame) -> Position {
        checkers::Position::start_at_odds(choices.variety, choices.odds).into()
    }

    fn describe(&self, rules: Rules) -> Vec<Phrase> {
        let Rules::Checkers(variety) = rules else { return Vec::new() };
        vec![variety.differences()]
    }

    fn easy_choices(&self, choices: NewGame) -> NewGame {
        choices
    }

    fn board(&self, rules: Rules) -> (Grid, SquareNumbers) {
        let Rules::Checkers(variety) = rules else { return default() };
        board::squares(variety)
    }

    fn arrangement(&self, position: &Position) -> Arrangement {
        let Some(position) = checkers::Position::of(position) else { return default() };
        board::arrangement(position.variety(), position.pieces())
    }

    fn animate(&self, played: &Played, entered: &[Square], animator: &mut Animator) {
        if let (Position::Checkers(before), Step::Move(Move::Checkers(played))) =
            (&played.before, &played.step)
        {
            board::animate(&before.position, played, entered, animator);
        }
    }

    fn arrow(&self, _: &Position, intent: &Intent) -> Option<Vec<Vec2>> {
        let Intent::Move(Move::Checkers(best)) = intent else { return None };
        Some(best.route().iter().copied().map(space::centre_of).collect())
    }

    fn summary(&self, open: &OpenGame) -> GameSummary {
        let Position::Checkers(standing) = open.shown_position() else { return default() };
        let summary = summary::of(standing, open.shown_ending().is_some());
        GameSummary { favoured: summary::favoured(open), ..summary }
    }

    fn move_text(&self, before: &Position, played: &Move, is_short: bool) -> Phrase {
        let text = match (checkers::Position::of(before), played) {
            (Some(before), Move::Checkers(played)) if is_short => before.short_text(played),
            (Some(before), Move::Checkers(played)) if played.route().len() > 4 => {
                before.pdn_text(played)
            }
            _ => played.to_string(),
        };
        say!("verbatim", text = text)
    }

    fn spoken_move(&self, _: &Position, played: &Move) -> Phrase {
        let Move::Checkers(played) = played else { return say!("pass") };
        let name = |square: Square| played.variety().name_of(square).to_string();
        say!(
            "spoken-checkers-move",
            from = name(played.from()),
            to = name(played.to()),
            count = played.captures().len(),
            taken = Vec::from_iter(played.captures().iter().copied().map(name)).join(", "),
            crowns = u8::from(played.crowned_at().is_some())
        )
    }

    fn hint_text(&self, intent: &Intent) -> Phrase {
        say!("hint-move", text = intent.to_string())
    }

    fn move_rows(&self) -> MoveRows {
        MoveRows::Pairs
    }

    fn typing_help(&self, rules: Rules) -> Phrase {
        let moves = rules.start().moves();
        say!("type-checkers", example = moves[moves.len() / 2].to_string())
    }
}
