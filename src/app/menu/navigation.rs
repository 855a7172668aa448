//! Going from screen to screen, and from game to game.

use bevy::prelude::*;

use crate::app::input::keys::Shortcut;
use crate::app::session::{Dialog, Request, Session};
use crate::app::settings::{NewGame, Settings};
use crate::app::{Phase, Screen};
use crate::board::{BySide, Side};
use crate::game::{Game, Kind, Level, Player, Rules};
use crate::{chapaev, corners};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Go>()
        .init_resource::<SetAside>()
        .add_systems(Update, (obey_shortcuts, navigate).chain().in_set(Phase::Referee));
}

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Go {
    Title,
    /// The new-game screen, with this game's start on the board.
    Choose(Kind),
    /// Starts the game as chosen there.
    Start,
    /// Starts it as it suits a small child.
    StartEasy,
    /// To the game in progress, or else to the title.
    Back,
    Quit,
}

/// The game in progress, while the menu uses the board.
#[derive(Resource, Default)]
pub struct SetAside(Option<Game>);

impl SetAside {
    pub fn has_game(&self) -> bool {
        self.0.is_some()
    }
}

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
            Shortcut::Keys => *dialog = Dialog::Keys,
            Shortcut::Settings => *dialog = Dialog::Settings,
            _ => {}
        }
    }
}

fn navigate(
    mut moves: MessageReader<Go>,
    (session, settings): (Res<Session>, Res<Settings>),
    (screen, mut next_screen): (Res<State<Screen>>, ResMut<NextState<Screen>>),
    mut set_aside: ResMut<SetAside>,
    mut requests: MessageWriter<Request>,
    mut exit: MessageWriter<AppExit>,
) {
    let Some(&go) = moves.read().last() else { return };
    if *screen.get() == Screen::Play {
        set_aside.0 = Some((**session).clone());
    }
    let (kind, choices) = (session.position().kind(), &settings.new_game);
    // The menu's board has nobody to play on it, and faces whoever is about to.
    let preview = |kind| Game::new(rules(kind, choices).start(), default(), 0);
    let (game, screen) = match go {
        Go::Title => (Some(preview(kind)), Screen::Title),
        Go::Choose(kind) => (Some(preview(kind)), Screen::NewGame),
        Go::Start => (Some(chosen_game(kind, choices)), Screen::Play),
        Go::StartEasy => (Some(easy_game(kind)), Screen::Play),
        Go::Back if set_aside.has_game() => (set_aside.0.take(), Screen::Play),
        Go::Back => (None, Screen::Title),
        Go::Quit => {
            exit.write(AppExit::Success);
            return;
        }
    };
    if screen == Screen::Play {
        set_aside.0 = None;
    }
    requests.write_batch(game.map(|game| Request::Start(Box::new(game))));
    next_screen.set(screen);
}

fn rules(kind: Kind, choices: &NewGame) -> Rules {
    match kind {
        Kind::Checkers => Rules::Checkers(default()),
        Kind::Chapaev => Rules::Chapaev(choices.chapaev),
        Kind::Corners => Rules::Corners(choices.corners),
    }
}

fn chosen_game(kind: Kind, choices: &NewGame) -> Game {
    let player = |side| {
        if choices.computer[side] { Player::Computer(choices.level[side]) } else { Player::Person }
    };
    let game = Game::new(rules(kind, choices).start(), BySide::from_fn(player), rand::random());
    if choices.by_lot && rand::random() { game.rematch() } else { game }
}

fn easy_game(kind: Kind) -> Game {
    let steady = BySide::from_fn(|side| side == Side::White);
    let gentle = NewGame {
        corners: corners::Rules { limit: corners::Limit::Off, ..default() },
        chapaev: chapaev::Rules { length: chapaev::Length::Round, steady, ..default() },
        level: BySide::from_fn(|_| Level::EASIEST),
        ..default()
    };
    chosen_game(kind, &gentle)
}
