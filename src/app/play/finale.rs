//! The moment after a game's last move: a celebration, a consolation or a draw.

use bevy::prelude::*;
use shashki_game::Game;
use shashki_rules::board::{Outcome, Side};

use crate::app::base::settings::Settings;
use crate::app::base::{Action, AnimationTime, Phase, Redraw, Screen};
use crate::app::scene::sound::Sound;
use crate::app::scene::{Animator, Dance};
use crate::app::session::{Change, Session};

pub(super) fn plugin(app: &mut App) {
    let systems = (begin, advance).chain().run_if(in_state(Screen::Play)).in_set(Phase::Show);
    app.init_resource::<Finale>()
        .add_systems(Update, systems)
        .add_systems(OnExit(Screen::Play), clear);
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub enum Finale {
    #[default]
    None,
    /// The game has ended, and its last move is still being shown.
    Due,
    /// The seconds run to [`Finale::MOTION`], and then all is still.
    Showing { mood: Mood, seconds: f32 },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mood {
    /// Someone at this screen has won, or nobody here has lost.
    Win(Side),
    /// With the side that won.
    Loss(Side),
    Draw,
}

impl Finale {
    pub const MOTION: f32 = 3.4;

    pub fn is_showing(&self) -> bool {
        matches!(self, Self::Showing { .. })
    }
}

impl Mood {
    fn of(game: &Game) -> Option<Self> {
        Some(match game.result()? {
            Outcome::Win(winner) if game.seating().own_side() == Some(!winner) => {
                Self::Loss(winner)
            }
            Outcome::Win(winner) => Self::Win(winner),
            Outcome::Draw => Self::Draw,
        })
    }
}

fn clear(mut finale: ResMut<Finale>, mut dance: ResMut<Dance>) {
    *finale = default();
    *dance = default();
}

fn begin(
    mut changes: MessageReader<Change>,
    session: Res<Session>,
    animator: Res<Animator>,
    mut finale: ResMut<Finale>,
    mut sounds: MessageWriter<Sound>,
) {
    if let Some(change) = changes.read().last() {
        let has_ended = matches!(change, Change::Played(_)) && session.shown_ending().is_some();
        *finale = if has_ended && !session.is_lesson() { Finale::Due } else { Finale::None };
    } else if *finale == Finale::Due && !animator.is_busy() {
        let mood = if session.game().is_finished() { Mood::of(session.game()) } else { None };
        *finale = mood.map_or(Finale::None, |mood| Finale::Showing { mood, seconds: 0.0 });
        sounds.write(match mood {
            Some(Mood::Win(_)) => Sound::WIN,
            Some(Mood::Loss(_)) => Sound::LOSS,
            Some(Mood::Draw) => Sound::DRAW,
            None => Sound::ENDING,
        });
    }
}

fn advance(
    mut actions: MessageReader<Action>,
    time: Res<AnimationTime>,
    settings: Res<Settings>,
    mut finale: ResMut<Finale>,
    mut dance: ResMut<Dance>,
    mut redraw: ResMut<Redraw>,
) {
    let mut skips = settings.reduced_motion;
    for action in actions.read() {
        match action {
            Action::Skip => skips = true,
            Action::Dismiss if *finale != Finale::Due => *finale = Finale::None,
            _ => {}
        }
    }
    dance.0 = None;
    match &mut *finale {
        Finale::Due => redraw.request(),
        Finale::Showing { mood, seconds } if *seconds < Finale::MOTION => {
            *seconds = if skips {
                Finale::MOTION
            } else {
                (*seconds + time.seconds()).min(Finale::MOTION)
            };
            if let Mood::Win(winner) = *mood {
                dance.0 = Some((winner, *seconds));
            }
            redraw.request();
        }
        _ => {}
    }
}
