//! Goes from screen to screen, and from game to game, as `Navigate` messages ask.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use shashki_game::{Game, Kind, Position, Role, Sketch, Style, Tree};
use shashki_learn::{Course, RosterChange, TableSketch, TrickShot};
use shashki_online::{Command, Offer};
use shashki_words::say;

use super::continuable::ContinueTargets;
use super::editor::Editor;
use super::game_list::GameList;
use super::my_games::MyGames;
use super::navigation::Navigate;
use super::new_games::{against_computer, against_next_level, easy_game, plain_game};
use super::table_editor::TableRequest;
use super::tutor::Tutor;
use crate::app::base::settings::{NewGame, Settings};
use crate::app::base::{Action, ActiveGame, Dialog, Notice, Phase, Question, RosterWriter, Screen};
use crate::app::games::ui_of;
use crate::app::play::saves::{SavedGame, Saves};
use crate::app::scene::Backdrop;
use crate::app::session::{OpenGame, Request, SaveSlot, Session, TellFriend};

pub(super) fn plugin(app: &mut App) {
    let preview =
        preview_choices.run_if(resource_changed::<Settings>.and_then(in_state(Screen::NewGame)));
    app.add_message::<Navigate>()
        .add_systems(Startup, preview_choices.run_if(in_state(Screen::Title)))
        .add_systems(
            Update,
            (preview, handle_actions, leave_closed_game.run_if(in_state(Screen::Play)))
                .in_set(Phase::Decide),
        )
        .add_systems(Update, navigate.run_if(on_message::<Navigate>).in_set(Phase::Referee));
}

