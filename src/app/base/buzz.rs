//! A phone's vibration.

use bevy::prelude::*;

/// Asks for this many milliseconds of it. Only a web page can give any.
#[derive(Message, Clone, Copy, Debug)]
pub struct Buzz(pub u32);
