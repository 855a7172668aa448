//! Carries out what is asked of the game on the table, and announces each change.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::{Browse, Change, Pause, Request, Session};
use crate::app::scene::Stage;
use crate::app::telling::{Dialog, Notice};
use crate::game::{Game, Mode, Step, computer};
use crate::words::say;

#[derive(SystemParam)]
pub(super) struct Table<'w> {
    session: ResMut<'w, Session>,
    changes: MessageWriter<'w, Change>,
    notice: ResMut<'w, Notice>,
    dialog: ResMut<'w, Dialog>,
    stage: Res<'w, Stage>,
}

pub(super) fn apply_requests(mut requests: MessageReader<Request>, mut table: Table) {
    let (mut has_changed, mut is_another_game) = (false, false);
    for request in requests.read() {
        let is_stale = match request {
            // These were meant for a position, or for a tree, that has just left the board.
            Request::Take(_) | Request::OfferDraw => has_changed,
            Request::Browse(Browse::To(_)) => is_another_game,
            _ => false,
        };
        if !is_stale && table.apply(request.clone(), has_changed) {
            has_changed = true;
            is_another_game |= matches!(request, Request::Start(_) | Request::Put(_));
            if matches!(*table.dialog, Dialog::Ask { .. }) {
                *table.dialog = Dialog::Closed;
            }
        }
    }
}

impl Table<'_> {
    /// Returns whether the game changed.
    fn apply(&mut self, request: Request, is_hurried: bool) -> bool {
        match request {
            Request::Start(game) => self.put(Session::begin(*game)),
            Request::Put(session) => self.put(*session),
            Request::Take(step) => self.take(step),
            Request::OfferDraw => self.offer_draw(),
            Request::TogglePause => {
                self.session.pause = (!self.session.is_paused()).then_some(Pause::Asked);
                false
            }
            Request::Undo | Request::Browse(_) if self.session.moves_stand() => {
                *self.notice = say!("touch-move-stands").into();
                false
            }
            Request::Undo => {
                self.session.can_undo() && self.jump(Game::undo, Pause::LookingBack, false)
            }
            Request::Redo => {
                self.session.can_redo() && self.jump(Game::redo, Pause::LookingBack, false)
            }
            Request::Browse(way) => way.target(&self.session).is_some_and(|node| {
                let is_one_step = self.session.tree.parent(node) == Some(self.session.cursor());
                self.jump(
                    |game| game.go_to(node),
                    Pause::Browsing,
                    is_one_step && !is_hurried && !self.stage.is_busy(),
                )
            }),
        }
    }

    fn put(&mut self, session: Session) -> bool {
        *self.session = session;
        self.announce([Change::Started])
    }

    fn jump(&mut self, go: impl FnOnce(&mut Game), pause: Pause, is_played_out: bool) -> bool {
        go(&mut self.session.game);
        if self.session.pause != Some(Pause::Asked) {
            self.session.pause = self.session.can_redo().then_some(pause);
        }
        let played = self.session.past().next().filter(|_| is_played_out);
        self.announce([played.map_or(Change::Jumped, Change::from)])
    }

    /// Announces the step, and any move that followed by itself.
    fn take(&mut self, step: Step) -> bool {
        let (from, nodes) = (self.session.cursor(), self.session.tree.size());
        if self.session.pause == Some(Pause::Browsing)
            && self.session.mode == Mode::Play
            && self.session.is_record()
        {
            self.session.turn_into_study();
        }
        let is_persons = self.session.is_persons_turn();
        if let Err(refusal) = self.session.game.play(step) {
            *self.notice = refusal.into();
            return true;
        }
        self.session.pause.take_if(|pause| is_persons || *pause != Pause::Asked);
        if self.session.tree.size() > nodes {
            self.session.mark_changed();
        }
        let turns = self.session.past().take_while(|turn| turn.node != from);
        let changes: Vec<_> = turns.map(Change::from).collect();
        self.announce(changes.into_iter().rev())
    }

    fn offer_draw(&mut self) -> bool {
        match self.session.only_person() {
            Some(person) if computer::accepts_draw(&self.session, !person) => {
                return self.take(Step::AgreeDraw);
            }
            Some(_) => *self.notice = say!("draw-declined").into(),
            None => {
                let question = say!("ask-draw", side = self.session.acting_side());
                *self.dialog =
                    Dialog::Ask { question, yes: say!("accept-draw"), step: Step::AgreeDraw };
            }
        }
        false
    }

    fn announce(&mut self, changes: impl IntoIterator<Item = Change>) -> bool {
        self.changes.write_batch(changes);
        *self.notice = Notice::default();
        true
    }
}
