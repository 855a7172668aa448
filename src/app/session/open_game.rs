//! A game as the window holds it. Its head is the latest position, and its view is the position
//! that is shown.

use std::hash::{Hash, Hasher};
use std::sync::{Arc, Mutex};

use bevy::prelude::default;
use shashki_game::{
    Figure, Game, NodeId, PersonId, Player, Position, Role, Rules, Step, Style, Turn,
};
use shashki_learn::{Finding, Review};
use shashki_records::SaveFile;
use shashki_rules::board::{Ending, Side};

use super::history::History;
use crate::app::base::settings::Settings;
use crate::app::base::{Browse, lock};

#[derive(Clone, Debug)]
pub struct OpenGame {
    pub(super) game: Game,
    /// The node that is shown. In a study the head always moves with it.
    pub(super) view: NodeId,
    /// Who is at the screen. A study or a practice game that grows out of this one is theirs.
    pub(super) player: PersonId,
    /// Whether every change is saved. The game's role decides when saving begins.
    pub(super) is_stored: bool,
    /// It was over when it was opened from the saves, and is there to be looked through.
    is_reopened: bool,
    is_from_saves: bool,
    pub(super) slot: SaveSlot,
    /// A count of the changes that have to be saved.
    pub(super) revision: u64,
    /// The side from which a lesson is seen.
    seat: Option<Side>,
    pub(super) pause: Option<Pause>,
    /// A lesson, or the link to a friend, is not ready for a move, whoever's turn it is.
    pub(super) is_input_locked: bool,
    /// The step that is agreed with the friend, and is on its way to the board.
    pub(super) expected: Option<Step>,
    /// The review that the notes of the main line hold.
    pub(super) review: Option<Arc<Review>>,
    pub(super) history: History,
}

/// A game's file, once it has one. Copies of one game share it, and so it also tells games apart.
#[derive(Clone, Debug, Default)]
pub struct SaveSlot(Arc<Mutex<Option<SaveFile>>>);

impl SaveSlot {
    pub fn file(&self) -> Option<SaveFile> {
        lock(&self.0).clone()
    }

    pub fn set_file(&self, file: SaveFile) {
        *lock(&self.0) = Some(file);
    }
}

