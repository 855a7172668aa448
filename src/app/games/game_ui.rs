//! What a game's plugin supplies to the shared board, screens and menu.

use bevy::prelude::*;

use super::Form;
use crate::app::base::Action;
use crate::app::base::settings::{NewGame, Settings};
use crate::app::scene::{Animator, Arrangement, Grid, Mark, SquareNumbers};
use crate::app::session::{OpenGame, Played};
use crate::board::{BySide, Side, Square};
use crate::game::{Intent, Move, Position, Rules};
use crate::words::{Phrase, say};

/// Each method is given only its own game's rules, positions and moves.
pub trait GameUi: Sync {
    // The title screen and the new-game screen

    fn name(&self) -> Phrase;

    /// The name of the variety that these rules are of, unless it is the usual one.
    fn variety_name(&self, _: Rules) -> Option<Phrase> {
        None
    }

    /// The rules that a file of this game might be read by, each with its name.
    fn varieties(&self) -> Vec<(Rules, Phrase)> {
        Vec::new()
    }

    fn title(&self, rules: Rules) -> Phrase {
        self.variety_name(rules).unwrap_or_else(|| self.name())
    }

    fn blurb(&self) -> Phrase;

    fn illustration(&self) -> Illustration;

    fn options(&self, form: &mut dyn Form, choices: &mut NewGame);

    /// Its aids for a beginner, which are offered under the clocks.
    fn aids(&self, _: &mut dyn Form, _: &mut Settings) {}

    fn start(&self, choices: &NewGame) -> Position;

    /// Its options in words, for a friend who is invited.
    fn describe(&self, rules: Rules) -> Vec<Phrase>;

    /// Changes its options to those that suit a small child.
    fn make_easy(&self, _: &mut NewGame) {}

    // The board

    fn board(&self, _: Rules) -> (Grid, SquareNumbers) {
        default()
    }

    fn arrangement(&self, position: &Position) -> Arrangement;

    /// Queues what leads up to the position after a move. `entered` is as much of a route as the
    /// player has been shown already.
    fn animate(&self, played: &Played, entered: &[Square], animator: &mut Animator);

    /// The arrow for a hint.
    fn suggestion(&self, position: &Position, intent: &Intent) -> Option<Mark>;

    // The panel

    /// How the game stands at its view.
    fn summary(&self, open: &OpenGame) -> GameSummary;

    /// A move as the list shows it.
    fn move_text(&self, _before: &Position, played: &Move, _is_short: bool) -> Phrase {
        say!("verbatim", text = played.to_string())
    }

    /// Whether the move ends a round, after which the list has a heading.
    fn ends_round(&self, _before: &Position, _played: &Move) -> bool {
        false
    }

    /// A game's length, counted as the list numbers its rows.
    fn length_text(&self, plies: usize) -> Phrase {
        say!("list-moves", count = plies.div_ceil(2))
    }

    /// How to type a move.
    fn typing_help(&self, rules: Rules) -> Phrase;
}

/// What the active game wants the panel to show.
#[derive(Resource, Default)]
pub struct GameSummary {
    /// How each side stands, such as its count of pieces.
    pub tallies: BySide<Option<Phrase>>,
    pub remarks: Vec<Phrase>,
    pub rules: Vec<Phrase>,
    pub button: Option<PanelButton>,
    pub scoreboard: Option<Scoreboard>,
}

/// How the game stands, as a picture above the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scoreboard {
    /// Each side's rank, from zero, on a rope of `length` ranks.
    TugOfWar { round: usize, ranks: BySide<u8>, length: u8 },
    /// It is shown for the last `of` moves.
    Countdown { left: u32, of: u32 },
}

/// What the active game wants drawn over the board in this frame.
#[derive(Resource, Default)]
pub struct Overlay {
    /// It waits for a tap.
    pub banner: Option<Banner>,
    /// A few words that pop up, and the share of their time that has passed.
    pub cheer: Option<(Phrase, f32)>,
    pub hand: Option<HandPose>,
}

#[derive(Clone)]
pub struct Banner {
    pub winner: Option<Side>,
    pub text: Phrase,
}

/// A hand that shows a drag. Places are in the window's pixels.
#[derive(Clone, Copy, Debug)]
pub struct HandPose {
    pub from: Vec2,
    pub to: Vec2,
    /// How much of the way it has gone.
    pub share: f32,
    pub is_pressing: bool,
}

/// A button that only one game has.
pub struct PanelButton {
    pub symbol: char,
    pub label: Phrase,
    pub action: Action,
    pub is_enabled: bool,
}

/// A small scene for a game's card. Places are files and ranks on five squares by four.
pub struct Illustration {
    pub discs: BySide<&'static [(f32, f32)]>,
    /// A chain of jumps, from its start.
    pub jumps: &'static [(f32, f32)],
    /// Lines that show speed.
    pub streaks: &'static [[(f32, f32); 2]],
}
