//! The game on the table. It is the only truth: everything else asks for changes, or shows them.

mod requests;

use std::sync::Arc;

use bevy::prelude::*;

use super::Phase;
use crate::board::Side;
use crate::game::{Game, Intent, Mode, NodeId, Player, Position, Rules, Step, Turn};
use crate::learn::Review;
use crate::record::{self, Stored};

pub struct SessionPlugin {
    pub game: Option<Game>,
}

impl Plugin for SessionPlugin {
    fn build(&self, app: &mut App) {
        let backdrop = || Session::backdrop(Rules::Checkers(default()).start());
        app.insert_resource(self.game.clone().map_or_else(backdrop, Session::begin))
            .add_message::<Proposal>()
            .add_message::<Request>()
            .add_message::<Change>()
            .add_systems(Update, requests::apply_requests.in_set(Phase::Apply));
        app.world_mut().write_message(Change::Started);
    }
}

#[derive(Resource, Clone, Debug, Deref)]
pub struct Session {
    #[deref]
    pub(super) game: Game,
    pub(super) keeping: Keeping,
    pause: Option<Pause>,
    /// A lesson is not ready for a move, whoever's turn it is.
    pub(super) is_held: bool,
    pub review: Option<Arc<Review>>,
}

/// Whether the game is saved.
#[derive(Clone, Debug)]
pub enum Keeping {
    /// It is only a backdrop.
    Never,
    /// A lesson keeps its progress instead.
    Lesson,
    /// It was opened from a file, which holds it already.
    OnceChanged,
    /// With its file, once it has one.
    Always(Option<Stored>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Pause {
    Asked,
    /// Moves have been taken back.
    LookingBack,
    /// An earlier position is only being looked at.
    Browsing,
}

impl Session {
    pub fn new(game: Game, keeping: Keeping) -> Self {
        Self {
            pause: game.can_redo().then_some(Pause::LookingBack),
            game,
            keeping,
            is_held: false,
            review: None,
        }
    }

    pub fn begin(mut game: Game) -> Self {
        record::label(&mut game);
        Self::new(game, Keeping::Always(None))
    }

    /// A board with nobody to play on it.
    pub fn backdrop(position: Position) -> Self {
        Self::new(Game::new(position, default(), 0), Keeping::Never)
    }

    pub fn is_persons_turn(&self) -> bool {
        self.mover() == Some(Player::Person) && !self.is_held
    }

    pub fn is_lesson(&self) -> bool {
        matches!(self.keeping, Keeping::Lesson)
    }

    /// The side that the buttons act for: the one person's, or else the side to move.
    pub fn acting_side(&self) -> Side {
        self.only_person().unwrap_or(self.position().turn())
    }

    /// Whether a computer or a clock is being kept waiting. A person's move ends the pause.
    pub fn is_paused(&self) -> bool {
        self.pause.is_some()
            && self.mover().is_some_and(|mover| mover != Player::Person || self.clock.is_some())
    }

    /// Whether the touch-move rule is in force, which it is until the game is over.
    pub fn moves_stand(&self) -> bool {
        self.touch_move && self.result().is_none()
    }

    /// Whether the game is there to be looked through, more than to be played.
    pub fn is_record(&self) -> bool {
        self.mode == Mode::Study || self.result().is_some()
    }

    /// Marks the moves, adds the better lines, and keeps the rest to be drawn.
    pub(super) fn take_in(&mut self, review: Review) {
        review.annotate(&mut self.game.tree);
        self.review = Some(Arc::new(review));
        self.mark_changed();
    }

    /// What follows is kept apart, and the finished game stays as it was played.
    fn turn_into_study(&mut self) {
        (self.game, self.keeping) = (self.game.clone().into_study(), Keeping::OnceChanged);
    }

    fn mark_changed(&mut self) {
        if matches!(self.keeping, Keeping::OnceChanged) {
            self.keeping = Keeping::Always(None);
        }
    }
}

/// What the side to move has decided on, whether by pointer, keyboard or search.
#[derive(Message)]
pub struct Proposal(pub Intent);

#[derive(Message, Clone, Debug)]
pub enum Request {
    /// Begins a new game.
    Start(Box<Game>),
    /// Puts any other game on the table.
    Put(Box<Session>),
    Take(Step),
    Undo,
    Redo,
    Browse(Browse),
    OfferDraw,
    TogglePause,
}

/// A way through the game's tree.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Browse {
    Start,
    Back,
    Forward,
    End,
    /// To a move that could have been played instead of the last, this many further down the list.
    Sideways(isize),
    To(NodeId),
}

impl Browse {
    pub fn target(self, game: &Game) -> Option<NodeId> {
        let (tree, cursor) = (&game.tree, game.cursor());
        let target = match self {
            Self::Start => NodeId::START,
            Self::Back => tree.parent(cursor)?,
            Self::Forward => *tree.children(cursor).first()?,
            Self::End => tree.end_of_line(cursor),
            Self::Sideways(by) => {
                let siblings = tree.children(tree.parent(cursor)?);
                let place = siblings.iter().position(|&sibling| sibling == cursor)?;
                *siblings.get(place.checked_add_signed(by)?)?
            }
            Self::To(node) => node,
        };
        (target != cursor).then_some(target)
    }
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

impl From<Turn<'_>> for Change {
    fn from(turn: Turn) -> Self {
        Self::Played(Box::new(Played {
            before: *turn.before,
            step: turn.step.clone(),
            after: *turn.after,
        }))
    }
}
