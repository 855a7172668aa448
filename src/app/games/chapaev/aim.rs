//! How far a person has got in aiming, and where the flick would go.

use bevy::prelude::*;
use shashki_rules::chapaev::{Disc, Flick, Position, table};

use super::marks::AimGuide;

#[derive(Resource, Clone, Copy, Debug, Default)]
pub enum Aim {
    #[default]
    Idle,
    /// The pointer holds the disc. There is no flick until it has been pulled clear of it.
    Pulling { disc: Disc, pressed_at: Vec2, pulled: Option<(Flick, Vec2)> },
    /// The keyboard is on this disc.
    Selecting(Disc),
    /// The keyboard is setting the angle and the power.
    Adjusting(Flick),
}

impl Aim {
    pub(super) fn flick(self) -> Option<Flick> {
        match self {
            Self::Pulling { pulled: Some((flick, _)), .. } | Self::Adjusting(flick) => Some(flick),
            _ => None,
        }
    }
}

pub(super) fn guide(position: &Position, flick: Flick, spread: f32) -> Option<AimGuide> {
    let (from, direction) = (position.layout[flick.disc]?, flick.direction());
    let contact = position.first_contact(flick.disc, direction);
    Some(AimGuide {
        from,
        direction,
        power: flick.power(),
        spread: spread.to_radians(),
        reach: contact.unwrap_or_else(|| table::distance_to_edge(from, direction)),
        meets_something: contact.is_some(),
        slide: table::slide_length(flick.speed),
    })
}
