//! Going from screen to screen, and from game to game.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::app::collection::Collection;
use crate::app::editor::Editor;
use crate::app::input::keys::Shortcut;
use crate::app::pace::Alarm;
use crate::app::saves::Saves;
use crate::app::session::{Request, Session};
use crate::app::settings::{NewGame, Settings};
use crate::app::telling::{Dialog, Notice};
use crate::app::tutor::{Course, Tutor};
use crate::app::{Phase, Screen};
use crate::board::BySide;
use crate::game::{Game, Kind, NodeId, Player, Position, Sketch};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Go>().init_resource::<SetAside>().add_systems(
        Update,
        ((obey_shortcuts, navigate).chain().in_set(Phase::Referee), greet.in_set(Phase::Show)),
    );
}

#[derive(Message, Clone, Debug)]
pub enum Go {
    Title,
    /// The new-game screen, with this game's start on the board.
    Choose(Kind),
    /// Starts the game as chosen there.
    Start,
    /// Starts it as it suits a small child.
    StartEasy,
    /// Starts it from a position of the player's own.
    StartFrom(Box<Position>),
    /// Starts a game against the computer from the moves up to this node.
    PlayOn(NodeId),
    /// The list of a game's lessons.
    Lessons(Kind),
    Learn(Course),
    /// To this game, with something to say about it.
    To(Box<Session>, Option<Notice>),
    /// The list of games, as it was last filled.
    List,
    SavedGames,
    Edit(Box<Position>),
    /// To the game that was left, or else to the title.
    Back,
    Quit,
}

/// The game that was left, while the menu uses the board.
#[derive(Resource, Default)]
pub struct SetAside(pub Option<Session>);

fn obey_shortcuts(
    mut shortcuts: MessageReader<Shortcut>,
    session: Res<Session>,
    mut dialog: ResMut<Dialog>,
    mut go: MessageWriter<Go>,
) {
    for shortcut in shortcuts.read() {
        match shortcut {
            Shortcut::NewGame => {
                go.write(Go::Choose(session.position().kind()));
            }
            Shortcut::Edit => {
                go.write(Go::Edit(Box::new(*session.position())));
            }
            Shortcut::Keys => *dialog = Dialog::Keys,
            Shortcut::Settings => *dialog = Dialog::Settings,
            _ => {}
        }
    }
}

#[derive(SystemParam)]
struct Rooms<'w, 's> {
    commands: Commands<'w, 's>,
    screen: Res<'w, State<Screen>>,
    next_screen: ResMut<'w, NextState<Screen>>,
    set_aside: ResMut<'w, SetAside>,
    saves: ResMut<'w, Saves>,
    collection: ResMut<'w, Collection>,
    alarm: Alarm<'w, 's>,
}

fn navigate(
    mut moves: MessageReader<Go>,
    (mut session, settings): (ResMut<Session>, Res<Settings>),
    mut rooms: Rooms,
    mut requests: MessageWriter<Request>,
    mut exit: MessageWriter<AppExit>,
) {
    let Some(go) = moves.read().last().cloned() else { return };
    if *rooms.screen.get() == Screen::Play && !session.is_lesson() {
        // The clock has run since the last save. A failure has been reported at every move.
        let _ = rooms.saves.keep(&mut session);
        rooms.set_aside.0 = Some(session.clone());
    }
    let (kind, choices) = (session.position().kind(), &settings.new_game);
    let backdrop = |kind| Session::backdrop(choices.start(kind));
    let begin = |game: Game| (Session::begin(game), Screen::Play);
    let (next, screen) = match go {
        Go::Choose(kind) => (backdrop(kind), Screen::NewGame),
        Go::Start => begin(choices.game(choices.start(kind))),
        Go::StartEasy => begin(choices.easy(kind).game(choices.easy(kind).start(kind))),
        Go::StartFrom(position) => begin(choices.game(*position)),
        Go::PlayOn(node) => begin(against_computer(&session, node, choices)),
        Go::Lessons(kind) => (Session::backdrop(NewGame::default().start(kind)), Screen::Lessons),
        Go::Learn(course) => {
            let tutor = Tutor::new(course, 0);
            let session = tutor.session();
            rooms.commands.insert_resource(tutor);
            (session, Screen::Play)
        }
        Go::To(next, _) => (*next, Screen::Play),
        Go::List => (backdrop(kind), Screen::List),
        Go::SavedGames => {
            *rooms.collection =
                Collection::of_saves(rooms.saves.library.clone(), rooms.alarm.bell());
            (backdrop(kind), Screen::List)
        }
        Go::Edit(position) => {
            let Some(sketch) = Sketch::of(&position) else { return };
            let start = sketch.rules.start();
            rooms.commands.insert_resource(Editor::new(sketch));
            (Session::backdrop(start), Screen::Editor)
        }
        Go::Back if let Some(left) = rooms.set_aside.0.take() => (left, Screen::Play),
        Go::Back | Go::Title => (backdrop(kind), Screen::Title),
        Go::Quit => {
            exit.write(AppExit::Success);
            return;
        }
    };
    if !next.is_lesson() {
        rooms.commands.remove_resource::<Tutor>();
    }
    if screen != Screen::Editor {
        rooms.commands.remove_resource::<Editor>();
    }
    if screen == Screen::Play && !next.is_lesson() {
        rooms.set_aside.0 = None;
    }
    requests.write(Request::Put(Box::new(next)));
    rooms.next_screen.set(screen);
}

/// A new game clears the notice, so this one is given after it.
fn greet(mut moves: MessageReader<Go>, mut notice: ResMut<Notice>) {
    if let Some(Go::To(_, Some(greeting))) = moves.read().last() {
        *notice = greeting.clone();
    }
}

/// The person takes the side to move, against the game's own computer if it had one.
fn against_computer(game: &Game, node: NodeId, choices: &NewGame) -> Game {
    let (mut game, mut players) = (game.clone(), BySide::default());
    game.go_to(node);
    let own = game.only_person().map(|person| game.players[!person]);
    players[!game.position().turn()] = own.unwrap_or(Player::Computer(choices.opponent()));
    game.played_on(players, rand::random())
}
