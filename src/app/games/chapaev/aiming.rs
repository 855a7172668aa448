//! Taking aim: press on a disc, pull back and release, or do the same with the keyboard.

use bevy::prelude::*;
use shashki_game::Intent;
use shashki_rules::board::Side;
use shashki_rules::chapaev::table::TOP_SPEED;
use shashki_rules::chapaev::{Disc, Flick, Position};
use shashki_words::say;

use super::aim::{Aim, guide};
use super::demonstration::{Demonstration, is_for_beginners};
use super::marks::ChapaevMark;
use super::{PLAYING, position_in, pull};
use crate::app::base::settings::Settings;
use crate::app::base::{Notice, Phase};
use crate::app::input::{Input, MoveEntry, Point};
use crate::app::scene::{Animator, BoardProjection, Mark, Marks, space};
use crate::app::session::{Change, Session};

/// A press this near a disc's centre takes hold of it, in squares.
const REACH: f32 = 0.6;
/// A press that moves less than this many pixels is a click, and fires nothing.
const LEAST_PULL: f32 = 6.0;

pub(super) fn plugin(app: &mut App) {
    let systems = (
        take_aim.in_set(Phase::Decide),
        drop_aim.run_if(on_message::<Change>).in_set(Phase::Show),
        mark_aim.in_set(Phase::Animate),
    );
    app.add_systems(OnEnter(PLAYING), |mut commands: Commands| commands.init_resource::<Aim>())
        .add_systems(OnExit(PLAYING), |mut commands: Commands| commands.remove_resource::<Aim>())
        .add_systems(Update, systems.distributive_run_if(in_state(PLAYING)));
}

fn take_aim(
    mut entry: MoveEntry,
    mut aim: ResMut<Aim>,
    animator: Res<Animator>,
    projection: Res<BoardProjection>,
    settings: Res<Settings>,
    mut demonstration: ResMut<Demonstration>,
) {
    let Some(&position) = position_in(entry.session.shown_position()) else { return };
    // Input waits out a flick, which it hurries along. It is not saved up over the computer's
    // turn, after which the discs will be elsewhere.
    if animator.is_reserved()
        || animator.waits_for_tap()
        || entry.session.is_saving()
        || entry.session.is_input_locked()
    {
        return;
    } else if !entry.session.accepts_local_move() {
        return entry.inputs.drop_gestures();
    }
    while let Some(input) = entry.inputs.next_gesture() {
        let discs = DiscsOnScreen { position: &position, projection: &projection };
        *aim = match (input, *aim) {
            (Input::Press(point), _) => match discs.disc_at(point) {
                Some(disc) if disc.side == position.turn => {
                    *entry.notice = Notice::default();
                    Aim::Pulling { disc, pressed_at: point.screen, pulled: None }
                }
                Some(disc) => {
                    let refusal = say!("refusal-turn", side = position.turn);
                    *entry.notice = Notice { refused_at: position.layout[disc], ..refusal.into() };
                    Aim::Idle
                }
                None => Aim::Idle,
            },
            (Input::Drag(point), Aim::Pulling { disc, pressed_at, .. }) => {
                let has_moved = point.screen.distance(pressed_at) > LEAST_PULL;
                Aim::Pulling {
                    disc,
                    pressed_at,
                    pulled: if has_moved { discs.pull(disc, point) } else { None },
                }
            }
            (Input::Release(point), Aim::Pulling { pulled: Some((flick, _)), .. })
                if is_for_beginners(&entry.session, &settings)
                    && demonstration.catches(&position, flick) =>
            {
                *entry.notice =
                    Notice { refused_at: Some(point.place), ..say!("chapaev-wrong-way").into() };
                Aim::Idle
            }
            (Input::Release(_), Aim::Pulling { pulled: Some((flick, _)), .. })
            | (Input::Choose, Aim::Adjusting(flick)) => {
                entry.propose(Intent::Flick(flick));
                Aim::Idle
            }
            (Input::Release(_), Aim::Pulling { .. }) | (Input::Cancel, _) => Aim::Idle,
            (Input::Arrow { .. } | Input::Choose, Aim::Idle) => discs.select(None, 0),
            (Input::Arrow { way, .. }, Aim::Selecting(disc)) => {
                discs.select(Some(disc), way.x + way.y)
            }
            (Input::Choose, Aim::Selecting(disc)) => {
                let ahead = if disc.side == Side::White { Vec2::Y } else { Vec2::NEG_Y };
                Aim::Adjusting(Flick::along(disc, ahead, 0.6 * TOP_SPEED))
            }
            (Input::Arrow { way, fine }, Aim::Adjusting(flick)) => {
                let (degrees, speed) = if fine { (0.25, 0.25) } else { (2.0, 1.5) };
                let speed = (flick.speed + way.y as f32 * speed).max(1.0);
                Aim::Adjusting(Flick::new(flick.disc, flick.angle - way.x as f32 * degrees, speed))
            }
            (_, unchanged) => unchanged,
        };
    }
}

