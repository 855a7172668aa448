//! Choosing a move square by square: click-click, drag or keyboard. Checkers and corners share it.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::input::{Desk, Input, Inputs, Point};
use super::scene::{Beat, Grid, Hand, Mark, Marks, Stage, View, space};
use super::session::{Change, Session};
use super::telling::Notice;
use super::{Phase, Screen};
use crate::board::{MoveError, Side, Square};
use crate::game::{Intent, Move, Position};
use crate::words::say;

/// A press becomes a drag once it has moved this many pixels.
const DRAG_THRESHOLD: f32 = 6.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Selection>().add_systems(
        Update,
        (drop_selection, lift_chosen_piece, mark_cursor)
            .chain()
            .after(Phase::Show)
            .before(Phase::Animate),
    );
}

/// Lets a person play the game `G` on the board.
pub(super) fn plugin_for<G: SquareGame>(app: &mut App) {
    app.add_systems(
        Update,
        (
            pick::<G>.in_set(Phase::Decide).run_if(in_state(Screen::Play)),
            mark_choices::<G>.in_set(Phase::Animate).run_if(in_state(Screen::Play)),
        ),
    );
}

/// The position of a game whose moves go from square to square.
pub(super) trait SquareGame: 'static {
    fn of(position: &Position) -> Option<&Self>;

    fn owner(&self, square: Square) -> Option<Side>;

    /// What choosing `square` means, after those in `so_far`.
    fn choose(&self, so_far: &[Square], square: Square) -> Result<Choice, MoveError>;

    /// The start and the landings of every move.
    fn all_routes(&self) -> Vec<Vec<Square>>;

    /// Marks where the piece can go, given the routes that begin with the squares chosen so far.
    fn mark_destinations(&self, routes: &[Vec<Square>], chosen: usize, marks: &mut Marks);
}

pub(super) enum Choice {
    /// The move goes on. The beats show the jump just made, if there was one.
    Partway(Vec<Beat>),
    Complete(Move),
}

#[derive(Resource, Default)]
pub struct Selection {
    /// The chosen piece's square, and then each landing entered so far.
    pub route: Vec<Square>,
    /// The keyboard's square, once an arrow key has been used.
    pub(super) cursor: Option<Square>,
    grab: Option<Grab>,
}

struct Grab {
    pressed_at: Vec2,
    was_already_chosen: bool,
    dragged_to: Option<Vec2>,
}

#[derive(SystemParam)]
struct Picker<'w> {
    desk: Desk<'w>,
    selection: ResMut<'w, Selection>,
    stage: ResMut<'w, Stage>,
    view: Res<'w, View>,
    grid: Res<'w, Grid>,
}

fn pick<G: SquareGame>(mut picker: Picker) {
    let position = *picker.desk.session.position();
    let Some(game) = G::of(&position).filter(|_| picker.desk.session.is_persons_turn()) else {
        return;
    };
    while let Some(input) = picker.desk.inputs.next_gesture() {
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
                if picker.head().is_none() {
                    picker.selection.cursor = None;
                }
                picker.cancel();
            }
        }
    }
}

