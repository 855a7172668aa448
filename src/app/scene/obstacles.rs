//! What stands fixed on the board for discs to bounce off.

use bevy::prelude::*;
use shashki_rules::chapaev::Edge;

/// As a resource, those that are shown.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Obstacles {
    pub pegs: Vec<Vec2>,
    pub rails: Vec<Edge>,
}
