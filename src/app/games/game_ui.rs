//! What a game's plugin supplies to the shared board, screens and menu.

use bevy::prelude::*;
use shashki_game::{Intent, Level, Move, Position, Rules};
use shashki_rules::board::{BySide, Side, Square};
use shashki_words::{Phrase, say};

use super::Form;
use crate::app::base::settings::{NewGame, Settings};
use crate::app::scene::{Animator, Arrangement, Grid, SquareNumbers};
use crate::app::session::{OpenGame, Played};
use crate::app::ui::art::board::Illustration;

/// Each method is given only its own game's rules, positions and moves. None has a default, so
/// that a game has to say what it lacks.
pub trait GameUi: Sync {
    // The title screen and the new-game screen

    fn name(&self) -> Phrase;

    /// The name of the variety that these rules are of, unless it is the usual one.
    fn variety_name(&self, rules: Rules) -> Option<Phrase>;

    /// The rules that a file of this game might be read by, if files leave that open.
    fn varieties(&self) -> Vec<(Rules, Phrase)>;

    fn blurb(&self) -> Phrase;

    /// How this level plays, in a line.
    fn opponents_style(&self, level: Level, name: Phrase) -> Phrase;

    fn illustration(&self) -> Illustration;

    fn options(&self, form: &mut dyn Form, choices: &mut NewGame);

    /// Its aids for a beginner, which are offered under the clocks.
    fn aids(&self) -> Option<Aids>;

    fn start(&self, choices: &NewGame) -> Position;

    /// Its options in words, for a friend who is invited.
    fn describe(&self, rules: Rules) -> Vec<Phrase>;

    /// The options that suit a small child, in place of the default ones in `choices`.
    fn easy_choices(&self, choices: NewGame) -> NewGame;

    // The board

    fn board(&self, rules: Rules) -> (Grid, SquareNumbers);

    fn arrangement(&self, position: &Position) -> Arrangement;

    /// Queues what leads up to the position after a move. `entered` is as much of a route as the
    /// player has been shown already.
    fn animate(&self, played: &Played, entered: &[Square], animator: &mut Animator);

    /// The places that an arrow for this move or flick goes through.
    fn arrow(&self, position: &Position, intent: &Intent) -> Option<Vec<Vec2>>;

    // The panel

    /// How the game stands at its view.
    fn summary(&self, open: &OpenGame) -> GameSummary;

    /// The words for a hint.
    fn hint_text(&self, intent: &Intent) -> Phrase;

    /// A move as the list shows it.
    fn move_text(&self, before: &Position, played: &Move, is_short: bool) -> Phrase;

    /// A move as a screen reader says it, with all that it did.
    fn spoken_move(&self, before: &Position, played: &Move) -> Phrase;

    fn move_rows(&self) -> MoveRows;

    /// How to type a move.
    fn typing_help(&self, rules: Rules) -> Phrase;
}

impl dyn GameUi {
    /// The name of the variety, or else of the game.
    pub fn title(&self, rules: Rules) -> Phrase {
        self.variety_name(rules).unwrap_or_else(|| self.name())
    }

    /// A game's length, counted as the list numbers its rows.
    pub fn length_text(&self, plies: usize) -> Phrase {
        match self.move_rows() {
            MoveRows::Pairs => say!("list-moves", count = plies.div_ceil(2)),
            MoveRows::Rounds { length_text, .. } => length_text(plies),
        }
    }
}

pub struct Aids {
    pub show: fn(&mut dyn Form, &mut Settings),
    /// A word for those that are chosen, if they change the game.
    pub summary: fn(&NewGame) -> Option<Phrase>,
}

/// How the list of moves is divided into rows.
#[derive(Clone, Copy)]
pub enum MoveRows {
    /// A numbered row has a move of each side.
    Pairs,
    /// A row has one move, and each round has a heading.
    Rounds { ends_round: fn(&Position, &Move) -> bool, length_text: fn(usize) -> Phrase },
}

/// What the active game wants the panel to show.
#[derive(Resource, Default)]
pub struct GameSummary {
    /// How each side stands, such as its count of pieces.
    pub tallies: BySide<Option<Phrase>>,
    pub remarks: Vec<Phrase>,
    /// The remarks that are worth hearing at every turn.
    pub warnings: Vec<Phrase>,
    pub rules: Vec<Phrase>,
    pub button: Option<PanelButton>,
    /// The side for which the last move or two went well.
    pub favoured: Option<Side>,
}

/// A button that only one game has. It sends `Action::GameButton`.
pub struct PanelButton {
    pub symbol: char,
    pub label: Phrase,
    pub is_enabled: bool,
}
