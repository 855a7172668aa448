//! Checkers on the board: routes, captures and crowning.

use bevy::prelude::*;

use super::Phase;
use super::picking::{self, Choice, Selection, SquareGame};
use super::scene::{Arrangement, Beat, Hop, Mark, Marks, Stage, space};
use super::session::{Change, Played, Proposal, Request, Session};
use super::settings::Settings;
use super::telling::{Briefing, Dialog};
use crate::board::{BySide, MoveError, Side, Square};
use crate::checkers::{self, Entry, Piece, Variety};
use crate::game::{Intent, Mode, Move, Position, Step};
use crate::learn::gives_a_piece_away;
use crate::words::say;

/// The panel warns of a draw once it is this many plies away.
const DRAW_WARNING: u8 = 20;

pub struct CheckersPlugin;

impl Plugin for CheckersPlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins(picking::plugin_for::<checkers::Position>).add_systems(
            Update,
            (
                accept_moves.in_set(Phase::Referee),
                (script_changes, brief.run_if(resource_changed::<Session>)).in_set(Phase::Show),
                mark_last_move.in_set(Phase::Animate),
            ),
        );
    }
}

impl SquareGame for checkers::Position {
    fn of(position: &Position) -> Option<&Self> {
        match position {
            Position::Checkers(standing) => Some(&standing.position),
            _ => None,
        }
    }

    fn owner(&self, square: Square) -> Option<Side> {
        self.piece_on(square).map(|piece| piece.side)
    }

    fn choose(&self, so_far: &[Square], square: Square) -> Result<Choice, MoveError> {
        Ok(match self.enter(so_far, square)? {
            Entry::Partway(route) => Choice::Partway(
                so_far.len().checked_sub(1).map_or(Vec::new(), |leg| beats(self, &route, leg)),
            ),
            Entry::Complete(chosen) => Choice::Complete(Move::Checkers(chosen)),
        })
    }

    fn all_routes(&self) -> Vec<Vec<Square>> {
        self.routes().iter().map(|route| route.route().to_vec()).collect()
    }

    fn mark_destinations(&self, routes: &[Vec<Square>], chosen: usize, marks: &mut Marks) {
        for route in routes {
            marks.push(Mark::Landing(route[chosen]));
            if let [_, .., last] = route[chosen..] {
                marks.push(Mark::End(last));
            }
        }
    }
}

fn accept_moves(
    mut proposals: MessageReader<Proposal>,
    mut requests: MessageWriter<Request>,
    (session, settings): (Res<Session>, Res<Settings>),
    (mut selection, mut stage, mut dialog): (ResMut<Selection>, ResMut<Stage>, ResMut<Dialog>),
) {
    for Proposal(intent) in proposals.read() {
        let (Intent::Move(Move::Checkers(chosen)), Position::Checkers(standing)) =
            (intent, session.position())
        else {
            continue;
        };
        let step = Step::Move(Move::Checkers(chosen.clone()));
        let is_game = session.mode == Mode::Play && !session.is_lesson();
        if settings.warn_of_losses
            && is_game
            && session.is_persons_turn()
            && gives_a_piece_away(&standing.position, chosen)
        {
            selection.route.truncate(session.moves_stand().into());
            stage.restore();
            let reply = standing
                .position
                .after(chosen)
                .moves()
                .into_iter()
                .max_by_key(|reply| reply.captures().len());
            let question = say!(
                "ask-give-away",
                reply = reply.map(|reply| reply.to_string()).unwrap_or_default()
            );
            *dialog = Dialog::Ask { question, yes: say!("play-anyway"), step };
        } else {
            requests.write(Request::Take(step));
        }
    }
}

fn script_changes(
    mut changes: MessageReader<Change>,
    session: Res<Session>,
    selection: Res<Selection>,
    mut stage: ResMut<Stage>,
) {
    let position = checkers::Position::of(session.position());
    for change in changes.read() {
        let Some(position) = position else { continue };
        if let Change::Played(played) = change
            && let Played {
                step: Step::Move(Move::Checkers(played)),
                before: Position::Checkers(before),
                after: Position::Checkers(after),
            } = &**played
        {
            // Jumps entered one by one have been shown already, unless another move was typed.
            let mut shown = selection.route.len().saturating_sub(1);
            if shown > 0 && !played.route().starts_with(&selection.route) {
                stage.restore();
                shown = 0;
            }
            stage.extend(
                (shown..played.route().len() - 1)
                    .flat_map(|leg| beats(&before.position, played, leg)),
            );
            stage.settle_on(arrangement(&after.position));
        } else {
            stage.cut_to(arrangement(position));
        }
    }
}

/// One step or jump of a move from the position.
fn beats(before: &checkers::Position, played: &checkers::Move, leg: usize) -> Vec<Beat> {
    let (victim, to) = (played.captures().get(leg).copied(), played.route()[leg + 1]);
    let crowns = played.crowned_at() == Some(leg + 1);
    let mut beats = vec![Beat::Hop(Hop {
        from: played.route()[leg],
        to,
        jumps: victim.is_some(),
        victim,
        crowns,
    })];
    if before.variety().victims_leave_at_once() && leg + 1 < played.captures().len() {
        let left = before.pieces().filter(|(at, _)| !played.captures()[..=leg].contains(at));
        let pieces = left.map(|(at, piece)| (if at == played.from() { to } else { at }, piece));
        beats.push(Beat::Arrange(arrangement_of(before.variety(), pieces)));
    }
    beats
}

fn arrangement(position: &checkers::Position) -> Arrangement {
    arrangement_of(position.variety(), position.pieces())
}

fn arrangement_of(variety: Variety, pieces: impl Iterator<Item = (Square, Piece)>) -> Arrangement {
    let full_set = checkers::Position::start(variety).count(Side::White);
    Arrangement::new(
        pieces.map(|(at, piece)| (piece.side, space::centre_of(at), piece.king)),
        full_set as usize,
    )
}

fn mark_last_move(session: Res<Session>, mut marks: ResMut<Marks>) {
    if let Some(Step::Move(Move::Checkers(last))) = session.past().next().map(|turn| turn.step) {
        marks.push(Mark::LastMove(last.route().to_vec()));
    }
}

fn brief(session: Res<Session>, mut briefing: ResMut<Briefing>) {
    let Position::Checkers(standing) = session.position() else { return };
    let draw_is_near = Some(standing.plies_until_draw()).filter(|&plies| plies <= DRAW_WARNING);
    let warning = draw_is_near.map(|plies| say!("checkers-draw-near", moves = plies.div_ceil(2)));
    let variety = standing.position.variety();
    let differences = (variety != Variety::default()).then(|| variety.differences());
    *briefing = Briefing {
        tallies: BySide::from_fn(|side| {
            Some(say!("tally-pieces", count = standing.position.count(side)))
        }),
        lines: warning.filter(|_| session.ending().is_none()).into_iter().collect(),
        rules: differences.into_iter().chain(variety.summary()).collect(),
    };
}
