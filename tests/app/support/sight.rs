//! Everything that was on the screen in the last frame.

use std::sync::{Arc, Mutex};

use bevy::a11y::AccessibilityRequested;
use bevy::prelude::*;
use shashki::app::base::settings::WriteSettings;
use shashki::app::base::{Dialog, JobQueue, Phase, Redraw, Screen, WriteRoster};
use shashki::app::play::coach::Coach;
use shashki::app::play::friend::Friends;
use shashki::app::play::offers::DrawOffer;
use shashki::app::play::review::Explanation;
use shashki::app::play::saves::Saves;
use shashki::app::scene::space::{self, centre_of};
use shashki::app::scene::{Animator, Backdrop, BoardProjection, Mark, Marks, Piece, Placement};
use shashki::app::screens::curriculum::FetchedCurriculum;
use shashki::app::screens::files::{Import, RestoreBackup, WriteExport, WritePicks};
use shashki::app::screens::game_list::GameList;
use shashki::app::screens::tutor::Tutor;
use shashki::app::session::Session;
use shashki_game::{Game, Player, Position};
use shashki_rules::board::Side;

use super::menu::{self, Control, Label};

#[derive(Clone)]
pub struct Sight {
    /// As it stands on the board, be that a backdrop or an earlier position.
    pub game: Game,
    pub projection: BoardProjection,
    pub marks: Vec<Mark>,
    pub pieces: Vec<SeenPiece>,
    pub labels: Vec<Label>,
    pub controls: Vec<Control>,
    pub is_settled: bool,
    /// A round is over, and its banner is up.
    pub waits_for_tap: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct SeenPiece {
    pub side: Side,
    pub placement: Placement,
    pub at: Vec3,
    pub king: bool,
    pub dimmed: bool,
}

impl Sight {
    /// The topmost label with just this text.
    pub fn label(&self, text: &str) -> Option<Rect> {
        self.labels.iter().rfind(|label| label.text == text).map(|label| label.rect)
    }

    /// The topmost control that has this name or shows this text.
    pub fn control(&self, name: &str) -> Option<&Control> {
        let mut controls = self.controls.iter();
        controls
            .rfind(|control| control.name == name || control.texts.iter().any(|text| text == name))
    }

    #[track_caller]
    pub fn assert_says(&self, text: &str) {
        let all: Vec<_> = self.labels.iter().map(|label| label.text.as_str()).collect();
        assert!(all.iter().any(|said| said.contains(text)), "no {text:?} in {all:?}");
    }

    pub fn position(&self) -> String {
        self.game.position().to_string()
    }

    pub fn piece_on(&self, name: &str) -> Option<SeenPiece> {
        self.pieces
            .iter()
            .copied()
            .find(|piece| piece.placement == Placement::Board(centre_of(super::square(name))))
    }

    /// Each with its side, its place, and whether it is a king.
    pub fn pieces_of_position(&self) -> Vec<(Side, Vec2, bool)> {
        match self.game.position() {
            Position::Checkers(standing) => standing
                .position
                .pieces()
                .map(|(at, piece)| (piece.side, centre_of(at), piece.king))
                .collect(),
            Position::Corners(position) => {
                let pieces =
                    |side| position.squares_of(side).map(move |at| (side, centre_of(at), false));
                Side::BOTH.into_iter().flat_map(pieces).collect()
            }
            Position::Chapaev(table) => table
                .layout
                .discs()
                .map(|(disc, at)| (disc.side, at, table.equipment.is_heavy(disc)))
                .collect(),
        }
    }

