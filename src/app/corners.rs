//! Corners on the board: houses, chains and the countdown to the limit.

use bevy::prelude::*;

use super::Phase;
use super::picking::{self, Choice, Selection, SquareGame};
use super::scene::{Arrangement, Beat, Hop, Mark, Marks, Stage, space};
use super::session::{Change, Played, Proposal, Request, Session};
use super::telling::{Briefing, Dialog};
use crate::board::{BySide, MoveError, Side, Square};
use crate::corners::{self, Jumps};
use crate::game::{Intent, Move, Position, Step, Turn};
use crate::words::{Phrase, say};

pub struct CornersPlugin;

impl Plugin for CornersPlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins(picking::plugin_for::<corners::Position>).add_systems(
            Update,
            (
                accept_moves.in_set(Phase::Referee),
                (script_changes, brief.run_if(resource_changed::<Session>)).in_set(Phase::Show),
                mark_houses_and_last_move.in_set(Phase::Animate),
            ),
        );
    }
}

impl SquareGame for corners::Position {
    fn of(position: &Position) -> Option<&Self> {
        match position {
            Position::Corners(position) => Some(position),
            _ => None,
        }
    }

    fn owner(&self, square: Square) -> Option<Side> {
        self.piece_on(square)
    }

    /// A chain may stop after any jump, so a click on any of its landings is a whole move.
    fn choose(&self, so_far: &[Square], square: Square) -> Result<Choice, MoveError> {
        if let [from] = so_far {
            return Ok(Choice::Complete(Move::Corners(self.move_between(*from, square)?)));
        }
        MoveError::check_start(square, self.piece_on(square), self.turn())?;
        if self.all_routes().iter().all(|route| route[0] != square) {
            return Err(MoveError::illegal(say!("refusal-blocked-piece", square = square)));
        }
        Ok(Choice::Partway(Vec::new()))
    }

    fn all_routes(&self) -> Vec<Vec<Square>> {
        let routes = self.moves().into_iter().map(|legal| self.route(legal));
        routes.filter(|route| !route.is_empty()).collect()
    }

    fn mark_destinations(&self, routes: &[Vec<Square>], _: usize, marks: &mut Marks) {
        for route in routes {
            let [.., before, to] = route[..] else { continue };
            // A finger cannot hover, so every chain is traced faintly from the start.
            if is_jump(before, to) {
                marks.push(Mark::Link(before, to));
            }
            let loses = self.loses_by_going_home(corners::Move::Go { from: route[0], to });
            marks.push(if loses { Mark::Danger(to) } else { Mark::Landing(to) });
        }
    }
}

fn is_jump(from: Square, to: Square) -> bool {
    let (files, ranks) = from.way_to(to);
    files.abs().max(ranks.abs()) > 1
}

fn accept_moves(
    mut proposals: MessageReader<Proposal>,
    mut requests: MessageWriter<Request>,
    session: Res<Session>,
    mut selection: ResMut<Selection>,
    mut dialog: ResMut<Dialog>,
) {
    for Proposal(intent) in proposals.read() {
        let (Intent::Move(Move::Corners(chosen)), Position::Corners(position)) =
            (intent, session.position())
        else {
            continue;
        };
        let step = Step::Move(Move::Corners(*chosen));
        if session.is_persons_turn() && position.loses_by_going_home(*chosen) {
            selection.route.clear();
            *dialog = Dialog::Ask { question: say!("ask-go-home"), yes: say!("play-anyway"), step };
        } else {
            requests.write(Request::Take(step));
        }
    }
}

fn script_changes(
    mut changes: MessageReader<Change>,
    session: Res<Session>,
    mut stage: ResMut<Stage>,
) {
    for change in changes.read() {
        if let Change::Played(played) = change
            && let Played {
                before: Position::Corners(before),
                step: Step::Move(Move::Corners(played)),
                after: Position::Corners(after),
            } = &**played
        {
            stage.extend(before.route(*played).array_windows().map(|&[from, to]| {
                Beat::Hop(Hop { from, to, jumps: is_jump(from, to), victim: None, crowns: false })
            }));
            stage.settle_on(arrangement(after));
        } else if let Position::Corners(position) = session.position() {
            stage.cut_to(arrangement(position));
        }
    }
}

fn arrangement(position: &corners::Position) -> Arrangement {
    let pieces =
        |side| position.squares_of(side).map(move |at| (side, space::centre_of(at), false));
    Arrangement::new(Side::BOTH.into_iter().flat_map(pieces), 0)
}

fn mark_houses_and_last_move(session: Res<Session>, mut marks: ResMut<Marks>) {
    let Position::Corners(position) = session.position() else { return };
    // A lesson with a few pieces is not about the houses.
    let has_houses = position.squares_of(Side::White).count()
        == position.rules().house.squares(Side::White).count();
    for side in Side::BOTH.into_iter().filter(|_| has_houses) {
        marks.push(Mark::House(side, position.rules().house.squares(side).collect()));
    }
    let route = |turn: Turn| match (turn.before, turn.step) {
        (Position::Corners(before), Step::Move(Move::Corners(played))) => before.route(*played),
        _ => Vec::new(),
    };
    if let Some(last) = session.past().take(2).map(route).find(|route| !route.is_empty()) {
        marks.push(Mark::LastMove(last));
    }
}

fn brief(session: Res<Session>, mut briefing: ResMut<Briefing>) {
    let Position::Corners(position) = session.position() else { return };
    let rules = position.rules();
    let size = rules.house.squares(Side::White).count();
    let tally =
        |side| say!("tally-arrived", count = position.filled(side).count_ones(), size = size);
    let mut lines = Vec::new();
    if session.ending().is_none() {
        let pass = Step::Move(Move::Corners(corners::Move::Pass));
        if session.past().next().is_some_and(|turn| *turn.step == pass) {
            lines.push(say!("corners-passed", side = !position.turn()));
        }
        lines.push(countdown(position));
    }
    let diagonals = u8::from(rules.diagonals);
    *briefing = Briefing {
        tallies: BySide::from_fn(|side| Some(tally(side))),
        lines,
        rules: vec![
            say!("corners-rule-goal"),
            say!("corners-rule-step", diagonals = diagonals),
            match rules.jumps {
                Jumps::Symmetric => say!("corners-rule-symmetric"),
                Jumps::Short => say!("corners-rule-short"),
            },
            rules.limit.moves().map_or(say!("corners-rule-no-limit"), |limit| {
                say!(
                    "corners-rule-limit",
                    limit = limit,
                    last = 2 * limit,
                    spare = position.may_stay_home()
                )
            }),
        ],
    };
}

fn countdown(position: &corners::Position) -> Phrase {
    let number = position.move_number();
    match position.rules().limit.moves() {
        None => say!("corners-move", number = number),
        Some(limit) if number <= limit => {
            say!("corners-countdown", number = number, left = limit + 1 - number)
        }
        Some(limit) => say!("corners-overtime", number = number, last = 2 * limit),
    }
}