impl PartialEq for SaveSlot {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for SaveSlot {}

impl Hash for SaveSlot {
    fn hash<H: Hasher>(&self, state: &mut H) {
        Arc::as_ptr(&self.0).hash(state);
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Pause {
    Asked,
    /// Moves have been taken back, and the computer must not play over them before they can be redone.
    AfterUndo,
}

impl OpenGame {
    /// A game that has no save yet.
    pub fn new(game: Game) -> Self {
        Self {
            view: game.head(),
            player: default(),
            is_stored: game.role.is_stored_from_the_start(),
            is_reopened: false,
            is_from_saves: false,
            slot: default(),
            revision: 0,
            seat: None,
            pause: game.can_redo().then_some(Pause::AfterUndo),
            is_input_locked: false,
            expected: None,
            history: default(),
            review: Review::stored_in(&game.tree).map(Arc::new),
            game,
        }
    }

    /// A new game, which is given its date and its players' names.
    pub fn begin(mut game: Game) -> Self {
        shashki_records::label(&mut game);
        Self::new(game)
    }

    /// A study of something that the player has just entered, and that no file holds.
    pub fn entered(study: Game) -> Self {
        Self { is_stored: true, ..Self::new(study) }
    }

    /// A saved game or study, which goes on where it stood.
    pub fn resumed(slot: SaveSlot, game: Game) -> Self {
        Self { slot, is_stored: true, is_from_saves: true, ..Self::new(game) }
    }

    /// A saved game that is over, shown from its start.
    pub fn reopened(slot: SaveSlot, game: Game) -> Self {
        Self {
            view: NodeId::START,
            is_stored: false,
            is_reopened: true,
            ..Self::resumed(slot, game)
        }
    }

    pub fn lesson(mut game: Game, seat: Side, is_input_locked: bool) -> Self {
        game.role = Role::Exercise;
        Self { seat: Some(seat), is_input_locked, ..Self::new(game) }
    }

    /// The stand-in for a session that has no game.
    pub(super) fn placeholder() -> Self {
        Self::new(Game::new(Rules::default().start(), default(), 0))
    }

    /// Sets who is playing, and makes them the owner of a new study.
    pub(super) fn set_player(&mut self, player: PersonId) {
        self.player = player;
        if self.game.is_study() && !self.is_from_saves {
            self.game.owner.get_or_insert(player);
        }
    }

    pub fn shown_at(mut self, node: NodeId) -> Self {
        self.look_at(node);
        self
    }

    /// The game at its head.
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn view(&self) -> NodeId {
        self.view
    }

    /// A copy of the game as it stands at the view.
    pub fn shown_game(&self) -> Game {
        self.game.at(self.view)
    }

    /// A study of the game, with its head at the view.
    pub fn shown_study(&self) -> Game {
        let mut study = self.game.clone().into_study();
        study.go_to(self.view);
        study
    }

    pub fn shown_position(&self) -> &Position {
        self.game.tree.position(self.view)
    }

    pub fn shown_ending(&self) -> Option<Ending> {
        self.game.tree.ending(self.view)
    }

    /// The steps that led to the view, the latest first.
    pub fn shown_past(&self) -> impl Iterator<Item = Turn<'_>> {
        self.game.tree.past(self.view)
    }

    /// The node that holds the notes on what is shown. A resignation has none of its own.
    pub fn annotated_node(&self) -> NodeId {
        let last = self.shown_past().find(|turn| turn.step.ending().is_none());
        last.map_or(NodeId::START, |turn| turn.node)
    }

    pub fn shown_figures(&self) -> &[Figure] {
        &self.game.tree.notes(self.annotated_node()).figures
    }

    /// The side from which the board is seen at first, if the game has one.
    pub fn seat(&self) -> Option<Side> {
        self.seat.or(self.game.seating().own_side())
    }

    pub fn is_stored(&self) -> bool {
        self.is_stored
    }

    pub fn is_reopened(&self) -> bool {
        self.is_reopened
    }

    pub fn slot(&self) -> &SaveSlot {
        &self.slot
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn review(&self) -> Option<&Review> {
        self.review.as_deref()
    }

    /// The review's finding about the move that comes next, or else about the last one.
    pub fn shown_finding(&self) -> Option<&Finding> {
        let review = self.review()?;
        review.finding_after(&self.game.tree, self.view).or_else(|| review.finding_at(self.view))
    }

    pub fn is_lesson(&self) -> bool {
        self.game.role == Role::Exercise
    }

    pub fn is_input_locked(&self) -> bool {
        self.is_input_locked
    }

    /// Whether it is being played: it is no study, no lesson, and not over.
    pub fn is_live(&self) -> bool {
        !self.is_record() && !self.is_lesson()
    }

    /// Whether it is a study or a finished game, and so is mainly browsed.
    pub fn is_record(&self) -> bool {
        self.game.is_study() || self.game.is_finished()
    }

    /// Whether it is shown with the study's panel, in which it can be annotated.
    pub fn is_study(&self) -> bool {
        (self.game.is_study() || self.is_reopened) && self.game.kind().features().review
    }

    /// Whether it is shown with the panel of pictures, and a camera that stays put.
    pub fn is_simple(&self, settings: &Settings) -> bool {
        let is_played = !self.game.is_study() && !self.is_lesson() && !self.is_reopened;
        is_played && (self.game.role.style() == Style::Easy || settings.simple_panel)
    }

    pub fn is_looking_back(&self) -> bool {
        self.view != self.game.head()
    }

    /// Whether a computer or a clock is being kept waiting. A person's move ends the pause.
    pub fn is_paused(&self) -> bool {
        let has_to_wait = |mover: Player| !mover.is_local() || self.game.clock.is_some();
        self.pause.is_some() && !self.is_online() && self.game.mover().is_some_and(has_to_wait)
    }

    /// The player to move, unless the game is over or paused, or an earlier position is shown.
    pub fn awaited_player(&self) -> Option<Player> {
        if self.is_paused() || self.is_looking_back() { None } else { self.game.mover() }
    }

    /// Whether the move in the position that is shown falls to someone at this screen. In a
    /// finished game, either side's may be tried.
    pub fn is_local_turn(&self) -> bool {
        self.shown_ending().is_none()
            && !(self.is_online() && self.is_looking_back())
            && (self.game.is_finished()
                || self.game.players[self.shown_position().turn()].is_local())
    }

    /// The side that resigns or offers a draw: the player's own, or else the side to move.
    pub fn acting_side(&self) -> Side {
        self.game.seating().own_side().unwrap_or(self.game.position().turn())
    }

    /// Whether the touch-move rule is in force, which it is until the game is over.
    pub fn touch_move_applies(&self) -> bool {
        self.game.touch_move && !self.game.is_finished()
    }

    pub fn can_undo(&self) -> bool {
        if self.is_study() {
            return self.history.can_undo();
        } else if self.game.remote().is_some() && !self.is_looking_back() {
            return self.can_ask_for_takeback();
        }
        !self.touch_move_applies() && self.game.decision_before(self.view).is_some()
    }

    pub fn can_redo(&self) -> bool {
        if self.is_study() {
            return self.history.can_redo();
        }
        (self.game.remote().is_none() || self.is_looking_back())
            && !self.game.tree.children(self.view).is_empty()
    }

    /// The node that browsing would show, or `None` if the view would not move.
    pub fn browse_target(&self, browse: Browse) -> Option<NodeId> {
        let tree = &self.game.tree;
        let view = self.view;
        let head = self.game.head();
        let target = match browse {
            Browse::Start => NodeId::START,
            Browse::Back => tree.parent(view)?,
            Browse::Forward => *tree.children(view).first()?,
            Browse::End if tree.future(view).any(|turn| turn.node == head) => head,
            Browse::End => tree.end_of_line(view),
            Browse::Head => head,
            Browse::Sideways(by) => {
                let siblings = tree.children(tree.parent(view)?);
                let index = siblings.iter().position(|&sibling| sibling == view)?;
                *siblings.get(index.checked_add_signed(by)?)?
            }
            // A request that waited for a save may name an ending that has since been taken back.
            Browse::To(node) => tree.nodes().find(|&known| known == node)?,
        };
        (target != view).then_some(target)
    }
}