    /// Goes by where the pieces really are, not by where they are meant to be.
    #[track_caller]
    pub fn assert_scene_equals_position(&self) {
        let mut truth = self.pieces_of_position();
        for piece in self
            .pieces
            .iter()
            .filter(|piece| self.projection.grid.is_over_board(space::place(piece.at)))
        {
            let is_shown = |&(side, place, king): &(Side, Vec2, bool)| {
                (side, king, false) == (piece.side, piece.king, piece.dimmed)
                    && space::world(place, 0.0).distance(piece.at) < 0.002
            };
            let found = truth.iter().position(is_shown);
            truth
                .remove(found.unwrap_or_else(|| panic!("{piece:?} is not in {}", self.position())));
        }
        assert_eq!(truth, [], "missing from the scene");
    }
}

/// A plugin that publishes each frame's sight, without ever waking the game.
#[derive(Resource, Clone, Default)]
pub struct Watcher(Arc<Mutex<Option<Sight>>>);

impl Watcher {
    pub fn sight(&self) -> Option<Sight> {
        self.0.lock().unwrap().clone()
    }
}

impl Plugin for Watcher {
    fn build(&self, app: &mut App) {
        app.world().resource::<AccessibilityRequested>().set(true);
        app.insert_resource(self.clone())
            .init_resource::<TutorIsBusy>()
            .add_systems(Update, watch_tutor.after(Phase::Show).before(Phase::Animate))
            .add_systems(EndOfFrame, publish);
        app.world_mut()
            .resource_mut::<bevy::app::MainScheduleOrder>()
            .insert_after(Last, EndOfFrame);
    }
}

#[derive(bevy::ecs::schedule::ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct EndOfFrame;

/// As it was before the frame was drawn. A clue that comes later shows only in the next frame.
#[derive(Resource, Default)]
struct TutorIsBusy(bool);

fn watch_tutor(
    tutor: Option<Res<Tutor>>,
    curriculum: Res<FetchedCurriculum>,
    coach: Res<Coach>,
    explanation: Res<Explanation>,
    dialog: Res<Dialog>,
    mut is_busy: ResMut<TutorIsBusy>,
) {
    is_busy.0 = tutor.is_some_and(|tutor| tutor.is_busy())
        || curriculum.get().is_none()
        || coach.is_thinking()
        || explanation.is_pending()
        || matches!(*dialog, Dialog::Waiting(_));
}

fn publish(world: &mut World) {
    let seen = |(piece, transform): (&Piece, &Transform)| SeenPiece {
        side: piece.side,
        placement: piece.placement,
        at: transform.translation,
        king: piece.king,
        dimmed: piece.dimmed,
    };
    let pieces = world.query::<(&Piece, &Transform)>().iter(world).map(seen).collect();
    let (labels, controls) = menu::read(world);
    let session = world.resource::<Session>();
    let waits_for_tap = world.resource::<Animator>().is_stopped();
    let computer_is_due = matches!(session.awaited_player(), Some(Player::Computer(_)))
        && *world.resource::<State<Screen>>() == Screen::Play
        && !world.resource::<Dialog>().is_open()
        && !waits_for_tap;
    let backdrop = world.resource::<Backdrop>().0;
    let storage_is_idle = world.resource::<Saves>().is_idle()
        && world.resource::<JobQueue<WriteSettings>>().is_idle()
        && world.resource::<JobQueue<WriteRoster>>().is_idle()
        && world.resource::<JobQueue<WriteExport>>().is_idle()
        && world.resource::<JobQueue<WritePicks>>().is_idle()
        && world.resource::<JobQueue<RestoreBackup>>().is_idle()
        && !world.resource::<Saves>().is_reading()
        && !world.resource::<Friends>().is_listing()
        && world.resource::<Import>().0.is_none()
        && !world.resource::<GameList>().is_loading();
    *world.resource::<Watcher>().0.lock().unwrap() = Some(Sight {
        game: backdrop.map_or_else(|| session.shown_game(), |start| Game::new(start, default(), 0)),
        projection: *world.resource::<BoardProjection>(),
        marks: world.resource::<Marks>().to_vec(),
        pieces,
        labels,
        controls,
        waits_for_tap,
        is_settled: world.resource::<Redraw>().is_asleep()
            && storage_is_idle
            && !computer_is_due
            && !world.resource::<DrawOffer>().is_open()
            && !world.resource::<TutorIsBusy>().0,
    });
}