impl Picker<'_> {
    fn head(&self) -> Option<Square> {
        self.selection.route.last().copied()
    }

    fn press(&mut self, game: &impl SquareGame, point: Point) {
        self.selection.cursor = None;
        let Some(square) = point.square else { return };
        let was_already_chosen = self.head() == Some(square);
        if !was_already_chosen {
            self.choose(game, square);
        }
        let grab = Grab { pressed_at: point.screen, was_already_chosen, dragged_to: None };
        self.selection.grab = (self.head() == Some(square)).then_some(grab);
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
        let Some((grab, head)) = self.selection.grab.take().zip(self.head()) else { return };
        let put_back = point.square == Some(head);
        match (grab.dragged_to, self.grid.square_at(point.place)) {
            (None, _) if grab.was_already_chosen => self.choose(game, head),
            // A drop on another of one's own pieces is a slip, not a change of piece.
            (Some(_), Some(square)) if !put_back && square != head => {
                self.continue_to(game, square)
            }
            _ => {}
        }
    }

    fn move_cursor(&mut self, game: &impl SquareGame, way: IVec2) {
        self.selection.cursor = match self.selection.cursor {
            Some(cursor) => Some(self.view.step(cursor, way, *self.grid)),
            None => self.head().or_else(|| game.all_routes().first()?.first().copied()),
        };
    }

    /// A click on a square.
    fn choose(&mut self, game: &impl SquareGame, square: Square) {
        let owner = game.owner(square);
        let is_own = owner == Some(self.desk.session.position().turn());
        match self.selection.route[..] {
            [] if owner.is_none() => return,
            [chosen] if chosen != square && is_own && self.desk.session.moves_stand() => {
                return *self.desk.notice = touched(chosen);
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
                self.stage.extend(jump);
                *self.desk.notice = Notice::default();
            }
            Ok(Choice::Complete(chosen)) => self.desk.propose(Intent::Move(chosen)),
            Err(refusal) => {
                *self.desk.notice = refusal.into();
                // In mid-capture the piece that must move is no longer where the position has it.
                if let [_, .., head] = self.selection.route[..] {
                    self.desk.notice.pointing_at = vec![head];
                }
            }
        }
    }

    fn cancel(&mut self) {
        if self.selection.route.len() > 1 {
            self.stage.restore();
        }
        self.selection.route.truncate(self.desk.session.moves_stand().into());
        self.selection.grab = None;
        *self.desk.notice = self.head().map(touched).unwrap_or_default();
    }
}

/// The refusal for any move but one by the piece that was touched.
pub(super) fn touched(square: Square) -> Notice {
    Notice { pointing_at: vec![square], ..say!("touch-move-touched").into() }
}

fn drop_selection(mut changes: MessageReader<Change>, mut selection: ResMut<Selection>) {
    for change in changes.read() {
        let cursor = selection.cursor.filter(|_| !matches!(change, Change::Started));
        *selection = Selection { cursor, ..default() };
    }
}

fn lift_chosen_piece(selection: Res<Selection>, mut hand: ResMut<Hand>) {
    hand.holding = selection.route.last().copied().map(space::centre_of);
    hand.dragged_to = selection.grab.as_ref().and_then(|grab| grab.dragged_to);
}

fn mark_choices<G: SquareGame>(
    session: Res<Session>,
    selection: Res<Selection>,
    inputs: Res<Inputs>,
    (stage, grid): (Res<Stage>, Res<Grid>),
    mut marks: ResMut<Marks>,
) {
    let Some(game) = G::of(session.position()).filter(|_| session.is_persons_turn()) else {
        return;
    };
    let mut routes = game.all_routes();
    routes.retain(|route| route.starts_with(&selection.route));
    if let Some(&head) = selection.route.last() {
        let chosen = selection.route.len();
        marks.push(Mark::Chosen(space::centre_of(head)));
        let aimed_at = selection.cursor.or_else(|| grid.square_at(inputs.hover?.place));
        let ending_there: Vec<_> =
            routes.iter().filter(|route| route.last().copied() == aimed_at).collect();
        if let [route] = ending_there[..] {
            marks.push(Mark::Route(route[chosen - 1..].to_vec()));
        }
        game.mark_destinations(&routes, chosen, &mut marks);
    } else if !stage.is_busy() {
        for route in &routes {
            marks.push(Mark::Movable(space::centre_of(route[0])));
        }
    }
}

fn mark_cursor(selection: Res<Selection>, mut marks: ResMut<Marks>) {
    if let Some(cursor) = selection.cursor {
        marks.push(Mark::Cursor(cursor));
    }
}

/// Single squares, chosen by the pointer or the keyboard where no move is being made.
#[derive(SystemParam)]
pub(super) struct Touches<'w> {
    pub inputs: ResMut<'w, Inputs>,
    selection: ResMut<'w, Selection>,
    view: Res<'w, View>,
    grid: Res<'w, Grid>,
}

impl Touches<'_> {
    pub fn next(&mut self) -> Option<Square> {
        loop {
            match (self.inputs.next_gesture()?, &mut self.selection.cursor) {
                (Input::Press(Point { square: Some(square), .. }), _)
                | (Input::Choose, &mut Some(square)) => return Some(square),
                (Input::Arrow { way, .. }, Some(cursor)) => {
                    *cursor = self.view.step(*cursor, way, *self.grid)
                }
                (Input::Choose | Input::Arrow { .. }, cursor) => *cursor = Square::named("a1"),
                _ => {}
            }
        }
    }
}
