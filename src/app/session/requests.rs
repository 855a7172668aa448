//! Carries out requests in their order, and announces each change.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use shashki_game::{Intent, Step};
use shashki_online::{Command, Offer};
use shashki_words::say;

use super::{Change, OpenGame, Request, Session, TellFriend};
use crate::app::base::{Browse, Dialog, Notice, RosterFile};

#[derive(SystemParam)]
pub(super) struct SessionWriter<'w> {
    session: ResMut<'w, Session>,
    changes: MessageWriter<'w, Change>,
    friend: MessageWriter<'w, TellFriend>,
    roster: Res<'w, RosterFile>,
    notice: ResMut<'w, Notice>,
    dialog: ResMut<'w, Dialog>,
}

pub(super) fn apply(mut requests: MessageReader<Request>, mut writer: SessionWriter) {
    // Waiting is no change, and must not cause frames.
    let session = writer.session.bypass_change_detection();
    session.waiting.extend(requests.read().cloned());
    if writer.session.player != writer.roster.contents.current && !writer.session.is_saving() {
        writer.change_player();
    }
    while !writer.session.is_saving()
        && let Some(request) = writer.session.bypass_change_detection().waiting.pop_front()
    {
        writer.handle(request);
    }
}

pub(super) fn commit(mut writer: SessionWriter) {
    if let Some((game, changes)) = writer.session.unsaved.take() {
        writer.session.current = game;
        writer.announce(changes);
    }
}

impl SessionWriter<'_> {
    fn handle(&mut self, request: Request) {
        match request {
            Request::Open(game, notice) => {
                self.session.is_vacant &= game.is_lesson();
                self.open(*game);
                *self.notice = notice.unwrap_or_default();
            }
            Request::Close => self.close(),
            Request::SetSource(source) => self.session.current.set_source(source),
            Request::EndLesson => {
                if let Some(own) = self.session.game_before_lesson.take() {
                    self.open(own);
                }
            }
            Request::Take(step) if self.session.is_online() => self.take_if_agreed(step),
            Request::Take(step) => self.take(step, None),
            Request::TakeMarked(played, mark) => self.take(Step::Move(played), Some(mark)),
            Request::Annotate(edit) => self.edit(|game| game.annotate(edit)),
            Request::Undo | Request::Browse(_) if self.session.touch_move_applies() => {
                *self.notice = say!("touch-move-stands").into();
            }
            Request::Undo
                if self.session.game().remote().is_some() && !self.session.is_looking_back() =>
            {
                self.friend.write(TellFriend(Command::Offer(Offer::Takeback)));
            }
            Request::Undo => self.edit(OpenGame::undo),
            Request::Redo => self.edit(OpenGame::redo),
            Request::Browse(browse) => {
                self.edit(|game| Some(game.look_at(game.browse_target(browse)?)))
            }
            Request::TogglePause => self.session.current.toggle_pause(),
            Request::SpendTime(time) => self.spend(time),
            Request::UnlockInput => self.session.current.is_input_locked = false,
            Request::AddReview(review) => self.session.current.add_review(&review),
            Request::Submit(intent) => self.submit(intent),
            Request::Expect(step) => self.session.current.expected = Some(step),
            Request::Agree { game, takes_moves } => {
                self.edit(|open| open.agree(*game, takes_moves))
            }
            // The clock asks for a frame at each second by itself.
            Request::SetThinking(time) => {
                self.session.bypass_change_detection().current.game.set_thinking(time)
            }
        }
    }

    /// Closes the game if it does not belong to the new player.
    fn change_player(&mut self) {
        let player = self.roster.contents.current;
        if self.session.own_game().is_some_and(|own| !own.game().is_open_to(player)) {
            self.close();
        }
        self.session.current.player = player;
    }

    fn close(&mut self) {
        self.session.is_vacant = true;
        if self.session.is_lesson() {
            self.session.game_before_lesson = Some(OpenGame::placeholder());
        } else {
            self.open(OpenGame::placeholder());
        }
    }

    fn open(&mut self, mut game: OpenGame) {
        game.set_player(self.roster.contents.current);
        let session = &mut *self.session;
        let left = std::mem::replace(&mut session.current, game);
        if !session.is_lesson() {
            session.game_before_lesson = None;
        } else if !left.is_lesson() {
            session.game_before_lesson = Some(left);
        }
        // These requests were meant for the game that has just been closed.
        session.waiting.retain(|request| {
            !matches!(
                request,
                Request::Take(_)
                    | Request::TakeMarked(..)
                    | Request::Annotate(_)
                    | Request::SetSource(_)
                    | Request::Browse(Browse::To(_))
                    | Request::AddReview(_)
                    | Request::Submit(_)
                    | Request::Expect(_)
                    | Request::Agree { .. }
                    | Request::SetThinking(_)
            )
        });
        self.announce([Change::Opened]);
    }

    fn edit(&mut self, edit: impl FnOnce(&mut OpenGame) -> Option<Change>) {
        if let Some(change) = edit(&mut self.session.current) {
            self.announce([change]);
        }
    }

    fn take_if_agreed(&mut self, step: Step) {
        match (self.session.current.take_expected(&step), step) {
            (Some(agreed), _) => self.take(agreed, None),
            (None, Step::Move(chosen)) => self.submit(chosen.intent()),
            (None, Step::Resign(_)) => _ = self.friend.write(TellFriend(Command::Resign)),
            (None, _) => {}
        }
    }

    fn submit(&mut self, intent: Intent) {
        if self.session.accepts_local_move() {
            let game = self.session.game();
            let ply = game.tree.depth(game.head());
            self.friend.write(TellFriend(Command::Play { intent, ply }));
            self.session.current.is_input_locked = true;
        }
    }

    /// The step is tried on a copy, so that a refusal leaves the game as it was.
    fn take(&mut self, step: Step, mark: Option<&str>) {
        let mut next = self.session.current.clone();
        match next.take(step, mark) {
            Ok(changes) if next.is_stored() => self.session.unsaved = Some((next, changes)),
            Ok(changes) => {
                self.session.current = next;
                self.announce(changes);
            }
            Err(refusal) => *self.notice = refusal.into(),
        }
    }

    fn spend(&mut self, time: Duration) {
        if self.session.awaited_player().is_none() {
            return;
        }
        // The clock asks for a frame at each second by itself.
        let game = &mut self.session.bypass_change_detection().current.game;
        let side = game.position().turn();
        game.spend(time);
        if game.time_left(side) == Some(Duration::ZERO) {
            self.take(Step::OutOfTime(side), None);
        }
    }

    fn announce(&mut self, changes: impl IntoIterator<Item = Change>) {
        self.changes.write_batch(changes);
        *self.notice = Notice::default();
        self.session.current.expected = None;
        // Any waiting move, time charge or confirmation was meant for the previous position.
        self.session.waiting.retain(|request| {
            !matches!(
                request,
                Request::Take(Step::Move(_)) | Request::TakeMarked(..) | Request::SpendTime(_)
            )
        });
        if matches!(*self.dialog, Dialog::Confirm { .. }) {
            *self.dialog = Dialog::Closed;
        }
    }
}
