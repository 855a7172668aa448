//! Chapaev in the window: aiming, the flick in bevy_rapier2d, and the ranks.

pub mod aim;
mod aiming;
mod announcements;
mod banner;
mod board;
mod climax;
pub mod demonstration;
mod effects;
pub mod flight;
mod history;
pub mod marks;
mod options;
pub mod physics;
pub mod pull;
mod replay;
mod shared_aim;
pub mod sounds;
mod summary;
mod tug_of_war;

use bevy::prelude::*;
use history::PastShot;
use shashki_game::{Intent, Kind, Level, Move, Position, Rules};
use shashki_rules::board::{BySide, Square};
use shashki_rules::chapaev::{self, Length};
use shashki_words::{Phrase, say};

use super::{Aids, Form, GameSummary, GameUi, MoveRows};
use crate::app::base::settings::NewGame;
use crate::app::base::{ActiveGame, Phase, Playing};
use crate::app::scene::{Animator, Arrangement, Grid, SquareNumbers};
use crate::app::session::{OpenGame, Played};
use crate::app::ui::art::board::Illustration;

const PLAYING: Playing = Playing(Kind::Chapaev);

pub struct ChapaevPlugin;

impl Plugin for ChapaevPlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins((
            physics::plugin,
            flight::plugin,
            effects::plugin,
            replay::plugin,
            aiming::plugin,
            shared_aim::plugin,
            demonstration::plugin,
            announcements::plugin,
            tug_of_war::plugin,
        ))
        .add_systems(
            Update,
            (board::mark_ranks, board::mark_quota)
                .run_if(in_state(ActiveGame(Kind::Chapaev)))
                .in_set(Phase::Animate),
        );
    }
}

impl GameUi for ChapaevPlugin {
    fn name(&self) -> Phrase {
        say!("name-chapaev")
    }

    fn variety_name(&self, _: Rules) -> Option<Phrase> {
        None
    }

    fn varieties(&self) -> Vec<(Rules, Phrase)> {
        Vec::new()
    }

    fn blurb(&self) -> Phrase {
        say!("blurb-chapaev")
    }

    fn opponents_style(&self, level: Level, name: Phrase) -> Phrase {
        say!("style-chapaev", level = u8::from(level), name = name)
    }

    fn illustration(&self) -> Illustration {
        Illustration {
            discs: BySide {
                white: &[(0.0, 0.0), (3.0, 0.0), (4.0, 0.0), (2.35, 2.0)],
                black: &[(0.0, 3.0), (1.0, 3.0), (4.0, 3.0), (2.85, 2.65)],
            },
            jumps: &[],
            streaks: &[[(0.95, 0.35), (1.75, 1.65)], [(1.5, 0.0), (2.3, 1.3)]],
        }
    }

    fn options(&self, form: &mut dyn Form, choices: &mut NewGame) {
        options::show(form, &mut choices.chapaev);
    }

    fn aids(&self) -> Option<Aids> {
        None
    }

    fn start(&self, choices: &NewGame) -> Position {
        Rules::Chapaev(choices.chapaev).start()
    }

    fn describe(&self, rules: Rules) -> Vec<Phrase> {
        let Rules::Chapaev(rules) = rules else { return Vec::new() };
        options::describe(rules)
    }

    fn easy_choices(&self, choices: NewGame) -> NewGame {
        let steady = BySide::from_fn(|side| !choices.computer[side]);
        let chapaev = chapaev::Rules { length: Length::Round, steady, ..choices.chapaev };
        NewGame { chapaev, ..choices }
    }

    fn board(&self, _: Rules) -> (Grid, SquareNumbers) {
        (Grid { has_margins: true, ..default() }, default())
    }

    fn arrangement(&self, position: &Position) -> Arrangement {
        position_in(position).map(board::arrangement).unwrap_or_default()
    }

    /// The flick itself has been seen by the time that it is a move.
    fn animate(&self, played: &Played, _: &[Square], animator: &mut Animator) {
        if let Some(past) = PastShot::of(&played.before, &played.step) {
            board::show_end_of_round(animator, past.before, &past.shot.rest);
        }
    }

    fn arrow(&self, position: &Position, intent: &Intent) -> Option<Vec<Vec2>> {
        let Intent::Flick(best) = intent else { return None };
        let guide = aim::guide(position_in(position)?, *best, 0.0)?;
        let length = guide.reach.min(guide.slide).max(1.0);
        Some(vec![guide.from, guide.from + guide.direction * length])
    }

    fn summary(&self, open: &OpenGame) -> GameSummary {
        summary::of(open)
    }

    fn move_text(&self, before: &Position, played: &Move, _: bool) -> Phrase {
        let Some(past) = PastShot::of_move(before, played) else {
            return say!("verbatim", text = played.to_string());
        };
        match (past.taken(), past.lost()) {
            (0, 0) => say!("flick-missed"),
            (taken, 0) => say!("flick-hit", taken = taken),
            (0, lost) => say!("flick-lost", lost = lost),
            (taken, lost) => say!("flick-hit-and-lost", taken = taken, lost = lost),
        }
    }

    fn spoken_move(&self, before: &Position, played: &Move) -> Phrase {
        self.move_text(before, played, false)
    }

    fn hint_text(&self, _: &Intent) -> Phrase {
        say!("hint-flick")
    }

    fn move_rows(&self) -> MoveRows {
        MoveRows::Rounds { ends_round, length_text: |flicks| say!("list-flicks", count = flicks) }
    }

    fn typing_help(&self, _: Rules) -> Phrase {
        say!("type-chapaev")
    }
}

fn ends_round(before: &Position, played: &Move) -> bool {
    PastShot::of_move(before, played).is_some_and(|past| past.ends_round())
}

fn position_in(position: &Position) -> Option<&chapaev::Position> {
    match position {
        Position::Chapaev(position) => Some(position),
        _ => None,
    }
}