#[derive(SystemParam)]
struct NavigationParams<'w, 's> {
    commands: Commands<'w, 's>,
    active: Res<'w, State<ActiveGame>>,
    settings: Res<'w, Settings>,
    session: Res<'w, Session>,
    saves: ResMut<'w, Saves>,
    people: RosterWriter<'w>,
    list: Res<'w, GameList>,
    my_games: ResMut<'w, MyGames>,
    backdrop: ResMut<'w, Backdrop>,
    dialog: ResMut<'w, Dialog>,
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

fn handle_actions(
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

/// Goes to the title if the game is closed while it is shown, as a restore may do.
fn leave_closed_game(session: Res<Session>, mut navigation: MessageWriter<Navigate>) {
    if session.own_game().is_none() && !session.is_lesson() {
        navigation.write(Navigate::Title);
    }
}

fn navigate(mut asked: MessageReader<Navigate>, mut params: NavigationParams) {
    let Some(destination) = asked.read().last().cloned() else { return };
    let kind = params.active.0;
    let choices = params.settings.new_game;
    let start_of = |kind| ui_of(kind).start(&choices);
    match destination {
        Navigate::NewGame(kind) => params.show(Screen::NewGame, start_of(kind)),
        Navigate::Start => params.begin_as_chosen(choices.game(start_of(kind))),
        Navigate::StartEasy(kind) => {
            params.begin(easy_game(kind, params.people.roster().current, params.saves.catalogue()));
        }
        Navigate::StartOnPath(kind, level, style) => {
            let game = plain_game(kind, level, style);
            match params.targets().unfinished(&game).cloned() {
                Some(unfinished) => params.resume(Some(unfinished)),
                None => params.begin(game),
            }
        }
        Navigate::StartFrom(position) => {
            params.begin_as_chosen(choices.game(*position).in_role(Role::Practice(Style::Usual)));
        }
        Navigate::Rematch => params.rematch(),
        Navigate::Lobby(kind) => params.show(Screen::Lobby, start_of(kind)),
        Navigate::NextLevel => {
            if let Some(game) = against_next_level(params.session.game()) {
                params.begin(game);
            }
        }
        Navigate::People => {
            params.refresh_from_storage();
            params.show(Screen::People, start_of(kind));
        }
        Navigate::PlayOn(node) => {
            params.begin(against_computer(params.session.game().at(node), &choices));
        }
        Navigate::Study(position) => {
            let study = Game::study(Tree::new(*position));
            let is_set_up = *position != position.rules().start();
            let open = if is_set_up { OpenGame::entered(study) } else { OpenGame::new(study) };
            params.open(open, None);
        }
        Navigate::ToStudy => params.study(&choices),
        Navigate::Continue(kind) => params.resume(params.targets().game(kind).cloned()),
        Navigate::Open(game, notice) => params.open(*game, notice),
        Navigate::LeaveFor(game, notice) => params.leave_for(*game, notice),
        Navigate::Lessons(kind) => params.show(Screen::Lessons, ui_of(kind).start(&default())),
        Navigate::Learn(course) => params.learn(*course),
        Navigate::Teacher => {
            params.refresh_from_storage();
            params.show(Screen::Teacher, start_of(kind));
        }
        Navigate::GameList => {
            params.show(Screen::GameList, params.list.board().unwrap_or(start_of(kind)))
        }
        Navigate::SavedGames => {
            *params.my_games = MyGames::of(params.people.roster().current);
            params.refresh_from_storage();
            params.show(Screen::MyGames, start_of(kind));
        }
        Navigate::BackToSavedGames => {
            params.refresh_from_storage();
            params.show(Screen::MyGames, params.my_games.filter.position.unwrap_or(start_of(kind)));
        }
        Navigate::Saved(slot) => params.open_saved(&slot),
        Navigate::Edit(position) => match Sketch::of(&position) {
            Some(sketch) => {
                params.show(Screen::Editor, sketch.rules.start());
                params.commands.insert_resource(Editor::new(sketch));
            }
            None => {
                let table = TableSketch::of_match(&position);
                params.edit_table(table.and_then(|table| table.trick_shot().ok()).map(Box::new));
            }
        },
        Navigate::EditTable(table) => params.edit_table(table),
        Navigate::OpenGame if params.session.own_game().is_some() => {
            params.resume(params.session.own_game().map(|own| own.slot().clone()))
        }
        Navigate::OpenGame | Navigate::Title => params.show(Screen::Title, start_of(kind)),
        Navigate::Quit => _ = params.commands.write_message(AppExit::Success),
    }
}

/// Asks before the message takes a timed game with a friend off the table.
pub(super) fn leaving_friend(message: impl Message + Clone) -> Question {
    Question::new(say!("online-ask-leave")).answer(say!("online-leave"), message)
}

impl NavigationParams<'_, '_> {
    fn targets(&self) -> ContinueTargets<'_> {
        ContinueTargets::of(&self.session, &self.saves, self.people.roster())
    }

    /// Another window may have played, or deleted something, since this one last looked.
    fn refresh_from_storage(&mut self) {
        self.saves.refresh();
        self.people.apply(RosterChange::Refresh);
    }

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

    fn open(&mut self, game: OpenGame, notice: Option<Notice>) {
        let own = self.session.own_game().filter(|own| own.is_timed_with_friend());
        match own {
            Some(own) if own.slot() == game.slot() => self.resume(Some(game.slot().clone())),
            Some(_) if !game.is_lesson() => {
                let leave = Navigate::LeaveFor(Box::new(game), notice);
                *self.dialog = Dialog::Ask(leaving_friend(leave));
            }
            _ => self.leave_for(game, notice),
        }
    }

    fn leave_for(&mut self, game: OpenGame, notice: Option<Notice>) {
        self.requests.write(Request::Open(Box::new(game), notice));
        self.switch(Screen::Play, None);
    }

    fn learn(&mut self, course: Course) {
        let tutor = Tutor::new(course);
        self.open(tutor.open_game(), None);
        self.commands.insert_resource(tutor);
    }

    fn edit_table(&mut self, table: Option<Box<TrickShot>>) {
        self.show(Screen::Editor, TableSketch::default().position());
        self.commands.write_message(TableRequest::Open(table));
    }

    fn study(&mut self, choices: &NewGame) {
        match self.targets().study().cloned() {
            Some(latest) => self.resume(Some(latest)),
            None => {
                let start = ui_of(Kind::default()).start(choices).rules().start();
                self.open(OpenGame::new(Game::study(Tree::new(start))), None);
            }
        }
    }

    fn begin(&mut self, mut game: Game) {
        self.people.roster().seat(&mut game);
        self.open(OpenGame::begin(game), None);
    }

    fn begin_as_chosen(&mut self, mut game: Game) {
        let roster = self.people.roster();
        roster.seat(&mut game);
        if !roster.current_person().has_chosen_a_game {
            self.people.apply(RosterChange::ChoseAGame(roster.current));
        }
        if self.settings.new_game.by_lot && rand::random() {
            game = game.rematch().in_role(game.role);
        }
        self.begin(game);
    }

    fn rematch(&mut self) {
        let Some(last) = self.session.own_game().map(OpenGame::game) else { return };
        if last.remote().is_some() {
            self.commands.write_message(TellFriend(Command::Offer(Offer::Rematch)));
            return;
        } else if last.role.style() == Style::Easy {
            return self.begin(last.again());
        }
        let mut game = last.rematch();
        self.people.roster().seat(&mut game);
        self.open(OpenGame::begin(game), Some(Notice::success(say!("colours-swapped"))));
    }

    fn resume(&mut self, wanted: Option<SaveSlot>) {
        let Some(wanted) = wanted else { return };
        if self.session.own_game().is_some_and(|own| *own.slot() == wanted) {
            self.requests.write(Request::EndLesson);
            self.switch(Screen::Play, None);
        } else if let Some(game) = self.saves.catalogue().find(&wanted).and_then(SavedGame::open) {
            self.open(game, None);
        }
    }

    fn open_saved(&mut self, slot: &SaveSlot) {
        let Some(saved) = self.saves.catalogue().find(slot) else { return };
        let Some(mut open) = saved.open() else { return };
        let mut notice = saved.is_stranded().then(|| say!("online-stranded").into());
        let roster = self.people.roster();
        if open.is_live() && !open.game().is_open_to(roster.current) {
            match open.game().owners().find(|&owner| roster.is_present(owner)) {
                Some(owner) => {
                    notice =
                        Some(Notice::success(say!("people-now", name = roster.name_of(owner))));
                    self.people.apply(RosterChange::Select(owner));
                }
                // Nobody else may finish a deleted player's game in their name.
                None => open = OpenGame::new(open.shown_study()),
            }
        } else if !open.is_reopened() && notice.is_none() && self.my_games.filter.position.is_none()
        {
            return self.resume(Some(slot.clone()));
        }
        if let Some(node) =
            self.my_games.filter.position.and_then(|sought| open.game().tree.find(&sought))
        {
            open = open.shown_at(node);
        }
        self.open(open, notice);
    }
}
