//! The game on the table. It is the only truth: everything else asks for changes, or shows them.

use bevy::prelude::*;

use super::Phase;
use crate::board::{BySide, MoveError, Side, Square};
use crate::game::{Game, Intent, Player, Position, Rules, Step, computer};
use crate::words::{Phrase, say};

pub struct SessionPlugin {
    pub game: Option<Game>,
}

impl Plugin for SessionPlugin {
    fn build(&self, app: &mut App) {
        let backdrop = || Game::new(Rules::Checkers(default()).start(), default(), 0);
        let game = self.game.clone().unwrap_or_else(backdrop);
        app.insert_resource(Session(game))
            .init_resource::<Notice>()
            .init_resource::<Dialog>()
            .init_resource::<Briefing>()
            .add_message::<Proposal>()
            .add_message::<Request>()
            .add_message::<Change>()
            .add_systems(Update, apply_requests.in_set(Phase::Apply));
        app.world_mut().write_message(Change::Started);
    }
}

#[derive(Resource, Deref)]
pub struct Session(Game);

impl Session {
    pub fn is_persons_turn(&self) -> bool {
        self.mover() == Some(Player::Person)
    }

    /// The side that the buttons act for: the one person's, or else the side to move.
    pub fn acting_side(&self) -> Side {
        self.only_person().unwrap_or(self.position().turn())
    }

    /// Two computers wait while their game is being looked back through.
    pub fn is_paused(&self) -> bool {
        !self.has_a_person() && self.can_redo()
    }
}

/// What the side to move has decided on, whether by pointer, keyboard or search.
#[derive(Message)]
pub struct Proposal(pub Intent);

#[derive(Message, Clone, Debug)]
pub enum Request {
    Start(Box<Game>),
    Take(Step),
    Undo,
    Redo,
    OfferDraw,
}

#[derive(Message, Clone, Debug)]
pub enum Change {
    /// Another game is on the table.
    Started,
    /// The cursor has gone back or forward.
    Jumped,
    Played(Box<Played>),
}

#[derive(Clone, Debug)]
pub struct Played {
    pub before: Position,
    pub step: Step,
    pub after: Position,
}

/// A line for the player, until the game next changes.
#[derive(Resource, Default)]
pub struct Notice {
    pub text: Option<Phrase>,
    /// The pieces that it is about.
    pub pointing_at: Vec<Square>,
}

impl From<Phrase> for Notice {
    fn from(text: Phrase) -> Self {
        Self { text: Some(text), pointing_at: Vec::new() }
    }
}

impl From<MoveError> for Notice {
    fn from(error: MoveError) -> Self {
        let text = Some(error.phrase());
        match error {
            MoveError::Illegal { must_move, .. } => Self { text, pointing_at: must_move },
            _ => Self { text, pointing_at: Vec::new() },
        }
    }
}

/// What the game's own plugin wants the panel to say.
#[derive(Resource, Default)]
pub struct Briefing {
    /// How each side stands, such as its count of pieces.
    pub tallies: BySide<Option<Phrase>>,
    pub lines: Vec<Phrase>,
    pub rules: Vec<Phrase>,
}

/// What lies over the screen and takes all input.
#[derive(Resource, Default)]
pub enum Dialog {
    #[default]
    Closed,
    Settings,
    Keys,
    Tell(Phrase),
    /// The step is taken if the player presses the button labelled `yes`.
    Ask {
        question: Phrase,
        yes: Phrase,
        step: Step,
    },
}

impl Dialog {
    pub fn is_open(&self) -> bool {
        !matches!(self, Self::Closed)
    }
}

fn apply_requests(
    mut requests: MessageReader<Request>,
    mut changes: MessageWriter<Change>,
    mut session: ResMut<Session>,
    mut notice: ResMut<Notice>,
    mut dialog: ResMut<Dialog>,
) {
    let mut changed = false;
    for request in requests.read() {
        let step = match request.clone() {
            // The step was meant for a position that has just left the board.
            Request::Take(_) | Request::OfferDraw if changed => continue,
            Request::Take(step) => Some(step),
            Request::OfferDraw => match session.only_person() {
                Some(person) if computer::accepts_draw(&session, !person) => Some(Step::AgreeDraw),
                Some(_) => {
                    *notice = say!("draw-declined").into();
                    continue;
                }
                None => {
                    let question = say!("ask-draw", side = session.acting_side());
                    *dialog =
                        Dialog::Ask { question, yes: say!("accept-draw"), step: Step::AgreeDraw };
                    continue;
                }
            },
            Request::Start(game) => {
                session.0 = *game;
                changes.write(Change::Started);
                None
            }
            Request::Undo if session.can_undo() => {
                session.0.undo();
                changes.write(Change::Jumped);
                None
            }
            Request::Redo if session.can_redo() => {
                session.0.redo();
                changes.write(Change::Jumped);
                None
            }
            Request::Undo | Request::Redo => continue,
        };
        *notice = match step.map(|step| take(&mut session.0, step, &mut changes)) {
            Some(Err(refusal)) => refusal.into(),
            _ => Notice::default(),
        };
        if matches!(*dialog, Dialog::Ask { .. }) {
            *dialog = Dialog::Closed;
        }
        changed = true;
    }
}

/// Announces the step, and any move that followed by itself.
fn take(game: &mut Game, step: Step, changes: &mut MessageWriter<Change>) -> Result<(), MoveError> {
    let earlier = game.past().count();
    game.play(step)?;
    let turns: Vec<_> = game.past().collect();
    for turn in turns.into_iter().rev().skip(earlier) {
        let played = Played { before: *turn.before, step: turn.step.clone(), after: *turn.after };
        changes.write(Change::Played(Box::new(played)));
    }
    Ok(())
}
