//! Going from screen to screen, and from game to game.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::editor::Editor;
use super::game_list::GameList;
use super::tutor::{Course, PuzzleChoice, Tutor};
use crate::app::base::settings::{NewGame, Settings};
use crate::app::base::{Action, ActiveGame, Notice, Phase, RosterWriter, Screen};
use crate::app::games::ui_of;
use crate::app::play::saves::Saves;
use crate::app::scene::Backdrop;
use crate::app::session::{OpenGame, Request, SavePolicy, Session, TellFriend};
use crate::board::BySide;
use crate::game::{Game, Kind, Level, Mode, NodeId, Player, Position, Seating, Sketch, Tree};
use crate::learn::RosterChange;
use crate::online::{Command, Offer};
use crate::record::Category;
use crate::words::say;

pub(super) fn plugin(app: &mut App) {
    let preview =
        preview_choices.run_if(resource_changed::<Settings>.and_then(in_state(Screen::NewGame)));
    app.add_message::<Navigate>()
        .add_systems(Startup, preview_choices.run_if(in_state(Screen::Title)))
        .add_systems(Update, (preview, obey_actions).in_set(Phase::Decide))
        .add_systems(Update, navigate.run_if(on_message::<Navigate>).in_set(Phase::Referee));
}

#[derive(Message, Clone, Debug)]
pub enum Navigate {
    Title,
    /// The new-game screen, with this game's start on the board.
    NewGame(Kind),
    /// Starts the game as chosen there.
    Start,
    /// Starts this game as it suits a small child.
    StartEasy(Kind),
    /// Starts it from a position of the player's own.
    StartFrom(Box<Position>),
    /// The same game again. The colours are swapped, except in the easy game.
    Rematch,
    /// The same game again, against the next level up.
    NextLevel,
    People,
    /// The screen for inviting or joining a friend, with this game's start on the board.
    Lobby(Kind),
    /// Starts a game against the computer from the moves up to this node.
    PlayOn(NodeId),
    /// Begins a study of this position.
    Study(Box<Position>),
    /// To the study that is on the table, or else to a new one.
    ToStudy,
    /// To the next of the puzzles that are chosen.
    Puzzle,
    /// To the game that was last played, or the last one of this kind.
    Continue(Option<Kind>),
    /// To the game in progress with a friend on another machine.
    ContinueOnline,
    /// To this game, with something to say about it.
    Open(Box<OpenGame>, Option<Notice>),
    /// The list of a game's lessons.
    Lessons(Kind),
    Learn(Course),
    /// The list of games, as it was last filled.
    GameList,
    SavedGames,
    Edit(Box<Position>),
    /// To the game that was left, or else to the title.
    Back,
    Quit,
}

/// The games that [`Navigate::Continue`] can lead to.
#[derive(SystemParam)]
pub struct Continuable<'w> {
    session: Res<'w, Session>,
    saves: Res<'w, Saves>,
}

impl Continuable<'_> {
    pub fn online(&self) -> Option<&OpenGame> {
        self.saves.in_progress_in(Category::Friend)
    }

    pub fn game(&self, kind: Option<Kind>) -> Option<&OpenGame> {
        match kind {
            Some(kind) => self.saves.in_progress_in(Category::Played(kind)),
            None => {
                // A look into the study must not hide the game that was being played.
                let is_untouched = |own: &&OpenGame| {
                    own.is_study() && own.game().is_blank() && own.revision() == 0
                };
                self.session
                    .own_game()
                    .filter(|own| !is_untouched(own))
                    .or_else(|| self.saves.in_progress().next())
            }
        }
    }
}

#[derive(SystemParam)]
struct NavigationParams<'w, 's> {
    commands: Commands<'w, 's>,
    active: Res<'w, State<ActiveGame>>,
    settings: Res<'w, Settings>,
    games: Continuable<'w>,
    people: RosterWriter<'w>,
    list: ResMut<'w, GameList>,
    puzzles: Res<'w, PuzzleChoice>,
    backdrop: ResMut<'w, Backdrop>,
    next_screen: ResMut<'w, NextState<Screen>>,
    requests: MessageWriter<'w, Request>,
}

fn preview_choices(
    active: Res<State<ActiveGame>>,
    settings: Res<Settings>,
    mut backdrop: ResMut<Backdrop>,
) {
    backdrop.set_if_neq(Backdrop(Some(ui_of(active.0).start(&settings.new_game))));
}

fn obey_actions(
    mut actions: MessageReader<Action>,
    session: Res<Session>,
    mut navigation: MessageWriter<Navigate>,
) {
    for action in actions.read() {
        navigation.write(match action {
            Action::NewGame => Navigate::NewGame(session.game().kind()),
            Action::Edit => Navigate::Edit(Box::new(*session.shown_position())),
            _ => continue,
        });
    }
}

