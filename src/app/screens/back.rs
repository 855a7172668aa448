//! The way back: out of a dialog, out of a screen's inner page, and then to the screen before.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use shashki_learn::Subject;

use super::navigation::Navigate;
use super::tutor::Tutor;
use crate::app::base::{Action, ActiveGame, Dialog, Phase, Screen};
use crate::app::session::{Change, Session};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Trail>()
        .init_resource::<Subscreen>()
        .add_message::<Subscreen>()
        .add_message::<GoBack>()
        .add_systems(Update, (go_back.in_set(Phase::Decide), follow.in_set(Phase::Show)));
}

/// One step back, as the Back button, Escape and a browser's own button ask.
#[derive(Message, Clone, Copy)]
pub struct GoBack;

/// The page of the screen that is shown. As a message, it asks for that page.
#[derive(Resource, Message, Clone, Copy, Debug, Default, PartialEq)]
pub enum Subscreen {
    #[default]
    Main,
    /// A game's moves, a new game's options or a list's filters.
    Details,
    /// What is seldom wanted.
    More,
}

impl Subscreen {
    /// The page that the button for `page` leads to, since a second press closes it.
    pub fn toggled(self, page: Self) -> Self {
        if self == page { Self::Main } else { page }
    }
}

/// The screens that led here, the latest last. None is in it twice, so Back cannot go in a circle.
#[derive(Resource, Default)]
struct Trail(Vec<(Screen, Option<Navigate>)>);

#[derive(SystemParam)]
pub struct WayBack<'w> {
    trail: Res<'w, Trail>,
    subscreen: Res<'w, Subscreen>,
    dialog: Res<'w, Dialog>,
    tutor: Option<Res<'w, Tutor>>,
}

impl WayBack<'_> {
    /// How many steps back the title screen is.
    pub fn steps(&self) -> usize {
        let screens = self.trail.0.iter().filter(|(screen, _)| *screen != Screen::Title).count();
        screens
            + usize::from(*self.subscreen != Subscreen::Main)
            + usize::from(self.dialog.is_open())
            + usize::from(is_with_coach(self.tutor.as_deref()))
    }
}

/// The coach's moments are a page of the game that they are about.
fn is_with_coach(tutor: Option<&Tutor>) -> bool {
    tutor.is_some_and(|tutor| tutor.course.subject == Subject::Moments)
}

fn go_back(
    mut asked: MessageReader<GoBack>,
    mut trail: ResMut<Trail>,
    mut subscreen: ResMut<Subscreen>,
    dialog: Res<Dialog>,
    tutor: Option<Res<Tutor>>,
    mut actions: MessageWriter<Action>,
    mut navigation: MessageWriter<Navigate>,
) {
    let mut is_in_dialog = dialog.is_open();
    let mut is_with_coach = is_with_coach(tutor.as_deref());
    for GoBack in asked.read() {
        if std::mem::take(&mut is_in_dialog) {
            actions.write(Action::CloseDialog);
        } else if *subscreen != Subscreen::Main {
            *subscreen = Subscreen::Main;
        } else if std::mem::take(&mut is_with_coach) {
            navigation.write(Navigate::OpenGame);
        } else {
            trail.0.pop();
            let way = trail.0.last().and_then(|(_, way)| way.clone());
            navigation.write(way.unwrap_or(Navigate::Title));
        }
    }
}

fn follow(
    mut asked: MessageReader<Subscreen>,
    mut changes: MessageReader<Change>,
    screen: Res<State<Screen>>,
    active: Res<State<ActiveGame>>,
    session: Res<Session>,
    mut trail: ResMut<Trail>,
    mut subscreen: ResMut<Subscreen>,
) {
    let is_another_game =
        changes.read().filter(|change| matches!(change, Change::Opened)).count() > 0;
    let here = *screen.get();
    if screen.is_changed() || (is_another_game && here == Screen::Play) {
        *subscreen = Subscreen::Main;
    }
    if let Some(&page) = asked.read().last() {
        *subscreen = page;
    }
    let way_here = match here {
        Screen::Title => Some(Navigate::Title),
        Screen::NewGame => Some(Navigate::NewGame(active.0)),
        Screen::Play => (!session.is_lesson()).then_some(Navigate::OpenGame),
        Screen::GameList => Some(Navigate::GameList),
        Screen::MyGames => Some(Navigate::BackToSavedGames),
        Screen::Lessons => Some(Navigate::Lessons(active.0)),
        Screen::Teacher => Some(Navigate::Teacher),
        Screen::People => Some(Navigate::People),
        // Like a lesson, these are over once they are left.
        Screen::Editor | Screen::Lobby => None,
    };
    let leads_here = |(earlier, way): &(Screen, Option<Navigate>)| {
        let is_closed_game = *earlier == Screen::Play && session.own_game().is_none();
        here != Screen::Title && *earlier != here && way.is_some() && !is_closed_game
    };
    trail.0.retain(leads_here);
    trail.0.push((here, way_here));
}
