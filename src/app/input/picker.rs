//! Choosing a move square by square: click-click, drag or keyboard.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use shashki_game::{Intent, Kind, Move, Position};
use shashki_rules::board::{MoveError, Side, Square};

use super::selection::{Grab, Selection, touched_piece_notice};
use super::{Input, Inputs, MoveEntry, Point};
use crate::app::base::{Notice, Phase, Playing};
use crate::app::scene::{Animation, Animator, Grid, Mark, Marks, OrbitCamera, space};
use crate::app::session::Session;

/// A press becomes a drag once it has moved this many pixels.
const DRAG_THRESHOLD: f32 = 6.0;

/// Lets a person play the game `G` on the board.
pub fn plugin_for<G: SquareGame>(app: &mut App) {
    let systems = (pick::<G>.in_set(Phase::Decide), mark_choices::<G>.in_set(Phase::Animate));
    let may_move = |session: Res<Session>| session.accepts_local_move();
    let systems = systems.distributive_run_if(in_state(Playing(G::KIND)));
    app.add_systems(Update, systems.distributive_run_if(may_move));
}

/// The position of a game whose moves go from square to square.
pub trait SquareGame: 'static {
    const KIND: Kind;

    fn of(position: &Position) -> Option<&Self>;

    fn owner(&self, square: Square) -> Option<Side>;

    /// What choosing `square` means, after those in `so_far`.
    fn choose(&self, so_far: &[Square], square: Square) -> Result<Choice, MoveError>;

    /// The start and the landings of every move.
    fn all_routes(&self) -> Vec<Vec<Square>>;

    /// Marks where the piece can go, given the routes that begin with the squares chosen so far.
    fn mark_destinations(&self, routes: &[Vec<Square>], chosen: usize, marks: &mut Marks);
}

pub enum Choice {
    /// The move goes on. The animations show the jump just made, if there was one.
    Partway(Vec<Animation>),
    Complete(Move),
}

#[derive(SystemParam)]
struct Picker<'w> {
    entry: MoveEntry<'w>,
    selection: ResMut<'w, Selection>,
    animator: ResMut<'w, Animator>,
    camera: Res<'w, OrbitCamera>,
    grid: Res<'w, Grid>,
}

fn pick<G: SquareGame>(mut picker: Picker) {
    let position = *picker.entry.session.shown_position();
    let Some(game) = G::of(&position) else { return };
    while let Some(input) = picker.entry.inputs.next_gesture() {
        match input {
            Input::Press(point) => picker.press(game, point),
            Input::Drag(point) => picker.drag(point),
            Input::Release(point) => picker.release(game, point),
            Input::Arrow { way, .. } => picker.move_cursor(game, way),
            Input::Choose => match picker.selection.cursor {
                Some(square) => picker.choose(game, square),
                None => picker.move_cursor(game, IVec2::ZERO),
            },
            Input::Cancel | Input::Typed(_) => {
                if picker.last_chosen().is_none() {
                    picker.selection.cursor = None;
                }
                picker.cancel();
            }
        }
    }
}

impl Picker<'_> {
    fn last_chosen(&self) -> Option<Square> {
        self.selection.route.last().copied()
    }

    fn press(&mut self, game: &impl SquareGame, point: Point) {
        self.selection.cursor = None;
        let Some(square) = point.square else { return };
        let was_already_chosen = self.last_chosen() == Some(square);
        if !was_already_chosen {
            self.choose(game, square);
        }
        let grab = Grab { pressed_at: point.screen, was_already_chosen, dragged_to: None };
        self.selection.grab = (self.last_chosen() == Some(square)).then_some(grab);
    }

    fn drag(&mut self, point: Point) {
        if let Some(grab) = &mut self.selection.grab
            && (grab.dragged_to.is_some()
                || grab.pressed_at.distance(point.screen) > DRAG_THRESHOLD)
        {
            grab.dragged_to = Some(point.place);
        }
    }

    fn release(&mut self, game: &impl SquareGame, point: Point) {
        let Some((grab, last)) = self.selection.grab.take().zip(self.last_chosen()) else { return };
        let put_back = point.square == Some(last);
        match (grab.dragged_to, self.grid.square_at(point.place)) {
            (None, _) if grab.was_already_chosen => self.choose(game, last),
            // A drop on another of one's own pieces is a slip, not a change of piece.
            (Some(_), Some(square)) if !put_back && square != last => {
                self.continue_to(game, square)
            }
            _ => {}
        }
    }

    fn move_cursor(&mut self, game: &impl SquareGame, way: IVec2) {
        self.selection.cursor = match self.selection.cursor {
            Some(cursor) => Some(self.camera.step(cursor, way, *self.grid)),
            None => self.last_chosen().or_else(|| game.all_routes().first()?.first().copied()),
        };
    }

    /// A click on a square.
    fn choose(&mut self, game: &impl SquareGame, square: Square) {
        let owner = game.owner(square);
        let is_own = owner == Some(self.entry.session.shown_position().turn());
        match self.selection.route[..] {
            [] if owner.is_none() => return,
            [chosen] if chosen != square && is_own && self.entry.session.touch_move_applies() => {
                *self.entry.notice = touched_piece_notice(chosen);
                return;
            }
            // A second click puts the piece down, unless a capture ends where it began.
            [chosen] if chosen == square && game.choose(&[chosen], square).is_err() => {
                return self.cancel();
            }
            [chosen] if chosen != square && is_own => self.selection.route.clear(),
            _ => {}
        }
        self.continue_to(game, square);
    }

    fn continue_to(&mut self, game: &impl SquareGame, square: Square) {
        match game.choose(&self.selection.route, square) {
            Ok(Choice::Partway(jump)) => {
                self.selection.route.push(square);
                self.animator.extend(jump);
                *self.entry.notice = Notice::default();
            }
            Ok(Choice::Complete(chosen)) => self.entry.propose(Intent::Move(chosen)),
            Err(refusal) => {
                *self.entry.notice =
                    Notice { refused_at: Some(space::centre_of(square)), ..refusal.into() };
                // In mid-capture the piece that must move is no longer where the position has it.
                if let [_, .., last] = self.selection.route[..] {
                    self.entry.notice.pointing_at = vec![last];
                }
            }
        }
    }

    fn cancel(&mut self) {
        if self.selection.route.len() > 1 {
            self.animator.restore();
        }
        self.selection.route.truncate(self.entry.session.touch_move_applies().into());
        self.selection.grab = None;
        *self.entry.notice = self.last_chosen().map(touched_piece_notice).unwrap_or_default();
    }
}

fn mark_choices<G: SquareGame>(
    session: Res<Session>,
    selection: Res<Selection>,
    inputs: Res<Inputs>,
    animator: Res<Animator>,
    grid: Res<Grid>,
    mut marks: ResMut<Marks>,
) {
    let Some(game) = G::of(session.shown_position()) else { return };
    let mut routes = game.all_routes();
    routes.retain(|route| route.starts_with(&selection.route));
    if let Some(&last) = selection.route.last() {
        let chosen = selection.route.len();
        marks.push(Mark::Chosen(space::centre_of(last)));
        let aimed_at = selection.cursor.or_else(|| grid.square_at(inputs.hover?.place));
        let ending_there: Vec<_> =
            routes.iter().filter(|route| route.last().copied() == aimed_at).collect();
        if let [route] = ending_there[..] {
            marks.push(Mark::Route(route[chosen - 1..].to_vec()));
        }
        game.mark_destinations(&routes, chosen, &mut marks);
    } else if !animator.is_busy() {
        for route in &routes {
            marks.push(Mark::Movable(space::centre_of(route[0])));
        }
    }
}