fn navigate(mut asked: MessageReader<Navigate>, mut params: NavigationParams) {
    let Some(destination) = asked.read().last().cloned() else { return };
    let (kind, choices) = (params.active.0, params.settings.new_game);
    let start_of = |kind| ui_of(kind).start(&choices);
    match destination {
        Navigate::NewGame(kind) => params.show(Screen::NewGame, start_of(kind)),
        Navigate::Start => params.begin_as_chosen(start_of(kind)),
        Navigate::StartEasy(kind) => params.begin(easy_game(kind, &choices)),
        Navigate::StartFrom(position) => params.begin_as_chosen(*position),
        Navigate::Rematch => params.rematch(),
        Navigate::Lobby(kind) => params.show(Screen::Lobby, start_of(kind)),
        Navigate::NextLevel => {
            if let Some(game) = against_next_level(params.games.session.game()) {
                params.begin(game);
            }
        }
        Navigate::People => {
            *params.list = GameList::of_saves(params.games.saves.library.clone(), kind);
            params.show(Screen::People, start_of(kind));
        }
        Navigate::PlayOn(node) => {
            params.begin(against_computer(params.games.session.game().at(node), &choices));
        }
        Navigate::Study(position) => {
            params.open(OpenGame::new(Game::study(Tree::new(*position)), SavePolicy::Always), None);
        }
        Navigate::ToStudy => params.study(&choices),
        Navigate::Puzzle => {
            let puzzle =
                params.puzzles.next(&params.people.roster().current_person().progress, None);
            params.learn(Course::Puzzle(puzzle));
        }
        Navigate::Continue(kind) => params.go_on(params.games.game(kind).cloned()),
        Navigate::ContinueOnline => params.go_on(params.games.online().cloned()),
        Navigate::Open(game, greeting) => params.open(*game, greeting),
        Navigate::Lessons(kind) => params.show(Screen::Lessons, ui_of(kind).start(&default())),
        Navigate::Learn(course) => params.learn(course),
        Navigate::GameList => {
            params.show(Screen::GameList, params.list.board().unwrap_or(start_of(kind)))
        }
        Navigate::SavedGames => {
            *params.list = GameList::of_saves(params.games.saves.library.clone(), kind);
            params.show(Screen::GameList, start_of(kind));
        }
        Navigate::Edit(position) => {
            if let Some(sketch) = Sketch::of(&position) {
                params.show(Screen::Editor, sketch.rules.start());
                params.commands.insert_resource(Editor::new(sketch));
            }
        }
        Navigate::Back if params.games.session.own_game().is_some() => {
            params.go_on(params.games.session.own_game().cloned())
        }
        Navigate::Back | Navigate::Title => params.show(Screen::Title, start_of(kind)),
        Navigate::Quit => _ = params.commands.write_message(AppExit::Success),
    }
}

impl NavigationParams<'_, '_> {
    fn switch(&mut self, screen: Screen, backdrop: Option<Position>) {
        self.commands.remove_resource::<Tutor>();
        self.commands.remove_resource::<Editor>();
        self.backdrop.set_if_neq(Backdrop(backdrop));
        NextState::set_if_neq(&mut self.next_screen, screen);
    }

    fn show(&mut self, screen: Screen, backdrop: Position) {
        self.requests.write(Request::EndLesson);
        self.switch(screen, Some(backdrop));
    }

    fn open(&mut self, game: OpenGame, greeting: Option<Notice>) {
        self.requests.write(Request::Open(Box::new(game), greeting));
        self.switch(Screen::Play, None);
    }

    fn learn(&mut self, course: Course) {
        let tutor = Tutor::new(course, 0);
        self.open(tutor.open_game(), None);
        self.commands.insert_resource(tutor);
    }

    fn study(&mut self, choices: &NewGame) {
        match self
            .games
            .session
            .own_game()
            .filter(|own| own.game().mode == Mode::Study && own.is_study())
        {
            Some(own) => self.go_on(Some(own.clone())),
            None => {
                let start = ui_of(Kind::default()).start(choices).rules().start();
                self.open(
                    OpenGame::new(Game::study(Tree::new(start)), SavePolicy::OnceChanged),
                    None,
                );
            }
        }
    }

    fn begin(&mut self, mut game: Game) {
        self.people.roster().seat(&mut game);
        self.open(OpenGame::begin(game), None);
    }

    fn begin_as_chosen(&mut self, start: Position) {
        let (choices, roster) = (self.settings.new_game, self.people.roster());
        let mut game = choices.game(start);
        roster.seat(&mut game);
        if !roster.current_person().has_chosen_a_game {
            self.people.apply(RosterChange::ChoseAGame(roster.current));
        }
        self.begin(if choices.by_lot && rand::random() { game.rematch() } else { game });
    }

    fn rematch(&mut self) {
        let last = self.games.session.game();
        if last.remote.is_some() {
            self.commands.write_message(TellFriend(Command::Offer(Offer::Rematch)));
            return;
        } else if last.is_easy {
            return self.begin(last.again());
        }
        let mut game = last.rematch();
        self.people.roster().seat(&mut game);
        self.open(OpenGame::begin(game), Some(Notice::success(say!("colours-swapped"))));
    }

    fn go_on(&mut self, wanted: Option<OpenGame>) {
        let Some(wanted) = wanted else { return };
        if self.games.session.own_game().is_some_and(|own| own.slot() == wanted.slot()) {
            self.requests.write(Request::EndLesson);
            self.switch(Screen::Play, None);
        } else {
            self.open(wanted, None);
        }
    }
}

fn easy_game(kind: Kind, choices: &NewGame) -> Game {
    let ui = ui_of(kind);
    let mut easy = choices.easy(ui.start(choices).turn());
    ui.make_easy(&mut easy);
    let mut game = easy.game(ui.start(&easy));
    game.is_easy = true;
    game
}

/// The level above the one that the game's one person played against.
pub fn next_level(game: &Game) -> Option<Level> {
    match game.seating() {
        Seating::OneSide { opponent: Player::Computer(level), .. } => level.next(),
        _ => None,
    }
}

fn against_next_level(last: &Game) -> Option<Game> {
    let mut game = last.again();
    game.players[!last.seating().own_side()?] = Player::Computer(next_level(last)?);
    Some(game)
}

/// The person takes the side to move, against the game's own computer if it had one.
fn against_computer(game: Game, choices: &NewGame) -> Game {
    let mut players = BySide::default();
    players[!game.position().turn()] = match game.seating() {
        Seating::OneSide { opponent: computer @ Player::Computer(_), .. } => computer,
        _ => Player::Computer(choices.opponent()),
    };
    game.played_on(players, rand::random())
}
