//! A person's aim: press on a disc, pull back and release, or do the same with the keyboard.

use bevy::prelude::*;

use super::position_in;
use crate::app::input::{Desk, Input, Point};
use crate::app::scene::{Lens, Mark, Marks, Stage, space};
use crate::app::session::{Change, Session};
use crate::app::telling::Notice;
use crate::app::{Phase, Screen};
use crate::board::Side;
use crate::chapaev::table::{RADIUS, TOP_SPEED};
use crate::chapaev::{Disc, Flick, Position};
use crate::game::Intent;
use crate::words::say;

/// A press this near a disc's centre takes hold of it, in squares.
const REACH: f32 = 0.6;
/// The pull that gives full power where the window has room for it, in squares.
const FULL_PULL: f32 = 2.5;
/// A press that moves less than this many pixels is a click, and fires nothing.
const LEAST_PULL: f32 = 6.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Aim>().add_systems(
        Update,
        (
            take_aim.in_set(Phase::Decide),
            drop_aim.run_if(on_message::<Change>).in_set(Phase::Show),
            mark_aim.run_if(in_state(Screen::Play)).in_set(Phase::Animate),
        ),
    );
}

#[derive(Resource, Clone, Copy, Debug, Default)]
pub enum Aim {
    #[default]
    Idle,
    /// The pointer holds the disc. There is no flick until it has been pulled clear of it.
    Pulling { disc: Disc, pressed_at: Vec2, pulled: Option<(Flick, Vec2)> },
    /// The keyboard is on this disc.
    Browsing(Disc),
    /// The keyboard is setting the angle and the power.
    Adjusting(Flick),
}

/// The most by which a person's flick strays, in degrees.
pub(super) fn spread(position: &Position, flick: Flick) -> f32 {
    if position.rules.steady[flick.disc.side] { 0.0 } else { flick.spread_of_a_hand() }
}

pub(super) fn cone(from: Vec2, flick: Flick, spread: f32) -> Mark {
    Mark::Cone {
        from,
        direction: flick.direction(),
        power: flick.power(),
        spread: spread.to_radians(),
    }
}

fn take_aim(mut desk: Desk, mut aim: ResMut<Aim>, stage: Res<Stage>, lens: Res<Lens>) {
    let Some(&position) = position_in(&desk.session) else { return };
    // Input waits out a flick, which it hurries along. It is not saved up over the computer's
    // turn, after which the discs will be elsewhere.
    if stage.is_reserved() || desk.session.is_held {
        return;
    } else if !desk.session.is_persons_turn() {
        return desk.inputs.drop_gestures();
    }
    while let Some(input) = desk.inputs.next_gesture() {
        let sight = Sight { position: &position, lens: &lens };
        *aim = match (input, *aim) {
            (Input::Press(point), _) => match sight.disc_at(point) {
                Some(disc) if disc.side == position.turn => {
                    *desk.notice = Notice::default();
                    Aim::Pulling { disc, pressed_at: point.screen, pulled: None }
                }
                Some(_) => {
                    *desk.notice = say!("refusal-turn", side = position.turn).into();
                    Aim::Idle
                }
                None => Aim::Idle,
            },
            (Input::Drag(point), Aim::Pulling { disc, pressed_at, .. }) => {
                let has_moved = point.screen.distance(pressed_at) > LEAST_PULL;
                Aim::Pulling {
                    disc,
                    pressed_at,
                    pulled: sight.pull(disc, point).filter(|_| has_moved),
                }
            }
            (Input::Release(_), Aim::Pulling { pulled: Some((flick, _)), .. })
            | (Input::Choose, Aim::Adjusting(flick)) => {
                desk.propose(Intent::Flick(flick));
                Aim::Idle
            }
            (Input::Release(_), Aim::Pulling { .. }) | (Input::Cancel, _) => Aim::Idle,
            (Input::Arrow { .. } | Input::Choose, Aim::Idle) => sight.browse(None, 0),
            (Input::Arrow { way, .. }, Aim::Browsing(disc)) => {
                sight.browse(Some(disc), way.x + way.y)
            }
            (Input::Choose, Aim::Browsing(disc)) => {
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
struct Sight<'a> {
    position: &'a Position,
    lens: &'a Lens,
}

impl Sight<'_> {
    fn disc_at(&self, point: Point) -> Option<Disc> {
        let pressed = self.lens.place_at(point.screen, space::DISC_HEIGHT);
        let distances =
            self.position.layout.discs().map(|(disc, place)| (disc, place.distance(pressed)));
        let nearest = distances.min_by(|a, b| a.1.total_cmp(&b.1));
        nearest.filter(|(_, distance)| *distance <= REACH).map(|(disc, _)| disc)
    }

    /// The flick, and the place that the disc is pulled towards.
    fn pull(&self, disc: Disc, point: Point) -> Option<(Flick, Vec2)> {
        let centre = self.position.layout[disc]?;
        let pulled_to = self.lens.place_at(point.screen, space::DISC_HEIGHT);
        let (back, length) = (pulled_to - centre).normalize_and_length();
        // Near the window's edge a shorter pull gives full power, so that it is always in reach.
        let edge =
            self.lens.window_edge(self.lens.screen_at(centre, space::DISC_HEIGHT), point.screen);
        let room = self.lens.place_at(edge, space::DISC_HEIGHT).distance(centre);
        let full = FULL_PULL.min(0.92 * room).max(RADIUS + 0.1);
        let power = (length - RADIUS) / (full - RADIUS);
        (power > 0.02).then(|| {
            (Flick::along(disc, -back, power * TOP_SPEED), centre + back * length.min(full))
        })
    }

    /// The disc that is `steps` to the right of `from`, or the middle one to begin with.
    fn browse(&self, from: Option<Disc>, steps: i32) -> Aim {
        let mut discs: Vec<_> = self.position.layout.discs_of(self.position.turn).collect();
        let across = |place| self.lens.screen_at(place, 0.0).x;
        discs.sort_by(|a, b| across(a.1).total_cmp(&across(b.1)));
        let current = discs.iter().position(|(disc, _)| Some(*disc) == from);
        let index = current.unwrap_or(discs.len() / 2) as i32 + steps;
        let next = index.checked_rem_euclid(discs.len() as i32);
        next.map_or(Aim::Idle, |next| Aim::Browsing(discs[next as usize].0))
    }
}

fn drop_aim(mut aim: ResMut<Aim>) {
    *aim = Aim::Idle;
}

fn mark_aim(session: Res<Session>, aim: Res<Aim>, stage: Res<Stage>, mut marks: ResMut<Marks>) {
    let Some(position) = position_in(&session) else { return };
    if !session.is_persons_turn() || stage.is_busy() {
        return;
    }
    let (disc, flick, pulled_to) = match *aim {
        Aim::Idle => {
            let own = position.layout.discs_of(position.turn);
            return own.for_each(|(_, place)| marks.push(Mark::Movable(place)));
        }
        Aim::Pulling { disc, pulled, .. } => (disc, pulled.unzip().0, pulled.unzip().1),
        Aim::Browsing(disc) => (disc, None, None),
        Aim::Adjusting(flick) => (flick.disc, Some(flick), None),
    };
    let Some(from) = position.layout[disc] else { return };
    marks.push(Mark::Chosen(from));
    if let Some(flick) = flick {
        marks.push(cone(from, flick, spread(position, flick)));
    }
    if let Some(to) = pulled_to {
        marks.push(Mark::Pull { from, to });
    }
}