/// The discs as the player sees them.
struct DiscsOnScreen<'a> {
    position: &'a Position,
    projection: &'a BoardProjection,
}

impl DiscsOnScreen<'_> {
    fn disc_at(&self, point: Point) -> Option<Disc> {
        let pressed = self.projection.place_at(point.screen, space::DISC_HEIGHT);
        let distances =
            self.position.layout.discs().map(|(disc, place)| (disc, place.distance(pressed)));
        let nearest = distances.min_by(|a, b| a.1.total_cmp(&b.1));
        nearest.filter(|(_, distance)| *distance <= REACH).map(|(disc, _)| disc)
    }

    /// The flick, and the place that the disc is pulled towards.
    fn pull(&self, disc: Disc, point: Point) -> Option<(Flick, Vec2)> {
        let centre = self.position.layout[disc]?;
        let flick = pull::flick_for(self.projection, disc, centre, point.screen)?;
        let pulled_to = pull::pixel_for(self.projection, centre, flick);
        Some((flick, self.projection.place_at(pulled_to, space::DISC_HEIGHT)))
    }

    /// The disc that is `steps` to the right of `from`, or the middle one to begin with.
    fn select(&self, from: Option<Disc>, steps: i32) -> Aim {
        let mut discs: Vec<_> = self.position.layout.discs_of(self.position.turn).collect();
        let across = |place| self.projection.screen_at(place, 0.0).x;
        discs.sort_by(|a, b| across(a.1).total_cmp(&across(b.1)));
        let current = discs.iter().position(|(disc, _)| Some(*disc) == from);
        let index = current.unwrap_or(discs.len() / 2) as i32 + steps;
        let next = index.checked_rem_euclid(discs.len() as i32);
        next.map_or(Aim::Idle, |next| Aim::Selecting(discs[next as usize].0))
    }
}

fn drop_aim(mut aim: ResMut<Aim>) {
    *aim = Aim::Idle;
}

fn mark_aim(
    session: Res<Session>,
    aim: Res<Aim>,
    animator: Res<Animator>,
    mut marks: ResMut<Marks>,
) {
    let Some(position) = position_in(session.shown_position()) else { return };
    if !session.accepts_local_move() || animator.is_busy() {
        return;
    }
    let (disc, flick, pulled_to) = match *aim {
        Aim::Idle => {
            let own = position.layout.discs_of(position.turn);
            return own.for_each(|(_, place)| marks.push(Mark::Movable(place)));
        }
        Aim::Pulling { disc, pulled, .. } => (disc, pulled.unzip().0, pulled.unzip().1),
        Aim::Selecting(disc) => (disc, None, None),
        Aim::Adjusting(flick) => (flick.disc, Some(flick), None),
    };
    let Some(from) = position.layout[disc] else { return };
    marks.push(Mark::Chosen(from));
    if let Some(guide) =
        flick.and_then(|flick| guide(position, flick, position.rules.max_aim_error(flick)))
    {
        marks.push(Mark::of_game(ChapaevMark::Aim(guide)));
    }
    if let Some(to) = pulled_to {
        marks.push(Mark::of_game(ChapaevMark::Pull { from, to }));
    }
}
